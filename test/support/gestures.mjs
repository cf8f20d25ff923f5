import { mkdirSync } from 'node:fs';
import path from 'node:path';
import { PATIENCE_MS } from './editor/codeServer.mjs';

const STILL_MS = 1000;

/** Polls until `condition` gives a truthy value, and returns that. */
export async function waitUntil(condition, description = String(condition)) {
  const deadline = Date.now() + PATIENCE_MS / 3;
  for (;;) {
    const value = await condition();
    if (value) return value;
    if (Date.now() > deadline) throw new Error(`Timed out waiting for: ${description}`);
    await new Promise((resolve) => setTimeout(resolve, 100));
  }
}

/** What a person does in the editor, by mouse and keyboard. */
export function gestures(page) {
  const input = page.locator('.quick-input-widget input');
  const rowWith = (text) => page.locator('.quick-input-list .monaco-list-row:visible', { hasText: text }).first();
  const appears = (locator) => locator.waitFor({ timeout: 3000 }).then(() => true, () => false);

  /** The list misses a command that is registered late, and closes when an editor opens, so it is opened until the row is chosen. */
  async function quickOpen(query, label) {
    await waitUntil(async () => {
      await page.keyboard.press('F1');
      if (!await appears(input)) return false;
      await input.fill(query);
      if (await rowWith(label).click({ timeout: 3000 }).then(() => true, () => false)) return true;
      await page.keyboard.press('Escape');
      return false;
    }, `"${label}" in the quick pick`);
  }

  const row = (text) => page.locator('.sidebar .monaco-list-row', { hasText: text }).first();
  const line = (text) => page.locator('.editor-group-container.active .view-line', { hasText: text }).first();

  /** The editor loses a click on a row that it redraws at that moment, so the sidebar has to be still first. */
  async function clickRow(text, options) {
    await row(text).waitFor();
    let [seen, since] = [undefined, 0];
    await waitUntil(async () => {
      const now = await page.locator('.sidebar .monaco-progress-container.active').count() > 0 ? Date.now() : await page.locator('.part.sidebar').textContent();
      if (now !== seen) [seen, since] = [now, Date.now()];
      return Date.now() - since > STILL_MS;
    }, 'the sidebar to come to rest');
    await row(text).click(options);
  }

  /** The editor drops a request for fixes when underlines change meanwhile, so it is made again until the menu opens. */
  async function openQuickFixes(title) {
    const fix = page.locator('.action-widget .monaco-list-row', { hasText: title }).first();
    await waitUntil(async () => {
      await page.keyboard.press('Escape');
      await page.keyboard.press('ControlOrMeta+.');
      return appears(fix);
    }, `the quick fix "${title}"`);
    return fix;
  }

  return {
    row, line, clickRow, openQuickFixes,
    toast: (text) => page.locator('.notification-toast', { hasText: text }).first(),
    async openSidebar() {
      await page.locator('.activitybar .action-label[aria-label^="Memory Lens"]').click();
      await page.locator('.sidebar :is(.monaco-list-row, .welcome-view-content p)').first().waitFor();
    },
    /** Keys that are pressed before the editor has taken the focus are lost. */
    async clickLine(text) {
      await waitUntil(async () => {
        await line(text).click({ position: { x: 4, y: 8 }, delay: 50 });
        return appears(page.locator('.editor-group-container.active .monaco-editor.focused'));
      });
    },
    async quickFix(title) {
      const fix = await openQuickFixes(title);
      await waitUntil(async () => {
        if (await fix.evaluate((element) => element.classList.contains('focused'))) return true;
        await page.keyboard.press('ArrowDown');
        return false;
      });
      await page.keyboard.press('Enter');
    },
    /** Chooses from a row's context menu, which ignores the mouse for a moment after it opens. */
    async menu(rowText, title) {
      await clickRow(rowText, { button: 'right' });
      await page.getByRole('menuitem', { name: title, exact: true }).click({ delay: 300 });
    },
    /** Types into the input box whose prompt holds `prompt`, and accepts. */
    async answer(prompt, text) {
      await page.locator('.quick-input-message:visible', { hasText: prompt }).waitFor();
      await input.fill(text);
      await page.keyboard.press('Enter');
    },
    async applyReview() {
      await page.locator('.monaco-diff-editor .view-line').first().waitFor();
      await page.locator('.sidebar .composite.title .action-label.codicon-check').click();
      await page.locator('.monaco-diff-editor').waitFor({ state: 'hidden' });
    },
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
