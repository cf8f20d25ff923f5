import { lineAt, paragraphsOf, type Document, type Paragraph } from '../document/document';
import { openStateOf } from '../prose/openState';
import { standingRulesOf } from '../prose/standingRules';
import { referencesOf, type Reference } from '../store/references';
import { contains, overlaps, spanAt, type Span } from '../text/span';

const WORD = /[\p{L}\p{N}]/u;
const LEAD_IN = /^[^\p{L}\p{N}]{0,12}(?:see(?: also)?|(?:see )?(?:details?|detailed notes|notes)|詳細は?|参照)[\s:：→`*]{0,8}$/iu;
const HOOK = /^[*_`\s]{0,12}(?:[—–―:：(（|→]|-{1,2}\s|を?参照。?$)/u;
const LABEL = /(?:[:：—–→|]|->| -)[*_`\s]{0,8}$/u;
const MAX_LABEL_LENGTH = 60;

/** The references that come before an entry's hook. None when they run on into a sentence. */
export function beforeHook(document: Document, entry: Span, references: readonly Reference[]): readonly Reference[] {
  const gaps = references.map(({ end }, order) => document.text.slice(end, references[order + 1]?.start ?? entry.end));
  const firstWorded = gaps.findIndex((gap) => WORD.test(gap));
  if (firstWorded === -1) return references;
  return HOOK.test(gaps[firstWorded] ?? '') ? references.slice(0, firstWorded + 1) : [];
}

function referencesIn(document: Document, entry: Paragraph): Reference[] {
  return referencesOf(document).filter((reference) => contains(entry, reference));
}

/** The references of an entry that does nothing but point at files, as `- [Title](note.md) — hook` does. Otherwise none. */
export function pointersIn(document: Document, entry: Paragraph): readonly Reference[] {
  const references = referencesIn(document, entry);
  const [first] = references;
  if (!first || entry.lines[0].kind === 'heading') return [];
  const lead = document.text.slice(entry.start, first.start);
  return WORD.test(lead) && !LEAD_IN.test(lead) ? [] : beforeHook(document, entry, references);
}

/** The references of a list item such as `- Deploys: deploy.md`, where the words in front only name the subject. */
function labelledIn(document: Document, entry: Paragraph): readonly Reference[] {
  const references = referencesIn(document, entry);
  const label = { start: entry.start, end: references[0]?.start ?? entry.start };
  const words = document.text.slice(label.start, label.end);
  if (entry.lines[0].kind !== 'item' || words.length > MAX_LABEL_LENGTH || !LABEL.test(words)) return [];
  const isStatement = [...openStateOf(document), ...standingRulesOf(document)].some((span) => overlaps(span, label));
  return isStatement ? [] : beforeHook(document, entry, references);
}

/** Markdown joins a line at the margin to the entry above it, though its writer meant a line of its own. */
export function runsOn({ lines }: Pick<Paragraph, 'lines'>): boolean {
  return lines.slice(1).some(({ text }) => /^\S/.test(text));
}

/** The reference stands in text that says something of its own, and not at the head of an entry or after its label. */
export function isPassingMention(document: Document, reference: Reference): boolean {
  const entry = spanAt(paragraphsOf(document), reference.start);
  if (!entry || lineAt(document, reference.start).kind === 'table') return false;
  return runsOn(entry) || !(pointersIn(document, entry).includes(reference) || labelledIn(document, entry).includes(reference));
}
