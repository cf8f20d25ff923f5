import * as l10n from '@vscode/l10n';
import { agents } from '../../agents';
import { secretsOf } from '../../secrets/inDocument';
import { readSourceFile } from '../../store/snapshot';
import { isGenerated, type SourceFile } from '../../store/store';
import { joinSentences } from '../../text/joinSentences';
import { MEMORY_ROLES, type Finding, type Rule } from '../rule';
import { redaction } from './redaction';

const VENDORS: Readonly<Record<string, string>> = {
  '1password': '1Password', 'anthropic': 'Anthropic', 'aws': 'AWS', 'github': 'GitHub', 'gitlab': 'GitLab', 'google': 'Google',
  'hugging-face': 'Hugging Face', 'linear': 'Linear', 'npm': 'npm', 'openai': 'OpenAI', 'sendgrid': 'SendGrid', 'shopify': 'Shopify',
  'slack': 'Slack', 'stripe': 'Stripe',
};

function whatItIs(kind: string): string {
  const vendor = VENDORS[kind];
  if (vendor) return l10n.t('This looks like a secret key for {0}.', vendor);
  if (kind === 'password') return l10n.t('This looks like a password.');
  return kind === 'private-key' ? l10n.t('This is a private key.') : l10n.t('This looks like a secret key or token.');
}

function findingsIn({ document, role }: SourceFile): Finding[] {
  return secretsOf(document).map(({ kind, ...span }): Finding => {
    if (isGenerated(role)) {
      const advice = l10n.t('Rotate it and reset Codex\'s memory, since Codex restores this file from its database.');
      return { span, message: joinSentences(whatItIs(kind), advice) };
    }
    return {
      span,
      message: joinSentences(whatItIs(kind), l10n.t('Redact it and rotate it, since the agent sends this file to its model.')),
      fixes: () => [{ title: l10n.t('Redact the secret'), edits: [redaction(document, span)] }],
    };
  });
}

export const secret: Rule = {
  id: 'secret',
  roles: [...MEMORY_ROLES, 'instructions'],
  checkFile: findingsIn,
  *checkStore({ host, snapshot: { store, files } }, report) {
    for (const owner of files) {
      for (const path of agents[store.agent].attachmentsOf?.(host, owner) ?? []) {
        // An image or an archive beside a skill is no text, and no fault either.
        const file = readSourceFile(host, path, owner.role, store);
        if ('document' in file) for (const finding of findingsIn(file)) report(file, finding);
        yield;
      }
    }
  },
};
