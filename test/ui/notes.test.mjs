import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { sitting, waitUntil } from '../support/workbench.mjs';

describe('looking after notes from the sidebar', function suite() {
  let editor, sample;
  const read = (...parts) => readFileSync(path.join(...parts), 'utf8');
  const index = () => read(sample.stores.tidetable, 'MEMORY.md');

  async function done(title) {
    await editor.toast(title).waitFor();
    await editor.runCommand('Notifications: Clear All');
  }

  sitting(this, { theme: 'light', folder: ({ projects }) => projects.tidetable }, async (opened) => {
    editor = opened;
    ({ sample } = editor);
    await editor.openSidebar();
  });

  it("runs the title bar's buttons before any row is clicked, and on every store after one is", async () => {
    const press = async (title) => {
      await editor.row('tidetable').hover();
      await editor.page.locator(`.sidebar .pane-header .action-label[aria-label^="${title}"]`).click();
    };
    await press('Audit All Stores');
    await done('Files checked');
    await editor.clickRow('old-name');
    await press('Show Report');
    await editor.page.frameLocator('iframe.webview').frameLocator('iframe').getByText(/Indexes cut: 1 of \d/).waitFor();
    await editor.runCommand('View: Close All Editors');
  });

  it('makes a note, with its index line', async () => {
    await editor.menu('tidetable', 'New Note…');
    await editor.answer('Its title', 'Datum');
    await editor.answer('One line for the index', 'Heights are above chart datum');
    await editor.pick('feedback');
    // The note opens after the toast, and would take the keys meant for the command palette.
    await editor.page.locator('.editor-group-container .monaco-editor.focused .view-line', { hasText: 'name: datum' }).waitFor();
    await done('Done');
    assert.match(index(), /^- \[Datum\]\(\S*datum\.md\) — Heights are above chart datum$/m);
  });

  it('renames it, and the index follows', async () => {
    await editor.clickRow('feedback (2)');
    await editor.menu(/datum/, 'Rename Note…');
    await editor.answer('every link will follow', '基準面');
    await editor.applyReview();
    await done('Done');
    assert.match(decodeURI(index()), /\(基準面\.md\)/);
  });

  it('sets its status, which puts it among the notes to recheck', async () => {
    await editor.menu('基準面', 'Set Status…');
    await editor.pick('ambiguous_recheck');
    await done('Done');
    await editor.row('Recheck first (1)').waitFor();
  });

  it('does not take the open note for a row that went while its menu was open', async () => {
    const passing = path.join(sample.stores.tidetable, 'passing.md');
    await editor.openFile(path.join(sample.stores.tidetable, 'utc-storage.md'));
    writeFileSync(passing, '---\ntype: feedback\n---\nSoon gone.\n');
    await editor.menu('passing', 'Delete Notes…', async () => {
      rmSync(passing);
      await editor.row('passing').waitFor({ state: 'hidden' });
    });
    await done('The list changed');
    await editor.runCommand('View: Close All Editors');
  });

  it('makes a wikilink clickable once its note is written', async () => {
    const [early, later] = ['early.md', 'later.md'].map((name) => path.join(sample.stores.tidetable, name));
    const link = editor.page.locator('.editor-group-container.active .detected-link', { hasText: 'later' });
    writeFileSync(early, 'See [[later]] and [[utc-storage]].\n');
    await editor.openFile(early);
    await editor.page.locator('.editor-group-container.active .detected-link').first().waitFor();
    await editor.page.locator('.editor-group-container.active .squiggly-hint').first().waitFor();
    assert.equal(await link.count(), 0);
    writeFileSync(later, 'Here.\n');
    await link.waitFor();
    await editor.runCommand('View: Close All Editors');
    for (const file of [early, later]) rmSync(file);
  });

  it('merges two selected notes', async () => {
    await editor.clickRow('utc-storage');
    await editor.clickRow('基準面', { modifiers: ['ControlOrMeta'] });
    await editor.menu('基準面', 'Merge Notes…');
    await editor.pick('utc-storage.md');
    await editor.applyReview();
    await done('Done');
    assert.deepEqual(readdirSync(sample.stores.tidetable).sort(), ['MEMORY.md', 'utc-storage.md']);
    assert.match(read(sample.stores.tidetable, 'utc-storage.md'), /in UTC[^]*above chart datum/);
  });

  it('deletes a note, and keeps the emptied index', async () => {
    await editor.menu('utc-storage', 'Delete Notes…');
    await editor.applyReview();
    await done('Done');
    assert.deepEqual(readdirSync(sample.stores.tidetable), ['MEMORY.md']);
    assert.doesNotMatch(index(), /utc-storage/);
  });

  it("merges a stranded store into the open folder's", async () => {
    await editor.menu('old-name', "Merge into Another Folder's Store…");
    await editor.pick('tidetable');
    await editor.applyReview();
    await done('Done');
    assert.match(index(), /image-sizes\.md/);
    assert.match(read(sample.stores.tidetable, 'image-sizes.md'), /cropped square/);
  });

  it('shows what an agent deleted since the last backup', async () => {
    await editor.menu('tidetable', 'Back Up Store');
    await done('Backed up');
    rmSync(path.join(sample.stores.tidetable, 'image-sizes.md'));
    await editor.menu('tidetable', 'What Changed Since the Last Backup');
    await editor.page.locator('.multiDiffEditor .view-line', { hasText: 'cropped' }).first().waitFor();
    await editor.runCommand('View: Close All Editor Groups');
  });

  it('adds a typed rule to the file that the agents read', async () => {
    await editor.runCommand('Memory Lens: Add a Rule or Memory');
    await editor.answer('One sentence', 'Never round a height.');
    await editor.pick('recommended');
    await editor.pick('Rules');
    await done('Done');
    assert.match(read(sample.projects.tidetable, 'AGENTS.md'), /ruff format`\.\n- Never round a height\.\n$/);
  });

  it('asks Codex to forget a line, in a note of its own', async () => {
    const notes = path.join(sample.stores.codex, 'extensions', 'ad_hoc', 'notes');
    const before = readdirSync(notes);
    const handbook = read(sample.stores.codex, 'MEMORY.md');
    await editor.openFile(path.join(sample.stores.codex, 'MEMORY.md'), handbook.split('\n').findIndex((line) => line.includes('Tide times are stored')) + 1);
    await editor.quickFix('Ask Codex to correct or forget this');
    await editor.pick('Forget it');
    await done('consolidat');
    assert.match(read(notes, readdirSync(notes).find((name) => !before.includes(name))), /Tide times are stored/);
    assert.equal(read(sample.stores.codex, 'MEMORY.md'), handbook);
  });

  it('installs the hook only once its preview is applied', async () => {
    const script = () => readdirSync(path.join(sample.home, '.memory-lens')).filter((name) => name.includes('hook'));
    await editor.runCommand('Memory Lens: Install the Claude Code Hook');
    await editor.line('PostToolUse').waitFor();
    assert.deepEqual([script(), existsSync(path.join(sample.home, '.claude', 'settings.json'))], [[], false]);
    await editor.applyReview();
    await waitUntil(() => existsSync(path.join(sample.home, '.claude', 'settings.json')));
    assert.notDeepEqual(script(), []);
  });
});
