import * as l10n from '@vscode/l10n';
import type { Store } from '../../store/store';
import { exactly } from '../../text/quantities';
import type { Pointer } from '../report';
import { html, type Content, type Html } from './html';
import type { Page } from './page';

/** A part of a bar. `tone` is a class of the style sheet, and `share` is of the bar's whole width. */
export interface Segment {
  readonly tone: string;
  readonly share: number;
}

/** Past this a list is no longer read, and only makes the page heavy. */
const MAX_FOLDED = 200;

export function percent(part: number, whole: number): string {
  const rounded = whole > 0 ? Math.round((100 * part) / whole) : 0;
  return rounded === 0 && part > 0 ? '<1%' : `${rounded}%`;
}

/** The person's words, set apart from the text around them. Kana mark them as Japanese, which picks the right forms of kanji. */
export function words(text: string): Html {
  return /[\u3040-\u30ff]/.test(text) ? html`<bdi lang="ja">${text}</bdi>` : html`<bdi>${text}</bdi>`;
}

/** In the editor it opens the place. */
export function link({ keyFor }: Page, { label, place }: Pointer): Html {
  return keyFor
    ? html`<button class="link" data-target="${keyFor({ kind: 'place', place })}">${words(label)}</button>`
    : html`<span class="name">${words(label)}</span>`;
}

export function storeName({ namesStores, nameOf }: Page, store: Store | undefined): Content {
  return namesStores && store && html`<span class="muted owner">${words(nameOf(store))}</span>`;
}

/** SVG takes widths as attributes, where HTML would need the inline styles that the page's policy forbids. */
export function bar(segments: readonly Segment[], limitShare?: number): Html {
  const width = (share: number): string => `${(100 * share).toFixed(2)}%`;
  let start = 0;
  const rectangles = segments.filter(({ share }) => share > 0).map(({ tone, share }) => {
    start += share;
    return html`<rect class="${tone}" x="${width(start - share)}" width="${width(share)}" y="20%" height="60%"/>`;
  });
  const limit = limitShare !== undefined && html`<line x1="${width(limitShare)}" x2="${width(limitShare)}" y2="100%"/>`;
  return html`<svg class="bar" aria-hidden="true"><rect class="track" width="${width(limitShare ?? 1)}" y="20%" height="60%"/>${rectangles}${limit}</svg>`;
}

export function swatch(tone: string): Html {
  return html`<svg class="swatch" aria-hidden="true"><rect class="${tone}" width="100%" height="100%" rx="2"/></svg>`;
}

/** `name` tells it from the others, so that it stays open when the page is drawn again. */
export function fold(name: string, summary: Content, content: Content): Html {
  return html`<details data-fold="${name}"><summary>${summary}</summary>${content}</details>`;
}

export function notListed(count: number): Content {
  return count > 0 && html`<p class="muted">${l10n.t('{0} more are not listed.', exactly(count))}</p>`;
}

/** The first few items, with the rest folded away. One item is not worth a fold. */
export function list<Item>(name: string, items: readonly Item[], shown: number, draw: (item: Item) => Content): Html {
  const rows = (some: readonly Item[]): Html => html`<ul class="rows ${name}">${some.map((item) => html`<li>${draw(item)}</li>`)}</ul>`;
  if (items.length <= shown + 1) return rows(items);
  const folded = items.slice(shown, shown + MAX_FOLDED);
  return html`${rows(items.slice(0, shown))}${fold(name, l10n.t('{0} more', exactly(items.length - shown)), [rows(folded), notListed(items.length - shown - folded.length)])}`;
}

export function section(id: string, title: string, lead: string, content: Content): Html {
  return html`<section id="${id}" aria-labelledby="${id}-title"><h2 id="${id}-title">${title}</h2><p class="lead">${lead}</p>${content}</section>`;
}
