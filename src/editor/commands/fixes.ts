import * as vscode from 'vscode';
import { Draft } from '../../core/edits/draft';
import type { Plan } from '../../core/edits/plan';
import type { Host } from '../../core/host';
import type { Problem } from '../../core/lint';
import { Refusal } from '../../core/refusal';
import { withCounterparts } from '../../core/rules/counterparts';
import { dismiss } from '../../node/dismissals';
import type { Lens } from '../lens';
import { allProblems } from '../model/auditor';
import { openDocuments } from '../model/buffers';

/** A fix holds offsets, which mean nothing once the file has changed. */
export async function applyFix({ changes }: Lens, { path, file }: Problem, plan: (host: Host) => Plan): Promise<void> {
  await changes.run((host) => {
    if (file && new Draft(host).document(path).text !== file.document.text) {
      throw new Refusal(vscode.l10n.t('The file has changed since this fix was offered. Choose the fix again.'));
    }
    return plan(host);
  }, { reads: [path] });
}

/** Follows a fix that is an edit of an open document. `before` is the text that it was made for. */
export function noteFix({ fileTimes }: Lens, uri: vscode.Uri, before: string): void {
  const document = openDocuments().find((open) => open.uri.fsPath === uri.fsPath);
  if (document) fileTimes.fixed(document, before);
}

export function dismissFinding({ host, settings, auditor }: Lens, problem: Problem): void {
  const findings = problem.file?.store && auditor.peek(problem.file.store);
  dismiss(host, withCounterparts([problem], findings ? allProblems(findings) : []));
  settings.reload();
}
