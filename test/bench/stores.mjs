import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { overgrownStore } from '../support/overgrownStore.mjs';
import { writeTree } from '../support/scratch.mjs';

/** A generated note has a quarter of a real one's size. */
const GENERATED_PARTS = 4;
const FRONTMATTER = /^---\r?\n.*?\n---\r?\n/s;

function notesIn(folder) {
  const files = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith('.md') && path.basename(name) !== 'MEMORY.md').sort();
  if (files.length === 0) throw new Error(`${folder} holds no Markdown notes.`);
  return files.map((name) => ({ name: path.basename(name), text: readFileSync(path.join(folder, name), 'utf8') }));
}

function generatedNotes(count) {
  const [first, ...others] = Array.from({ length: GENERATED_PARTS }, (_, seed) => Object.entries(overgrownStore({ notes: count, seed: seed + 1 })).slice(1));
  return first.map(([name, text], number) => ({ name, text: text + others.map((notes) => notes[number][1].replace(FRONTMATTER, '')).join('') }));
}

/** Fewer than all are taken at even distances, so that a small store has every author's wording. More than all are copies. */
function sample(notes, count) {
  return Array.from({ length: count }, (_, number) => notes[count < notes.length ? Math.floor((number * notes.length) / count) : number % notes.length]);
}

/** A store of `count` notes from `folder`, or of generated ones, as `{ relativePath: text }`. The index lists them all. */
export function storeOf(count, folder) {
  const files = new Map();
  const index = [];
  for (const { name, text } of folder ? sample(notesIn(folder), count) : generatedNotes(count)) {
    // A copy that sorted beside its original would be taken for an edit of it, and only partly read.
    const unique = files.has(name) ? `${files.size}_${name}` : name;
    const hook = /^description: *"?(.{0,70})/mu.exec(text)?.[1] ?? '';
    files.set(unique, text);
    index.push(`- [${unique.slice(0, -3).slice(0, 30)}](${encodeURI(unique)}) — ${hook}`);
  }
  return { 'MEMORY.md': `${index.join('\n')}\n`, ...Object.fromEntries(files) };
}

/** Writes a small project, and `files` as its store, where Claude Code would. */
export function writeProject(place, name, files) {
  const project = path.join(place.home, 'code', name);
  const store = path.join(place.home, '.claude', 'projects', project.replace(/[^A-Za-z0-9]/g, '-'), 'memory');
  writeTree(project, { 'CLAUDE.md': '# Rules\n\n- Never push to the main branch directly.\n', 'package.json': '{}\n', 'src/index.ts': '' });
  writeTree(store, { ...files, '../session.jsonl': `${JSON.stringify({ cwd: project })}\n` });
  spawnSync('git', ['init', '--quiet', project], { env: place.env });
  return { project, store };
}
