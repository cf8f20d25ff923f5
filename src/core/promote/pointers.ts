import { lineAt, paragraphsOf, type Document, type Paragraph } from '../document/document';
import { referencesOf, type Reference } from '../store/references';
import { contains, spanAt } from '../text/span';

const WORD = /[\p{L}\p{N}]/u;
const LEAD_IN = /^[^\p{L}\p{N}]{0,12}(?:see(?: also)?|(?:see )?(?:details?|detailed notes|notes)|詳細は?|参照)[\s:：→`*]{0,8}$/iu;
const HOOK = /^[*_`\s]{0,12}(?:[—–―:：(（|→]|-{1,2}\s|を?参照。?$)/u;
const LABEL = /[:：—–→|-][*_`\s]{0,8}$/u;

/** The references of an entry that does nothing but point at files, as `- [Title](note.md) — hook` does. Otherwise none. */
export function pointersIn(document: Document, entry: Paragraph): readonly Reference[] {
  const references = referencesOf(document).filter((reference) => contains(entry, reference));
  const [first] = references;
  if (!first || entry.lines[0].kind === 'heading') return [];
  const lead = document.text.slice(entry.start, first.start);
  if (WORD.test(lead) && !LEAD_IN.test(lead)) return [];
  const gaps = references.map(({ end }, order) => document.text.slice(end, references[order + 1]?.start ?? entry.end));
  const firstWorded = gaps.findIndex((gap) => WORD.test(gap));
  if (firstWorded === -1) return references;
  return HOOK.test(gaps[firstWorded] ?? '') ? references.slice(0, firstWorded + 1) : [];
}

/** The reference stands in a sentence that says something of its own, and not at the head of an entry or after its label. */
export function isPassingMention(document: Document, reference: Reference): boolean {
  const entry = spanAt(paragraphsOf(document), reference.start);
  if (!entry || lineAt(document, reference.start).kind === 'table' || pointersIn(document, entry).includes(reference)) return false;
  const lead = document.text.slice(entry.start, reference.start);
  return WORD.test(lead) && !LABEL.test(lead.slice(-12));
}
