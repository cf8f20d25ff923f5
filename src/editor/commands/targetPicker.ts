import * as vscode from 'vscode';
import { agents } from '../../core/agents';
import { parseTarget, targetChoices, targetSections, type PromoteTarget, type TargetChoice } from '../../core/promote';
import type { AgentId } from '../../core/store/store';
import type { Lens } from '../lens';
import { ask, choose, splitGlobs, type Choice } from './prompts';

/** A row of the picker may need more questions before it is a target. */
export type TargetRow = Choice<() => PromoteTarget | Promise<PromoteTarget>>;

function groupTitle(group: TargetChoice['group']): string {
  return {
    project: vscode.l10n.t('Whole project'),
    rule: vscode.l10n.t('Rule files and skills'),
    subfolder: vscode.l10n.t('Subfolders'),
    user: vscode.l10n.t('Every project'),
  }[group];
}

async function newRuleFile(): Promise<PromoteTarget> {
  const title = vscode.l10n.t('New rule file');
  const name = await ask({ title, prompt: vscode.l10n.t('Its name in .claude/rules/'), check: (answer) => parseTarget(`rule:${answer}`) });
  const prompt = vscode.l10n.t('Load it only for files that match, such as src/api/**. Leave this empty to load it at every start.');
  return parseTarget(`rule:${name}`, splitGlobs(await ask({ title, prompt, mayBeEmpty: true })));
}

async function newSkill(): Promise<PromoteTarget> {
  const prompt = vscode.l10n.t('Its name, in lower case with hyphens');
  return parseTarget(`skill:${await ask({ title: vscode.l10n.t('New skill'), prompt, check: (answer) => parseTarget(`skill:${answer}`) })}`);
}

async function otherFile(): Promise<PromoteTarget> {
  const prompt = vscode.l10n.t('Its path from the project, such as packages/api/AGENTS.md');
  return parseTarget(`file:${await ask({ title: vscode.l10n.t("A subfolder's file"), prompt })}`);
}

/** Every target for a project, each saying who will read it. */
export function targetRows({ host }: Lens, project: string | undefined, agent: AgentId): TargetRow[] {
  const existing = targetChoices(host, project, agent).map(({ target, group, label, detail, exists, works, readers, isPreferred }): TargetRow => ({
    value: () => target,
    label, detail,
    description: [isPreferred && vscode.l10n.t('recommended'), ...readers.map((id) => agents[id].name), !exists && vscode.l10n.t('new')].filter(Boolean).join(' · '),
    icon: works ? 'file-text' : 'circle-slash',
    group: groupTitle(group),
  }));
  const fresh: TargetRow[] = project === undefined ? [] : [
    {
      value: newRuleFile, label: vscode.l10n.t('New rule file…'), icon: 'new-file', group: groupTitle('rule'),
      detail: vscode.l10n.t('Claude Code reads it at every start, or only when it works on the paths that you give.'),
    },
    {
      value: newSkill, label: vscode.l10n.t('New skill…'), icon: 'tools', group: groupTitle('rule'),
      detail: vscode.l10n.t('For a procedure. {0} reads it when a task calls for it.', agents[agent].name),
    },
    {
      value: otherFile, label: vscode.l10n.t("A subfolder's CLAUDE.md or AGENTS.md…"), icon: 'new-file', group: groupTitle('subfolder'),
      detail: vscode.l10n.t('The agent reads it when it works in that folder.'),
    },
  ];
  return (['project', 'rule', 'subfolder', 'user'] as const).flatMap((group) => [...existing, ...fresh].filter((row) => row.group === groupTitle(group)));
}

/** The heading to put the rule under. Undefined leaves it to the setting. */
export async function chooseSection({ host, settings }: Lens, target: PromoteTarget, project: string | undefined, agent: AgentId): Promise<string | undefined> {
  const sections = targetSections(host, target, project, agent);
  if (sections.length === 0) return undefined;
  const usual = settings.config['promote.heading'];
  const titles = [...new Set([usual, ...sections.map(({ title }) => title)])].filter(Boolean);
  const chosen = await choose<string | null>(vscode.l10n.t('Under which heading?'), [
    ...titles.map((title) => ({
      value: title, label: title, icon: 'symbol-string', description: sections.some((section) => section.title === title) ? undefined : vscode.l10n.t('new'),
    })),
    { value: null, label: vscode.l10n.t('New heading…'), icon: 'add' },
    { value: '', label: vscode.l10n.t('At the end of the file'), icon: 'arrow-down' },
  ]);
  return chosen ?? ask({ title: vscode.l10n.t('New heading'), prompt: vscode.l10n.t('Its title') });
}
