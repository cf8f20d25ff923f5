import * as l10n from '@vscode/l10n';
import { agents } from '../agents';
import type { Config } from '../config';
import { parseDocument, type Document } from '../document/document';
import type { Plan } from '../edits/plan';
import { isStartRole, type SourceFile } from '../store/store';
import { formatBytes, formatCount } from '../text/quantities';
import { byteLength, decodeText } from '../text/textFile';

interface BeforeAndAfter<Value> {
  readonly before: Value;
  readonly after: Value;
}

/** What an agent loads at every start, apart from what it reads only when it needs to. */
export interface ByLoading<Value> {
  readonly atStart: BeforeAndAfter<Value>;
  readonly onDemand: BeforeAndAfter<Value>;
}

export interface Size {
  readonly bytes: number;
  /** An estimate. Undefined when a text has not been counted. */
  readonly tokens: number | undefined;
}

function partsOf(config: Config, { store, role }: SourceFile, document: Document): Record<keyof ByLoading<never>, string> {
  if (!store || !isStartRole(role)) return { atStart: '', onDemand: document.text };
  const { loadedText, cut } = agents[store.agent].budgetOf(store, document, { hardByteLimit: config['index.hardByteLimit'] });
  return { atStart: loadedText, onDemand: cut ? document.text.slice(cut.start, cut.end) : '' };
}

/** The files' texts before and after a plan. The part of an index beyond the cut counts as on demand. */
export function textsByLoading(config: Config, files: readonly SourceFile[], { changes }: Plan): ByLoading<readonly string[]> {
  const written = new Map(changes.map(({ path, after }) => [path, decodeText(after ?? new Uint8Array())]));
  const before = files.map((file) => partsOf(config, file, file.document));
  const after = files.map((file) => {
    const changed = written.get(file.path);
    return partsOf(config, file, changed && 'text' in changed ? parseDocument(changed.text, changed.hasBom) : file.document);
  });
  const texts = (part: keyof ByLoading<never>): BeforeAndAfter<string[]> => ({ before: before.map((one) => one[part]), after: after.map((one) => one[part]) });
  return { atStart: texts('atStart'), onDemand: texts('onDemand') };
}

/** Each text once, so that an unchanged file is not counted twice. */
export function distinctTexts({ atStart, onDemand }: ByLoading<readonly string[]>): string[] {
  return [...new Set([...atStart.before, ...atStart.after, ...onDemand.before, ...onDemand.after])];
}

export function measureSavings(texts: ByLoading<readonly string[]>, tokens: ReadonlyMap<string, number>): ByLoading<Size> {
  const sizeOf = (some: readonly string[]): Size => ({
    bytes: some.reduce((sum, text) => sum + byteLength(text), 0),
    tokens: some.every((text) => tokens.has(text)) ? some.reduce((sum, text) => sum + (tokens.get(text) ?? 0), 0) : undefined,
  });
  const sizes = ({ before, after }: BeforeAndAfter<readonly string[]>): BeforeAndAfter<Size> => ({ before: sizeOf(before), after: sizeOf(after) });
  return { atStart: sizes(texts.atStart), onDemand: sizes(texts.onDemand) };
}

/** Rounding must not make a small saving look like none. */
function change(before: number, after: number, format: (amount: number) => string, unit = ''): string {
  const isHidden = before !== after && format(before) === format(after);
  return [before, after].map((amount) => (isHidden ? `${amount.toLocaleString('en-US')}${unit}` : format(amount))).join(' → ');
}

function describeChange({ before, after }: BeforeAndAfter<Size>): string {
  const bytes = change(before.bytes, after.bytes, formatBytes, ' B');
  return before.tokens === undefined || after.tokens === undefined ? bytes : l10n.t('{0}, ≈{1} tokens', bytes, change(before.tokens, after.tokens, formatCount));
}

/** The plan with the sizes as its first notices. */
export function withSavings(plan: Plan, { atStart, onDemand }: ByLoading<Size>): Plan {
  const lines = [
    ...atStart.before.bytes > 0 ? [l10n.t('Loaded at every start: {0}.', describeChange(atStart))] : [],
    ...onDemand.before.bytes > 0 ? [l10n.t('Loaded on demand: {0}.', describeChange(onDemand))] : [],
  ];
  return plan.changes.length === 0 ? plan : { ...plan, notices: [...lines, ...plan.notices] };
}
