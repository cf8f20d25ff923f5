import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { readRows } from './score.mjs';

/** Only these are labelled in whole notes. */
export const WHOLE_NOTE_MEASURES = ['commit-hash', 'test-count', 'http-status', 'open state'];

const LABELS = new URL('whole-notes.jsonl', import.meta.url);
const DIGEST_DIGITS = 12;
const FRONTMATTER = /^---\r?\n.*?\n---(?=\r?\n|$)/s;

function rowsOf(file, text, labels) {
  const firstLine = (FRONTMATTER.exec(text)?.[0].split('\n').length ?? 0) + 1;
  return text.split('\n').flatMap((words, index) => {
    const line = index + 1;
    if (line < firstLine || words.trim() === '') return [];
    const own = labels.filter((label) => label.line === line);
    return [{ file, line, open: own.some(({ kind }) => kind === 'open'), spans: own.filter(({ kind }) => kind !== 'open'), unsure: own.some(({ unsure }) => unsure) }];
  });
}

/**
 * A row, as in labels.jsonl, for every line of the notes below the folder that have been labelled whole. The labels hold none of the
 * corpus's text or names: a note is known by the start of its SHA-256, so one that has changed is left out.
 */
export function wholeNoteRows(storesFolder, labelled = readRows(LABELS)) {
  const labelsByDigest = new Map(labelled.map(({ sha256, labels }) => [sha256, labels]));
  const names = existsSync(storesFolder) ? readdirSync(storesFolder, { recursive: true }).filter((name) => name.endsWith('.md')).sort() : [];
  return names.flatMap((name) => {
    const bytes = readFileSync(path.join(storesFolder, name));
    const labels = labelsByDigest.get(createHash('sha256').update(bytes).digest('hex').slice(0, DIGEST_DIGITS));
    return labels ? rowsOf(name.replaceAll(path.sep, '/'), new TextDecoder().decode(bytes), labels) : [];
  });
}

/** The rows of labels.jsonl, each with the second labelling of its line in place of a verdict. It shows how far two readers agree. */
export function secondOpinions(rows, wholeRows) {
  const byPlace = new Map(wholeRows.map((row) => [`${row.file}:${row.line}`, row]));
  return rows.map((label) => ({ label, verdict: byPlace.get(`${label.file}:${label.line}`) })).filter(({ verdict }) => verdict);
}
