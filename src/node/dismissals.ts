import * as l10n from '@vscode/l10n';
import { countDismissed, withDismissed, withMoved, withoutRule, type Dismissals } from '../core/dismissals';
import type { Host } from '../core/host';
import type { Problem } from '../core/lint';
import { displayPath } from '../core/paths';
import { Refusal } from '../core/refusal';
import { readText } from '../core/text/textFile';
import { putDataFile } from './atomicWrite';
import { dataFolder } from './dataFolder';

const DISMISSALS_VERSION = 1;

export function dismissalsPath(host: Host): string {
  return host.path.join(dataFolder(host), 'dismissals.json');
}

/** Undefined when the file is damaged, or from a newer release. */
function parseDismissals(host: Host): Dismissals | undefined {
  const file = readText(host, dismissalsPath(host));
  if ('failure' in file) return file.failure === 'missing' ? new Map() : undefined;
  try {
    const { version, files } = JSON.parse(file.text) as { version: unknown; files: Record<string, string[]> };
    return version === DISMISSALS_VERSION ? new Map(Object.entries(files).map(([path, prints]) => [path, new Set(prints)])) : undefined;
  } catch {
    return undefined;
  }
}

function describeDamage(host: Host): string {
  return l10n.t('{0} is damaged or from a newer Memory Lens, so no finding is hidden. Update Memory Lens, or reset the dismissals.', displayPath(host, dismissalsPath(host)));
}

export function readDismissals(host: Host, onDamage?: (message: string) => void): Dismissals {
  const dismissals = parseDismissals(host);
  if (!dismissals) onDamage?.(describeDamage(host));
  return dismissals ?? new Map();
}

function writeDismissals(host: Host, dismissals: Dismissals): void {
  const files = Object.fromEntries([...dismissals].map(([path, prints]) => [path, [...prints]]));
  putDataFile(host, dismissalsPath(host), Buffer.from(`${JSON.stringify({ version: DISMISSALS_VERSION, files }, undefined, 2)}\n`));
}

export function dismiss(host: Host, problems: readonly Problem[]): void {
  const dismissals = parseDismissals(host);
  if (!dismissals) throw new Refusal(describeDamage(host));
  writeDismissals(host, withDismissed(dismissals, problems));
}

export function moveDismissals(host: Host, moves: ReadonlyMap<string, string>): void {
  const moved = withMoved(readDismissals(host), moves);
  if (moved) writeDismissals(host, moved);
}

/** Forgets those of one rule, or else all, even in a damaged file. Gives their number. */
export function resetDismissals(host: Host, rule?: string): number {
  const before = parseDismissals(host);
  if (!before && rule !== undefined) throw new Refusal(describeDamage(host));
  const after: Dismissals = before && rule !== undefined ? withoutRule(before, rule) : new Map();
  writeDismissals(host, after);
  return countDismissed(before ?? after) - countDismissed(after);
}
