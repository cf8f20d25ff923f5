import { mkdirSync } from 'node:fs';
import path from 'node:path';
import { installExtension, launchBrowser, PATIENCE_MS, startCodeServer, writeUserSettings } from './editor/codeServer.mjs';
import { packageExtension } from './editor/extensionPackage.mjs';
import { samplePaths, writeSampleHome } from './sampleHome.mjs';
import { scratch } from './scratch.mjs';

const THEMES = {
  dark: { name: 'Dark Modern', selector: '.monaco-workbench.vs-dark' },
  light: { name: 'Light Modern', selector: '.monaco-workbench.vs' },
  highContrast: { name: 'Default High Contrast', selector: '.monaco-workbench.hc-black' },
};

/** Polls until `condition` gives a truthy value, and returns that. */
export async function waitUntil(condition, description = String(condition)) {
  const deadline = Date.now() + PATIENCE_MS / 2;
  for (;;) {
    const value = await condition();
    if (value) return value;
    if (Date.now() > deadline) throw new Error(`Timed out waiting for: ${description}`);
    await new Promise((resolve) => setTimeout(resolve, 100));
  }
}

function pageHelpers(page) {
  const input = page.locator('.quick-input-widget input');
  const rowWith = (text) => page.locator('.quick-input-list .monaco-list-row:visible', { hasText: text }).first();
  const appears = (locator) => locator.waitFor({ timeout: 3000 }).then(() => true, () => false);

  /** The list is not refreshed when an extension registers a command late, so the search is typed again until the row is there. */
  async function quickOpen(query, label) {
    await waitUntil(async () => {
      await page.keyboard.press('F1');
      if (!await appears(input)) return false;
      await input.fill(query);
      if (await appears(rowWith(label))) return true;
      await page.keyboard.press('Escape');
      return false;
    }, `"${label}" in the quick pick`);
    await rowWith(label).click();
  }

  return {
    /** Runs a command by its title in the palette. */
    runCommand: (title) => quickOpen(`>${title}`, title),
    /** Chooses a row of the quick pick that is open. */
    pick: (label) => rowWith(label).click(),
    async openFile(file, line) {
      await quickOpen(line ? `${file}:${line}` : file, path.basename(file));
      await page.locator(`.editor-group-container.active .monaco-editor[data-uri$="${encodeURIComponent(path.basename(file))}"] .view-line`).first().waitFor();
    },
    async screenshot(file, options) {
      mkdirSync(path.dirname(file), { recursive: true });
      await page.screenshot({ path: file, animations: 'disabled', ...options });
    },
  };
}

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
    return { page, place, sample, close, setSettings, setTheme, ...pageHelpers(page) };
  } catch (error) {
    await close();
    throw error;
  }
}
