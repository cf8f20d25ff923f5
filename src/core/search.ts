import type { Line } from './document/lines';
import { findSecrets } from './secrets/findSecrets';
import type { SourceFile } from './store/store';
import { overlaps } from './text/span';

export interface SearchMatch {
  readonly file: SourceFile;
  readonly line: Line;
  /** The line, with any secret masked and a long one shortened around the match. */
  readonly excerpt: string;
}

const EXCERPT_UNITS = 200;
const LEAD_UNITS = 40;

/** Case, full-width forms and composed accents make no difference to a search. */
function fold(text: string): string {
  return text.normalize('NFKC').toLowerCase();
}

/** The lines that hold every word of the query. */
export function searchFile(file: SourceFile, query: string): SearchMatch[] {
  const words = fold(query).split(/\s+/).filter(Boolean);
  const matches = (text: string): boolean => words.every((word) => text.includes(word));
  const { text, lines } = file.document;
  if (words.length === 0 || !matches(fold(text))) return [];
  // Secrets are sought in the whole text, because one line of a private key does not look like one.
  const secrets = findSecrets(text);
  return lines.filter((line) => matches(fold(line.text))).map((line) => {
    const masked = secrets.filter((secret) => overlaps(secret, line)).reduceRight(
      (shown, { start, end }) => `${shown.slice(0, Math.max(0, start - line.start))}[REDACTED]${shown.slice(end - line.start)}`, line.text,
    ).trim();
    const from = masked.length > EXCERPT_UNITS ? Math.max(0, fold(masked).indexOf(words[0] ?? '') - LEAD_UNITS) : 0;
    return { file, line, excerpt: (from > 0 ? '…' : '') + masked.slice(from, from + EXCERPT_UNITS) + (from + EXCERPT_UNITS < masked.length ? '…' : '') };
  });
}
