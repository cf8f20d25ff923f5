import * as l10n from '@vscode/l10n';
import { agents } from '../agents';
import type { Config } from '../config';
import { Draft } from '../edits/draft';
import type { Plan } from '../edits/plan';
import type { Host } from '../host';
import { displayPath, isInside, isSameFile, landingPath } from '../paths';
import { Refusal } from '../refusal';
import { secretValuesOf } from '../secrets/inDocument';
import { underlinedValuesIn } from '../secrets/inStore';
import { findPersonalData } from '../secrets/personalData';
import { instructionFolderOf } from '../store/instructionFiles';
import { noteFieldsOf } from '../store/note';
import { isGenerated } from '../store/store';
import { carryLinks, type CarriedText } from './carryLinks';
import { deliver, type Delivery } from './deliver';
import { destinationOf, shortName, type Setting } from './destination';
import { forbiddingCautions, strandedContextCautions } from './leadIns';
import { Loading } from './loading';
import { readPassage, wholeNotesOf, type Passage, type PromoteSource } from './passage';
import { hasOtherWorktrees, projectChoiceFor } from './projects';
import { ProjectNeededRefusal } from './refusals';
import { removePassage } from './removal';
import { refuseEmpty, refuseSecrets, typedText } from './ruleInput';
import { partsOf, type RulePart } from './ruleText';
import { leftBehindCautions } from './summaries';
import type { PromoteTarget } from './target';
import type { Cargo } from './writeRule';

/** What to promote, where to, and how. */
export interface PromoteRequest {
  readonly source: PromoteSource;
  readonly target: PromoteTarget;
  /** By default the source's own project. */
  readonly project?: string | undefined;
  /** Copy, and leave the memory as it is. */
  readonly keep?: boolean | undefined;
  /** By default the configured one. Empty puts the rule at the end of the file, and `###` in front sets the level of a new heading. */
  readonly heading?: string | undefined;
  /** Takes the place of the source's text. */
  readonly wording?: string | undefined;
}

function joined(parts: readonly RulePart[]): string {
  return parts.map(({ text }) => text).join('\n\n');
}

/** The text that a promotion would carry, for the person to reword. A single list item comes without its bullet. */
export function promotedText(host: Host, source: PromoteSource): string {
  const text = joined(partsOf(readPassage(new Draft(host), source)));
  return text.includes('\n') ? text : text.replace(/^(?:[-*+]|\d{1,9}[.)])\s+/, '');
}

function knownSecretsOf({ excerpts, snapshot }: Passage): string[] {
  return [...[...new Set(excerpts.map(({ document }) => document))].flatMap(secretValuesOf), ...underlinedValuesIn(snapshot ? [snapshot] : [])];
}

/** The values that the rest of its files and of its store show to be secrets. */
export function secretsAround(host: Host, source: PromoteSource): string[] {
  return knownSecretsOf(readPassage(new Draft(host), source));
}

/** The files that the text comes from, and the rest of their store. A folder that the person merely named may be a whole project. */
function isMemoryOf(host: Host, { source, excerpts }: Passage, path: string): boolean {
  const isInStore = source.store && source.store.kind !== 'folder' && isInside(host, landingPath(host, source.store.path), landingPath(host, path));
  return isInStore || [...new Set([source, ...excerpts].map((file) => file.path))].some((own) => isSameFile(host, path, own));
}

function settingFor(host: Host, { source, target, project }: PromoteRequest, passage: Passage): Setting {
  const choice = project === undefined ? projectChoiceFor(host, source) : { project, candidates: [] };
  const setting = { project: choice.project, agent: source.store?.agent ?? 'claude' };
  try {
    const { path } = destinationOf(host, target, setting);
    if (isMemoryOf(host, passage, path)) {
      throw new Refusal(l10n.t('{0} is itself memory. Choose an instruction file.', displayPath(host, path)));
    }
  } catch (error) {
    throw error instanceof ProjectNeededRefusal ? new ProjectNeededRefusal(choice.candidates) : error;
  }
  return setting;
}

function skillDescription({ target, wording }: PromoteRequest, passage: Passage): string | undefined {
  const [note] = wholeNotesOf(passage);
  return note && target.kind === 'skill' && wording === undefined ? noteFieldsOf(note.document).description : undefined;
}

function refuseInstructionFile(host: Host, { path, store }: PromoteSource): void {
  if (store || instructionFolderOf(host, path) === undefined) return;
  throw new Refusal(l10n.t('{0} is already an instruction file. Promote from a memory file.', displayPath(host, path)));
}

/** Why the memory stays although the person did not ask for a copy. */
function reasonToKeep({ role, source: { store } }: Passage, { readers, paths }: Delivery, host: Host): string | undefined {
  if (!store) return undefined;
  const { name } = agents[store.agent];
  if (isGenerated(role)) return l10n.t('{0} generates its memory, so the text is copied and stays there too.', name);
  return readers.includes(store.agent)
    ? undefined
    : l10n.t('{0} does not read {1}, so the text also stays in its memory. To move it, promote to a file that {0} reads.', name, displayPath(host, paths[0]));
}

function worktreeNotices(host: Host, { store }: PromoteSource, { project }: Setting, path: string): string[] {
  const isShared = store?.kind === 'project' && project !== undefined && isInside(host, project, path) && hasOtherWorktrees(host, project);
  return isShared ? [l10n.t('The other checkouts of this repository share its memory, and get the rule only once they have this change.')] : [];
}

/** Memory stays on this machine, while a project's instruction files are mostly committed. */
function personalDataCautions(host: Host, text: string, { project }: Setting, paths: readonly string[]): string[] {
  if (project === undefined || findPersonalData(text).length === 0) return [];
  const shared = paths.find((path) => isInside(host, project, path) && !path.endsWith('.local.md') && host.isIgnoredByGit(path) !== true);
  return shared === undefined ? [] : [l10n.t('The text holds an email address or a phone number, and {0} may be committed.', displayPath(host, shared))];
}

function brokenImportCautions(before: Loading, { agent, project }: Setting, deleted: readonly string[]): string[] {
  const { host } = before;
  return deleted.flatMap((path) => {
    const importer = before.loaded(agent, project ?? host.home, path)?.importedBy;
    if (importer === undefined) return [];
    return [l10n.t('{0} imports {1}, which is deleted. Remove that import afterwards.', displayPath(host, importer), displayPath(host, path))];
  });
}

export function planPromotion(host: Host, config: Config, request: PromoteRequest): Plan {
  const { source, target, wording } = request;
  refuseInstructionFile(host, source);
  const passage = readPassage(new Draft(host), source);
  const original = partsOf(passage);
  const parts = wording === undefined ? original : [{ text: typedText(wording), path: original[0]?.path ?? source.path }];
  const setting = settingFor(host, request, passage);
  const vanishing = request.keep || isGenerated(passage.role) ? [] : wholeNotesOf(passage).map(({ path }) => path);
  const carried = (path: string): CarriedText[] => parts.map((part) => carryLinks(host, { passage, project: setting.project, vanishing }, part, path));
  const cargo: Cargo = {
    partsFor: (path) => carried(path).map(({ text }) => text),
    heading: request.heading,
    defaultHeading: config['promote.heading'],
    description: skillDescription(request, passage),
  };
  const secrets = knownSecretsOf(passage);
  refuseEmpty(parts.map(({ text }) => text));
  refuseSecrets([joined(parts), cargo.heading, cargo.description], secrets);

  const before = new Loading(host, (path) => isMemoryOf(host, passage, path));
  const delivery = deliver(before, cargo, target, setting);
  const { draft, paths } = delivery;
  const kept = request.keep ? undefined : reasonToKeep(passage, delivery, host);
  const isMove = !request.keep && kept === undefined;
  const removalNotices = isMove ? removePassage(draft, passage, paths) : [];
  const deletesNote = isMove && vanishing.length > 0;
  const linksIntoMemory = carried(paths[0]).some((part) => part.linksIntoMemory);
  const dropsWords = deletesNote && wording !== undefined && joined(parts) !== promotedText(host, source);
  const takenAlong = `${joined(original)}\n${cargo.description ?? ''}`;
  return draft.finish(l10n.t('Promote to {0}', paths.map((path) => shortName(host, path, setting.project)).join(', ')), {
    notices: [
      ...kept ? [kept] : [],
      ...delivery.notices,
      ...linksIntoMemory ? [l10n.t('The rule links to a memory file, which other people and machines may not have.')] : [],
      ...removalNotices,
      ...isMove ? worktreeNotices(host, source, setting, paths[0]) : [],
    ],
    cautions: [
      ...delivery.cautions,
      ...personalDataCautions(host, joined(parts), setting, paths),
      ...wording === undefined ? [...forbiddingCautions(passage), ...strandedContextCautions(passage)] : [],
      ...deletesNote ? brokenImportCautions(before, setting, vanishing) : [],
      ...dropsWords ? [l10n.t('The note is deleted, and your wording takes the place of all its text.')] : [],
      ...deletesNote ? wholeNotesOf(passage).flatMap((note) => leftBehindCautions(note, host.path.basename(note.path), takenAlong, secrets)) : [],
    ],
    backUp: deletesNote && source.store ? [source.store.path] : [],
  });
}
