import assert from 'node:assert/strict';
import { rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import * as vscode from 'vscode';
import { chooseAction, closeEditors, eventually, internals, labelsAt, newProject, open, rowAt, rowsAt, run, sample, withSetting } from '../support/inEditor.mjs';
import { writeTree } from '../support/scratch.mjs';

const note = (type, body) => `---\nname: x\ndescription: About it\ntype: ${type}\n---\n\n${body}\n`;

describe('the sidebar', () => {
  it('takes a note out of "Recheck first" once its finding is dismissed', async () => {
    const { inStore } = await newProject('rechecked', { 'a.md': note('project', '2020-01-05: 観測点の移設は未検証。') });
    const { tree } = (await internals()).lens;
    assert.deepEqual(await labelsAt(tree, 'rechecked'), ['Recheck first (1)', 'project (1)']);
    await chooseAction((await open(inStore('a.md'))).document, 6, 'Dismiss this stale-state finding');
    await eventually(async () => assert.deepEqual(await labelsAt(tree, 'rechecked'), ['project (1)']));
    await run('resetDismissals');
    await closeEditors();
  });

  it('opens a file that is not UTF-8 from its row, which a filter hides', async () => {
    await newProject('encodings', { 'a.md': note('project', 'Tiles.'), 'sjis.md': Uint8Array.of(0x82, 0xa0) });
    const { tree } = (await internals()).lens;
    assert.equal((await rowAt(tree, 'encodings', 'sjis.md')).item.command.command, 'vscode.open');
    tree.setFilter({ label: 'notes', matches: (file) => file !== undefined });
    const labels = await labelsAt(tree, 'encodings').finally(() => tree.setFilter(undefined));
    assert.deepEqual(labels, ['project (1)']);
  });

  it('says when the settings of a project that is not open turn its store off', async () => {
    const { project } = await newProject('switched', { 'MEMORY.md': '- Tiles.\n' });
    const { tree } = (await internals()).lens;
    writeTree(project, { '.claude/settings.local.json': '{"autoMemoryEnabled": false}' });
    await eventually(async () => assert.match((await rowAt(tree, 'switched')).item.tooltip, /turned off[^]*autoMemoryEnabled in .*settings\.local\.json/));
  });

  it("shows no password in a note's fields, wherever its label is", async () => {
    await newProject('discreet', {
      'a.md': '---\ntype: project\nstatus: waiting on Zx81kqPw0d\n---\npassword: Zx81kqPw0d\n', 'b.md': '---\ntype: project\ndescription: Opens with Zx81kqPw0d\n---\n',
    });
    const { tree } = (await internals()).lens;
    await eventually(async () => {
      const shown = (await rowsAt(tree, 'discreet', 'project')).map(({ item }) => `${item.description} ${item.tooltip}`).join();
      assert.match(shown, /waiting on \[REDACTED\][^]*Opens with \[REDACTED\]/);
      assert.doesNotMatch(shown, /Zx81/);
    });
  });

  let tree;
  before(async () => { ({ tree } = (await internals()).lens); });

  it("names stores by their folders, with the open project's first and empty ones folded away", async () => {
    const labels = await labelsAt(tree);
    assert.equal(labels[0], 'shop');
    assert.equal(labels.at(-1), 'Empty stores (1)');
    for (const name of ['09_開発・アーカイブ', 'old-name', 'code-reviewer', 'Codex']) assert.ok(labels.includes(name), name);
    assert.deepEqual(await labelsAt(tree, 'Empty stores'), ['harbor-site']);
    assert.match((await rowAt(tree, 'old-name')).item.description, /^folder is missing/);
    assert.match((await rowAt(tree, 'code-reviewer')).item.description, /^subagent of shop/);
  });

  it('shows the index with its budget, then the notes by type, with their facts', async () => {
    assert.deepEqual((await labelsAt(tree, 'shop')).map((label) => label.replace(/ \(.*/, '')), ['MEMORY.md', 'Recheck first', 'user', 'feedback', 'project', 'reference']);
    assert.match((await rowAt(tree, 'shop', 'MEMORY.md')).item.description, /^2 entries never load · 202\/200 lines/);
    assert.ok((await labelsAt(tree, 'shop', 'Recheck first')).includes('deploy-method'));
    await eventually(async () => {
      const { item } = await rowAt(tree, 'shop', 'project', 'deploy-method');
      assert.match(item.description, /^undeployed_at_capture · \d+ B · 3 months · ≈\d+ tokens · Deploy method$/);
      assert.match(item.tooltip, /Problems: [2-9]/);
      assert.equal(item.command.arguments[0].fsPath, vscode.Uri.file(path.join(sample.stores.shop, 'deploy-method.md')).fsPath);
    });
  });

  it("situation 22: shows Codex's files by role as generated, and its task groups by project", async () => {
    const rows = await rowsAt(tree, 'Codex');
    assert.deepEqual(rows.slice(0, 4).map(({ item }) => item.label), ['memory_summary.md', 'MEMORY.md', 'raw_memories.md', 'Rollout summaries (3)']);
    assert.match(rows[1].item.description, /generated/);
    assert.deepEqual(await labelsAt(tree, 'Codex', 'MEMORY.md'), ['tidetable (1)', 'harbor-site (1)']);
  });

  it('follows an agent that starts a store, then adds, rewrites and deletes notes', async () => {
    const { store, inStore } = await newProject('fresh', { 'MEMORY.md': '- [A](a.md)\n', 'a.md': note('user', 'A.') });
    writeTree(store, { 'deep/b.md': note('project', 'B.'), '.git/c.md': 'plumbing' });
    await eventually(async () => assert.deepEqual(await labelsAt(tree, 'fresh', 'project'), ['b']));
    assert.match((await rowAt(tree, 'fresh', 'project', 'b')).item.description, /^deep\/ · /);
    writeFileSync(inStore('a.md'), note('feedback', 'A.'));
    rmSync(inStore('deep'), { recursive: true });
    await eventually(async () => assert.deepEqual(await labelsAt(tree, 'fresh'), ['MEMORY.md', 'feedback (1)']));
  });

  it('sorts by the setting', async () => {
    await newProject('sorted', { 'a.md': note('user', 'Short.'), 'b.md': note('user', 'A good deal longer than that.') });
    assert.deepEqual(await labelsAt(tree, 'sorted', 'user'), ['a', 'b']);
    await withSetting('memoryLens.sortBy', 'size', () => eventually(async () => assert.deepEqual(await labelsAt(tree, 'sorted', 'user'), ['b', 'a'])));
  });

  it('lists extra folders from the setting', async () => {
    writeTree(sample.home, { 'elsewhere/team notes/MEMORY.md': '- One line.\n' });
    await withSetting('memoryLens.extraFolders', ['~/elsewhere'], () => eventually(() => rowAt(tree, 'team notes')));
  });

  it('names a broken config file, and keeps working', async () => {
    writeTree(sample.home, { '.memory-lens/config.json': '{ "sortBy": ' });
    await run('refresh');
    assert.match((await labelsAt(tree))[0], /config\.json: It is not a JSON object/);
    await rowAt(tree, 'shop');
    rmSync(path.join(sample.home, '.memory-lens/config.json'));
    await eventually(async () => assert.equal((await labelsAt(tree))[0], 'shop'));
  });
});

describe('the "Loaded at start" view', () => {
  it('lists what each agent loads, in order, and follows the disk', async () => {
    const { contextTree } = await internals();
    assert.deepEqual((await labelsAt(contextTree, 'Claude Code')).slice(0, 3), [path.join('~', '.claude', 'CLAUDE.md'), 'CLAUDE.md', 'MEMORY.md']);
    assert.match((await rowAt(contextTree, 'Claude Code', 'MEMORY.md')).item.description, /^lines 1–200 of 202/);
    await eventually(async () => assert.match((await rowAt(contextTree, 'Claude Code')).item.description, /^≈[\d.]+k tokens$/));

    writeTree(sample.projects.shop, { 'AGENTS.md': '- Use tabs.\n' });
    await eventually(async () => assert.match((await rowAt(contextTree, 'Claude Code', 'Not loaded', 'AGENTS.md')).item.description, /CLAUDE\.md/));
    await rowAt(contextTree, 'Codex', 'AGENTS.md');
    rmSync(path.join(sample.projects.shop, 'AGENTS.md'));
  });

  it('opens the loaded text, which ends at the cut', async () => {
    await run('showLoadedText', (await rowAt((await internals()).contextTree, 'Claude Code')).node);
    const { document } = vscode.window.activeTextEditor;
    assert.equal(document.uri.scheme, 'memory-lens');
    assert.match(document.getText(), /Answer in the language[^]*make test[^]*Deploy method/);
    assert.doesNotMatch(document.getText(), /Refund approval/);
  });
});
