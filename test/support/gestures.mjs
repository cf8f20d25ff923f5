import { mkdirSync } from 'node:fs';
import path from 'node:path';
import { PATIENCE_MS } from './editor/codeServer.mjs';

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
    row, line, openQuickFixes,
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
      await row(rowText).click({ button: 'right' });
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
