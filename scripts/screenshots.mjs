import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { ensureDependencies, ROOT } from './dependencies.mjs';

ensureDependencies();
const { openWorkbench, waitUntil } = await import('../test/support/workbench.mjs');

const SETTINGS = { 'breadcrumbs.enabled': false, 'editor.occurrencesHighlight': 'off', 'editor.hover.enabled': 'off', 'editor.stickyScroll.enabled': false };
const SIDEBAR_EDGE = 470;

/** Opens the editor on the invented sample, with the index of `shop` showing. */
async function withSample(options, photograph) {
  const editor = await openWorkbench({ settings: SETTINGS, viewport: { width: 1360, height: 760 }, ...options });
  const { page } = editor;
  async function save(file, clip) {
    await page.mouse.move(1000, 5);
    await page.waitForTimeout(1500);
    await page.locator('.activitybar .progress-badge').waitFor({ state: 'hidden' });
    // Playwright cannot write WebP, and as PNG the walkthrough's pictures would take the .vsix past 2 MB.
    const devTools = await page.context().newCDPSession(page);
    const { data } = await devTools.send('Page.captureScreenshot', { format: path.extname(file).slice(1), quality: 85, clip: clip && { ...clip, scale: 1 } });
    mkdirSync(path.dirname(path.join(ROOT, file)), { recursive: true });
    writeFileSync(path.join(ROOT, file), data, 'base64');
    console.log(file);
  }
  try {
    await editor.openSidebar();
    const sidebar = await page.locator('.part.sidebar').boundingBox();
    await page.mouse.move(sidebar.x + sidebar.width, 430);
    await page.mouse.down();
    await page.mouse.move(SIDEBAR_EDGE, 430, { steps: 4 });
    await page.mouse.up();
    await editor.row(/^Codex.*[≈約]/).waitFor();
    await editor.clickRow(/\(2\)/);
    await editor.clickRow('MEMORY.md');
    await page.locator('.statusbar-item', { hasText: /202\/200.*[≈約]/ }).waitFor();
    await photograph(editor, save);
  } finally {
    await editor.close();
  }
}

/** The top of the index with a quick fix open, above its end with the cut. */
async function overview(editor, save, file) {
  const { page } = editor;
  await editor.runCommand('View: Split Editor Down');
  await waitUntil(async () => await page.locator('.editor-group-container .view-lines').count() === 2);
  await editor.clickLine('Shop memory');
  await page.keyboard.press('ControlOrMeta+End');
  await page.locator('.codelens-decoration a:visible').waitFor();
  await page.keyboard.press('ControlOrMeta+1');
  await editor.clickLine('migrate-check');
  await page.keyboard.press('End');
  await editor.openQuickFixes('AGENTS.md');
  await save(file);
  await page.keyboard.press('Escape');
}

async function walkthrough(editor, save) {
  const step = (name, clip) => save(`media/screens/${name}.webp`, clip);
  await step('stores', { x: 0, y: 36, width: SIDEBAR_EDGE, height: 390 });
  await editor.clickLine('migrate-check');
  await editor.openQuickFixes('AGENTS.md');
  await step('promote', { x: SIDEBAR_EDGE, y: 205, width: 700, height: 228 });
  await editor.page.keyboard.press('Escape');
  await editor.page.keyboard.press('ControlOrMeta+End');
  await editor.page.waitForTimeout(1500);
  const { y } = await waitUntil(() => editor.page.locator('.codelens-decoration a').boundingBox());
  await step('cut', { x: SIDEBAR_EDGE, y: y - 60, width: 800, height: 140 });

  await editor.menu('shop', 'Compress…');
  await editor.clickRow('stock-sync.md');
  await step('compress', { x: 48, y: 36, width: 950, height: 290 });
  await editor.runCommand('Memory Lens: Discard Changes');
  await editor.runCommand('Memory Lens: Install the Claude Code Hook');
  await editor.line('PostToolUse').waitFor();
  // The lines below these hold the scratch folder's path.
  await step('hook', { x: 48, y: 36, width: 860, height: 190 });
}

await withSample({}, walkthrough);
await withSample({}, (editor, save) => overview(editor, save, 'docs/images/editor.png'));
await withSample({ language: 'ja', theme: 'light' }, (editor, save) => overview(editor, save, 'docs/images/editor.ja.png'));
