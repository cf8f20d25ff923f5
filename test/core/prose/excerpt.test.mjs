import assert from 'node:assert/strict';
import fc from 'fast-check';
import { DEFAULT_CONFIG } from '../../../src/core/config.ts';
import { parseDocument } from '../../../src/core/document/document.ts';
import { newProblems } from '../../../src/core/hook/newProblems.ts';
import { ephemeralSpansOf } from '../../../src/core/prose/ephemeral/spans.ts';
import { parseForComparing, searchByParagraph } from '../../../src/core/prose/excerpt.ts';
import { openStateOf } from '../../../src/core/prose/openState.ts';
import { standingRulesOf } from '../../../src/core/prose/standingRules.ts';
import { memoryHost } from '../../support/memoryHost.mjs';

const PADDING = ' The ferry timetable lives in one file, and the harbour office reads it each morning.';
const LINES = [
  '', '', '## At the time', '## Notes', 'True at the time:', 'Results:', '- Back then:', '  - 48 tests pass', '- Not deployed yet.', 'not', 'deployed', '```',
  '- Never push to main.', 'commit 4be19d2', '- 本番HTTP200、未push', '| took 3s |', '## Remaining work', 'Next steps:', '- Port the importer', '---',
  `-${PADDING}`, `- 12 tests pass.${PADDING}`, PADDING, PADDING,
];
const KEYS = ['', 'x', ':', '\n', '\r', '\n\n', '# ', '- ', '  ', '```', ' at the time', ' not pushed', 'Always ', 'の', '---\nstatus: historical\n---\n'];
const index = (typed) => Array.from({ length: 200 }, (_, order) => `- ${order}${PADDING}${order === 100 ? typed : ''}`).join('\n');
const readAll = (text) => {
  const document = parseDocument(text);
  return [ephemeralSpansOf, openStateOf, standingRulesOf].map((find) => find(document));
};

describe('reading a document again after an edit', () => {
  it('finds the same as reading it afresh', () => {
    const lines = fc.array(fc.constantFrom(...LINES), { minLength: 30, maxLength: 60 });
    const edit = fc.tuple(fc.integer({ min: 0, max: 1000 }), fc.constantFrom(0, 0, 1, 5, 120), fc.constantFrom(...KEYS));
    fc.assert(fc.property(lines, fc.array(fc.noBias(edit), { minLength: 4, maxLength: 4 }), (written, edits) => {
      const versions = [written.join('\n')];
      for (const [place, removed, typed] of edits) {
        const text = versions.at(-1);
        const at = Math.floor(text.length * place / 1000);
        versions.push(text.slice(0, at) + typed + text.slice(at + removed));
      }
      const whileTyping = versions.map(readAll);
      const afresh = versions.map((text) => readAll('# Another file\n'.repeat(30)) && readAll(text));
      assert.deepEqual(whileTyping, afresh);
    }), { seed: 6, numRuns: 300 });
  });

  it('tells the hook of the values that an edit adds, as a reading of both whole texts would', () => {
    const lines = fc.array(fc.constantFrom(...LINES), { minLength: 30, maxLength: 60 });
    const wordsIn = (text) => ephemeralSpansOf(parseDocument(text)).filter(({ kind }) => kind !== 'measurement').map(({ start, end }) => text.slice(start, end).replaceAll('\r', ''));
    const typing = fc.constantFrom(...KEYS, '\n- 7 tests pass\n', '\n- 48 tests pass\n', ' commit 4be19d2 ');
    let runsThatAdd = 0;
    fc.assert(fc.property(lines, fc.noBias(fc.nat(1000)), fc.constantFrom(0, 0, 5, 120), typing, (written, place, removed, typed) => {
      const before = written.join('\n');
      const at = Math.floor(before.length * place / 1000);
      const after = before.slice(0, at) + typed + before.slice(at + removed);
      const old = wordsIn(before);
      const added = wordsIn(after).filter((words) => !old.includes(words) || !old.splice(old.indexOf(words), 1));
      const told = newProblems(memoryHost(), DEFAULT_CONFIG, { path: '/a.md', role: 'note', document: parseDocument(after) }, before);
      assert.deepEqual(told.filter(({ rule }) => rule !== 'bad-frontmatter').map(({ span }) => after.slice(span.start, span.end).replaceAll('\r', '')).sort(), added.sort());
      if (added.length > 0) runsThatAdd++;
    }), { seed: 7, numRuns: 500 });
    assert.ok(runsThatAdd > 20, `${runsThatAdd} edits added a value`);
  });

  it('reads only the changed lines of two versions that are to be compared', () => {
    const search = searchByParagraph(({ start, end }) => [{ start, end }]);
    const versions = parseForComparing({ text: index(''), hasBom: false }, { text: index(' and more'), hasBom: false });
    const [before, after] = versions.map((document) => search(document).map(({ start, end }) => document.text.slice(start, end)).join());
    assert.ok(after.includes(' and more') && after.length < index('').length / 20);
    assert.equal(after.replace(' and more', ''), before);
  });

  it('reads a long table again when its header changes', () => {
    const rows = Array.from({ length: 40 }, (_, order) => `| ${order}${PADDING} | 48 |`).join('\n');
    const counts = ['Seats', 'Test count', 'Seats'].map((label) => ephemeralSpansOf(parseDocument(`| Part | ${label} |\n| --- | --- |\n${rows}`)).length);
    assert.deepEqual(counts, [0, 40, 0]);
  });

  it('reads only the lines near a keystroke', () => {
    const lengths = [];
    const search = searchByParagraph(({ start, end }) => (lengths.push(end - start), []));
    for (const typed of ['', ' a', ' ab']) search(parseDocument(index(typed)));
    assert.deepEqual(lengths.map((length) => length < index('').length / 20), [false, true, true]);
  });
});
