import * as l10n from '@vscode/l10n';

export const DAY_MS = 24 * 60 * 60 * 1000;

/** `950`, `21.3k`, `25k`. */
export function formatCount(count: number): string {
  return count < 1000 ? String(count) : `${Number((count / 1000).toFixed(1))}k`;
}

/** In thousands, as the agents' limits are. */
export function formatBytes(bytes: number): string {
  if (bytes < 1000) return `${bytes} B`;
  return bytes < 1e6 ? `${Number((bytes / 1000).toFixed(1))} KB` : `${Number((bytes / 1e6).toFixed(1))} MB`;
}

export function formatTokens(tokens: number): string {
  return tokens === 1 ? l10n.t('≈1 token') : l10n.t('≈{0} tokens', formatCount(tokens));
}

export function formatAge(ageMs: number): string {
  const days = Math.floor(ageMs / DAY_MS);
  if (days < 1) return l10n.t('today');
  if (days < 2) return l10n.t('1 day');
  if (days < 60) return l10n.t('{0} days', days);
  return days < 730 ? l10n.t('{0} months', Math.floor(days / 30)) : l10n.t('{0} years', Math.floor(days / 365));
}

/** With thousands separators, and never rounded: a count just past a limit must not look equal to it. */
export function exactly(count: number): string {
  return String(count).replace(/\B(?=(?:\d{3}){1,4}$)/g, ',');
}
