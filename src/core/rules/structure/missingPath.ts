import * as l10n from '@vscode/l10n';
import { lineAt, paragraphsOf, type Document } from '../../document/document';
import { replaceSpan } from '../../edits/textEdit';
import type { Host } from '../../host';
import { ALL_CUES } from '../../language/cues';
import { memoize } from '../../memoize';
import { headingAt, leadInOf } from '../../prose/outline';
import type { Steps } from '../../steps';
import { isGenerated, type SourceFile } from '../../store/store';
import { spanAt } from '../../text/span';
import type { Finding, Rule } from '../rule';
import { namedPathsOf, withinProject, type NamedPath } from './namedPaths';
import { projectTreeOf, type ProjectTree } from './projectTree';

/** Where a file of the same name is now. */
interface Absence {
  readonly namesakes: readonly string[];
  readonly isSure: boolean;
  /** The first file or folder on the way that is not there. */
  readonly gap: string;
}

const CONTEXT_UNITS = 120;
const COMPILED = /\.([cm]?)js$/;
const USUAL_ROOT = /^(?:src|lib|apps?|packages|scripts|docs|tests?|config|cmd|pkg|internal|tools|infra)\//;

const claimsOf = memoize<Document, Map<NamedPath, boolean>>(() => new Map());

/** A note that says a file was removed, or is yet to be made, is right when the file is not there. */
function claimsExistence(document: Document, named: NamedPath): boolean {
  const known = claimsOf(document).get(named);
  if (known !== undefined) return known;
  const paragraph = spanAt(paragraphsOf(document), named.start) ?? named;
  const before = document.text.slice(Math.max(paragraph.start, named.start - CONTEXT_UNITS), named.start).split(/\.\s|。/).at(-1);
  const [after = ''] = document.text.slice(named.end, Math.min(paragraph.end, named.end + CONTEXT_UNITS)).split(/\.\s|。/);
  const plain = (words: string): string => words.normalize('NFKC').replace(/\s+/g, ' ');
  const acts = ALL_CUES.opens('fileActs', plain(after.replace(/^`/, '')));
  const isCalledAbsent = ALL_CUES.has('absence', ALL_CUES.without('actionOnOther', plain(`${before} ${acts ? '' : after}`)));
  const heading = headingAt(document, named.start);
  const labels = [heading?.isTitle ? '' : heading?.words, leadInOf(document, lineAt(document, paragraph.start))];
  const claims = !isCalledAbsent && !labels.some((label) => label && ALL_CUES.closes('absenceLabel', label));
  claimsOf(document).set(named, claims);
  return claims;
}

/** Answers for each path once, however many notes name it. */
class PathFinder {
  private readonly absences = new Map<string, Absence | undefined>();
  private readonly present = new Map<string, boolean>();

  constructor(private readonly host: Host, private readonly project: ProjectTree, private readonly storePath: string) {}

  *absenceOf(path: string): Steps<Absence | undefined> {
    if (!this.absences.has(path)) this.absences.set(path, yield* this.seek(path.replace(/\/$/, '')));
    return this.absences.get(path);
  }

  private has(path: string): boolean {
    if (!this.present.has(path)) this.present.set(path, this.project.has(path));
    return this.present.get(path) === true;
  }

  private *seek(path: string): Steps<Absence | undefined> {
    const segments = path.split('/');
    const gap = segments.findIndex((_, index) => !this.has(segments.slice(0, index + 1).join('/')));
    // A path whose very first folder is unknown here most likely belongs to another repository.
    if (gap < 0 || (gap === 0 && !USUAL_ROOT.test(path)) || this.host.stat(this.host.path.join(this.storePath, path))) return undefined;
    // TypeScript imports its files by the names that they are compiled to.
    if (COMPILED.test(path) && this.has(path.replace(COMPILED, '.$1ts'))) return undefined;
    const namesakes = yield* this.project.named(segments.at(-1) ?? '');
    if (namesakes.some((namesake) => `/${namesake}`.endsWith(`/${path}`)) || (gap === 0 && !this.project.isComplete)) return undefined;
    return { namesakes, isSure: gap > 0 && this.project.isComplete, gap: this.host.path.join(this.project.folder, ...segments.slice(0, gap + 1)) };
  }
}

function findingFor(named: NamedPath, { namesakes, isSure }: Absence): Finding {
  const moves = namesakes.length > 3 ? [] : namesakes.map((path) => (named.path.endsWith('/') ? `${path}/` : path));
  return {
    span: { start: named.start, end: named.end },
    message: moves.length === 1
      ? l10n.t('{0} is not in the project, but {1} is. Update the note if it moved there.', named.path, moves[0] ?? '')
      : l10n.t('{0} is not in the project. Update the note if it was moved or deleted.', named.path),
    atMost: isSure ? undefined : 'hint',
    fixes: () => moves.map((path) => ({ title: l10n.t('Change to {0}', path), edits: [replaceSpan(named, path)] })),
  };
}

export const missingPath: Rule = {
  id: 'missing-path',
  prepare: ({ role, document }) => isGenerated(role) || namedPathsOf(document),
  *checkStore({ host, snapshot }, report) {
    const project = projectTreeOf(host, snapshot.store);
    if (!project) return;
    const finder = new PathFinder(host, project, snapshot.store.path);
    const missing: { file: SourceFile; named: NamedPath; absence: Absence }[] = [];
    for (const file of snapshot.files) {
      for (const written of isGenerated(file.role) ? [] : namedPathsOf(file.document)) {
        const named = withinProject(host, project.folder, written);
        const absence = named && (yield* finder.absenceOf(named.path));
        if (named && absence && claimsExistence(file.document, written)) missing.push({ file, named, absence });
      }
      yield;
    }
    // What git ignores may well exist on another machine.
    const ignored = new Set(yield* host.ignoredByGit([...new Set(missing.map(({ absence }) => absence.gap))]));
    for (const { file, named, absence } of missing) {
      yield;
      if (!ignored.has(absence.gap)) report(file, findingFor(named, absence));
    }
  },
};
