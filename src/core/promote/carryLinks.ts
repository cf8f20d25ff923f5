import { linkDestination, linkedPath, retargetEdit } from '../edits/relink';
import { applyEdits, replaceSpan, type TextEdit } from '../edits/textEdit';
import type { Host } from '../host';
import { isInside, isSamePath } from '../paths';
import { referencesOf, type Reference } from '../store/references';
import { isStartRole } from '../store/store';
import { overlaps } from '../text/span';
import { parseFragment } from './listShape';
import type { Passage } from './passage';
import type { RulePart } from './ruleText';

/** What is needed to tell where a passage's links should lead from its new file. */
export interface LinkOrigin {
  readonly passage: Passage;
  readonly project: string | undefined;
  /** Notes that the plan deletes. */
  readonly vanishing: readonly string[];
}

/** Text as its new file needs it. */
export interface CarriedText {
  readonly text: string;
  readonly linksIntoMemory: boolean;
}

/** Makes any kind of reference in the file `fromPath` lead to `path`. */
export function pointAt(host: Host, reference: Reference, fromPath: string, path: string): TextEdit {
  if (reference.kind === 'markdown') return retargetEdit(host, reference, fromPath, path);
  const destination = linkDestination(host, fromPath, path);
  return replaceSpan(reference, reference.kind === 'wiki' ? `[${reference.label}](${destination})` : decodeURIComponent(destination));
}

/** Agents also write links in memory as if from the project's root, so that reading is tried when the literal one finds nothing. */
function fileOutsideMemory(host: Host, { passage, project }: LinkOrigin, fromPath: string, reference: Reference): string | undefined {
  if (reference.kind !== 'markdown') return undefined;
  const folder = host.path.dirname(fromPath);
  const literal = linkedPath(host, folder, reference);
  if (literal === undefined || host.stat(literal) || project === undefined) return literal;
  return isInside(host, passage.source.store?.path ?? folder, literal) ? linkedPath(host, project, reference) : literal;
}

/** A part's text with links that work from `toPath`. A link to what will not exist becomes its label. */
export function carryLinks(host: Host, origin: LinkOrigin, part: RulePart, toPath: string): CarriedText {
  const document = parseFragment(part.text);
  const edits: TextEdit[] = [];
  let linksIntoMemory = false;
  for (const reference of referencesOf(document)) {
    const note = reference.target === '' ? undefined : origin.passage.graph?.resolve({ path: part.path, document }, reference);
    const isProjectName = (): boolean => origin.project !== undefined && !!host.stat(host.path.resolve(origin.project, reference.target));
    if (reference.kind === 'bare' && (!note || isStartRole(note.role) || isProjectName())) continue;
    const path = note?.path ?? fileOutsideMemory(host, origin, part.path, reference);
    const isGone = path === undefined ? reference.kind === 'wiki' : origin.vanishing.some((gone) => isSamePath(host, gone, path));
    const edit = isGone ? replaceSpan(reference, reference.label) : path === undefined ? undefined : pointAt(host, reference, toPath, path);
    if (edit && !edits.slice(-4).some((earlier) => overlaps(earlier, edit))) edits.push(edit);
    linksIntoMemory ||= !!note && !isGone;
  }
  return { text: applyEdits(document.text, edits).slice(1), linksIntoMemory };
}
