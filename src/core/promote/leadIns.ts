import * as l10n from '@vscode/l10n';
import { contentOf, lineAt, paragraphsOf, type Document } from '../document/document';
import type { Line } from '../document/lines';
import { parentOf } from '../prose/outline';
import { qualifiersOf, type Qualifier } from '../prose/qualifiers';
import { cuesOf } from '../prose/scan';
import { firstWordsOf, sentencesOf } from '../prose/sentences';
import { redactWordsOf } from '../secrets/inDocument';
import { indexAt, type Span } from '../text/span';
import { entriesOf, type Excerpt, type Passage } from './passage';

const ANNOUNCED: readonly Line['kind'][] = ['fence', 'table', 'item'];
const NOTE_FIELD = /^(?:Why|How to apply|理由|適用方法?): ?/;
const MAX_FIELDS = 3;
const MAX_READ_UNITS = 400;

/** The headings and lead-ins that forbid or limit an excerpt, and that the selection left out. */
export function qualifiersLeftOut(passage: Passage, excerpt: Excerpt): Qualifier[] {
  // A note is limited by where its entry stands, but says in its own words what it forbids.
  return excerpt.isWholeNote
    ? entriesOf(passage, excerpt).flatMap(({ document, start }) => qualifiersOf(document, start)).filter(({ kind }) => kind !== 'forbids')
    : qualifiersOf(excerpt.document, lineAt(excerpt.document, excerpt.start).contentStart).filter(({ start }) => start < (passage.lines?.start ?? 0));
}

/** Code, a table, or an item whose lead-in is selected too. It goes with the text before it. */
export function isIntroduced({ lines }: Passage, { document, start }: Excerpt): boolean {
  const line = lineAt(document, start);
  return line.kind === 'item' ? (parentOf(document, line)?.start ?? -1) >= (lines?.start ?? 0) : line.kind !== 'text' && line.kind !== 'heading';
}

/** A list of things to avoid may hold advice too, which words alone cannot tell from what is forbidden. */
export function forbiddingCautions(passage: Passage): string[] {
  const forbidding = passage.excerpts.filter((excerpt, order) => order === 0 || !isIntroduced(passage, excerpt))
    .flatMap((excerpt) => qualifiersLeftOut(passage, excerpt).filter(({ kind }) => kind === 'forbids').map(({ text }) => redactWordsOf(excerpt.document, text)));
  return [...new Set(forbidding)].map((label) => l10n.t('The text stands under "{0}", so it goes in as something not to do. Reword it if it is advice.', label));
}

/** The code, table or list that the text's closing colon announces. */
function blockBelow(document: Document, { end }: Span): Line | undefined {
  const last = lineAt(document, end - 1);
  const next = document.lines.slice(last.number).find(({ kind }) => kind !== 'blank');
  const isSibling = next?.kind === 'item' && last.depth > 0;
  return next && /[:：]$/.test(contentOf(last).replaceAll('**', '').trim()) && ANNOUNCED.includes(next.kind) && !isSibling ? next : undefined;
}

/** "Exception: …" right after the rule, or a "How to apply" that says where alone it holds. */
function exceptionBelow(document: Document, { end }: Span): Line | undefined {
  const [cues, paragraphs] = [cuesOf(document), paragraphsOf(document)];
  const next = indexAt(paragraphs, end - 1) + 1;
  for (const paragraph of paragraphs.slice(next, next + MAX_FIELDS)) {
    const words = firstWordsOf(document, paragraph, MAX_READ_UNITS);
    if (paragraph.lines[0].kind === 'heading') return undefined;
    if (!NOTE_FIELD.test(words)) return cues.opens('exception', words) && !cues.opens('imperative', words) ? paragraph.lines[0] : undefined;
    const narrowing = sentencesOf(document, paragraph).find((sentence) => {
      const field = firstWordsOf(document, sentence, MAX_READ_UNITS);
      return !/^(?:Why|理由)/.test(field) && NOTE_FIELD.test(field) && (cues.has('onlyLabel', field) || cues.opens('exception', field.replace(NOTE_FIELD, '')));
    });
    if (narrowing) return lineAt(document, narrowing.start);
  }
  return undefined;
}

/** Lines that stay behind although the rule means something else without them. */
export function strandedContextCautions({ lines, excerpts: [first] }: Passage): string[] {
  if (!lines || !first || first.isWholeNote) return [];
  const [exception, announced] = [exceptionBelow(first.document, lines), blockBelow(first.document, lines)];
  return [
    ...exception ? [l10n.t('Line {0} says when this rule holds, and is left out. Include that line, or reword the rule.', exception.number)] : [],
    ...announced ? [l10n.t('The text leads up to line {0}, which is left out. Include what follows the colon.', announced.number)] : [],
  ];
}
