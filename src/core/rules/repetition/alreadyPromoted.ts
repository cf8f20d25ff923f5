import * as l10n from '@vscode/l10n';
import { positionAt } from '../../document/document';
import type { Host } from '../../host';
import { memoize } from '../../memoize';
import { displayPath, isInside, isSameFile, isSamePath, relativePath } from '../../paths';
import { holdsLessWidely } from '../../prose/qualifiers';
import type { InstructionsAt } from '../../store/loadedInstructions';
import { isGenerated, projectFolderOf, type FileRole, type SourceFile, type Store } from '../../store/store';
import { overlaps } from '../../text/span';
import { readText } from '../../text/textFile';
import type { Rule } from '../rule';
import { removalFixes } from './removal';
import { sayTheSame } from './sameStatement';
import type { Sketch } from './sketch';
import { SketchTable } from './sketchTable';
import { mayHoldOtherwise, standsInFor } from './standIn';
import { statementsOf, type Statement } from './statements';

interface Instruction {
  readonly file: SourceFile;
  readonly statement: Statement;
  readonly sketch: Sketch;
}

/** The other generated files are records of past sessions, which cost nothing until they are searched. */
const CHECKED_ROLES: readonly FileRole[] = ['index', 'note', 'summary', 'handbook'];

/** What stands in an instruction file is a rule by its place, however it is worded: 回答は日本語で行う. */
const MIN_WORDS = 2;

function nameOf(host: Host, store: Store, path: string): string {
  const folder = projectFolderOf(store);
  return folder !== undefined && !isSamePath(host, folder, host.home) && isInside(host, folder, path) ? relativePath(host, folder, path) : displayPath(host, path);
}

/** Undefined where the files state nothing. */
const tableOf = memoize((loaded: readonly SourceFile[]): SketchTable<Instruction> | undefined => {
  const stated = loaded.flatMap((file) => statementsOf(file.document)
    .filter(({ kind }) => kind !== 'description')
    .map((statement) => ({ file, statement, sketch: statement.sketch })));
  if (stated.length === 0) return undefined;
  const table = new SketchTable<Instruction>(stated.length);
  for (const instruction of stated) table.add(instruction);
  return table;
});

function matchesIn(file: SourceFile, instructionsAt: InstructionsAt): { statement: Statement; match: Instruction }[] {
  const matches: { statement: Statement; match: Instruction }[] = [];
  for (const statement of statementsOf(file.document)) {
    const last = matches.at(-1);
    if (last && overlaps(last.statement, statement)) continue;
    const alike = tableOf(instructionsAt(file, statement.start))?.candidatesFor(statement.sketch)
      .filter((candidate) => sayTheSame(candidate.statement, statement, MIN_WORDS) && !holdsLessWidely(candidate.statement, statement)) ?? [];
    const match = alike.find((candidate) => standsInFor(candidate.statement, statement)) ?? alike[0];
    if (match) matches.push({ statement, match });
  }
  // A description is underlined only where the body is not.
  return matches.filter(({ statement }) => statement.kind !== 'description' || matches.length === 1);
}

/** A finding may outlive the line that it rests on, and the copy in memory is then the only one. */
function isAsRead(host: Host, { path, document }: SourceFile): boolean {
  const file = readText(host, path);
  return 'text' in file && file.text === document.text;
}

function messageFor({ role }: SourceFile, isNear: boolean, name: string, line: number): string {
  if (isNear) return l10n.t('{0} line {1} says nearly the same, but one of the two may hold more widely. Compare them.', name, line);
  return isGenerated(role)
    ? l10n.t('This is already in {0} line {1}, so there is no need to promote it.', name, line)
    : l10n.t('This is already in {0} line {1}, which loads in every session. Remove it from memory, and keep only what the note adds.', name, line);
}

export const alreadyPromoted: Rule = {
  id: 'already-promoted',
  *checkStore({ host, snapshot, instructionsAt }, report) {
    for (const file of snapshot.files) {
      const matches = CHECKED_ROLES.includes(file.role) ? matchesIn(file, instructionsAt) : [];
      // An instruction file may import a note, which then holds the only copy.
      const isLoaded = matches.length > 0 && instructionsAt(file, 0).some(({ path }) => isSameFile(host, path, file.path));
      for (const { statement, match } of isLoaded ? [] : matches) {
        const [name, { line }] = [nameOf(host, snapshot.store, match.file.path), positionAt(match.file.document, match.statement.start)];
        const isNear = mayHoldOtherwise(match.statement, statement);
        report(file, {
          span: { start: statement.start, end: statement.end },
          message: messageFor(file, isNear, name, line),
          atMost: isNear ? 'hint' : undefined,
          related: [{ file: match.file, span: { start: match.statement.start, end: match.statement.end }, message: l10n.t('The instruction is here.') }],
          fixes: () => (isAsRead(host, match.file) ? removalFixes(snapshot, file, statement, match.statement) : []),
        });
      }
      yield;
    }
  },
};
