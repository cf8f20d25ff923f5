import * as l10n from '@vscode/l10n';
import type { Rule } from '../rule';
import { ephemeralRule } from './ephemeralRule';

export const ephemeralRules: readonly Rule[] = [
  ephemeralRule('commit-hash', () =>
    l10n.t('A commit hash says little to a later session, and git already records it. Remove it, or mark it as true at the time.')),
  ephemeralRule('http-status', () =>
    l10n.t('This status is the result of one check, and may be read as current. Keep how to check, or mark it as true at the time.')),
  ephemeralRule('test-count', () =>
    l10n.t('This tally of tests goes out of date with the next change. Remove it, or mark it as true at the time.')),
  ephemeralRule('measurement', () =>
    l10n.t('This figure was measured once, and may be read as current. Keep how to measure it, or mark it as true at the time.')),
  ephemeralRule('ip-address', () =>
    l10n.t('This address may have changed since it was noted. Use a host name or say where to look it up.')),
  ephemeralRule('worktree', () =>
    l10n.t("This worktree is temporary, and may be gone. Give only the branch's name, or mark it as true at the time.")),
  ephemeralRule('version-snapshot', () =>
    l10n.t('This is the version that was in use when the note was written. Say where to look it up, or mark it as true at the time.')),
  ephemeralRule('relative-date', () =>
    l10n.t('A later session cannot tell which day this means. Write the date instead.')),
];
