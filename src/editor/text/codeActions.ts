import * as vscode from 'vscode';
import type { Problem } from '../../core/lint';
import type { RuleId } from '../../core/rules/catalog';
import type { Fix } from '../../core/rules/rule';
import { redactSecrets } from '../../core/secrets/findSecrets';
import { isProjectWithIndex } from '../../core/store/selection';
import { isGenerated, type SourceFile } from '../../core/store/store';
import { overlaps } from '../../core/text/span';
import type { TextPlace } from '../commands/subject';
import type { Lens } from '../lens';
import { budgetOf } from '../model/budgets';
import { offsetOf } from '../ranges';
import { compressionFixes, FIX_ALL, fixAllActions } from './compressActions';
import { problemRange, toDiagnostic } from './diagnostics';
import { editAction } from './editAction';
import { MARKDOWN_FILES } from './selector';

/** One line can hold hundreds of findings, and a menu cannot. */
const MAX_FINDINGS_IN_MENU = 8;

function commandAction(title: string, command: string, ...args: unknown[]): vscode.CodeAction {
  const action = new vscode.CodeAction(title, vscode.CodeActionKind.QuickFix);
  action.command = { title, command: `memoryLens.${command}`, arguments: args };
  return action;
}

function fixAction(uri: vscode.Uri, problem: Problem, fix: Fix): vscode.CodeAction {
  const title = redactSecrets(fix.title);
  if ('edits' in fix && problem.file) return editAction(title, vscode.CodeActionKind.QuickFix, uri, problem.file.document, fix.edits);
  return commandAction(title, 'applyFix', problem, 'plan' in fix ? fix.plan : undefined);
}

/** Fixes that have to ask the person something, and so are commands. */
function guidedFixes(rule: RuleId, file: SourceFile | undefined, place: TextPlace): vscode.CodeAction[] {
  const reindex = commandAction(vscode.l10n.t('Reindex the store…'), 'reindex', place);
  switch (rule) {
    case 'not-loaded': case 'near-limit': case 'long-index-entry': return file?.role === 'index' ? [reindex] : [];
    case 'long-instructions': return [commandAction(vscode.l10n.t('Move a section to .claude/rules/…'), 'moveSection', place)];
    case 'stranded-store': return [commandAction(vscode.l10n.t("Merge into another folder's store…"), 'moveStore', place)];
    case 'stale-state': return file?.role === 'note' ? [commandAction(vscode.l10n.t('Set status…'), 'setStatus', place)] : [];
    default: return [];
  }
}

function findingActions(problem: Problem, place: TextPlace): vscode.CodeAction[] {
  // The cut's own fix moves its first line, while the person means the line that they are on.
  const fixes = problem.rule === 'not-loaded' && problem.file?.role === 'index' ? [] : problem.fixes?.() ?? [];
  const actions = [...fixes.map((fix) => fixAction(place.uri, problem, fix)), ...guidedFixes(problem.rule, problem.file, place)];
  for (const action of actions) action.diagnostics = [toDiagnostic(problem)];
  return actions;
}

function indexActions({ settings }: Lens, file: SourceFile, place: TextPlace): vscode.CodeAction[] {
  if (file.role !== 'index') return [];
  const cut = budgetOf(settings.config, file)?.cut;
  const isLost = cut && offsetOf(file.document, place.range.start.with({ character: Number.MAX_SAFE_INTEGER })) > cut.start;
  return isLost ? [commandAction(vscode.l10n.t('Move above the cut'), 'moveAboveCut', place)] : [];
}

function passageActions(file: SourceFile, place: TextPlace): vscode.CodeAction[] {
  const promotions = [
    commandAction(vscode.l10n.t('Promote to CLAUDE.md'), 'promoteToClaude', place),
    commandAction(vscode.l10n.t('Promote to AGENTS.md'), 'promoteToAgents', place),
  ];
  return [
    ...(isGenerated(file.role) ? promotions.reverse() : promotions),
    commandAction(vscode.l10n.t('Promote to…'), 'promoteTo', place),
    ...(isGenerated(file.role) ? [commandAction(vscode.l10n.t('Ask Codex to correct or forget this'), 'askCodex', place)] : []),
    ...(file.role === 'index' ? [commandAction(vscode.l10n.t('Extract to a note'), 'extractNote', place)] : []),
  ];
}

/** A labelled secret's copies are found across files, and only their findings know them all. */
function copiesActions({ auditor }: Lens, problem: Problem, place: TextPlace): vscode.CodeAction[] {
  const findings = problem.rule === 'secret' && problem.file?.store ? auditor.peek(problem.file.store) : undefined;
  const copy = [...findings?.acrossFiles.values() ?? []].flat()
    .find(({ rule, related }) => rule === 'secret' && related?.some(({ file, span }) => file.path === problem.path && overlaps(span, problem.span)));
  return (copy?.fixes?.() ?? []).filter((fix) => 'plan' in fix)
    .map((fix) => Object.assign(fixAction(place.uri, problem, fix), { diagnostics: [toDiagnostic(problem)], isPreferred: true }));
}

async function problemsIn({ host, library, auditor, projects }: Lens, document: vscode.TextDocument): Promise<Problem[]> {
  const location = library.locate(document.uri);
  if (!location) return projects.isInstructionFile(document.uri) ? projects.problemsIn(document.uri.fsPath) : [];
  const findings = isProjectWithIndex(host, location.store) ? undefined : await auditor.check(location.store);
  const file = library.fileOf(document);
  return [...(file ? auditor.checkFile(file) : []), ...findings?.acrossFiles.get(location.path) ?? []];
}

export function provideCodeActions(lens: Lens): vscode.Disposable {
  return vscode.languages.registerCodeActionsProvider(MARKDOWN_FILES, {
    async provideCodeActions(document, range, { triggerKind, diagnostics, only }) {
      if (only?.contains(FIX_ALL)) return fixAllActions(lens, document);
      // The lightbulb shows by itself only on findings, and a rule is one.
      const isAsked = triggerKind === vscode.CodeActionTriggerKind.Invoke;
      const lines = new vscode.Range(range.start.line, 0, range.end.line, Number.MAX_SAFE_INTEGER);
      const isOurs = ({ source, range: underlined }: vscode.Diagnostic): boolean => source === 'Memory Lens' && underlined.intersection(lines) !== undefined;
      if (!isAsked && ![...diagnostics, ...vscode.languages.getDiagnostics(document.uri)].some(isOurs)) return [];

      const place: TextPlace = { kind: 'text', uri: document.uri, range };
      const isAtCursor = (problem: Problem): number => Number(problemRange(problem).intersection(range) !== undefined);
      const problems = (await problemsIn(lens, document)).filter((problem) => problemRange(problem).intersection(lines))
        .sort((one, other) => isAtCursor(other) - isAtCursor(one)).slice(0, MAX_FINDINGS_IN_MENU);
      const file = lens.library.fileOf(document);
      const hasText = document.getText(lines).trim() !== '';
      const actions = [
        ...(file && hasText ? indexActions(lens, file, place) : []),
        ...await compressionFixes(lens, document, problems),
        ...problems.flatMap((problem) => [...copiesActions(lens, problem, place), ...findingActions(problem, place)]),
        ...(file && hasText ? passageActions(file, place) : []),
        ...problems.map((problem) => commandAction(vscode.l10n.t('Dismiss this {0} finding', problem.rule), 'dismissFinding', problem)),
      ];
      return actions.filter(({ title }, index) => actions.findIndex((other) => other.title === title) === index);
    },
  }, { providedCodeActionKinds: [vscode.CodeActionKind.QuickFix, FIX_ALL] });
}
