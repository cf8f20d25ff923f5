/** Loudest first. */
export const SEVERITIES = ['error', 'warning', 'info', 'hint'] as const;

export type Severity = (typeof SEVERITIES)[number];

/** Every rule id, with its default severity. The ids are a public contract. */
export const DEFAULT_SEVERITIES = {
  'commit-hash': 'warning',
  'http-status': 'warning',
  'test-count': 'warning',
  'measurement': 'hint',
  'ip-address': 'info',
  'worktree': 'info',
  'version-snapshot': 'info',
  'relative-date': 'info',

  'not-loaded': 'error',
  'over-25kb': 'info',
  'near-limit': 'warning',
  'long-index-entry': 'hint',
  'long-instructions': 'info',

  'dead-link': 'warning',
  'unindexed-note': 'warning',
  'bad-frontmatter': 'warning',
  'dead-import': 'warning',
  'hidden-instructions': 'warning',
  'local-file-tracked': 'warning',

  'secret': 'error',
  'personal-data': 'info',
  'stale-state': 'info',
  'contradiction': 'warning',
  'duplicate': 'info',
  'already-promoted': 'info',
  'promotable-rule': 'hint',
  'missing-path': 'info',

  'stranded-store': 'warning',
  'shared-store': 'warning',
  'unreadable': 'warning',
} as const satisfies Record<string, Severity>;

export type RuleId = keyof typeof DEFAULT_SEVERITIES;

export const RULE_IDS = Object.keys(DEFAULT_SEVERITIES) as readonly RuleId[];

export function isAtLeast(severity: Severity, threshold: Severity): boolean {
  return SEVERITIES.indexOf(severity) <= SEVERITIES.indexOf(threshold);
}
