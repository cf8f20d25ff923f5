import * as l10n from '@vscode/l10n';
import { contentOf, lineAt, wholeLines } from '../../document/document';
import type { Line } from '../../document/lines';
import { replaceSpan } from '../../edits/textEdit';
import type { Steps } from '../../steps';
import { linkGraphOf } from '../../store/linkGraph';
import { isEntryReference, referencesOf } from '../../store/references';
import type { SourceFile, StoreSnapshot } from '../../store/store';
import type { Finding, Fix } from '../rule';
import { meanTheSame } from './sameMeaning';
import { wordingOf } from './wording';

const MAX_ENTRY_UNITS = 1000;

/** Index lines that point to the same note as an earlier one, and say the same of it. */
export function* repeatedEntries(snapshot: StoreSnapshot, index: SourceFile): Steps<Finding[]> {
  const { document } = index;
  const firstLines = new Map<SourceFile, Line>();
  const findings: Finding[] = [];
  let previous: Line | undefined;
  for (const reference of referencesOf(document)) {
    yield;
    const line = lineAt(document, reference.start);
    const note = line !== previous && isEntryReference(document, reference) ? linkGraphOf(snapshot).resolve(index, reference) : undefined;
    previous = line;
    if (!note || line.text.length > MAX_ENTRY_UNITS) continue;
    const first = firstLines.get(note);
    if (!first) firstLines.set(note, line);
    const isCopy = first && contentOf(first).trim() === contentOf(line).trim();
    if (!first || !(isCopy || meanTheSame(wordingOf(contentOf(first)), wordingOf(contentOf(line))))) continue;
    const removal: Fix = { title: l10n.t('Remove this entry'), edits: [replaceSpan(wholeLines(document, line), '')] };
    findings.push({
      span: { start: line.contentStart, end: line.end },
      message: l10n.t('Line {0} already lists this note. Keep one of the two lines.', first.number),
      related: [{ file: index, span: { start: first.contentStart, end: first.end }, message: l10n.t('The same is said here.') }],
      fixes: () => (isCopy && !document.lines[line.number]?.isWrapped ? [removal] : []),
    });
  }
  return findings;
}
