import { readFileSync } from 'node:fs';
import path from 'node:path';
import { parseDocument } from '../../src/core/document/document.ts';
import { classifyLines } from '../../src/core/prose/classify.ts';
import { ephemeralSpansOf } from '../../src/core/prose/ephemeral/spans.ts';
import { overlaps } from '../../src/core/text/span.ts';

const KINDS = ['commit-hash', 'test-count', 'http-status', 'measurement', 'ip-address', 'worktree', 'version-snapshot'];
const CLASSES = ['RULE', 'PROJECT', 'HISTORY', 'EPHEMERAL'];

/** Precision and recall to reach on unseen stores. */
export const TARGETS = {
  'commit-hash': [0.95, 0.9], 'test-count': [0.9, 0.8], 'http-status': [0.85, 0.65], 'measurement': [0.75, 0.25],
  'open state': [0.6, 0.75], 'RULE': [0.7, 0.6],
};

export function readRows(file) {
  return readFileSync(file, 'utf8').split('\n').filter((line) => line.trim() !== '').map((line) => JSON.parse(line));
}

function verdictOn(file, number) {
  const line = file.document.lines[number - 1];
  const spans = ephemeralSpansOf(file.document).filter((span) => overlaps(span, line));
  const { class: lineClass = 'none', open = false } = classifyLines(file).find((entry) => entry.line === line) ?? {};
  return { class: lineClass, open, spans: spans.map(({ kind, start, end }) => ({ kind, start: start - line.start, end: end - line.start })) };
}

/** Each example is judged as a note of one line. */
export function judgeExamples(rows) {
  return rows.map((label) => ({ label, verdict: verdictOn({ document: parseDocument(label.text), role: 'note' }, 1) }));
}

/** A verdict for each line of a note. */
export function judgeNote(text) {
  const file = { document: parseDocument(text), role: 'note' };
  return file.document.lines.map(({ number }) => verdictOn(file, number));
}

/** Each labelled line is judged in its own file. */
export function judgeCorpus(rows, storesFolder) {
  const files = new Map([...new Set(rows.map(({ file }) => file))].map((name) => [name, {
    document: parseDocument(readFileSync(path.join(storesFolder, name), 'utf8').replace(/^\ufeff/, '')),
    role: path.basename(name) === 'MEMORY.md' ? 'index' : 'note',
  }]));
  return rows.map((label) => ({ label, verdict: verdictOn(files.get(label.file), label.line) }));
}

/** What a label or a verdict holds for one measure, as spans. A yes about the whole line is one span. */
function claimsOf({ spans, open, class: lineClass }, measure) {
  if (KINDS.includes(measure)) return spans.filter(({ kind }) => kind === measure);
  return (measure === 'open state' ? open : lineClass === measure) ? [{ start: 0, end: 1 }] : [];
}

/** For each measure: of the `found`, how many were `right`, and of the `labelled`, how many were `caught`. Spans match by overlap. */
export function score(judged, measures = [...KINDS, 'open state', ...CLASSES]) {
  return measures.map((measure) => {
    const result = { measure, found: 0, right: 0, labelled: 0, caught: 0, mistakes: [] };
    for (const { label, verdict } of judged) {
      const [found, labelled] = [claimsOf(verdict, measure), claimsOf(label, measure)];
      const right = found.filter((span) => labelled.some((other) => overlaps(span, other))).length;
      const caught = labelled.filter((span) => found.some((other) => overlaps(span, other))).length;
      result.found += found.length;
      result.right += right;
      result.labelled += labelled.length;
      result.caught += caught;
      if (right < found.length) result.mistakes.push({ kind: 'false alarm', label });
      if (caught < labelled.length) result.mistakes.push({ kind: 'miss', label });
    }
    return result;
  });
}

export function meetsTarget({ measure, found, right, labelled, caught }) {
  const [precision, recall] = TARGETS[measure] ?? [0, 0];
  return right >= precision * found && caught >= recall * labelled;
}
