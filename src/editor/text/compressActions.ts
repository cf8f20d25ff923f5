import * as vscode from 'vscode';
import { markAsPastEdits } from '../../core/compress/markAsPast';
import { keptSpansOf } from '../../core/compress/planCompress';
import { compressionEdits, removalAt } from '../../core/compress/removals';
import type { Problem } from '../../core/lint';
import { ephemeralSpansOf } from '../../core/prose/ephemeral/spans';
import { isProjectWithIndex } from '../../core/store/selection';
import { isGenerated, type SourceFile } from '../../core/store/store';
import { spanAt, type Span } from '../../core/text/span';
import type { Lens } from '../lens';
import { toDiagnostic } from './diagnostics';
import { editAction } from './editAction';

export const FIX_ALL = vscode.CodeActionKind.SourceFixAll.append('memoryLens');

/** An open file that a clean-up may edit, and what has to stay in it. */
interface Target {
  readonly uri: vscode.Uri;
  readonly file: SourceFile;
  readonly kept: readonly Span[];
}

async function targetOf({ host, library, settings }: Lens, document: vscode.TextDocument): Promise<Target | undefined> {
  const store = library.locate(document.uri)?.store;
  const snapshot = store && !isProjectWithIndex(host, store) ? await library.read(store) : undefined;
  const file = library.fileOf(document);
  return file && !isGenerated(file.role) ? { uri: document.uri, file, kept: keptSpansOf(file, snapshot, settings) } : undefined;
}

function fixAll(target: Target, kind: vscode.CodeActionKind): vscode.CodeAction[] {
  const edits = compressionEdits(target.file.document, target.kept);
  return edits.length > 0 ? [editAction(vscode.l10n.t('Remove all success logs and spare values in this file'), kind, target.uri, target.file.document, edits)] : [];
}

/** A menu shows each title once, and working out a mark reads the whole file again, so only the first is. */
function valueFixes(target: Target, problems: readonly Problem[]): vscode.CodeAction[] {
  const { document } = target.file;
  let hasMark = false;
  return problems.flatMap((problem) => {
    const value = spanAt(ephemeralSpansOf(document), problem.span.start);
    if (value?.kind !== problem.rule) return [];
    const removal = removalAt(document, value, target.kept);
    const edits = removal?.edits ?? (hasMark ? undefined : markAsPastEdits(document, value));
    if (!edits) return [];
    hasMark ||= !removal;
    const title = !removal ? vscode.l10n.t('Mark as true at the time')
      : removal.isWholeLine ? vscode.l10n.t('Remove this success log') : vscode.l10n.t('Remove this one-off value');
    const action = editAction(title, vscode.CodeActionKind.QuickFix, target.uri, document, edits);
    return [Object.assign(action, { diagnostics: [toDiagnostic(problem)], isPreferred: removal !== undefined })];
  });
}

/** For each ephemeral finding its removal where that is safe, else a mark. The fix for the whole file follows them. */
export async function compressionFixes(lens: Lens, document: vscode.TextDocument, problems: readonly Problem[]): Promise<vscode.CodeAction[]> {
  const target = problems.length > 0 ? await targetOf(lens, document) : undefined;
  const fixes = target ? valueFixes(target, problems) : [];
  return target && fixes.length > 0 ? [...fixes, ...fixAll(target, vscode.CodeActionKind.QuickFix)] : [];
}

/** For "Fix All" and `editor.codeActionsOnSave`. */
export async function fixAllActions(lens: Lens, document: vscode.TextDocument): Promise<vscode.CodeAction[]> {
  const target = await targetOf(lens, document);
  return target ? fixAll(target, FIX_ALL) : [];
}
