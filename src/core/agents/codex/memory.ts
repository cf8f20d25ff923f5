import * as l10n from '@vscode/l10n';
import type { Host } from '../../host';
import { relativePath } from '../../paths';
import type { FileRole } from '../../store/store';
import { describeUnreadable } from '../../text/textFile';
import type { OnDemandFile, SkippedFile } from '../agent';
import { settingOf, type CodexConfig } from './config';
import { codexHome } from './home';
import type { FileOutcome } from './instructions';
import { decideMemory } from './memorySwitch';
import { lastLineBefore, MAX_READ_BYTES, visibleSpanOf } from './rawText';
import { roleOf, STORE_FOLDERS, SUMMARY_FILE } from './stores';
import { cutSummary } from './summary';
import { filesBelow } from './walk';

const MAX_STORE_DEPTH = 6;
const strictDecoder = new TextDecoder('utf-8', { fatal: true });

/** What a session gets of the user's memory. */
export interface Memory {
  /** Undefined when memory is off. */
  readonly folder: string | undefined;
  readonly decidedBy: string;
  readonly outcomes: readonly FileOutcome[];
  readonly onDemand: readonly OnDemandFile[];
}

export function loadMemory(host: Host, config: CodexConfig): Memory {
  const { isOn, decidedBy } = decideMemory(host, config);
  const version = settingOf(config, 'memories.version').value;
  const folder = host.path.join(codexHome(host), STORE_FOLDERS[version]);
  const summaryPath = host.path.join(folder, SUMMARY_FILE);
  const summaries = Object.values(STORE_FOLDERS).map((name) => host.path.join(codexHome(host), name, SUMMARY_FILE))
    .filter((path) => host.stat(path));
  if (!isOn) {
    const reason = l10n.t('Memory is off: {0}.', decidedBy);
    return { folder: undefined, decidedBy, outcomes: summaries.map((path) => ({ path, cause: 'turned-off', reason })), onDemand: [] };
  }
  const otherStore = summaries.filter((path) => path !== summaryPath).map((path): SkippedFile =>
    ({ path, cause: 'not-read', reason: l10n.t('memories.version is {0}, and Codex reads that store alone.', version) }));
  const summary = summaries.includes(summaryPath) ? [loadSummary(host, summaryPath)] : [];
  const rest = filesBelow(host, folder, MAX_STORE_DEPTH).flatMap((path): OnDemandFile[] => {
    const role = roleOf(relativePath(host, folder, path));
    return role && role !== 'summary' ? [{ path, role: 'memory', reason: whenRead(role) }] : [];
  });
  if (summary.some((outcome) => 'text' in outcome)) return { folder, decidedBy, outcomes: [...summary, ...otherStore], onDemand: rest };
  const reason = l10n.t('Codex is told of this store only when {0} loads, and it does not.', SUMMARY_FILE);
  const unmentioned = rest.map(({ path }): SkippedFile => ({ path, cause: 'not-read', reason }));
  return { folder, decidedBy, outcomes: [...summary, ...unmentioned, ...otherStore], onDemand: [] };
}

function loadSummary(host: Host, path: string): FileOutcome {
  const bytes = host.read(path, MAX_READ_BYTES);
  if (typeof bytes === 'string') return { path, cause: 'unreadable', reason: describeUnreadable({ failure: bytes }) };
  if (!isUtf8(bytes)) return { path, cause: 'unreadable', reason: l10n.t('It is not valid UTF-8, so Codex leaves out its whole memory.') };
  const { text, loaded, dropped } = cutSummary(bytes);
  if (text === '') return { path, cause: 'empty', reason: l10n.t('It is empty, so Codex leaves out its whole memory.') };
  const cut = dropped && visibleSpanOf(bytes, dropped);
  const lastLoadedLine = lastLineBefore(bytes, bytes.length);
  return { path, role: 'memory', text, truncated: dropped !== undefined, lastLoadedLine, loadedBytes: loaded, ...cut && { cut } };
}

export function whyMisencodedIsDropped(host: Host, path: string): string | undefined {
  const outcome = loadSummary(host, path);
  return 'cause' in outcome ? outcome.reason : undefined;
}

/** Unlike the editor's test, this one lets NUL through, as Codex does. */
function isUtf8(bytes: Uint8Array): boolean {
  try {
    strictDecoder.decode(bytes);
    return true;
  } catch {
    return false;
  }
}

function whenRead(role: FileRole): string {
  switch (role) {
    case 'handbook': return l10n.t('searched when the summary looks relevant');
    case 'rollout':
    case 'skill': return l10n.t('read when the summary or MEMORY.md points to it');
    default: return l10n.t('read in consolidation, or when Codex is told to');
  }
}
