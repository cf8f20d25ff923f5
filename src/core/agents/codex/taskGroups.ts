import { contentOf, type Document } from '../../document/document';
import type { Line } from '../../document/lines';
import { sectionsOf, type Section } from '../../document/structure';
import { memoize } from '../../memoize';
import type { Span } from '../../text/span';
import { cwdFieldsIn } from './folderMentions';

/** A block of Codex's MEMORY.md, from its heading up to the next one. */
export interface TaskGroup extends Span {
  readonly title: string;
  /** As written, so one may start with `~`. Empty where the block names its project only in words. */
  readonly projectFolders: readonly string[];
}

interface Block extends Section {
  readonly lines: readonly Line[];
}

const TASK_GROUP = /^task group[ \t]*[:：]/i;
const APPLIES_TO = /^applies_to[ \t]*[:：]/i;

/** A block runs to the next heading that opens one, since the model writes headings of any level inside it. */
function blocksOf(document: Document, opens: (section: Section) => boolean): Block[] {
  return sectionsOf(document).filter(opens).map((section, index, openers) => {
    const next = openers[index + 1];
    const lines = document.lines.slice(section.heading.number, next && next.heading.number - 1);
    return { ...section, lines, end: next?.start ?? document.text.length };
  });
}

export function cwdsOf(lines: readonly Line[]): string[] {
  return [...new Set(lines.flatMap(({ text }) => cwdFieldsIn(text)))];
}

export const taskGroupsOf = memoize((document: Document): readonly TaskGroup[] =>
  blocksOf(document, ({ level, title }) => level === 1 || TASK_GROUP.test(title))
    .filter(({ title }) => TASK_GROUP.test(title))
    .map(({ title, lines, start, end }) => {
      const stated = cwdsOf(lines.filter((line) => APPLIES_TO.test(contentOf(line))));
      return { start, end, title: title.replace(TASK_GROUP, '').trim(), projectFolders: stated.length > 0 ? stated : cwdsOf(lines) };
    }));

export const threadsOf = memoize((document: Document): readonly Block[] => blocksOf(document, ({ title }) => /^Thread\s+`/.test(title)));
