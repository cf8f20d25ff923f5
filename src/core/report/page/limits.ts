import * as l10n from '@vscode/l10n';
import type { Usage } from '../../agents/agent';
import { describeBudget } from '../../store/describeStore';
import { formatBytes, formatCount } from '../../text/quantities';
import type { IndexUse, Report } from '../report';
import { html, type Content, type Html } from './html';
import type { Page } from './page';
import { bar, fold, link, list, notListed, section } from './parts';

const SHOWN = 6;
/** The limit stands at the same place in every bar, with room after it for what is cut. */
const LIMIT_SHARE = 0.8;
/** So that two lines too many can still be seen. */
const MIN_CUT_SHARE = 0.04;
const CROWDED = 0.8;

function meter({ used, max }: Usage, isCrowded: boolean, label: string): Html {
  const share = (LIMIT_SHARE * used) / max;
  const over = used > max ? Math.min(1 - LIMIT_SHARE, Math.max(share - LIMIT_SHARE, MIN_CUT_SHARE)) : 0;
  const tone = isCrowded && used >= CROWDED * max ? 'crowded' : 'memory';
  return html`<div class="meter"><span class="${over > 0 ? 'lost' : 'muted'}">${label}</span>
    ${bar([{ tone, share: Math.min(share, LIMIT_SHARE) }, { tone: 'cut', share: over }], LIMIT_SHARE)}</div>`;
}

function lostLines(page: Page, { cut, store }: IndexUse): Content {
  if (!cut) return undefined;
  const rows = cut.lines.map((line) => html`<li><span class="figure muted">${line.place.line}</span> ${link(page, line)}</li>`);
  return fold(`cut ${page.nameOf(store)}`, l10n.t('What is cut'), [html`<ul class="cut-lines">${rows}</ul>`, notListed(cut.lineCount - cut.lines.length)]);
}

function indexRow(page: Page, index: IndexUse): Html {
  const { store, remarks, place, budget: { lines, size, isImported }, isNearLimit, cut } = index;
  const sizeLabel = size.unit === 'bytes'
    ? `${formatBytes(size.used)}/${formatBytes(size.max)}`
    : l10n.t('{0}/{1} characters', formatCount(size.used), formatCount(size.max));
  const isCrowded = isNearLimit || cut !== undefined;
  const state = cut ? html`<span class="lost">${link(page, cut.loss)}</span>` : isNearLimit && html`<span class="warned">${l10n.t('nearly full')}</span>`;
  const name = html`<div class="store"><b>${link(page, { label: page.nameOf(store), place })}</b> <span class="muted">${remarks.join(' · ')}</span> ${state}</div>`;
  if (isImported) return html`${name}<div class="meter muted">${describeBudget(index.budget).join(' · ')}</div>`;
  return html`${name}
    ${lines ? meter(lines, isCrowded, l10n.t('{0}/{1} lines', lines.used, lines.max)) : html`<div class="meter muted">${l10n.t('no line limit')}</div>`}
    ${meter(size, isCrowded, sizeLabel)}
    ${lostLines(page, index)}`;
}

export function limitsSection(page: Page, { indexes }: Report): Html {
  const title = l10n.t('Indexes and their limits');
  if (indexes.length === 0) return section('limits', title, l10n.t('No store has an index yet.'), undefined);
  const lead = l10n.t('The upright line is the limit. Text beyond it never reaches the model.');
  return section('limits', title, lead, list('indexes', indexes, SHOWN, (index) => indexRow(page, index)));
}
