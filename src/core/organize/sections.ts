import { contentOf, lineAt, type Document } from '../document/document';
import type { Line } from '../document/lines';
import type { TextEdit } from '../edits/textEdit';
import { memoize } from '../memoize';
import { levelOf } from '../prose/labels';
import { qualifies, startOfQualifiedLists } from '../prose/qualifiers';
import { appendLines, blocksOf, insertLines, type Block } from './blocks';
import { WORDINGS } from './wording';

export type LayoutPart = 'must' | 'recheck' | 'policyHeading';

const LAYOUT_PARTS: readonly LayoutPart[] = ['must', 'recheck', 'policyHeading'];

const INDEX_TITLE = /memory|index|メモリ|索引/i;

export function titleOf(heading: Line | undefined): string {
  return heading ? contentOf(heading).trim() : '';
}

/** The heading that names the whole file, as opposed to a part of it. */
export function isFileTitle(document: Document, heading: Line | undefined): boolean {
  return heading?.text.startsWith('# ') === true && blocksOf(document).find(({ first }) => first.kind !== 'comment')?.first === heading;
}

/** The title of the part of the file that a block lies in. Empty above the first such heading. */
export function sectionTitleOf(document: Document, { heading }: Block): string {
  return isFileTitle(document, heading) ? '' : titleOf(heading);
}

/** Which part of the optional layout a heading opens, in any language. */
export function layoutPartOf(heading: Line | undefined): LayoutPart | undefined {
  const title = titleOf(heading);
  return LAYOUT_PARTS.find((part) => WORDINGS.some((wording) => wording[part] === title));
}

export function sectionHeadingsOf(document: Document): Line[] {
  return blocksOf(document).filter(({ first, heading }) => first === heading && !isFileTitle(document, heading)).map(({ first }) => first);
}

/** Inserts lines above a heading, or at the end when there is none. */
export function insertAbove(document: Document, heading: Line | undefined, lines: string): TextEdit {
  const above = heading && blocksOf(document).findLast(({ end, first }) => end <= heading.start && first.kind !== 'break');
  return heading ? insertLines(document, above?.end ?? heading.start, lines) : appendLines(document, lines);
}

/** Adds lines to the end of a heading's own text, but to no list of what not to do. With no heading, to the part above the first one. */
export function appendToSection(document: Document, heading: Line | undefined, lines: string): TextEdit {
  const next = sectionHeadingsOf(document).find(({ start }) => start > (heading?.start ?? -1));
  const lists = startOfQualifiedLists(document, next?.start ?? document.text.length);
  return insertAbove(document, lists === undefined ? next : lineAt(document, lists), lines);
}

/** Adds lines under the heading with this title. One that is not there yet goes last, though above the layout's policy. */
export function addUnder(document: Document, title: string, lines: string): TextEdit {
  const headings = sectionHeadingsOf(document);
  const heading = headings.find((other) => titleOf(other).toLowerCase() === title.toLowerCase());
  if (heading || title === '') return appendToSection(document, heading, lines);
  return insertAbove(document, headings.find((other) => layoutPartOf(other) === 'policyHeading'), `## ${title}\n${lines}`);
}

/** A heading with those above it, outermost first. A file's title is among them only where it has fellows or limits the file. */
export const headingPathsOf = memoize((document: Document): ReadonlyMap<Line | undefined, readonly Line[]> => {
  const headings = blocksOf(document).filter(({ first, heading }) => first === heading).map(({ first }) => first);
  const isTitle = (heading: Line): boolean => isFileTitle(document, heading) && !qualifies(document, heading)
    && (INDEX_TITLE.test(heading.text) || headings.every((other) => other === heading || levelOf(other) > 1));
  let path: Line[] = [];
  return new Map(headings.map((heading) => {
    path = [...path.filter((above) => levelOf(above) < levelOf(heading)), ...isTitle(heading) ? [] : [heading]];
    return [heading, path];
  }));
});
