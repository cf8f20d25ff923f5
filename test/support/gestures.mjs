import { mkdirSync } from 'node:fs';
import path from 'node:path';
import { PATIENCE_MS } from './editor/codeServer.mjs';

const STILL_MS = 1000;
const STEP_MS = 5000;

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

/** What a person does in the editor, by mouse and keyboard. */
export function gestures(page) {
  const input = page.locator('.quick-input-widget input');
  const rowWith = (text) => page.locator('.quick-input-list .monaco-list-row:visible', { hasText: text }).first();

  /** Menus and pickers close when an editor opens or underlines change, so a gesture that is cut short starts again. */
  function persist(description, gesture) {
    return waitUntil(() => gesture({ timeout: STEP_MS }).then(() => true, async (error) => {
      if (error.name !== 'TimeoutError') throw error;
      await page.keyboard.press('Escape');
      return false;
    }), description);
  }

  const quickOpen = (query, label) => persist(`"${label}" in the quick pick`, async (briefly) => {
    await page.keyboard.press('F1');
    await input.fill(query, briefly);
    await rowWith(label).click(briefly);
  });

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

  const withQuickFix = (title, use) => persist(`the quick fix "${title}"`, async (briefly) => {
    const fix = page.locator('.action-widget .monaco-list-row', { hasText: title }).first();
    await page.keyboard.press('ControlOrMeta+.');
    await fix.waitFor(briefly);
    await use?.(fix, briefly);
  });

  return {
    row, line, clickRow,
    openQuickFixes: (title) => withQuickFix(title),
    toast: (text) => page.locator('.notification-toast', { hasText: text }).first(),
    async openSidebar() {
      await page.locator('.activitybar .action-label[aria-label^="Memory Lens"]').click();
      await page.locator('.sidebar :is(.monaco-list-row, .welcome-view-content p)').first().waitFor();
    },
    /** Keys that are pressed before the editor has taken the focus are lost. */
    clickLine: (text) => persist(`the line "${text}"`, async (briefly) => {
      await line(text).click({ position: { x: 4, y: 8 }, delay: 50, ...briefly });
      await page.locator('.editor-group-container.active .monaco-editor.focused').waitFor(briefly);
    }),
    quickFix: (title) => withQuickFix(title, async (fix, briefly) => {
      while (!await fix.evaluate((element) => element.classList.contains('focused'), undefined, briefly)) await page.keyboard.press('ArrowDown');
      await page.keyboard.press('Enter');
    }),
    /** Chooses from a row's context menu, which ignores the mouse for a moment after it opens. */
    menu: (rowText, title, whileOpen) => persist(`"${title}" in the menu`, async (briefly) => {
      const item = page.getByRole('menuitem', { name: title, exact: true });
      await clickRow(rowText, { button: 'right' });
      await item.waitFor(briefly);
      await whileOpen?.();
      await item.click({ delay: 300, ...briefly });
      // A redraw at the very moment of the click loses the row, and the person is asked to choose it again.
      const lostRow = page.locator('.notification-toast', { hasText: 'The list changed' });
      if (!whileOpen && await lostRow.waitFor({ timeout: STILL_MS / 2 }).then(() => true, () => false)) {
        await quickOpen('>Notifications: Clear All', 'Notifications: Clear All');
        await clickRow(rowText, { button: 'right' });
        await item.click({ delay: 300, ...briefly });
      }
    }),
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
