import * as vscode from 'vscode';
import type { NoteStatus } from '../core/store/note';

export function describeStatus(status: NoteStatus): string {
  return {
    deployed: vscode.l10n.t('The work is in production'),
    undeployed_at_capture: vscode.l10n.t('Not deployed when the note was written'),
    unpushed_at_capture: vscode.l10n.t('Not pushed when the note was written'),
    partial: vscode.l10n.t('Only part of the work is done'),
    handover_unverified: vscode.l10n.t('Handed over, and not checked since'),
    ambiguous_recheck: vscode.l10n.t('The notes disagree, so check before relying on it'),
    historical: vscode.l10n.t('True at the time, and not checked for one-off values'),
    rule: vscode.l10n.t('A lasting rule'),
  }[status];
}
