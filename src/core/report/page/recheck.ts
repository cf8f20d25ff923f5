import * as l10n from '@vscode/l10n';
import { formatAge } from '../../text/quantities';
import type { Recheck, Report } from '../report';
import { html, type Html } from './html';
import type { Page } from './page';
import { link, list, section, storeName, words } from './parts';

const SHOWN = 6;

function tag(reason: Recheck['reason']): Html {
  const [tone, label] = {
    secret: ['lost', l10n.t('Secret')],
    contradiction: ['lost', l10n.t('Contradiction')],
    store: ['warned', l10n.t('Whole store')],
    unreadable: ['warned', l10n.t('Unreadable')],
    stale: ['warned', l10n.t('Long unfinished')],
    status: ['muted', l10n.t('Unfinished')],
    path: ['muted', l10n.t('Missing path')],
  }[reason];
  return html`<span class="tag ${tone}">${label}</span>`;
}

function recheckRow(page: Page, { label, place, store, reason, detail, otherReasons, ageMs }: Recheck): Html {
  // The file cannot open a place, so it says where the line is.
  const name = page.keyFor || place.line === undefined ? label : `${label}:${place.line}`;
  return html`${tag(reason)}
    <div><p>${link(page, { label: name, place })} ${storeName(page, store)}</p>
    <p>${words(detail)} ${otherReasons > 0 && html`<span class="muted">${l10n.t('(and {0} more in this file)', otherReasons)}</span>`}</p></div>
    <span class="figure muted">${ageMs !== undefined && formatAge(ageMs)}</span>`;
}

export function recheckSection(page: Page, { rechecks }: Report): Html {
  const title = l10n.t('What to recheck');
  if (rechecks.length === 0) return section('recheck', title, l10n.t('Nothing was found that needs a recheck.'), undefined);
  const lead = l10n.t('The agent may act on these, and only you can tell whether they still hold.');
  return section('recheck', title, lead, list('rechecks', rechecks, SHOWN, (recheck) => recheckRow(page, recheck)));
}
