import { isProse, lineAt } from '../document/document';
import { codeSpansOf, isDefinition, linksOf } from '../document/inline';
import { applyEdits, replaceSpan, type TextEdit } from '../edits/textEdit';
import { labelText } from '../prose/qualifiers';
import { isGenerated } from '../store/store';
import { contains, overlaps, spanAt, textOf } from '../text/span';
import { isIntroduced, qualifiersLeftOut } from './leadIns';
import { outdented, underLabel, withBlocksClosed, withoutOuterBlankLines } from './listShape';
import type { Excerpt, Passage } from './passage';
import { isExplanation, withSummaries } from './summaries';

/** Codex's marks of where a line came from, which mean nothing outside its memory. */
const ORIGIN_TAG = /(?:,? {1,4})?\[(?:Tasks? \d{1,4}(?: ?[,&–-] ?(?:Task )?\d{1,4}){0,20}|ad-hoc note)\](?!\()/g;
const REFERENCE_LABEL = /\]\[([^[\]\n]{1,200})\]/g;

function proseMatches({ document, start, end }: Excerpt, pattern: RegExp): (TextEdit & { match: RegExpExecArray })[] {
  return [...document.text.slice(start, end).matchAll(pattern)]
    .map((match) => ({ start: start + match.index, end: start + match.index + match[0].length, text: '', match }))
    .filter((found) => isProse(lineAt(document, found.start)) && !spanAt(codeSpansOf(document), found.start));
}

/** A `[text][label]` link would leave its definition behind, so it takes the destination along. */
function inlinedDefinitions(excerpt: Excerpt): TextEdit[] {
  const { document } = excerpt;
  const definitions = linksOf(document).filter((link) => !contains(excerpt, link) && isDefinition(document, link));
  return proseMatches(excerpt, REFERENCE_LABEL).flatMap((found) => {
    const definition = definitions.find(({ label }) => label.toLowerCase() === found.match[1]?.toLowerCase());
    return definition ? [replaceSpan(found, `](${textOf(document.text, definition).slice(definition.label.length + 3).trim()})`)] : [];
  });
}

/** An excerpt's text at the left margin, with LF line endings and its links as they were written. */
function excerptText(passage: Passage, excerpt: Excerpt): string {
  const { document } = excerpt;
  const tags = isGenerated(passage.role) ? proseMatches(excerpt, ORIGIN_TAG) : [];
  const edits = [...tags, ...inlinedDefinitions(excerpt).filter((edit) => !tags.some((tag) => overlaps(tag, edit)))];
  const lines = document.lines.slice(lineAt(document, excerpt.start).number - 1, lineAt(document, excerpt.end).number)
    .filter(({ start, kind }) => start < excerpt.end && kind !== 'frontmatter')
    .map((line) => {
      const own = edits.filter((edit) => contains(line, edit)).map((edit) => ({ ...edit, start: edit.start - line.start, end: edit.end - line.start }));
      return { ...line, text: applyEdits(line.text, own) };
    });
  const text = withBlocksClosed(withoutOuterBlankLines(outdented(lines)));
  return excerpt.isWholeNote ? withSummaries(passage, excerpt, text) : text;
}

/** A run of the rule's text, and the file from which its relative links count. */
export interface RulePart {
  readonly text: string;
  readonly path: string;
}

/** Each note is a part of its own. Blocks that stood together under one label stay together, with their blank lines. */
export function partsOf(passage: Passage): RulePart[] {
  const parts: (RulePart & { readonly label: string })[] = [];
  passage.excerpts.forEach((excerpt, order) => {
    const [before, text, label] = [passage.excerpts[order - 1], excerptText(passage, excerpt), labelText(qualifiersLeftOut(passage, excerpt))];
    const goesOn = before && !before.isWholeNote && !excerpt.isWholeNote && (parts.at(-1)?.label === label || isExplanation(text) || isIntroduced(passage, excerpt));
    const joined = goesOn ? parts.pop() : undefined;
    parts.push(joined ? { ...joined, text: joined.text + (before?.end === excerpt.start ? '\n' : '\n\n') + text } : { path: excerpt.path, text, label });
  });
  return parts.map(({ path, text, label }) => ({ path, text: underLabel(label, text) }));
}
