import * as l10n from '@vscode/l10n';
import type { Host } from '../../host';
import { displayPath, isSameFile, landingPath } from '../../paths';
import { describeUnreadable, MAX_FILE_BYTES } from '../../text/textFile';
import type { LoadedFile, SkippedFile } from '../agent';
import { settingOf, type CodexConfig } from './config';
import { activeGlobalFile, candidateNames, existingFiles, globalCandidates } from './instructionNames';
import { characterStart, decodeLossily, isBlank, lastLineBefore, MAX_READ_BYTES, trimmedRange, visibleSpanOf } from './rawText';

const MAX_LINK_HOPS = 40;

export type FileOutcome = LoadedFile | SkippedFile;

export function loadGlobalInstructions(host: Host): FileOutcome[] {
  const candidates = globalCandidates(host);
  const active = activeGlobalFile(host);
  return candidates.map((path, index) => {
    if (active !== undefined && index > candidates.indexOf(active)) return hiddenFile(host, path, active);
    const bytes = host.read(path, MAX_READ_BYTES);
    if (typeof bytes === 'string') return { path, cause: 'unreadable', reason: describeUnreadable({ failure: bytes }) };
    if (path !== active) return emptyFile(path);
    const range = trimmedRange(bytes);
    const text = decodeLossily(bytes.subarray(...range));
    return { path, role: 'instructions', text, truncated: false, lastLoadedLine: lastLineBefore(bytes, range[1]), loadedBytes: [range] };
  });
}

/** One file from each folder, root first, while the shared budget lasts. */
export function loadProjectInstructions(host: Host, config: CodexConfig): FileOutcome[] {
  const names = candidateNames(host, config);
  const budget = Number(settingOf(config, 'project_doc_max_bytes').value);
  const obstacle = obstacleOf(host, config, names);
  const outcomes: FileOutcome[] = [];
  let remaining = budget;
  for (const folder of config.chain) {
    const [path, ...hidden] = existingFiles(host, folder, names);
    if (path === undefined) continue;
    const outcome = obstacle ? { ...obstacle, path } : loadWithin(host, path, remaining, budget);
    if ('text' in outcome) remaining -= Math.min(remaining, host.stat(path)?.bytes ?? 0);
    const others = hidden.filter((other) => !isSameFile(host, other, path));
    outcomes.push(outcome, ...others.map((other) => hiddenFile(host, other, path)));
  }
  return dropAllOnFailure(host, outcomes);
}

/** When Codex fails to read one project file, it drops those that it has read too. */
function dropAllOnFailure(host: Host, outcomes: FileOutcome[]): FileOutcome[] {
  const by = outcomes.find((outcome) => 'cause' in outcome && outcome.cause === 'unreadable')?.path;
  if (by === undefined) return outcomes;
  const reason = l10n.t('{0} cannot be read, so Codex drops every project file. Check its permissions.', displayPath(host, by));
  return outcomes.map((outcome) => ('text' in outcome ? { path: outcome.path, cause: 'unreadable', reason, by } : outcome));
}

/** What keeps every file of the project from loading. */
function obstacleOf(host: Host, config: CodexConfig, names: readonly string[]): Omit<SkippedFile, 'path'> | undefined {
  if (config.trust?.level === 'untrusted') {
    const reason = l10n.t('The project is marked as untrusted in {0}, so Codex reads none of its files.', displayPath(host, config.userPath));
    return { cause: 'untrusted', reason };
  }
  const budget = settingOf(config, 'project_doc_max_bytes');
  if (budget.value === 0n) {
    const reason = l10n.t('project_doc_max_bytes is 0 in {0}, which turns project files off.', displayPath(host, budget.path ?? ''));
    return { cause: 'turned-off', reason };
  }
  const loop = config.chain
    .map((folder) => names.map((name) => host.path.join(folder, name)).find((path) => host.stat(path)?.kind === 'file' || isLoop(host, path)))
    .find((path) => path !== undefined && !host.stat(path));
  if (loop === undefined) return undefined;
  const reason = l10n.t('{0} is a link that loops, so Codex drops every project file. Remove or repair the link.', displayPath(host, loop));
  return { cause: 'unreadable', reason, by: loop };
}

function isLoop(host: Host, path: string): boolean {
  let link = path;
  for (let hops = 0; hops < MAX_LINK_HOPS; hops++) {
    const target = host.readLink(link);
    if (target === undefined) return false;
    link = host.path.resolve(landingPath(host, host.path.dirname(link)), target);
  }
  return true;
}

function loadWithin(host: Host, path: string, remaining: number, budget: number): FileOutcome {
  const bytes = host.read(path, Math.min(remaining + MAX_FILE_BYTES, MAX_READ_BYTES));
  if (typeof bytes === 'string') {
    return remaining === 0 ? starvedFile(path, budget) : { path, cause: 'unreadable', reason: describeUnreadable({ failure: bytes }) };
  }
  const text = decodeLossily(bytes.subarray(0, remaining));
  const truncated = bytes.length > remaining;
  if (isBlank(text)) return isBlank(decodeLossily(bytes)) ? emptyFile(path) : starvedFile(path, budget);
  const end = truncated ? characterStart(bytes, remaining) : bytes.length;
  const cut = truncated ? visibleSpanOf(bytes, [end, bytes.length]) : undefined;
  return { path, role: 'instructions', text, truncated, lastLoadedLine: lastLineBefore(bytes, end), loadedBytes: [[0, end]], ...cut && { cut } };
}

function starvedFile(path: string, budget: number): SkippedFile {
  const reason = l10n.t(
    'The {0} bytes that Codex allows for all project files are used up before its text. Shorten the files, or raise project_doc_max_bytes.',
    budget,
  );
  return { path, cause: 'over-budget', reason };
}

function emptyFile(path: string): SkippedFile {
  return { path, cause: 'empty', reason: l10n.t('It is empty.') };
}

function hiddenFile(host: Host, path: string, by: string): SkippedFile {
  const reason = l10n.t('Codex reads one file in each folder, and {0} comes first, so it hides this one.', host.path.basename(by));
  return { path, cause: 'hidden', reason, by };
}
