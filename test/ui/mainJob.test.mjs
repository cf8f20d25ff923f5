import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { sitting, waitUntil } from '../support/workbench.mjs';

describe('the packaged extension, clicked through in Restricted Mode', function suite() {
  let editor, page, index, rules;
  const read = (file) => readFileSync(file, 'utf8');
  const squiggles = () => page.locator('.editor-group-container.active .squiggly-warning').count();

  sitting(this, { restricted: true }, async (opened) => {
    editor = opened;
    ({ page } = editor);
    [index, rules] = [path.join(editor.sample.stores.shop, 'MEMORY.md'), path.join(editor.sample.projects.shop, 'CLAUDE.md')];
    await editor.openSidebar();
  });

  it('lists the stores, and opens an index with its budget in the status bar', async () => {
    await page.locator('.statusbar-item', { hasText: 'Restricted Mode' }).waitFor();
    await editor.row(/^09_開発・アーカイブClaude Code · 4\/200 lines/).waitFor();
    await editor.clickRow('2 entries never load');
    await page.locator('.statusbar-item', { hasText: /202\/200 lines · [\d.]+k\/25k · ≈[\d.]+k tokens/ }).waitFor();
  });

  it('underlines what is typed', async () => {
    await waitUntil(async () => await squiggles() === 4);
    await editor.clickLine('Dashboards');
    await page.keyboard.press('End');
    await page.keyboard.insertText('. Fixed in commit 9be41c7');
    await waitUntil(async () => await squiggles() === 5);
    await editor.runCommand('File: Revert File');
    await waitUntil(async () => await squiggles() === 4);
  });

  it('shows the lightbulb by itself on a rule, and not on a plain line', async () => {
    const lightbulb = page.locator('.editor-group-container.active :is(.lightBulbWidget, [class*=codicon-gutter-lightbulb]):visible');
    await editor.clickLine('migrate-check');
    await lightbulb.first().waitFor();
    await editor.clickLine('Cart runbook');
    await editor.openQuickFixes('Promote to CLAUDE.md');
    await page.keyboard.press('Escape');
    await page.keyboard.press('ArrowDown');
    await waitUntil(async () => await lightbulb.count() === 0);
  });

  it('promotes a rule with a quick fix, and takes it back with the button', async () => {
    const before = [read(index), read(rules)];
    await editor.clickLine('migrate-check');
    await editor.quickFix('Promote to CLAUDE.md');
    await editor.toast('Done: Promote to CLAUDE.md').waitFor();
    assert.deepEqual([read(index), read(rules)].map((text) => text.includes('make migrate-check')), [false, true]);
    await editor.row('1 entry never loads').waitFor();

    await editor.toast('Done: Promote to CLAUDE.md').getByRole('button', { name: 'Undo' }).click();
    await editor.row('2 entries never load').waitFor();
    assert.deepEqual([read(index), read(rules)], before);
  });

  it('promotes to a new rule file for some paths, in other words', async () => {
    await editor.clickLine('migrate-check');
    await editor.quickFix('Promote to…');
    await editor.pick('New rule file…');
    await editor.answer('Its name', 'schema');
    await editor.answer('only for files that match', 'migrations/**');
    await editor.answer('Reword', 'Run `make migrate-check` after any change here.');
    await editor.applyReview();
    await editor.toast('schema.md').waitFor();
    const written = read(path.join(editor.sample.projects.shop, '.claude', 'rules', 'schema.md'));
    assert.match(written, /^---\npaths:\n.*migrations\/\*\*.*\n---\n[^]*Run `make migrate-check` after any change here\./);
    await editor.line('Shop memory').waitFor();
    await editor.runCommand('Memory Lens: Undo Last Change');
    await editor.line('migrate-check').waitFor();
  });

  it('fades the lines past the cut, and links to the rule', async () => {
    await editor.clickLine('Shop memory');
    await page.keyboard.press('ControlOrMeta+End');
    const opacityOf = (text) => editor.line(text).locator('span span').last().evaluate((element) => globalThis.getComputedStyle(element).opacity);
    await waitUntil(async () => await opacityOf('Refund approval') === '0.45');
    assert.equal(await opacityOf('Pickup runbook'), '1');
    await page.locator('.codelens-decoration a', { hasText: 'The agent stops reading here' }).click();
    await page.locator('.tab', { hasText: 'rules.md' }).waitFor();
    await editor.runCommand('View: Close All Editor Groups');
  });

  it('finds a line in any store, whatever the width of its letters', async () => {
    await editor.runCommand('Memory Lens: Search All Memory');
    await page.locator('.quick-input-title', { hasText: 'Search all memory' }).waitFor();
    await page.keyboard.insertText('テスト32件');
    await editor.pick('search-index.md');
    await editor.line('テスト３２件PASS').waitFor();
  });

  it('filters the tree', async () => {
    await editor.runCommand('Memory Lens: Filter by');
    await page.locator('.quick-input-title', { hasText: 'Show only files with' }).waitFor();
    await page.keyboard.insertText('historical');
    await editor.pick('historical');
    await editor.row('cart-drag-bug').waitFor();
    await editor.row('old-name').waitFor({ state: 'detached' });
    await editor.runCommand('Memory Lens: Clear Filter');
    await editor.row('old-name').waitFor();
  });
});
