import * as l10n from '@vscode/l10n';
import { exactly, formatBytes, formatCount } from '../../text/quantities';
import { sumOf, type Report } from '../report';
import { classTotals, linesIn } from './classes';
import { html, type Content, type Html } from './html';
import type { Page } from './page';
import { percent, words } from './parts';
import { orderedProjects, tokensOf } from './startUp';

function tile(sectionId: string, label: string, figure: string, remark: string, tone = ''): Html {
  return html`<a class="card tile" href="#${sectionId}"><span>${label}</span> <b class="${tone}">${figure}</b> <span class="muted">${words(remark)}</span></a>`;
}

function startTile(page: Page, report: Report): Content {
  const [project] = orderedProjects(page, report);
  const [agent] = project?.agents.toSorted((one, other) => tokensOf(page, other) - tokensOf(page, one)) ?? [];
  return project && agent && tile('start', l10n.t('Tokens at start'), `≈${formatCount(tokensOf(page, agent))}`, l10n.t('{0} in {1}', agent.agent, project.name));
}

/** The four figures to take in at a glance. Each leads to its section. */
export function overview(page: Page, report: Report): Html {
  const { indexes, rechecks } = report;
  const cuts = indexes.flatMap(({ cut }) => cut ?? []);
  const totals = classTotals(report);
  const lost = sumOf(cuts, ({ lineCount }) => lineCount);
  return html`<nav class="tiles" aria-label="${l10n.t('Overview')}">
    ${startTile(page, report)}
    ${tile('limits', l10n.t('Lines that never load'), exactly(lost), l10n.t('Indexes cut: {0} of {1}', cuts.length, indexes.length), lost > 0 ? 'lost' : '')}
    ${tile('recheck', l10n.t('Files to recheck'), exactly(rechecks.length), l10n.t('Unfinished or in doubt'), rechecks.length > 0 ? 'warned' : '')}
    ${linesIn(totals) > 0 && tile('classes', l10n.t('Ephemeral lines'), percent(totals.EPHEMERAL, linesIn(totals)), l10n.t('{0} of {1}', exactly(totals.EPHEMERAL), exactly(linesIn(totals))))}
  </nav>`;
}

export function header({ keyFor }: Page, { stores, notes, timeMs }: Report): Html {
  const [only] = stores.length === 1 ? stores : [];
  const facts = [
    only ? only.name : l10n.t('{0} stores', exactly(stores.length)),
    notes.length === 1 ? l10n.t('1 note') : l10n.t('{0} notes', exactly(notes.length)),
    formatBytes(sumOf(notes, ({ bytes }) => bytes)),
    new Date(timeMs).toLocaleString(l10n.t('en-US'), { dateStyle: 'medium', timeStyle: 'short' }),
  ];
  return html`<header>
    <div><h1>${l10n.t('Memory report')}</h1><p class="muted facts">${facts.map(words)}</p></div>
    ${keyFor && html`<div class="tools"><button data-target="${keyFor({ kind: 'refresh' })}">${l10n.t('Refresh')}</button>
      <button data-target="${keyFor({ kind: 'save' })}">${l10n.t('Save as HTML…')}</button></div>`}
  </header>`;
}
