import * as l10n from '@vscode/l10n';
import { formatCount, formatTokens } from '../../text/quantities';
import { sumOf, type AgentStart, type ProjectStart, type Report, type StartFile } from '../report';
import { html, type Html } from './html';
import type { Page } from './page';
import { bar, fold, link, list, section, swatch, words } from './parts';

const FILES_SHOWN = 8;
const PROJECTS_SHOWN = 4;

const toneOf = ({ isMemory }: StartFile): string => (isMemory ? 'memory' : 'instructions');

export function tokensOf({ count }: Page, { files }: AgentStart): number {
  return sumOf(files, ({ text }) => count(text));
}

function heaviestOf(page: Page, { agents }: ProjectStart): number {
  return Math.max(...agents.map((agent) => tokensOf(page, agent)));
}

/** The open project first, and then the heaviest. */
export function orderedProjects(page: Page, { projects }: Report): ProjectStart[] {
  return projects.toSorted((one, other) => Number(other.isOpen) - Number(one.isOpen) || heaviestOf(page, other) - heaviestOf(page, one));
}

function agentCards(page: Page, project: ProjectStart): Html {
  const scale = heaviestOf(page, project);
  const fileRow = (file: StartFile): Html => html`
    <span>${swatch(toneOf(file))}${link(page, file)} ${file.extent !== undefined && html`<span class="lost">${file.extent}</span>`}</span>
    <span class="figure">${formatCount(page.count(file.text))}</span>`;
  return html`<div class="columns">${project.agents.map((agent) => html`<div class="card agent">
    <h4><span>${agent.agent}</span> <span class="figure">${formatTokens(tokensOf(page, agent))}</span></h4>
    ${bar(agent.files.map((file) => ({ tone: toneOf(file), share: page.count(file.text) / scale })))}
    ${list('files', agent.files, FILES_SHOWN, fileRow)}
  </div>`)}</div>`;
}

function projectRow(page: Page, project: ProjectStart): Html {
  const totals = project.agents.map((agent) => html`<span>${agent.agent} <b>${formatCount(tokensOf(page, agent))}</b></span>`);
  const summary = html`<span class="project"><span class="name">${words(project.name)}</span> <span class="totals">${totals}</span></span>`;
  return fold(project.folder, summary, [html`<p class="muted">${words(project.folder)}</p>`, agentCards(page, project)]);
}

export function startUpSection(page: Page, report: Report): Html {
  const title = l10n.t('Loaded at start');
  const [first, ...others] = orderedProjects(page, report);
  if (!first) return section('start', title, l10n.t('No project is known in which these stores load.'), undefined);
  return section('start', title, l10n.t('What each session reads before you type anything, file by file.'), html`
    <div class="caption"><h3>${words(first.name)} <span class="muted">${words(first.folder)}</span></h3>
    <p class="legend"><span>${swatch('instructions')}${l10n.t('Instructions')}</span> <span>${swatch('memory')}${l10n.t('Memory')}</span></p></div>
    ${agentCards(page, first)}
    ${others.length > 0 && [html`<h3>${l10n.t('Other projects')}</h3>`, list('projects', others, PROJECTS_SHOWN, (project) => projectRow(page, project))]}`);
}
