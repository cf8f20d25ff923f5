import assert from 'node:assert/strict';
import { statSync, utimesSync } from 'node:fs';
import path from 'node:path';
import * as vscode from 'vscode';
import { GITHUB_TOKEN } from '../support/fakeSecrets.mjs';
import {
  actionsAt, applyReview, chooseAction, closeEditors, eventually, internals, messagesDuring, newProject, open, read, run, underlined, withSetting,
} from '../support/inEditor.mjs';
import { FAIR, LOSSY, NOTE, tagged } from '../support/rewriting.mjs';

const LOGS = '# Memory\n\n- 48 tests PASS\n- 予約をサーバー側に移した（d83b7e0）。\n- The leak was fixed in 1c7d4f8 by closing the cursor.\n- 52/52 pass locally, not deployed yet.\n';
const CLEAN = LOGS.replace('- 48 tests PASS\n', '').replace('（d83b7e0）', '');

/** A model as the editor's API hands it out. */
function scriptedChat(answer) {
  const prompts = [];
  return {
    prompts, name: 'Scripted', vendor: 'tests', maxInputTokens: 10_000,
    countTokens: async (text) => text.length,
    async sendRequest([message], options, token) {
      prompts.push(message.content[0].value);
      const text = await answer(prompts.at(-1), token);
      return { text: (async function* fragments() { yield* [text.slice(0, 9), text.slice(9)]; })() };
    },
  };
}

/** Starts the command, and picks the first model in its list. */
async function startWith(chat, subject) {
  const running = run('compressWithModel', subject, undefined, [chat]);
  await eventually(async () => {
    if (chat.prompts.length === 0) await vscode.commands.executeCommand('workbench.action.acceptSelectedQuickOpenItem');
    assert.ok(chat.prompts.length > 0, 'the model was asked');
  });
  return { running };
}

const rowsOf = (review) => review.getChildren().map((change) => [path.basename(change.path), review.getTreeItem(change).checkboxState === vscode.TreeItemCheckboxState.Checked]);

describe('compression', () => {
  afterEach(closeEditors);

  it('shows the sizes, backs up, and keeps the time of each file', async () => {
    const { node, inStore } = await newProject('squeeze', { 'MEMORY.md': `${LOGS}- [A](a.md)\n`, 'a.md': LOGS });
    utimesSync(inStore('a.md'), 1e9, 1e9);
    await applyReview(run('compress', node), async (review) => {
      assert.match(review.view.message, /Compress 2 files[^]*Loaded at every start: .*tokens[^]*Loaded on demand: .*tokens/);
      assert.deepEqual(review.session.plan.backUp, [node.store.path]);
    });
    assert.deepEqual([read(inStore('a.md')), Math.floor(statSync(inStore('a.md')).mtimeMs / 1000)], [CLEAN, 1e9]);
  });

  it('offers removal where it is safe and a mark elsewhere, as edits of the buffer', async () => {
    const { inStore } = await newProject('fixes', { 'MEMORY.md': LOGS });
    const { document } = await open(inStore('MEMORY.md'));
    await chooseAction(document, 4, 'Mark as true at the time');
    await chooseAction(document, 3, 'Remove this one-off value');
    await chooseAction(document, 2, 'Remove this success log');
    assert.equal(document.getText(), CLEAN.replace('cursor.', 'cursor (true at the time).'));
    assert.equal(read(inStore('MEMORY.md')), LOGS);
    await eventually(() => assert.deepEqual(underlined(document, 'commit-hash'), []));
  });

  it('fixes the whole file from the menu and from Fix All', async () => {
    const { inStore } = await newProject('fix-all', { 'MEMORY.md': LOGS, 'a.md': LOGS });
    const index = (await open(inStore('MEMORY.md'))).document;
    await chooseAction(index, 2, /^Remove all success logs/);
    const note = (await open(inStore('a.md'))).document;
    await vscode.commands.executeCommand('editor.action.fixAll');
    await eventually(() => assert.deepEqual([index.getText(), note.getText()], [CLEAN, CLEAN]));
  });

  it("offers no edit of Codex's files", async () => {
    const { lens } = await internals();
    const store = lens.library.discovery.stores.find(({ agent }) => agent === 'codex');
    const editor = await open(path.join(store.path, 'MEMORY.md'));
    await editor.edit((edit) => edit.insert(new vscode.Position(0, 0), '- 48 tests PASS\n\n'));
    await eventually(() => assert.ok(underlined(editor.document, 'test-count').some((text) => text.includes('48'))));
    assert.deepEqual((await actionsAt(editor.document, 0)).filter(({ edit }) => edit), []);
    assert.match((await messagesDuring(() => run('compress', editor.document.uri)))[0], /generates this memory/);
  });

  it('rewrites with a model, leaves a failed rewrite unticked, and sends no secret', async () => {
    const notes = { 'a.md': NOTE, 'b.md': `${NOTE}\nBee.\n`, 'c.md': `${NOTE}${GITHUB_TOKEN}\n` };
    const { node, inStore } = await newProject('meaning', { 'MEMORY.md': '# Memory\n', ...notes });
    const chat = scriptedChat((prompt) => tagged(prompt.includes('Bee.') ? LOSSY : FAIR));
    await applyReview((await startWith(chat, node)).running, (review) => {
      assert.deepEqual(rowsOf(review), [['a.md', true], ['b.md', false]]);
      assert.match(review.view.message, /b\.md: Line 6 of the original: .*not deployed yet[^]*c\.md was not rewritten\. It holds a secret/);
    });
    assert.deepEqual(Object.keys(notes).map((name) => read(inStore(name))), [FAIR, notes['b.md'], notes['c.md']]);
    assert.deepEqual(chat.prompts.map((prompt) => prompt.includes(GITHUB_TOKEN)), [false, false]);
  });

  it('says so when the model is not allowed, and cancels one that does not answer in time', async () => {
    const { node, inStore } = await newProject('silent', { 'MEMORY.md': '# Memory\n', 'a.md': NOTE, 'b.md': NOTE });
    const messagesWith = (chat) => messagesDuring(async () => (await startWith(chat, node)).running);
    const denied = scriptedChat(() => { throw vscode.LanguageModelError.NoPermissions('No consent.'); });
    assert.deepEqual([await messagesWith(denied), denied.prompts.length], [['Scripted gave no answer: No consent.'], 1]);
    const tokens = [];
    await withSetting('memoryLens.compress.timeoutSeconds', 0.2, async () => {
      assert.match((await messagesWith(scriptedChat((prompt, token) => new Promise(() => tokens.push(token)))))[0], /No answer came/);
    });
    assert.deepEqual([tokens.map((token) => token.isCancellationRequested), read(inStore('a.md'))], [[true, true], NOTE]);
  });

  it('copies the prompt, and checks what is pasted back', async () => {
    const { inStore } = await newProject('pasting', { 'MEMORY.md': '# Memory\n', 'a.md': NOTE, 'c.md': `${NOTE}${GITHUB_TOKEN}\n` });
    assert.match((await messagesDuring(() => run('copyCompressionPrompt', vscode.Uri.file(inStore('c.md')))))[0], /holds a secret/);
    await open(inStore('a.md'));
    await run('copyCompressionPrompt');
    assert.ok((await vscode.env.clipboard.readText()).includes(NOTE));
    assert.match((await messagesDuring(() => run('checkRewrite')))[0], /Copy the model's rewrite/);
    for (const [pasted, isTicked, saved] of [[LOSSY, false, NOTE], [FAIR, true, FAIR]]) {
      await vscode.env.clipboard.writeText(pasted);
      await applyReview(run('checkRewrite', vscode.Uri.file(inStore('a.md'))), (review) => assert.deepEqual(rowsOf(review), [['a.md', isTicked]]));
      assert.equal(read(inStore('a.md')), saved);
    }
  });
});
