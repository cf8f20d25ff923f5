import { existsSync, mkdirSync, mkdtempSync, realpathSync, rmSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { has } from './system.mjs';

const roots = [];
process.on('exit', () => roots.forEach((root) => rmSync(root, { recursive: true, force: true, maxRetries: 3 })));

/** The environment for anything that runs the product: a scratch home, and none of the machine's agent settings. */
export function scratchEnv(home, extra = {}) {
  const foreign = /^(CLAUDE|ANTHROPIC|CODEX|OPENAI|MEMORY_LENS|XDG_|VSCODE_|LC_|LANGUAGE$|FORCE_COLOR$|CI$)/i;
  const inherited = Object.entries(process.env).filter(([name]) => !foreign.test(name));
  return { ...Object.fromEntries(inherited), HOME: home, USERPROFILE: home, LANG: 'C.UTF-8', ...extra };
}

/** Wine reports success and makes nothing, and a test could then pass without its link. */
function makeLink(target, file) {
  if (!has('links')) throw new Error('This system makes no links. Define the test with itWith(\'links\').');
  // Windows has two kinds of link. Left to choose, Node throws on a target that loops.
  const destination = path.resolve(file, '..', target);
  symlinkSync(target, file, existsSync(destination) && statSync(destination).isDirectory() ? 'dir' : 'file');
}

/** Writes files under `root`. A value is text, bytes, `{ link }` or `{ folder: true }`. */
export function writeTree(root, files) {
  for (const [name, value] of Object.entries(files)) {
    const file = path.resolve(root, name);
    mkdirSync(value.folder ? file : path.dirname(file), { recursive: true });
    if (typeof value === 'string' || value instanceof Uint8Array) writeFileSync(file, value);
    else if (value.link) makeLink(value.link, file);
  }
}

/** A temporary folder with an empty `home` in it, removed when the process ends. */
export function scratch(files = {}) {
  const root = realpathSync.native(mkdtempSync(path.join(tmpdir(), 'memory-lens-')));
  roots.push(root);
  const home = path.join(root, 'home');
  writeTree(root, { home: { folder: true }, ...files });
  return { root, home, env: scratchEnv(home), at: (...parts) => path.join(root, ...parts), write: (more) => writeTree(root, more) };
}
