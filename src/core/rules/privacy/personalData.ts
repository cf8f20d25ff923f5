import * as l10n from '@vscode/l10n';
import { findPersonalData } from '../../secrets/personalData';
import { isGenerated } from '../../store/store';
import { MEMORY_ROLES, type Finding, type Rule } from '../rule';
import { redaction } from './redaction';

export const personalData: Rule = {
  id: 'personal-data',
  roles: MEMORY_ROLES,
  checkFile: ({ document, role }) => findPersonalData(document.text).map(({ kind, ...span }): Finding => ({
    span,
    message: kind === 'email'
      ? l10n.t('This email address goes to the model whenever the file is read. Keep it only if the agent needs it.')
      : l10n.t('This phone number goes to the model whenever the file is read. Keep it only if the agent needs it.'),
    fixes: isGenerated(role) ? undefined : () => [{ title: l10n.t('Redact the personal data'), edits: [redaction(document, span)] }],
  })),
};
