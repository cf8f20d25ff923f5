import * as l10n from '@vscode/l10n';
import { exactly } from '../../text/quantities';
import { sumOf, type ClassCounts, type Report } from '../report';
import { html, type Content, type Html } from './html';
import type { Page } from './page';
import { bar, link, list, percent, section, swatch, words } from './parts';

const SHOWN = 5;
const CLASSES = ['RULE', 'PROJECT', 'HISTORY', 'EPHEMERAL'] as const;

export function linesIn(counts: ClassCounts): number {
  return sumOf(CLASSES, (name) => counts[name]);
}

export function classTotals({ classes }: Report): ClassCounts {
  return Object.fromEntries(CLASSES.map((name) => [name, sumOf(classes, ({ lines }) => lines[name])])) as ClassCounts;
}

function classBar(counts: ClassCounts): Html {
  return bar(CLASSES.map((name) => ({ tone: name.toLowerCase(), share: counts[name] / linesIn(counts) })));
}

function storeRow(page: Page, { indexes }: Report, { store, lines }: Report['classes'][number]): Html {
  const place = indexes.find((index) => index.store === store)?.place;
  return html`<span>${place ? link(page, { label: page.nameOf(store), place }) : words(page.nameOf(store))}</span> ${classBar(lines)}
    <span class="figure">${l10n.t('{0} of {1}', exactly(lines.EPHEMERAL), exactly(linesIn(lines)))}</span>`;
}

export function classesSection(page: Page, report: Report): Content {
  const totals = classTotals(report);
  if (linesIn(totals) === 0) return undefined;
  const advice = {
    RULE: l10n.t('Lasting instructions. Promote them to CLAUDE.md or AGENTS.md.'),
    PROJECT: l10n.t('Lasting facts. Keep them.'),
    HISTORY: l10n.t('What happened. Keep the cause and the prevention.'),
    EPHEMERAL: l10n.t('True once. Remove it, unless it says that work is unfinished.'),
  };
  const stores = report.classes.filter(({ lines }) => lines.EPHEMERAL > 0).sort((one, other) => other.lines.EPHEMERAL - one.lines.EPHEMERAL);
  return section('classes', l10n.t('What memory is made of'), l10n.t('The share of lines in each class, judged by their wording.'), html`
    <div class="whole">${classBar(totals)}</div>
    <dl class="classes">${CLASSES.map((name) => html`<div><dt>${swatch(name.toLowerCase())}${name}</dt>
      <dd class="share">${percent(totals[name], linesIn(totals))}</dd><dd class="muted">${advice[name]}</dd></div>`)}</dl>
    ${page.namesStores && stores.length > 0 && [
      html`<h3>${l10n.t('Ephemeral lines by store')}</h3>`, list('shares', stores, SHOWN, (store) => storeRow(page, report, store)),
    ]}`);
}
