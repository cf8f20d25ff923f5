import * as l10n from '@vscode/l10n';
import { DAY_MS, exactly, formatAge, formatBytes } from '../../text/quantities';
import type { NoteExtent, Report } from '../report';
import { html, type Content, type Html } from './html';
import type { Page } from './page';
import { link, list, section, storeName } from './parts';

const SHOWN = 5;
const LISTED = 25;
const SHADES = 4;

/** A band holds what is at least `from` and belongs to no higher band. */
interface Band {
  readonly from: number;
  readonly label: string;
}

function bandOf(bands: readonly Band[], value: number): Band | undefined {
  return bands.findLast(({ from }) => value >= from);
}

function grid(notes: readonly NoteExtent[]): Html {
  const sizes = [{ from: 0, label: '< 1 KB' }, { from: 1000, label: '1–3 KB' }, { from: 3000, label: '3–10 KB' }, { from: 10_000, label: '≥ 10 KB' }];
  const ages = [
    { from: 0, label: l10n.t('< 1 week') }, { from: 7, label: l10n.t('< 1 month') }, { from: 30, label: l10n.t('< 3 months') },
    { from: 90, label: l10n.t('< 1 year') }, { from: 365, label: l10n.t('older') },
  ];
  const rows = sizes.toReversed().map((size) => {
    const ofSize = notes.filter(({ bytes }) => bandOf(sizes, bytes) === size);
    return { size, counts: ages.map((age) => ofSize.filter(({ ageMs }) => bandOf(ages, ageMs / DAY_MS) === age).length) };
  });
  const most = Math.max(...rows.flatMap(({ counts }) => counts));
  const cell = (count: number): Html => html`<td class="shade-${Math.ceil(SHADES * Math.sqrt(count / most))}">${exactly(count)}</td>`;
  return html`<table class="grid">
    <thead><tr><td></td>${ages.map(({ label }) => html`<th scope="col">${label}</th>`)}</tr></thead>
    <tbody>${rows.map(({ size, counts }) => html`<tr><th scope="row">${size.label}</th>${counts.map(cell)}</tr>`)}</tbody>
  </table>`;
}

export function notesSection(page: Page, { notes }: Report): Content {
  if (notes.length === 0) return undefined;
  const leaders = (title: string, by: 'bytes' | 'ageMs', format: (value: number) => string): Html => {
    const row = (note: NoteExtent): Html => html`<span>${link(page, note)} ${storeName(page, note.store)}</span> <span class="figure">${format(note[by])}</span>`;
    return html`<div><h3>${title}</h3>${list(`files by-${by}`, notes.toSorted((one, other) => other[by] - one[by]).slice(0, LISTED), SHOWN, row)}</div>`;
  };
  return section('notes', l10n.t('Notes by size and age'), l10n.t('The number of notes, by their size and the time since they last changed.'), html`
    ${grid(notes)}
    <div class="columns">${leaders(l10n.t('Largest'), 'bytes', formatBytes)}${leaders(l10n.t('Oldest'), 'ageMs', formatAge)}</div>`);
}
