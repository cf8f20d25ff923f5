import * as l10n from '@vscode/l10n';
import type { Plan } from '../edits/plan';
import { planExport } from '../export/planExport';
import type { Host } from '../host';
import { displayPath, landingPath } from '../paths';
import { Refusal } from '../refusal';
import type { Store } from '../store/store';

/** The plan that writes the page to `path`, which may be neither in a store nor a Markdown file. */
export function planReportFile(host: Host, stores: readonly Store[], page: string, path: string): Plan {
  const shown = displayPath(host, path);
  if ([path, landingPath(host, path)].some((name) => /\.md$/i.test(name))) {
    throw new Refusal(l10n.t('{0} is a Markdown file, and the report is a web page. Choose a name that ends in .html.', shown));
  }
  return { ...planExport(host, stores, { markdown: page, files: [] }, path), title: l10n.t('Save the report as {0}', shown) };
}
