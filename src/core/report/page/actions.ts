import * as l10n from '@vscode/l10n';
import { joinSentences } from '../../text/joinSentences';
import { formatCount } from '../../text/quantities';
import { rankActions, savingOf } from '../ranking';
import type { Action, ActionKind, Report } from '../report';
import { html, type Html } from './html';
import type { Page } from './page';
import { list, section, words } from './parts';

const SHOWN = 4;
const URGENT: readonly ActionKind[] = ['redact', 'uncut'];

function effect(label: string, saved: number): Html {
  const [tone, figure] = saved > 0 ? ['saves', `−${formatCount(saved)}`] : saved < 0 ? ['adds', `+${formatCount(-saved)}`] : ['muted', '0'];
  return html`<div><dt>${label}</dt><dd class="${tone}">${figure}</dd></div>`;
}

function actionRow({ count, keyFor }: Page, action: Action): Html {
  const { kind, title, reason, command, fileCount, atStart, onDemand } = action;
  const way = keyFor
    ? html`<button class="primary" data-target="${keyFor({ kind: 'action', action })}" aria-label="${l10n.t('Preview: {0}', title)}">${l10n.t('Preview…')}</button>`
    : html`<p class="command"><span class="muted">${command.name === 'check' ? l10n.t('To see where:') : l10n.t('To preview:')}</span> <code>${command.line}</code></p>`;
  return html`<article class="action ${URGENT.includes(kind) && 'urgent'}">
    <div class="what"><h3>${words(title)}</h3>
    <p class="muted">${joinSentences(reason, fileCount === 1 ? l10n.t('It changes 1 file.') : l10n.t('It changes {0} files.', fileCount))}</p></div>
    <dl class="effects">${effect(l10n.t('tokens at start'), savingOf(atStart, count))}${effect(l10n.t('on demand'), savingOf(onDemand, count))}</dl>
    ${way}
  </article>`;
}

export function actionsSection(page: Page, { actions }: Report): Html {
  const title = l10n.t('What would help most');
  if (actions.length === 0) return section('actions', title, l10n.t('There is nothing to clean up automatically.'), undefined);
  const lead = l10n.t('Each figure is the change that this action alone would make. You see the diff first, and can undo it.');
  return section('actions', title, lead, list('actions', rankActions(actions, page.count), SHOWN, (action) => actionRow(page, action)));
}
