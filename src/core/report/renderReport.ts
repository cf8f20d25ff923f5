import * as l10n from '@vscode/l10n';
import { allAgents } from '../agents';
import { actionsSection } from './page/actions';
import { classesSection } from './page/classes';
import { EDITOR_COLORS, FILE_COLORS } from './page/colors';
import { html, trusted, type Content } from './page/html';
import { limitsSection } from './page/limits';
import { notesSection } from './page/notes';
import { header, overview } from './page/overview';
import type { Page, Target } from './page/page';
import { recheckSection } from './page/recheck';
import { SCRIPT } from './page/script';
import { startUpSection } from './page/startUp';
import { STYLE } from './page/style';
import type { Report } from './report';

export interface RenderOptions {
  /** The file has no script and no buttons. */
  readonly medium: 'file' | 'editor';
  /** The tokens of each of `textsToCount(report)`. */
  readonly tokens: ReadonlyMap<string, number>;
  /** Random, and new for each page. */
  readonly nonce: string;
}

export interface RenderedReport {
  readonly html: string;
  /** By the key that its button sends. The keys hold the nonce, so those of an earlier page select nothing. */
  readonly targets: ReadonlyMap<string, Target>;
}

/** Tells a report from any other file. */
export const REPORT_MARK = '<meta name="generator" content="Memory Lens">';

const SECTIONS = [overview, actionsSection, startUpSection, limitsSection, recheckSection, classesSection, notesSection];

function body(page: Page, report: Report): Content {
  if (report.stores.length > 0) return SECTIONS.map((draw) => draw(page, report));
  return [
    html`<p class="lead">${l10n.t('No memory was found. It appears here once Claude Code or Codex has saved a note.')}</p>`,
    report.actions.length > 0 && actionsSection(page, report),
    report.projects.length > 0 && startUpSection(page, report),
  ];
}

function footnote(): string {
  const versions = allAgents.map(({ name, measuredVersion }) => `${name} ${measuredVersion}`).join(', ');
  return l10n.t('Made by Memory Lens. Loading and limits are as measured on {0}. Tokens are estimates, counted with o200k_base. Secrets are redacted.', versions);
}

/** The whole page, which refers to nothing outside itself. */
export function renderReport(report: Report, { medium, tokens, nonce }: RenderOptions): RenderedReport {
  const isInEditor = medium === 'editor';
  const targets = new Map<string, Target>();
  const keyFor = (target: Target): string => {
    const key = `${nonce}/${targets.size}`;
    targets.set(key, target);
    return key;
  };
  const page: Page = {
    count: (text) => tokens.get(text) ?? 0, nameOf: report.nameOf, namesStores: report.stores.length > 1, keyFor: isInEditor ? keyFor : undefined,
  };
  const own = html`'nonce-${nonce}'`;
  const { markup } = html`<!DOCTYPE html>
    <html lang="${l10n.t('en-US')}"><head><meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src ${own}; ${isInEditor && html`script-src ${own}; `}base-uri 'none'; form-action 'none'">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    ${trusted(REPORT_MARK)}
    <title>${l10n.t('Memory report')}</title>
    <style nonce="${nonce}">${trusted(STYLE + (isInEditor ? EDITOR_COLORS : FILE_COLORS))}</style></head>
    <body><svg class="patterns" aria-hidden="true">
    <pattern id="hatch" width="4" height="4" patternUnits="userSpaceOnUse" patternTransform="rotate(45)"><rect width="2.8" height="4"/></pattern></svg>
    <main>${header(page, report)}${body(page, report)}<footer class="muted">${footnote()}</footer></main>
    ${isInEditor && html`<div role="status"><p class="card outdated" hidden>${l10n.t('Files have changed since this report was made.')}
      <button class="primary" data-target="${keyFor({ kind: 'refresh' })}">${l10n.t('Refresh')}</button></p></div>
      <script nonce="${nonce}">${trusted(SCRIPT)}</script>`}
    </body></html>`;
  return { html: `${markup}\n`, targets };
}
