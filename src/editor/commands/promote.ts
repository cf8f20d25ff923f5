import * as vscode from 'vscode';
import { planAdHocNote } from '../../core/agents/codex/adHocNote';
import type { Plan } from '../../core/edits/plan';
import type { Host } from '../../core/host';
import {
  CannotLoadRefusal, planAddMemory, planAddRule, planPromotion, projectChoiceFor, projectRootOf, promotedText, secretsAround, targetChoices,
  type PromoteRequest, type PromoteSource, type PromoteTarget,
} from '../../core/promote';
import { refuseSecrets } from '../../core/promote/ruleInput';
import type { AgentId } from '../../core/store/store';
import type { RunOptions } from '../changes/changes';
import type { Lens } from '../lens';
import { openFolders, withUnsavedText } from '../model/buffers';
import type { Offer } from '../notifier';
import { ask, choose, chooseFolder } from './prompts';
import { isEditable, memoryFileOf, pinSelection, storeOf, textPlaceOf, type Command, type Subject } from './subject';
import { chooseSection, targetRows } from './targetPicker';

type SourceFinder = (host: Host) => PromoteSource;

async function sourceOf(lens: Lens, subject: Subject): Promise<SourceFinder> {
  const { path, store } = memoryFileOf(lens, subject);
  const place = textPlaceOf(subject);
  const findSpan = place && await pinSelection(place);
  return (host) => ({ path, store, span: findSpan?.(host) });
}

/** The source's own project, which need not be the open folder. The person is asked where that is not certain. */
async function projectOf({ host }: Lens, source: PromoteSource): Promise<string> {
  const { project, candidates } = projectChoiceFor(withUnsavedText(host), source, openFolders());
  return project ?? chooseFolder(host, vscode.l10n.t('Which project is this rule for?'), [
    ...candidates.map((folder) => ({ folder, reason: vscode.l10n.t('This memory belongs to it.') })),
    ...openFolders().map((folder) => ({ folder: projectRootOf(host, folder), reason: vscode.l10n.t('It is open in this window.') })),
  ]);
}

/** Where the rule would not load, the refusal offers a target where it does. */
async function deliver(
  lens: Lens, plan: (host: Host, target: PromoteTarget) => Plan, target: PromoteTarget, place: { project: string | undefined; agent: AgentId }, options: RunOptions,
): Promise<void> {
  try {
    await lens.changes.run((host) => plan(host, target), options);
  } catch (error) {
    if (!(error instanceof CannotLoadRefusal) || !error.alternative) throw error;
    const { alternative } = error;
    const label = targetChoices(lens.host, place.project, place.agent).find((choice) => JSON.stringify(choice.target) === JSON.stringify(alternative))?.label;
    const retry: Offer = [label ? vscode.l10n.t('Use {0}', label) : vscode.l10n.t('Use That Target'), () => deliver(lens, plan, alternative, place, { ...options, review: true })];
    lens.notifier.refuse(label ? error.reason : error.message, retry);
  }
}

function promote(lens: Lens, findSource: SourceFinder, { target, ...request }: Omit<PromoteRequest, 'source'>, review: boolean): Promise<void> {
  const { path, store } = findSource(withUnsavedText(lens.host));
  const plan = (host: Host, to: PromoteTarget): Plan => planPromotion(host, lens.settings.config, { ...request, target: to, source: findSource(host) });
  return deliver(lens, plan, target, { project: request.project, agent: store?.agent ?? 'claude' }, { review, reads: [path] });
}

const promoteAtOnce = (kind: 'claude' | 'agents'): Command => async (lens, subject) => {
  const findSource = await sourceOf(lens, subject);
  await promote(lens, findSource, { target: { kind }, project: await projectOf(lens, findSource(withUnsavedText(lens.host))) }, false);
};

export const promoteToClaude = promoteAtOnce('claude');
export const promoteToAgents = promoteAtOnce('agents');

/** An input box holds one line, so longer text is either kept whole or summed up. */
async function chooseWording(text: string): Promise<string | undefined> {
  const isOneLine = !text.trim().includes('\n');
  const answer = await ask({
    title: vscode.l10n.t('Wording'),
    prompt: isOneLine ? vscode.l10n.t('Reword the rule, or keep it.') : vscode.l10n.t('Type one sentence to stand for the text, or leave this empty to keep all of it.'),
    value: isOneLine ? text.trim() : undefined,
    mayBeEmpty: true,
  });
  return answer === '' || answer === text.trim() ? undefined : answer;
}

export const promoteTo: Command = async (lens, subject) => {
  const findSource = await sourceOf(lens, subject);
  const source = findSource(withUnsavedText(lens.host));
  const text = promotedText(withUnsavedText(lens.host), source);
  refuseSecrets([text]);
  const agent = source.store?.agent ?? 'claude';
  let { project } = projectChoiceFor(withUnsavedText(lens.host), source, openFolders());
  let target: PromoteTarget | undefined;
  while (!target) {
    const title = project === undefined ? vscode.l10n.t('Promote to…') : vscode.l10n.t('Promote to… ({0})', lens.host.path.basename(project));
    const askProject = { value: null, label: vscode.l10n.t("A project's file…"), detail: vscode.l10n.t('Choose the project first.'), icon: 'folder' };
    const row = await choose(title, [...(project === undefined ? [askProject] : []), ...targetRows(lens, project, agent)]);
    if (row) target = await row();
    else project = await projectOf(lens, source);
  }
  const heading = await chooseSection(lens, target, project, agent);
  await promote(lens, findSource, { target, project, heading, wording: await chooseWording(text) }, true);
};

export const addRule: Command = async (lens, subject) => {
  const { host, settings, changes } = lens;
  const title = vscode.l10n.t('Add a rule or memory');
  const text = await ask({ title, prompt: vscode.l10n.t('One sentence for the agents to know'), check: (answer) => refuseSecrets([answer]) });
  const [first, ...others] = openFolders().map((folder) => projectRootOf(host, folder));
  const project = others.length > 0 && first ? await chooseFolder(host, title, [first, ...others].map((folder) => ({ folder }))) : first;
  const row = await choose(title, [
    ...targetRows(lens, project, 'claude'),
    {
      value: null, label: vscode.l10n.t('A new memory note'), icon: 'note', group: vscode.l10n.t('Memory'),
      detail: vscode.l10n.t('Claude Code sees its index line at every start, and reads the note on demand.'),
    },
  ]);
  if (!row) {
    const store = await storeOf(lens, subject, isEditable);
    return changes.run((current) => planAddMemory(current, { text, store }).plan);
  }
  const target = await row();
  const heading = await chooseSection(lens, target, project, 'claude');
  return deliver(lens, (current, to) => planAddRule(current, settings.config, { text, target: to, project, heading }), target, { project, agent: 'claude' }, {});
};

export const askCodex: Command = async (lens, subject) => {
  const { store } = memoryFileOf(lens, subject);
  const source = (await sourceOf(lens, subject))(withUnsavedText(lens.host));
  const [quoted, secrets] = [promotedText(withUnsavedText(lens.host), source), secretsAround(withUnsavedText(lens.host), source)];
  const title = vscode.l10n.t('Ask Codex to correct or forget this');
  const action = await choose<'correct' | 'forget'>(title, [
    { value: 'correct', label: vscode.l10n.t('Correct it'), icon: 'edit' },
    { value: 'forget', label: vscode.l10n.t('Forget it'), icon: 'trash' },
  ]);
  const correction = action === 'correct' ? await ask({ title, prompt: vscode.l10n.t('What Codex should remember instead') }) : undefined;
  await lens.changes.run((host) => planAdHocNote(host, store, { action, quoted, correction, secrets }));
};
