import * as l10n from '@vscode/l10n';
import { lineAt, type Document } from '../../document/document';
import { decodeTarget, isDefinition, type Link } from '../../document/inline';
import { removeReferenceEdits } from '../../edits/indexEntry';
import { linkDestination, linkedPath } from '../../edits/relink';
import { replaceSpan } from '../../edits/textEdit';
import { ALL_CUES } from '../../language/cues';
import { isInside } from '../../paths';
import type { Steps } from '../../steps';
import { isSubIndex, linkGraphOf } from '../../store/linkGraph';
import { NOTE_TYPES } from '../../store/note';
import { isEntryReference, referencesOf, type Reference } from '../../store/references';
import { isGenerated, type SourceFile } from '../../store/store';
import { nearNames } from '../../text/nearNames';
import type { Fix, Rule, StoreContext } from '../rule';
import { projectTreeOf, type ProjectTree } from './projectTree';

/** `likely` means that the reference may be to something outside the store, or may dangle on purpose. */
type Verdict = 'dead' | 'likely' | undefined;

interface Scene extends Pick<StoreContext, 'host' | 'snapshot'> {
  readonly project: ProjectTree | undefined;
  readonly file: SourceFile;
  readonly isIndex: boolean;
}

const NOTE_NAME = new RegExp(`^(?:${NOTE_TYPES.join('|')})_.+\\.md$`);
/** README.md, CLAUDE.md and their like belong to the repository. */
const REPOSITORY_NAME = /^[A-Z][A-Z\d_-]+[.-]/;
/** `[[ -f file ]]` is a shell test, and `[[1, 2]]` an array. */
const WIKI_NAME = /^\p{L}[^"'$=,]*$|^\d[\w.-]*[a-z]$/iu;
const MAX_POINTER_WORDING = 40;
const MAX_HOOK_UNITS = 1000;

function judgeLink({ host, snapshot, project, file, isIndex }: Scene, link: Link): Verdict {
  const written = decodeTarget(link.target);
  const isAbsolute = host.path.isAbsolute(written) && isInside(host, snapshot.store.path, written);
  const path = isAbsolute ? written : linkedPath(host, host.path.dirname(file.path), link);
  // `handlers[name](event)` and `[label](url)` have the form of a link, and name no file.
  if (path === undefined || !/\.[a-z]\w{0,7}$|\/$/i.test(written) || /[*{}$<>…]|\.{3}|^www\./.test(written)) return undefined;
  if (host.stat(path) || (!isAbsolute && project?.has(written)) || host.read(path, 0) === 'denied') return undefined;
  if (!isInside(host, snapshot.store.path, path)) return project ? (isIndex ? 'dead' : 'likely') : undefined;
  const isNoteName = /\.md$/i.test(path) && (isIndex || host.stat(host.path.dirname(path)) !== undefined);
  return isNoteName || (isIndex && project) ? 'dead' : project ? 'likely' : undefined;
}

/** The name is what its line is there for: it opens the line, or a few words lead up to it. */
function isPointer(document: Document, name: Reference): boolean {
  const line = lineAt(document, name.start);
  const wording = line.end - line.contentStart - name.target.length;
  const endsLine = line.end - name.end < 4 && /(?:[:：→—(（]|->| -)[\s`*]{0,4}$/.test(document.text.slice(Math.max(line.start, name.start - 6), name.start));
  return isEntryReference(document, name) || endsLine || (wording <= MAX_POINTER_WORDING && !ALL_CUES.has('anyFile', line.text));
}

function* judgeBareName({ host, project, file, isIndex }: Scene, name: Reference): Steps<Verdict> {
  const { target } = name;
  const isNoteName = NOTE_NAME.test(target);
  if (!isNoteName && (REPOSITORY_NAME.test(target.slice(target.lastIndexOf('/') + 1)) || /^[~/\\.]/.test(target))) return undefined;
  if (!isNoteName && !isPointer(file.document, name)) return undefined;
  const path = host.path.join(host.path.dirname(file.path), target);
  const isOurFolder = host.stat(host.path.dirname(path)) !== undefined || (isIndex && project !== undefined && isEntryReference(file.document, name));
  if (host.stat(path) || !isOurFolder || host.read(path, 0) === 'denied') return undefined;
  if (project && (yield* project.named(host.path.basename(path))).length > 0) return undefined;
  const line = lineAt(file.document, name.start);
  const isInHook = /\]\(|\]\]/.test(file.document.text.slice(Math.max(line.start, name.start - MAX_HOOK_UNITS), name.start));
  return isIndex && !isInHook ? 'dead' : isNoteName ? 'likely' : undefined;
}

function judgeWikilink({ host, snapshot }: Scene, { target }: Link): Verdict {
  if (!WIKI_NAME.test(target)) return undefined;
  return snapshot.unreadable.some(({ path }) => host.path.basename(path, '.md') === target) ? undefined : 'likely';
}

/** The graph forgives case, and most Linux disks do not. */
function isMisspelt({ host }: Scene, reference: Reference, found: SourceFile): boolean {
  if (reference.kind !== 'markdown' || found.relativePath === reference.target) return false;
  const [written, actual] = [host.path.basename(decodeTarget(reference.target)).normalize(), host.path.basename(found.path).normalize()];
  return written !== actual && written.toLowerCase() === actual.toLowerCase();
}

function fixesFor({ host, snapshot, file, isIndex }: Scene, reference: Reference): Fix[] {
  const candidates = snapshot.files.filter((other) => other !== file && other.role === 'note');
  const nameOf = ({ path }: SourceFile): string => host.path.basename(path);
  const retargets = nearNames(host.path.basename(decodeTarget(reference.target)), candidates, nameOf).map((note) => {
    const destination = linkDestination(host, file.path, note.path);
    const text = { markdown: destination, bare: decodeTarget(destination), wiki: host.path.basename(note.path, '.md') }[reference.kind];
    return { title: l10n.t('Point to {0}', note.relativePath), edits: [replaceSpan(reference.targetSpan, text)] };
  });
  const hasOwnText = reference.kind !== 'bare' && !isDefinition(file.document, reference);
  const unlinking = hasOwnText ? [{ title: l10n.t('Remove the link and keep its text'), edits: [replaceSpan(reference, reference.label)] }] : [];
  const edits = isIndex ? removeReferenceEdits(file.document, [reference], true) : [];
  const removal = edits.some(({ text }) => text === '') ? [{ title: l10n.t('Remove this entry'), edits }] : [];
  return [...retargets, ...removal, ...unlinking];
}

/** Pasted data may repeat one name thousands of times, and one finding is enough there. */
function isSameLongLine(document: Document, one: Reference, other: Reference): boolean {
  const line = lineAt(document, one.start);
  return line.text.length > MAX_HOOK_UNITS && other.start < line.end;
}

function messageFor({ kind, target }: Reference): string {
  return kind === 'wiki'
    ? l10n.t('No note in this store has the name "{0}". Write that note, or correct the link.', target)
    : l10n.t('{0} does not exist. Point to the right file, or remove the reference.', kind === 'bare' ? target : decodeTarget(target).replace(/\s/g, ' '));
}

export const deadLink: Rule = {
  id: 'dead-link',
  prepare: (file) => isGenerated(file.role) || isSubIndex(file),
  *checkStore({ host, snapshot }, report) {
    const files = snapshot.files.filter(({ role }) => !isGenerated(role));
    if (files.length === 0) return;
    const graph = linkGraphOf(snapshot);
    const project = projectTreeOf(host, snapshot.store);
    const indexes = new Set((yield* graph.followIndexes()).indexes);
    for (const file of files) {
      const scene = { host, snapshot, project, file, isIndex: indexes.has(file) };
      let last: Reference | undefined;
      for (const reference of referencesOf(file.document)) {
        if (last?.target === reference.target && last.kind === reference.kind && isSameLongLine(file.document, last, reference)) continue;
        last = reference;
        // In a note, any other bare name is most likely one of the repository's own documents.
        if (reference.kind === 'bare' && !scene.isIndex && !NOTE_NAME.test(reference.target)) continue;
        const found = graph.resolve(file, reference);
        if (found && !isMisspelt(scene, reference, found)) continue;
        const verdict = reference.kind === 'bare'
          ? yield* judgeBareName(scene, reference)
          : (reference.kind === 'wiki' ? judgeWikilink : judgeLink)(scene, reference);
        const atMost = verdict === 'dead' ? undefined : 'hint';
        if (verdict) report(file, { span: reference.targetSpan, message: messageFor(reference), atMost, fixes: () => fixesFor(scene, reference) });
        yield;
      }
      yield;
    }
  },
};
