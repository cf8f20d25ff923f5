import * as l10n from '@vscode/l10n';
import { agents } from '../../agents';
import { secretsOf, secretsWithValue } from '../../secrets/inDocument';
import { findCopiedSecrets, type CopiedSecret } from '../../secrets/inStore';
import { readSourceFile } from '../../store/snapshot';
import { isGenerated, type SourceFile } from '../../store/store';
import { joinSentences } from '../../text/joinSentences';
import { textOf, type Span } from '../../text/span';
import { MEMORY_ROLES, type Finding, type Fix, type Report, type Rule } from '../rule';
import { redactionEverywhere, redactionsOf } from './redaction';

const MAX_RELATED_IN_FILE = 10;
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

function findingOf({ document, role }: SourceFile, span: Span, what: string, ...wider: Fix[]): Finding {
  if (isGenerated(role)) {
    return { span, message: joinSentences(what, l10n.t('Rotate it and reset Codex\'s memory, since Codex restores this file from its database.')) };
  }
  return {
    span,
    message: joinSentences(what, l10n.t('Redact it and rotate it, since the agent sends this file to its model.')),
    fixes: () => [...wider, { title: l10n.t('Redact the secret'), edits: redactionsOf(document, textOf(document.text, span)) }],
  };
}

function findingsIn(file: SourceFile): Finding[] {
  return secretsOf(file.document).map(({ kind, ...span }) => findingOf(file, span, whatItIs(kind)));
}

function reportCopies(copied: CopiedSecret, report: Report): void {
  const { value, origins, copies } = copied;
  const related = origins.flatMap((file) => secretsWithValue(file.document, value).slice(0, MAX_RELATED_IN_FILE)
    .map(({ start, end }) => ({ file, span: { start, end }, message: l10n.t('The same secret') })));
  const what = l10n.t('{0} gives this as a password or token.', origins[0].relativePath);
  const everywhere = redactionEverywhere(copied);
  for (const { file, secret: { start, end } } of copies) report(file, { ...findingOf(file, { start, end }, what, everywhere), related });
}

export const secret: Rule = {
  id: 'secret',
  roles: [...MEMORY_ROLES, 'instructions'],
  checkFile: findingsIn,
  *checkStore({ host, snapshot }, report) {
    const { store, files } = snapshot;
    for (const copied of yield* findCopiedSecrets(snapshot)) reportCopies(copied, report);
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
