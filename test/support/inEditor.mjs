import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import path from 'node:path';
import * as vscode from 'vscode';
import { samplePaths } from './sampleHome.mjs';
import { writeTree } from './scratch.mjs';

const PATIENCE_MS = 30_000;

assert.match(homedir(), /memory-lens-/, 'The editor suite runs only in a scratch home.');
export const sample = samplePaths(homedir());

export const read = (file) => readFileSync(file, 'utf8');
export const run = (command, ...args) => vscode.commands.executeCommand(`memoryLens.${command}`, ...args);
export const internals = () => vscode.extensions.getExtension('memory-lens.memory-lens').activate();

/** Repeats the assertions until they hold, since the editor does everything a moment later. */
export async function eventually(assertions) {
  for (const deadline = Date.now() + PATIENCE_MS; ; await new Promise((resolve) => setTimeout(resolve, 50))) {
    try {
      return await assertions();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

/** The rows under the path of labels, each as `{ node, item }`. A group's label is matched without its count. */
export async function rowsAt(provider, ...labels) {
  let parent;
  for (let depth = 0; ; depth++) {
    const rows = (await provider.getChildren(parent)).map((node) => ({ node, item: provider.getTreeItem(node) }));
    if (depth === labels.length) return rows;
    parent = rows.find(({ item }) => item.label.replace(/ \(\d+\)$/, '') === labels[depth])?.node;
    assert.ok(parent, `no row "${labels[depth]}" among ${rows.map(({ item }) => item.label)}`);
  }
}

export async function rowAt(provider, ...labels) {
  const row = (await rowsAt(provider, ...labels.slice(0, -1))).find(({ item }) => item.label === labels.at(-1));
  assert.ok(row, `no row "${labels.at(-1)}"`);
  return row;
}

export const labelsAt = async (provider, ...labels) => (await rowsAt(provider, ...labels)).map(({ item }) => item.label);

/** Writes a project and its store as an agent would, and waits until the sidebar has found them by itself. */
export async function newProject(name, memory, projectFiles = {}) {
  const project = path.join(sample.home, 'code', name);
  const store = path.join(sample.home, '.claude', 'projects', project.replace(/[^A-Za-z0-9]/g, '-'), 'memory');
  const known = JSON.parse(read(path.join(sample.home, '.claude.json')));
  writeTree(sample.home, { '.claude.json': JSON.stringify({ projects: { ...known.projects, [project]: {} } }) });
  writeTree(project, { '.git/HEAD': 'ref: refs/heads/main\n', ...projectFiles });
  writeTree(store, memory);
  const { tree } = (await internals()).lens;
  const { node } = await eventually(() => rowAt(tree, name));
  return { node, store, project, inStore: (file) => path.join(store, file), inProject: (file) => path.join(project, file) };
}

/** The notifications that `action` raises. The editor's API has no way to read them back. */
export async function messagesDuring(action) {
  const { notifier } = (await internals()).lens;
  const messages = [];
  notifier.show = function show(notify, message, offers) {
    messages.push(message);
    Object.getPrototypeOf(this).show.call(this, notify, message, offers);
  };
  try {
    await action();
  } finally {
    delete notifier.show;
  }
  return messages;
}

export const open = (file) => vscode.window.showTextDocument(vscode.Uri.file(file));

export async function type(editor, line, text) {
  assert.ok(await editor.edit((edit) => edit.insert(new vscode.Position(line, 0), text)));
}

export const diagnosticsOf = (uri, rule) => vscode.languages.getDiagnostics(uri)
  .filter(({ source, code }) => source === 'Memory Lens' && (rule ?? code.value) === code.value);

export const underlined = (document, rule) => diagnosticsOf(document.uri, rule).map(({ range }) => document.getText(range));

export const actionsAt = (document, line) =>
  vscode.commands.executeCommand('vscode.executeCodeActionProvider', document.uri, new vscode.Range(line, 0, line, 0), 'quickfix');

export async function chooseAction(document, line, title) {
  const action = await eventually(async () => {
    const actions = await actionsAt(document, line);
    const found = actions.find((one) => (title instanceof RegExp ? title.test(one.title) : one.title === title));
    assert.ok(found, `no action "${title}" among ${actions.map((one) => one.title)}`);
    return found;
  });
  if (action.edit) await vscode.workspace.applyEdit(action.edit);
  if (action.command) await vscode.commands.executeCommand(action.command.command, ...action.command.arguments);
}

/** Waits for the review that a running command opens, lets `inspect` at it, and applies it. */
export async function applyReview(running, inspect = () => {}) {
  const { review } = (await internals()).lens.changes;
  const showsDiff = () => vscode.window.tabGroups.activeTabGroup.activeTab?.input instanceof vscode.TabInputTextDiff;
  await eventually(() => assert.ok(review.getChildren().length > 0 && showsDiff(), 'a review is open'));
  try {
    await inspect(review);
    await run('review.apply');
  } finally {
    await run('review.discard');
  }
  await running;
}

export async function withSetting(key, value, action) {
  const update = (next) => vscode.workspace.getConfiguration().update(key, next, vscode.ConfigurationTarget.Global);
  await update(value);
  try {
    await action();
  } finally {
    await update(undefined);
  }
}

export async function closeEditors() {
  for (const document of vscode.workspace.textDocuments.filter(({ isDirty }) => isDirty)) {
    await vscode.window.showTextDocument(document);
    await vscode.commands.executeCommand('workbench.action.revertAndCloseActiveEditor');
  }
  await vscode.commands.executeCommand('workbench.action.closeAllEditors');
}
