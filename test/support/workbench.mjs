import { mkdirSync } from 'node:fs';
import path from 'node:path';
import { installExtension, launchBrowser, PATIENCE_MS, startCodeServer, writeUserSettings } from './editor/codeServer.mjs';
import { packageExtension } from './editor/extensionPackage.mjs';
import { ROOT } from './editor/programs.mjs';
import { gestures } from './gestures.mjs';
import { samplePaths, writeSampleHome } from './sampleHome.mjs';
import { scratch } from './scratch.mjs';

export { waitUntil } from './gestures.mjs';

const THEMES = {
  dark: { name: 'Dark Modern', selector: '.monaco-workbench.vs-dark' },
  light: { name: 'Light Modern', selector: '.monaco-workbench.vs' },
  highContrast: { name: 'Default High Contrast', selector: '.monaco-workbench.hc-black' },
};

/**
 * The packaged extension in code-server, on a sample home of its own, with a Playwright `page` on it. Call `close()` afterwards.
 * `prepare(sample, place)` may change the home before the editor starts, `folder(sample)` chooses what is open,
 * and `sample: false` leaves the home empty.
 */
export async function openWorkbench({
  theme = 'dark', settings = {}, restricted = false, language, sample: withSample = true, prepare, folder = ({ projects }) => projects.shop,
  viewport = { width: 1280, height: 800 }, scale = 1,
} = {}) {
  const place = scratch();
  const sample = withSample ? writeSampleHome(place.home) : samplePaths(place.home);
  mkdirSync(folder(sample), { recursive: true });
  await prepare?.(sample, place);
  writeUserSettings(place, { 'workbench.colorTheme': THEMES[theme].name, ...settings });
  // code-server notices a change on disk to its remote settings, which outrank the user's, but not to the user's own.
  const laterSettings = {};
  const setSettings = (more) => place.write({ 'user-data/Machine/settings.json': JSON.stringify(Object.assign(laterSettings, more)) });
  setSettings({});
  installExtension(place, process.env.MEMORY_LENS_TEST_VSIX ?? await packageExtension(place.at('memory-lens.vsix')));

  const browser = await launchBrowser();
  const server = await startCodeServer(place, { restricted });
  const close = () => browser.close().finally(server.stop);
  try {
    const page = await browser.newPage({ viewport, deviceScaleFactor: scale, locale: 'en-US' });
    // What a language pack would set. Extensions follow it, while the editor's own menus stay in English.
    if (language) await page.addInitScript((tag) => { globalThis._VSCODE_NLS_LANGUAGE = tag; }, language);
    page.setDefaultTimeout(PATIENCE_MS / 2);
    await page.goto(`http://${server.address}/?folder=${encodeURIComponent(folder(sample))}`, { timeout: PATIENCE_MS });
    await page.locator(`${THEMES[theme].selector} .activitybar .action-label[aria-label^="Memory Lens"]`).waitFor({ timeout: PATIENCE_MS });
    async function setTheme(next) {
      setSettings({ 'workbench.colorTheme': THEMES[next].name });
      await page.locator(THEMES[next].selector).waitFor();
    }
    return { page, place, sample, close, setSettings, setTheme, ...gestures(page) };
  } catch (error) {
    await close();
    throw error;
  }
}

/** For a suite whose tests are the steps of one sitting: it stops at the first failure, and leaves a picture of that in .cache/. */
export function sitting(suite, options, onOpen) {
  let workbench;
  let hasFailed = false;
  before(async () => onOpen(workbench = await openWorkbench(options)));
  beforeEach(function skipAfterFailure() {
    if (hasFailed) this.skip();
  });
  afterEach(async function keepPicture() {
    if (this.currentTest.state !== 'failed') return;
    hasFailed = true;
    await workbench.screenshot(path.join(ROOT, '.cache', 'failures', `${path.basename(suite.file)}.png`));
  });
  after(() => workbench?.close());
}
