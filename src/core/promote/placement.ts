import { contentOf, lineAt, type Document } from '../document/document';
import type { Line } from '../document/lines';
import { sectionsOf } from '../document/structure';
import { insertAt, type TextEdit } from '../edits/textEdit';
import { qualifiersAt, startOfQualifiedLists } from '../prose/qualifiers';
import { unclosedOpener } from './listShape';

/** A heading of an instruction file, under which a rule can go. */
export interface TargetSection {
  readonly title: string;
  readonly level: number;
  /** Counted from 1. */
  readonly line: number;
}

/** Where new text goes: after a line, or at the top when there is none, and under a new heading if one is needed. */
export interface Place {
  readonly after: Line | undefined;
  readonly newHeading: string | undefined;
  /** The bullet that the list there uses. */
  readonly bullet: string;
}

const PATH_SEPARATOR = ' > ';

/** Headings of both styles, in order. */
function headingsOf(document: Document): TargetSection[] {
  const underlined = document.lines.flatMap((line, index) => {
    const title = document.lines[index - 1];
    const isUnderline = line.kind === 'break' && line.depth === 0 && title?.kind === 'text' && title.depth === 0 && /^(?:=+|-+)$/.test(line.text.trim());
    return isUnderline ? [{ title: contentOf(title).trim(), level: line.text.includes('=') ? 1 : 2, line: title.number }] : [];
  });
  const marked = sectionsOf(document).map(({ title, level, heading }) => ({ title, level, line: heading.number }));
  return [...marked, ...underlined].sort((one, other) => one.line - other.line);
}

function titleKey(title: string): string {
  return title.normalize('NFKC').replace(/[*`]/g, '').trim().toLowerCase();
}

function parentOf(headings: readonly TargetSection[], { line, level }: TargetSection): TargetSection | undefined {
  return headings.findLast((other) => other.line < line && other.level < level);
}

/** The headings to choose from. A title that stands under several others is told apart by its parent's: `Web > Rules`. */
export function targetSectionsOf(document: Document): TargetSection[] {
  const headings = headingsOf(document);
  const counts = new Map<string, number>();
  const keyOf = ({ title, level }: TargetSection): string => `${level} ${titleKey(title)}`;
  for (const key of headings.map(keyOf)) counts.set(key, (counts.get(key) ?? 0) + 1);
  return headings.map((heading) => {
    const isRepeated = heading.level > 2 && counts.get(keyOf(heading)) !== 1;
    const parent = isRepeated ? parentOf(headings, heading) : undefined;
    return parent ? { ...heading, title: parent.title + PATH_SEPARATOR + heading.title } : heading;
  });
}

/** How many lines come before a code block or comment that is never closed. Text after those would not be read as a rule. */
function usableLineCount(document: Document): number {
  const opener = unclosedOpener(document);
  if (!opener) return document.lines.length;
  const outermost = document.lines.findLast(({ number, kind, depth }) => number <= opener.number && (depth === 0 || (kind === 'item' && depth === 1)));
  return (outermost ?? opener).number - 1;
}

/** A rule across the page closes a section, so text goes before it. */
function lastLineOfText(lines: readonly Line[], isSectionEnd: boolean): Line | undefined {
  return lines.findLast(({ kind }, index) => kind !== 'blank' && !(isSectionEnd && kind === 'break' && lines[index - 1]?.kind === 'blank'));
}

/** The first of the headings at the end of a file that forbid or limit what stands under them. */
function closingQualifier(document: Document, headings: readonly TargetSection[]): TargetSection | undefined {
  const isNeutral = ({ line }: TargetSection): boolean => qualifiersAt(document, (document.lines[line - 1] as Line).end + 1).length === 0;
  return headings[headings.findLastIndex(isNeutral) + 1];
}

/** The end of the heading's own text, before any subheading or list of what not to do. With an empty heading, the end of what nothing qualifies. */
export function placeUnder(document: Document, heading: string): Place {
  const [, marks = '##', title = ''] = /^(?:(#{1,6}) )?(.*)$/s.exec(heading.replace(/\s+/g, ' ').trim()) ?? [];
  const usable = usableLineCount(document);
  const headings = targetSectionsOf(document).filter(({ line }) => line <= usable);
  const named = title === '' ? [] : headings.filter((other) => titleKey(other.title) === titleKey(title));
  const section = named.find(({ level }) => level === marks.length) ?? named.toSorted((one, other) => one.level - other.level)[0];
  const next = title === '' ? closingQualifier(document, headings) : section && headings[headings.indexOf(section) + 1];
  const whole = document.lines.slice(0, next ? next.line - 1 : usable);
  const end = section || title === '' ? startOfQualifiedLists(document, whole.at(-1)?.end ?? 0) : undefined;
  const lines = end === undefined ? whole : whole.filter(({ start }) => start < end);
  const lastItem = lines.findLast(({ kind, depth, text }) => kind === 'item' && depth === 1 && /^[-*+] /.test(text));
  return {
    after: lastLineOfText(lines, !!section),
    newHeading: section || title === '' ? undefined : `${marks} ${title}`,
    bullet: lastItem?.text.charAt(0) ?? '-',
  };
}

/** Adds whole lines and changes none. A list item joins the list before it, and anything else is set off by blank lines. */
export function insertionAt(document: Document, { after, newHeading }: Place, text: string): TextEdit {
  const block = newHeading ? `${newHeading}\n\n${text}` : text;
  const following = after ? document.lines[after.number] : lineAt(document, 0);
  const joinsList = !!after && after.depth > 0 && /^[-*+] /.test(block);
  const lead = (following ? '' : '\n') + (after && !joinsList ? '\n' : '');
  // An indented line further on would become part of the new item, unless an empty comment ends the list first.
  const next = document.lines.find(({ number, kind }) => number > (after?.number ?? 0) && kind !== 'blank');
  const listEnd = next && /^\s/.test(next.text) ? '\n<!-- -->\n' : '';
  return insertAt(following?.start ?? document.text.length, `${lead}${block}\n${listEnd}${following && following.kind !== 'blank' ? '\n' : ''}`);
}
