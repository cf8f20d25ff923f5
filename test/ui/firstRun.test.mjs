import assert from 'node:assert/strict';
import { writeSampleHome } from '../support/sampleHome.mjs';
import { sitting, waitUntil } from '../support/workbench.mjs';

describe('a first run with no memory, in Japanese', function suite() {
  let editor;
  sitting(this, { sample: false, language: 'ja' }, async (opened) => {
    editor = opened;
    await editor.openSidebar();
  });

  it("says where it looked, and how each agent's memory is turned on", async () => {
    const welcome = editor.page.locator('.welcome-view-content', { hasText: 'autoMemoryEnabled' });
    assert.match(await welcome.textContent(), /~\/\.claude[^]*メモリ[^]*memories = true/);
    await welcome.locator('.monaco-button').first().click();
    await editor.pick('~/.claude/projects');
  });

  it('walks through five steps, each with its picture', async () => {
    await editor.runCommand('Welcome: Open Walkthrough');
    await editor.pick('Memory Lens');
    const steps = editor.page.locator('.getting-started-step');
    await waitUntil(async () => await steps.count() === 5);
    for (const step of await steps.all()) {
      await step.locator('.step-title').click();
      const title = await step.locator('.step-title').textContent();
      await waitUntil(() => editor.page.locator(`.getting-started-media img[alt="${title}"]`).evaluate((image) => image.naturalWidth > 0));
    }
  });

  it('shows stores as they appear, with findings and fixes in Japanese', async () => {
    writeSampleHome(editor.place.home);
    await editor.row(/^shop.*202\/200\s?行/).waitFor();
    await editor.clickRow(/^MEMORY\.md.*読み込まれ/);
    await editor.clickLine('migrate-check');
    await editor.openQuickFixes(/CLAUDE\.md\s?に昇格/);
    await editor.page.keyboard.press('Escape');
    await editor.runCommand('View: Focus Problems');
    await editor.page.locator('.markers-panel .monaco-list-row', { hasText: /ハッシュ.*commit-hash/ }).waitFor();
  });
});
