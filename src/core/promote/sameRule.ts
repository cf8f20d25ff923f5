import { contentOf, type Document } from '../document/document';
import type { Line } from '../document/lines';
import { memoize } from '../memoize';
import { labelText, qualifiersOf } from '../prose/qualifiers';
import { asListItems, parseFragment } from './listShape';

export type PlaceTest = (document: Document, line: Line) => boolean;

const SENTENCE_END = /[.。!！?？][*_`)）]{0,4}$/;

/** A line's words, less what differs between two spellings of one rule. `-d` and `-D` stay different. */
function wordsOf(line: Line): string {
  const text = (line.kind === 'comment' ? line.text : contentOf(line)).normalize('NFKC');
  if (line.kind === 'code' || line.kind === 'fence') return text.trim();
  return text.replace(/\*\*|[`。]|\\(?=@)|\.(?=\*\*|\s|$)/g, '').replace(/\b[A-Z](?=[a-z])/g, (letter) => letter.toLowerCase())
    .replace(/\s+/g, ' ').replace(/ (?=[^ -~])|(?<=[^ -~]) /g, '').trim();
}

/** All the words as one string, so that wrapping does not matter, with the places where a statement starts and ends. */
const streamOf = memoize(({ lines }: Document) => {
  const [starts, ends] = [new Map<number, Line>(), new Set<number>()];
  const pieces: string[] = [];
  let length = 0;
  lines.forEach((line, index) => {
    const words = line.kind === 'frontmatter' ? '' : wordsOf(line);
    if (words === '') return;
    const gap = /[ -~]/.test(pieces.at(-1)?.at(-1) ?? '') && /[ -~]/.test(words.charAt(0)) ? ' ' : '';
    const isStatement = !line.isWrapped || SENTENCE_END.test(lines[index - 1]?.text.trimEnd().slice(-8) ?? '');
    if (isStatement) ends.add(length);
    // An example in code, a comment, and a child that holds only under its parent do not state the rule.
    const isOutermost = line.depth <= 1 || /^\S/.test(line.text);
    if (isStatement && isOutermost && line.kind !== 'code' && line.kind !== 'comment') starts.set(length + gap.length, line);
    pieces.push(gap + words);
    length += gap.length + words.length;
  });
  return { text: pieces.join(''), starts, ends: ends.add(length) };
});

/**
 * Whether a document states the whole of a rule, however it is wrapped, bulleted or emphasised. `counts` can pass over a place,
 * such as one under a heading that forbids or limits it.
 */
export function statesRule(document: Document, rule: string, counts: PlaceTest = () => true): boolean {
  if (hasWords(document, rule, counts)) return true;
  // "Staging: Wipe it." is also what "Wipe it." says under that heading, or under none.
  const [, label = '', inline, nested] = /^[-*+] ([^\n]{1,200}?):(?: (.*)|\n(.*))$/s.exec(rule) ?? [];
  if (label === '') return false;
  const probe = parseFragment(`${label}:\n- x`);
  const [own] = qualifiersOf(probe, probe.text.length - 1);
  const labels = [label.toLowerCase(), ...own?.kind === 'limits' ? [''] : []];
  const items = inline === undefined ? asListItems((nested ?? '').replace(/^ {2}/gm, ''), '-') : [`- ${inline}`];
  return items.length > 0 && items.every((item) => hasWords(document, item, (_, line) => labels.includes(labelText(qualifiersOf(document, line.contentStart)).toLowerCase())));
}

function hasWords(document: Document, rule: string, counts: PlaceTest): boolean {
  const wanted = streamOf(parseFragment(rule)).text;
  const { text, starts, ends } = streamOf(document);
  if (wanted === '') return document.lines.some((line) => line.text === rule.split('\n', 1)[0]);
  for (let start = text.indexOf(wanted); start !== -1; start = text.indexOf(wanted, start + 1)) {
    const line = starts.get(start);
    if (line && ends.has(start + wanted.length) && counts(document, line)) return true;
  }
  return false;
}

/** Nothing qualifies the line, other than the heading that the rule was to go under. */
export function unqualified(heading = ''): PlaceTest {
  return (document, { contentStart }) => qualifiersOf(document, contentStart).every(({ text }) => heading.toLowerCase().includes(text.toLowerCase()));
}
