import * as l10n from '@vscode/l10n';
import { lineAt, parseDocument } from '../document/document';
import type { Host } from '../host';
import { REDACTED, redactSecrets } from '../secrets/findSecrets';
import { formatBytes } from '../text/quantities';
import { MAX_FILE_BYTES } from '../text/textFile';
import type { AgentContext, LoadedFile } from './agent';
import { GAP_MARKER } from './codex/summary';

const KEY_PART_AT_END = /[\w+/=.-]{12,256}$/;
const KEY_PART_AT_START = /^[\w+/=.-]{12,}/;

/** A loaded file with the files that it imports. */
export interface ImportTree {
  readonly file: LoadedFile;
  readonly imports: readonly ImportTree[];
}

/** A cut can split a key so that it is no longer recognized, so a long word with a digit in it is also hidden where it touches one. */
export function redactedTextOf({ text, cut, loadedBytes }: LoadedFile, known: readonly string[] = []): string {
  if (!cut || !loadedBytes) return redactSecrets(text, known);
  const hide = (word: string): string => (/\d/.test(word) ? REDACTED : word);
  const parts = redactSecrets(text, known).split(GAP_MARKER);
  return parts.map((part, index) => {
    const rest = index > 0 ? part.replace(KEY_PART_AT_START, hide) : part;
    return index === 0 || index < parts.length - 1 ? rest.replace(KEY_PART_AT_END, hide) : rest;
  }).join('');
}

/** The text that reaches the model, each file under a line that names it. Secrets are redacted. */
export function loadedTextOf({ files }: AgentContext, known: readonly string[] = []): string {
  return files.map((file) => `<!-- ${file.path} -->\n\n${redactedTextOf(file, known).trimEnd()}\n`).join('\n');
}

/** The loaded files in order, with imports under their importers. An import whose importer does not load stands at the top. */
export function importTreesOf({ files }: AgentContext): ImportTree[] {
  const roots: ImportTree[] = [];
  const importsByPath = new Map<string | undefined, ImportTree[]>();
  for (const file of files) {
    const imports: ImportTree[] = [];
    (importsByPath.get(file.importedBy) ?? roots).push({ file, imports });
    importsByPath.set(file.path, imports);
  }
  return roots;
}

/** How much of a file loads, such as "lines 1–200 of 202". */
export function describeExtent(host: Host, { path, truncated, lastLoadedLine, loadedBytes = [], cut }: LoadedFile): string {
  if (!truncated) return lastLoadedLine === 1 ? l10n.t('1 line') : l10n.t('all {0} lines', lastLoadedLine);
  const bytes = host.read(path, MAX_FILE_BYTES);
  const document = parseDocument(typeof bytes === 'string' ? '' : new TextDecoder().decode(bytes));
  const lineOf = (offset: number): number => lineAt(document, offset).number;
  const total = Math.max(lastLoadedLine, lineOf(document.text.trimEnd().length - 1));
  const extent = cut && loadedBytes.length > 1
    ? l10n.t('{0} lines, cut from line {1} to line {2}', total, lineOf(cut.start), lineOf(cut.end - 1))
    : l10n.t('lines 1–{0} of {1}', lastLoadedLine, total);
  if (loadedBytes.length === 0) return extent;
  const loaded = loadedBytes.reduce((sum, [start, end]) => sum + end - start, 0);
  return l10n.t('{0} ({1} of {2})', extent, formatBytes(loaded), formatBytes(host.stat(path)?.bytes ?? loaded));
}

/** Whether memory is on, and which setting decided. */
export function describeMemory({ memoryDir, memoryDecidedBy }: AgentContext): string {
  return memoryDir === undefined ? l10n.t('Memory is off: {0}', memoryDecidedBy) : l10n.t('Memory is on: {0}', memoryDecidedBy);
}
