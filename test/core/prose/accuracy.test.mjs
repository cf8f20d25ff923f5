import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { parseDocument } from '../../../src/core/document/document.ts';
import { ephemeralSpansOf } from '../../../src/core/prose/ephemeral/spans.ts';
import { openWordsOf } from '../../../src/core/prose/openWords.ts';
import { judgeCorpus, judgeExamples, judgeNote, meetsTarget, readRows, score } from '../../accuracy/score.mjs';
import { wholeNoteRows } from '../../accuracy/wholeNotes.mjs';
import { scratch } from '../../support/scratch.mjs';

const fixture = (name) => new URL(`../../fixtures/${name}`, import.meta.url);
const LETTERS = { 'commit-hash': 'h', 'http-status': 's', 'test-count': 't', 'measurement': 'm' };

function lettersOf(verdict) {
  const found = [...verdict.spans.map(({ kind }) => LETTERS[kind] ?? ''), verdict.open ? 'o' : '', verdict.class === 'RULE' ? 'r' : ''];
  return [...new Set(found)].sort().join('') || '-';
}

describe('accuracy', () => {
  it('counts a span as right only where it overlaps a label of its kind', () => {
    const line = (...spans) => ({ open: false, class: 'none', spans: spans.map(([kind, start, end]) => ({ kind, start, end })) });
    const label = line(['commit-hash', 0, 7], ['commit-hash', 20, 27], ['test-count', 30, 35]);
    const [hashes] = score([{ label, verdict: line(['commit-hash', 3, 9], ['commit-hash', 7, 12], ['commit-hash', 30, 35]) }]);
    assert.deepEqual([hashes.right, hashes.found, hashes.caught, hashes.labelled, meetsTarget(hashes)], [1, 3, 1, 2, false]);
  });

  it('finds the labels of a whole note by its digest, and judges every line of its body', () => {
    const text = '---\nname: pager\n---\n48 tests pass.\n\nNot deployed yet.\nThe pager is blue.\n';
    const place = scratch();
    place.write({ 'stores/shop/pager.md': text, 'stores/shop/changed.md': `${text}More.\n` });
    const labels = [{ line: 4, kind: 'test-count', start: 0, end: 8 }, { line: 7, kind: 'open', unsure: true }];
    const rows = wholeNoteRows(place.at('stores'), [{ sha256: createHash('sha256').update(text).digest('hex').slice(0, 12), labels }]);
    assert.deepEqual(rows.map(({ file, line, unsure }) => [file, line, unsure]), [['shop/pager.md', 4, false], ['shop/pager.md', 6, false], ['shop/pager.md', 7, true]]);
    const counts = score(judgeCorpus(rows, place.at('stores')), ['test-count', 'open state']).map(({ right, found, labelled }) => [right, found, labelled]);
    assert.deepEqual(counts, [[1, 1, 1], [0, 1, 1]]);
  });

  it('meets every target on the examples, with at least 95% of underlines right', () => {
    for (const result of score(judgeExamples(readRows(fixture('examples.jsonl'))))) {
      assert.ok(result.labelled > 0 && meetsTarget(result), result.measure);
      if (/^[a-z]/.test(result.measure)) assert.ok(result.right >= 0.95 * result.found && result.caught >= 0.8 * result.labelled, result.measure);
    }
  });

  it('underlines no contract, requirement or setting that is worded like a result', () => {
    const rows = readFileSync(fixture('lasting-lines.txt'), 'utf8').split(/\r?\n/).filter((row) => row !== '');
    const underlined = rows.flatMap((row) => {
      const document = parseDocument(`---\ntype: project\n---\n${row.replaceAll('\\n', '\n')}`);
      return [...ephemeralSpansOf(document), ...openWordsOf(document)].map(({ start, end }) => `${document.text.slice(start, end)} in ${row}`);
    });
    assert.deepEqual(underlined, []);
  });

  it('reads terse progress notes in English, Japanese, Chinese and Korean', () => {
    const rows = readFileSync(fixture('progress-notes.txt'), 'utf8').split(/\r?\n/).filter((row) => row.includes('\t')).map((row) => row.split('\t'));
    const wrong = judgeExamples(rows.map(([letters, text]) => ({ letters, text }))).flatMap(({ label, verdict }) => {
      const letters = lettersOf(verdict);
      return letters === label.letters ? [] : [`${label.letters} read as ${letters}: ${label.text}`];
    });
    assert.deepEqual(wrong, []);
  });

  it('reads whole status notes with 85% precision and recall for every measure', () => {
    const judged = readFileSync(fixture('status-notes.txt'), 'utf8').split(/^=== /m).slice(1).flatMap((note) => {
      const [type, ...rows] = note.trimEnd().split(/\r?\n/);
      const lines = rows.map((row) => row.split('\t')).map(([letters, text = '']) => ({ letters, text }));
      const head = type === 'codex' ? [] : ['---', `type: ${type}`, '---'];
      const verdicts = judgeNote([...head, ...lines.map(({ text }) => text)].join('\n')).slice(head.length);
      return lines.map((line, order) => ({ ...line, found: lettersOf(verdicts[order]) })).filter(({ text }) => !text.startsWith('#'));
    });
    for (const letter of 'hstmor') {
      const [labelled, found] = ['letters', 'found'].map((side) => judged.filter((line) => line[side].includes(letter)));
      const right = found.filter((line) => labelled.includes(line)).length;
      assert.ok(right > 0 && right >= 0.85 * Math.max(labelled.length, found.length), `${letter}: ${right} of ${found.length}, ${labelled.length}`);
    }
  });
});
