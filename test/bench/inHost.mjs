import { appendFileSync, existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { setTimeout as pause } from 'node:timers/promises';
import * as vscode from 'vscode';

const KEYSTROKES = 200;
const KEYSTROKE_GAP_MS = 120;
/** Long enough for the editor's own start, and for the token table's. */
const SETTLE_MS = 8000;
const PATIENCE_MS = 60_000;
const SCHEDULER_FIGURES = '/proc/thread-self/schedstat';

const busyMs = () => performance.eventLoopUtilization().active;

/** How long this thread has been ready to run while other programs had every core. Only Linux tells. */
function queuedMs() {
  return existsSync(SCHEDULER_FIGURES) ? Number(readFileSync(SCHEDULER_FIGURES, 'utf8').split(' ')[1]) / 1e6 : 0;
}

/** Gives the time since it was made. */
function stopwatch() {
  const [queuedBefore, start, usage] = [queuedMs(), performance.now(), process.cpuUsage()];
  return () => {
    const { user, system } = process.cpuUsage(usage);
    return { wallMs: performance.now() - start, cpuMs: (user + system) / 1000, queuedMs: queuedMs() - queuedBefore };
  };
}

function nextEvent(event, isAwaited) {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(reject, PATIENCE_MS, new Error(`This never came about: ${isAwaited}`));
    const listener = event((value) => {
      if (!isAwaited(value)) return;
      clearTimeout(timer);
      listener.dispose();
      resolve(value);
    });
  });
}

async function tree({ lens }, sinceActivation) {
  const rows = await Promise.all((await lens.tree.getChildren()).map((node) => lens.tree.getTreeItem(node)));
  return { ...sinceActivation(), rows: rows.length, checked: lens.library.discovery.stores.filter((store) => lens.auditor.peek(store)).length };
}

/** Adds the time spent in the named methods to `total.ms`. */
function clock(total, methods) {
  for (const [owner, name] of methods) {
    const method = owner[name].bind(owner);
    owner[name] = (...args) => {
      const start = performance.now();
      const result = method(...args);
      total.ms += performance.now() - start;
      return result;
    };
  }
  return () => methods.forEach(([owner, name]) => delete owner[name]);
}

/** Types and deletes the digit that completes an HTTP status, so that each keystroke brings or removes an underline. */
async function typing({ lens }, index) {
  const editor = await vscode.window.showTextDocument(vscode.Uri.file(index));
  const opening = '- The site gave HTTP 20';
  const gap = new vscode.Position(0, opening.length);
  await editor.edit((edit) => edit.insert(new vscode.Position(0, 0), `${opening}\n`));
  await pause(SETTLE_MS);
  const isUnderlined = () => vscode.languages.getDiagnostics(editor.document.uri).some(({ code, range }) => code?.value === 'http-status' && range.start.line === 0);
  const work = { ms: 0 };
  const stopClock = clock(work, [[lens.library, 'fileOf'], [lens.auditor, 'checkFile']]);
  const strokes = [];
  for (let count = 0; count < KEYSTROKES; count++) {
    const adds = count % 2 === 0;
    const shown = nextEvent(vscode.languages.onDidChangeDiagnostics, () => isUnderlined() === adds).then(() => performance.now());
    const [start, busyBefore, workBefore] = [performance.now(), busyMs(), work.ms];
    await editor.edit((edit) => (adds ? edit.insert(gap, '0') : edit.delete(new vscode.Range(gap, gap.translate(0, 1)))));
    const [shownAt] = await Promise.all([shown, pause(KEYSTROKE_GAP_MS)]);
    strokes.push({ workMs: work.ms - workBefore, hostMs: busyMs() - busyBefore, underlineMs: shownAt - start });
  }
  stopClock();
  await vscode.commands.executeCommand('workbench.action.revertAndCloseActiveEditor');
  return strokes;
}

async function blocking(action) {
  const delays = monitorEventLoopDelay({ resolution: 1 });
  delays.enable();
  // The monitor counts from its first tick, and would miss a block at the very start.
  await pause(KEYSTROKE_GAP_MS);
  const [start, busyBefore] = [performance.now(), busyMs()];
  const result = await action();
  const ms = performance.now() - start;
  // The findings are handed to the editor afterwards.
  await pause(SETTLE_MS / 2);
  delays.disable();
  return { ...result, ms, hostMs: busyMs() - busyBefore, longestMs: delays.max / 1e6 };
}

/** Asks for a store's rows and those of its groups, as the editor does when they are unfolded. Its notes are first forgotten. */
async function unfold({ lens: { tree: view, library, auditor } }, storePath) {
  const node = (await view.getChildren()).find(({ store }) => store?.path === storePath);
  library.filesOnDisk.clear();
  library.snapshots.delete(storePath);
  library.changed(node.store);
  const rowsOf = async (parent) => {
    const children = await view.getChildren(parent);
    await Promise.all(children.map((child) => view.getTreeItem(child)));
    return children;
  };
  let rows = 0;
  for (const group of await rowsOf(node)) {
    await pause(KEYSTROKE_GAP_MS);
    rows += (await rowsOf(group)).length;
  }
  await auditor.check(node.store);
  return { rows };
}

async function audit({ lens: { library } }) {
  await vscode.commands.executeCommand('memoryLens.auditAll');
  return { files: library.loadedSnapshots.flatMap(({ files }) => files).length };
}

/** A file's own findings are cached on the file as read, so a file that is not read again is not checked again. */
async function changeOneFile({ lens: { library, auditor } }, storePath) {
  const before = new Set(library.loadedSnapshots.flatMap(({ files }) => files));
  const checked = nextEvent(auditor.onDidCheck, ({ snapshot }) => snapshot.files.some((file) => !before.has(file)));
  appendFileSync([...before].findLast(({ store, role }) => store.path === storePath && role === 'note').path, '\nFixed in commit 3f9a2c1.\n');
  await checked;
  return { readAgain: library.loadedSnapshots.flatMap(({ files }) => files).filter((file) => !before.has(file)).length };
}

/** After an audit of all stores, this reads and checks them all at once. */
async function refresh({ lens: { library, auditor } }) {
  const waiting = new Set(library.discovery.stores.map(({ path }) => path));
  const checked = nextEvent(auditor.onDidCheck, ({ snapshot }) => waiting.delete(snapshot.store.path) && waiting.size === 0);
  await vscode.commands.executeCommand('memoryLens.refresh');
  await checked;
}

async function previewCompress({ lens: { tree: view, changes } }, storePath) {
  const running = vscode.commands.executeCommand('memoryLens.compress', (await view.getChildren()).find(({ store }) => store?.path === storePath));
  await nextEvent(changes.review.onDidChangeTreeData, () => true);
  const files = changes.review.getChildren().length;
  await vscode.commands.executeCommand('memoryLens.review.discard');
  await running;
  return { files };
}

async function measure(internals, { sinceActivation, index, largeStore }) {
  return {
    activation: sinceActivation(),
    tree: await tree(internals, sinceActivation),
    strokes: await typing(internals, index),
    audit: await blocking(() => audit(internals)),
    change: await blocking(() => changeOneFile(internals, largeStore)),
    refresh: await blocking(() => refresh(internals)),
    unfolding: await blocking(() => unfold(internals, largeStore)),
    compress: await blocking(() => previewCompress(internals, largeStore)),
  };
}

/** Stands in front of the extension's own entry point, so that loading it can be timed too. */
export function activate(context) {
  const { resultFile, ...paths } = context.extension.packageJSON.bench;
  const entry = context.asAbsolutePath('dist/extension.js');
  const sinceActivation = stopwatch();
  const internals = createRequire(entry)(entry).activate(context);
  void measure(internals, { sinceActivation, ...paths })
    .catch((error) => ({ error: error.stack }))
    .then((result) => {
      writeFileSync(`${resultFile}.partial`, JSON.stringify(result));
      renameSync(`${resultFile}.partial`, resultFile);
    });
}
