import * as l10n from '@vscode/l10n';
import { Refusal } from '../refusal';

const PLAIN_KINDS = ['auto', 'claude', 'agents', 'both', 'local', 'user-claude', 'user-agents'] as const;

/** Where a rule is to go. A relative `path` counts from the project. */
export type PromoteTarget =
  | { readonly kind: (typeof PLAIN_KINDS)[number] }
  | { readonly kind: 'rule'; readonly name: string; readonly paths?: readonly string[] }
  | { readonly kind: 'skill'; readonly name: string }
  | { readonly kind: 'file'; readonly path: string };

const MAX_NAME_UNITS = 80;
const UNFIT_IN_NAME = /[\\:*?"<>|\p{Cc}]/u;
const SKILL_NAME = /^[a-z\d][a-z\d-]{0,63}$/;

/** The file of a rule below `.claude/rules/`, as path segments that cannot leave that folder. */
export function ruleFileSegments(name: string): string[] {
  const segments = name.replace(/\.md$/i, '').split('/');
  if (segments.some((segment) => /^[. ]*$/.test(segment) || segment.length > MAX_NAME_UNITS || UNFIT_IN_NAME.test(segment))) {
    throw new Refusal(l10n.t('"{0}" cannot name a file inside .claude/rules. Use a plain name, such as "testing".', name));
  }
  return segments.with(-1, `${segments.at(-1)}.md`);
}

export function checkedSkillName(name: string): string {
  if (SKILL_NAME.test(name)) return name;
  throw new Refusal(l10n.t('"{0}" cannot name a skill. Use up to 64 lower-case letters, digits and hyphens, such as "release-steps".', name));
}

/** Reads a target as the command line spells it. `paths` are the globs of a `rule:` target. */
export function parseTarget(text: string, paths: readonly string[] = []): PromoteTarget {
  const [prefix, ...rest] = text.split(':');
  const argument = rest.join(':');
  if (prefix === 'rule' && argument !== '') {
    ruleFileSegments(argument);
    return { kind: 'rule', name: argument, ...(paths.length > 0 && { paths }) };
  }
  if (paths.length > 0) throw new Refusal(l10n.t('Only a rule:NAME target can be limited to paths.'));
  if (prefix === 'skill' && argument !== '') return { kind: 'skill', name: checkedSkillName(argument) };
  if (prefix === 'file' && argument !== '') return { kind: 'file', path: argument };
  const kind = PLAIN_KINDS.find((name) => name === text);
  if (kind) return { kind };
  throw new Refusal(l10n.t('"{0}" is not a target. Use one of {1}.', text, [...PLAIN_KINDS, 'rule:NAME', 'skill:NAME', 'file:PATH'].join(', ')));
}

export function formatTarget(target: PromoteTarget): string {
  if (target.kind === 'file') return `file:${target.path}`;
  return 'name' in target ? `${target.kind}:${target.name}` : target.kind;
}
