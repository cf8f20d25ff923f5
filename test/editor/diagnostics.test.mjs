import assert from 'node:assert/strict';
import { readFileSync, rmSync, statSync, utimesSync } from 'node:fs';
import path from 'node:path';
import * as vscode from 'vscode';
import { planMergeNotes } from '../../src/core/organize/mergeNotes.ts';
import { planRenameNote } from '../../src/core/organize/renameNote.ts';
import { GITHUB_TOKEN } from '../support/fakeSecrets.mjs';
import {
  actionsAt, applyReview, chooseAction, closeEditors, diagnosticsOf, eventually, internals, messagesDuring, newProject, open, read, rowAt, run,
  sample, type, underlined, withSetting,
} from '../support/inEditor.mjs';
import { writeTree } from '../support/scratch.mjs';

const LONG_AGO = new Date('2020-01-01');

/** An old note, saved after a quick fix has removed the success log on `line`. */
async function savedWithoutLog(project, text, line) {
  const { inStore } = await newProject(project, { 'a.md': text });
  utimesSync(inStore('a.md'), LONG_AGO, LONG_AGO);
  const editor = await open(inStore('a.md'));
  await chooseAction(editor.document, line, /^Remove this success log/);
  await editor.document.save();
  return { inStore, editor };
}

describe('underlines', () => {
  afterEach(closeEditors);

  it('appear on unsaved text, in English and Japanese, and spare lessons', async () => {
    const editor = await open((await newProject('typing', { 'MEMORY.md': '# Memory\n' })).inStore('MEMORY.md'));
    await type(editor, 1, '- 🎉 Fixed in commit abc123.\n- テスト５５件PASS\n- 本番HTTP200\n- HTTP200だけで完成判定しない\n');
    await eventually(() => {
      assert.match(underlined(editor.document, 'commit-hash').join('|'), /^(commit )?abc123$/);
      assert.match(underlined(editor.document, 'test-count').join('|'), /５５件/);
      assert.deepEqual(diagnosticsOf(editor.document.uri, 'http-status').map(({ range }) => range.start.line), [3]);
    });
    assert.ok(editor.document.isDirty);
    await editor.edit((edit) => edit.delete(new vscode.Range(1, 0, 2, 0)));
    await eventually(() => assert.deepEqual(underlined(editor.document, 'commit-hash'), []));
  });

  it('appear in a store outside every known place, and in no other Markdown', async () => {
    const text = '- Fixed in commit abc1234.\n';
    writeTree(sample.home, { 'usb/notes/MEMORY.md': '- [A](a.md)\n', 'usb/notes/a.md': text, 'usb/repo/MEMORY.md': text, 'usb/repo/package.json': '{}', 'usb/repo/NEWS.md': text });
    const others = [path.join(sample.projects.shop, 'README.md'), path.join(sample.home, 'usb/repo/NEWS.md')];
    const documents = await Promise.all(others.map((file) => vscode.workspace.openTextDocument(file)));
    for (const file of ['usb/notes/a.md', 'usb/repo/MEMORY.md']) {
      const { document } = await open(path.join(sample.home, file));
      await eventually(() => assert.equal(underlined(document, 'commit-hash').length, 1));
    }
    assert.deepEqual(documents.flatMap(({ uri }) => diagnosticsOf(uri)), []);
  });

  it('mark the cut, and move it as lines are typed above', async () => {
    const editor = await open(path.join(sample.stores.shop, 'MEMORY.md'));
    const { uri } = editor.document;
    const cut = await eventually(() => diagnosticsOf(uri, 'not-loaded')[0] ?? assert.fail('no cut'));
    assert.deepEqual([cut.range.start.line, cut.severity], [200, vscode.DiagnosticSeverity.Error]);
    assert.match(cut.message, /200/);
    assert.equal(cut.code.target.path, 'memoryLens.openRuleDocs');
    assert.deepEqual((await vscode.commands.executeCommand('vscode.executeCodeLensProvider', uri)).map(({ range }) => range.start.line), [200]);
    await type(editor, 1, '- One more.\n');
    await eventually(() => assert.equal(underlined(editor.document, 'not-loaded')[0].split('\n').length, 3));
  });

  it("take each rule's severity from the settings", async () => {
    const { document } = await open((await newProject('severity', { 'MEMORY.md': '- 48 tests PASS\n' })).inStore('MEMORY.md'));
    const severities = () => diagnosticsOf(document.uri, 'test-count').map(({ severity }) => severity);
    await eventually(() => assert.deepEqual(severities(), [vscode.DiagnosticSeverity.Warning]));
    await withSetting('memoryLens.rules.test-count', 'error', () => eventually(() => assert.deepEqual(severities(), [vscode.DiagnosticSeverity.Error])));
    await withSetting('memoryLens.rules.test-count', 'off', () => eventually(() => assert.deepEqual(severities(), [])));
  });

  it('situation 25: stay dismissed through edits elsewhere, add no text, and can be reset', async () => {
    const text = '- Fixed in commit abc1234.\n- Reverted in commit 9f8e7d6.\n';
    const { inStore } = await newProject('dismissing', { 'MEMORY.md': text });
    const editor = await open(inStore('MEMORY.md'));
    const lines = () => diagnosticsOf(editor.document.uri, 'commit-hash').map(({ range }) => range.start.line);
    await chooseAction(editor.document, 0, 'Dismiss this commit-hash finding');
    await eventually(() => assert.deepEqual(lines(), [1]));
    assert.equal(editor.document.getText(), text);
    await type(editor, 0, '# Title\n');
    await eventually(() => assert.deepEqual(lines(), [2]));
    await run('resetDismissals');
    await eventually(() => assert.deepEqual(lines(), [1, 2]));
  });

  it('are dismissed on both sides of a contradiction at once', async () => {
    const { inStore } = await newProject('disagreeing', {
      'MEMORY.md': '- [A](a.md)\n- [B](b.md)\n', 'a.md': 'The coupon page is deployed.\n', 'b.md': 'The coupon page is not deployed.\n',
    });
    const documents = [(await open(inStore('b.md'))).document, (await open(inStore('a.md'))).document];
    const counts = () => documents.map(({ uri }) => diagnosticsOf(uri, 'contradiction').length);
    await run('auditAll');
    await eventually(() => assert.deepEqual(counts(), [1, 1]));
    await chooseAction(documents[1], 0, 'Dismiss this contradiction finding');
    await eventually(() => assert.deepEqual(counts(), [0, 0]));
    await run('resetDismissals');
    await eventually(() => assert.deepEqual(counts(), [1, 1]));
  });

  it('stay dismissed, without coming back for a moment, when the note is renamed and then merged', async () => {
    const { node: { store }, inStore } = await newProject('renaming', {
      'MEMORY.md': '- [A](a.md)\n- [C](c.md)\n', 'a.md': '- Fixed in commit abc1234.\n- Reverted in commit 9f8e7d6.\n', 'c.md': 'The router.\n',
    });
    const { changes } = (await internals()).lens;
    async function firstUnderlined(file) {
      const { document } = await open(inStore(file));
      await eventually(() => assert.notEqual(underlined(document, 'commit-hash').length, 0));
      return underlined(document, 'commit-hash');
    }
    await chooseAction((await open(inStore('a.md'))).document, 0, 'Dismiss this commit-hash finding');
    await applyReview(changes.run((host) => planRenameNote(host, store, inStore('a.md'), 'b').plan));
    assert.deepEqual(await firstUnderlined('b.md'), ['9f8e7d6']);
    await applyReview(changes.run((host) => planMergeNotes(host, store, [inStore('c.md'), inStore('b.md')], inStore('c.md'))));
    assert.deepEqual(await firstUnderlined('c.md'), ['9f8e7d6']);
    await run('resetDismissals');
  });

  it('follow other files: a dead link clears when the agent writes the note', async () => {
    const { store, inStore } = await newProject('linking', { 'MEMORY.md': '- [Router](router.md)\n' });
    const { document } = await open(inStore('MEMORY.md'));
    await eventually(() => assert.equal(underlined(document, 'dead-link').length, 1));
    writeTree(store, { 'router.md': 'Routes.\n' });
    await eventually(() => assert.deepEqual(underlined(document, 'dead-link'), []));
  });

  it('reach closed files once their store is audited', async () => {
    const { node, inStore } = await newProject('audited', { 'MEMORY.md': '- [A](a.md)\n', 'a.md': '48 tests PASS\n', 'b.md': 'Unlisted.\n' });
    const rules = (file) => diagnosticsOf(vscode.Uri.file(inStore(file))).map(({ code }) => code.value);
    assert.deepEqual(rules('a.md'), []);
    await run('auditStore', node);
    await eventually(() => assert.deepEqual([rules('a.md'), rules('b.md')], [['test-count'], ['unindexed-note']]));
    await run('clearAudit');
    await eventually(() => assert.deepEqual([rules('a.md'), rules('b.md')], [[], []]));
  });

  it('reach a secret in the script of a Codex skill, and stay when it is opened', async () => {
    const script = path.join(sample.stores.codex, 'skills/tidetable-migration/scripts/run.sh');
    writeTree(path.dirname(script), { 'run.sh': `TOKEN=${GITHUB_TOKEN}\n` });
    try {
      await run('auditStore', (await rowAt((await internals()).lens.tree, 'Codex')).node);
      await eventually(() => assert.equal(diagnosticsOf(vscode.Uri.file(script), 'secret').length, 1));
      const { document } = await open(script);
      await eventually(() => assert.deepEqual(underlined(document, 'secret'), [GITHUB_TOKEN]));
    } finally {
      await run('clearAudit');
      rmSync(path.dirname(script), { recursive: true });
    }
    await eventually(() => assert.deepEqual(diagnosticsOf(vscode.Uri.file(script)), []));
  });

  it('fix a secret in the buffer, and never repeat it', async () => {
    const secret = ['ghp', 'wWPw5k4aXcaT4fNP0UcnZwJUVFk6LO0pINUx'].join('_');
    const { inStore } = await newProject('secretive', { 'MEMORY.md': `- トークンは${secret}です\n` });
    const { document } = await open(inStore('MEMORY.md'));
    await eventually(() => assert.equal(diagnosticsOf(document.uri, 'secret').length, 1));
    assert.ok(!JSON.stringify([diagnosticsOf(document.uri), (await actionsAt(document, 0)).map(({ title }) => title)]).includes(secret));
    await chooseAction(document, 0, /redact/i);
    assert.ok(!document.getText().includes(secret));
    assert.ok(read(inStore('MEMORY.md')).includes(secret), 'a fix within the document is an ordinary unsaved edit');
  });

  it('find a password where another note repeats it, and redact both from either one', async () => {
    const { inStore } = await newProject('copied', { 'MEMORY.md': '- [DB](db.md) — Kx82mmQp9zでログイン\n', 'db.md': 'パスワード：Kx82mmQp9z\n' });
    const index = await open(inStore('MEMORY.md'));
    await eventually(() => assert.deepEqual(underlined(index.document, 'secret'), ['Kx82mmQp9z']));
    await chooseAction((await open(inStore('db.md'))).document, 0, /^Redact the secret in all 2 files$/);
    await eventually(() => assert.deepEqual([read(inStore('MEMORY.md')), read(inStore('db.md'))], ['- [DB](db.md) — [REDACTED]でログイン\n', 'パスワード：[REDACTED]\n']));
  });

  it('quote no password whose label is in another note, and neither do completions', async () => {
    const { inStore } = await newProject('quoted', {
      'db.md': 'password: Kx82mmQp9z\n', 'a.md': 'See [[Kx82mmQp9z]].\n\n[[\n', 'b.md': '---\ndescription: Opens with Kx82mmQp9z\n---\n',
    });
    const { uri } = (await open(inStore('a.md'))).document;
    await eventually(() => assert.match(diagnosticsOf(uri, 'dead-link').map(({ message }) => message).join(), /\[REDACTED\]/));
    const { items } = await vscode.commands.executeCommand('vscode.executeCompletionItemProvider', uri, new vscode.Position(2, 2));
    assert.equal(items.find(({ label }) => label.label === 'b').label.description, 'Opens with [REDACTED]');
  });

  it('stay off a note that was read in the wrong encoding, which is never saved for the person', async () => {
    const bytes = Buffer.concat([Buffer.from('- Always close the invoices '), Uint8Array.of(0x90, 0xbf, 0x8b, 0x81), Buffer.from('.\n- 48 tests pass\n')]);
    const { inStore } = await newProject('misread', { 'MEMORY.md': '- [A](a.md)\n', 'a.md': bytes });
    const editor = await open(inStore('a.md'));
    await eventually(() => assert.deepEqual(diagnosticsOf(editor.document.uri).map(({ code }) => code.value), ['unreadable']));
    await type(editor, 1, '- Typed.\n');
    editor.selection = new vscode.Selection(0, 0, 0, 0);
    assert.match((await messagesDuring(() => run('promoteToAgents'))).join(), /Nothing was changed.*Reopen it in its own encoding/);
    assert.deepEqual(readFileSync(inStore('a.md')), bytes);
  });

  it('leave a file its time when only their fixes are saved, and not when something is typed', async () => {
    const { inStore, editor } = await savedWithoutLog('aged', '- The coupon export is not deployed yet.\n\n## Search\n- 61 tests passed.\n- Carts expire.\n', 3);
    await eventually(() => assert.deepEqual([read(inStore('a.md')).includes('passed.'), statSync(inStore('a.md')).mtime], [false, LONG_AGO]));
    assert.equal(diagnosticsOf(editor.document.uri, 'stale-state').length, 1);
    await type(editor, 0, '- Rechecked.\n');
    assert.ok(await editor.document.save());
    await eventually(() => assert.deepEqual(diagnosticsOf(editor.document.uri, 'stale-state'), []));
  });

  it('do not hide from the editor that a clean-up changed the file on disk meanwhile', async () => {
    const { inStore, editor } = await savedWithoutLog('contested', '## Search\n- 61 tests passed.\n- Carts expire.\n', 1);
    await eventually(() => assert.deepEqual(statSync(inStore('a.md')).mtime, LONG_AGO));
    await type(editor, 0, 'Typed.\n');
    writeTree(path.dirname(inStore('a.md')), { 'a.md': '## Search\n- Carts expire.\n\nFrom the index: more.\n' });
    utimesSync(inStore('a.md'), LONG_AGO, LONG_AGO);
    assert.equal(await editor.document.save(), false);
    assert.match(read(inStore('a.md')), /From the index/);
  });

  it('follow the instruction file of a project that is not open, and the stores that repeat a rule', async () => {
    const [rule, other] = ['- Always sign the release tarball with the team key.\n', '- Never rename the billing queue without a migration.\n'];
    const here = await newProject('near', { 'a.md': rule + other }, { 'CLAUDE.md': rule });
    const there = await newProject('far', { 'a.md': other });
    await open(there.inStore('a.md'));
    const { document } = await open(here.inStore('a.md'));
    await run('refresh');
    const counts = () => ['already-promoted', 'duplicate'].map((id) => diagnosticsOf(document.uri, id).length);
    await eventually(() => assert.deepEqual(counts(), [1, 1]));
    writeTree(there.store, { 'a.md': '- Tiles are square.\n' });
    await eventually(() => assert.deepEqual(counts(), [1, 0]));
    writeTree(here.project, { 'CLAUDE.md': '- Other.\n' });
    await eventually(() => assert.deepEqual(counts(), [0, 0]));
  });

  it('follow a path as it is made and deleted, and go with their note', async () => {
    const [note, made] = [path.join(sample.stores.shop, 'paths.md'), path.join(sample.projects.shop, 'lib', 'pager.ts')];
    writeTree(sample.projects.shop, { 'lib/other.ts': '' });
    writeTree(sample.stores.shop, { 'paths.md': 'The pager lives in `lib/pager.ts`.\n\n- 48 tests pass\n' });
    const { document } = await open(note);
    await eventually(() => assert.equal(diagnosticsOf(document.uri, 'missing-path').length, 1));
    writeTree(path.dirname(made), { 'pager.ts': '' });
    await eventually(() => assert.deepEqual(diagnosticsOf(document.uri, 'missing-path'), []));
    rmSync(made);
    await eventually(() => assert.equal(diagnosticsOf(document.uri, 'missing-path').length, 1));
    rmSync(note);
    await eventually(() => assert.deepEqual(diagnosticsOf(document.uri), []));
    rmSync(path.dirname(made), { recursive: true });
  });

  it('cover instruction files, as they are typed', async () => {
    const claudeFile = path.join(sample.projects.shop, 'CLAUDE.md');
    const original = read(claudeFile);
    const editor = await open(claudeFile);
    await type(editor, 1, 'See @docs/missing.md and @types/node.\n');
    await eventually(() => assert.deepEqual(underlined(editor.document, 'dead-import'), ['@docs/missing.md']));
    await closeEditors();

    writeTree(sample.projects.shop, { 'AGENTS.md': '- Use tabs.\n' });
    const { document } = await open(path.join(sample.projects.shop, 'AGENTS.md'));
    await chooseAction(document, 0, /@AGENTS\.md/);
    assert.match(read(claudeFile), /^@AGENTS\.md$/m);
    await eventually(() => assert.deepEqual(diagnosticsOf(document.uri, 'hidden-instructions'), []));
    await run('undo');
    assert.equal(read(claudeFile), original);
    rmSync(document.uri.fsPath);
  });
});

describe('writing help', () => {
  let document;
  before(async () => {
    const text = '---\nname: a\ndescription: A\nstatus: \n---\nNever skip [[deploy-method]].\n\n[[\n';
    const { inStore } = await newProject('helping', { 'a.md': text, 'deploy_method.md': 'Blue-green.\n' });
    ({ document } = await open(inStore('a.md')));
  });
  after(closeEditors);

  const completions = async (line, character) =>
    (await vscode.commands.executeCommand('vscode.executeCompletionItemProvider', document.uri, new vscode.Position(line, character))).items.map(({ label }) => label.label);

  it('makes wikilinks clickable', async () => {
    const links = await vscode.commands.executeCommand('vscode.executeLinkProvider', document.uri);
    assert.deepEqual(links.map(({ range, target }) => [document.getText(range), path.basename(target.fsPath)]), [['deploy-method', 'deploy_method.md']]);
  });

  it('completes links and statuses', async () => {
    assert.ok((await completions(7, 2)).includes('deploy_method'));
    assert.ok((await completions(3, 8)).includes('ambiguous_recheck'));
  });

  it('completes only links that work, in place of the value that is there', async () => {
    const nfd = 'ガイド.md'.normalize('NFD');
    const { inStore } = await newProject('spelling', {
      'a.md': '---\nstatus: partial\n---\n[[\n[x](\n[g](ガイド.md)\n', 'deploy.md': '---\nname: blue-green\n---\n', 'sub/deploy.md': '', 'C# notes.md': '', '全角　空白.md': '', [nfd]: '',
    });
    const { uri } = (await open(inStore('a.md'))).document;
    const itemsAt = async (...place) => (await vscode.commands.executeCommand('vscode.executeCompletionItemProvider', uri, new vscode.Position(...place))).items
      .filter(({ label }) => label.label !== undefined);
    assert.deepEqual((await itemsAt(3, 2)).map(({ filterText }) => filterText).sort(), ['deploy blue-green', 'sub/deploy', 'ガイド', '全角　空白']);
    assert.ok((await itemsAt(4, 4)).some(({ label }) => label.label === '全角%E3%80%80空白.md'));
    const [{ range }] = await itemsAt(1, 8);
    assert.equal((range.replacing ?? range).end.character, 'status: partial'.length);
    assert.ok((await vscode.commands.executeCommand('vscode.executeLinkProvider', uri)).some(({ target }) => target?.fsPath === inStore(nfd)));
  });

  it("explains a line's class while the toggle is on", async () => {
    const hovers = async () => (await vscode.commands.executeCommand('vscode.executeHoverProvider', document.uri, new vscode.Position(5, 2)))
      .flatMap(({ contents }) => contents.map(({ value }) => value)).join();
    assert.doesNotMatch(await hovers(), /RULE/);
    await withSetting('memoryLens.showClasses', true, async () => assert.match(await hovers(), /RULE/));
  });
});
