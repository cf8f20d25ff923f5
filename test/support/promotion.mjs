import assert from 'node:assert/strict';
import { agents } from '../../src/core/agents/index.ts';
import { DEFAULT_CONFIG } from '../../src/core/config.ts';
import { parseDocument } from '../../src/core/document/document.ts';
import { parseTarget, planPromotion } from '../../src/core/promote/index.ts';
import { memoryHost } from './memoryHost.mjs';

export const PROJECT = '/work/shop';
export const STORE = '/home/dev/.claude/projects/-work-shop/memory';
export const CODEX = '/home/dev/.codex/memories';
export const claudeStore = { agent: 'claude', kind: 'project', path: STORE, name: 'shop', project: { state: 'known', folder: PROJECT } };
export const codexStore = { agent: 'codex', kind: 'user', path: CODEX, name: 'Codex', project: { state: 'none' } };

/** `./x` lies in the project, `~/x` in the home folder, and a bare name in Claude Code's store. */
export function at(name) {
  if (name.startsWith('/')) return name;
  return name.startsWith('./') ? PROJECT + name.slice(1) : name.startsWith('~/') ? `/home/dev${name.slice(1)}` : `${STORE}/${name}`;
}

/** A project with a store. Places are written as on the command line: `MEMORY.md:2-3`. */
export function shop(files = {}, options = {}) {
  const all = { './.git': { folder: true }, '~/.claude': { folder: true }, 'MEMORY.md': '- Never push to main.\n', ...files };
  const host = memoryHost(Object.fromEntries(Object.entries(all).map(([name, value]) => [at(name), value])), options);
  const text = (name) => host.text(at(name));

  function source(place) {
    const [, name, first, last = first] = /^(.*?)(?::(\d+)(?:-(\d+))?)?$/.exec(place);
    const { lines } = parseDocument((text(name) ?? '').replace(/^\ufeff/, ''));
    const span = first && { start: lines[first - 1].start, end: lines[last - 1].end };
    return { path: at(name), store: at(name).startsWith(CODEX) ? codexStore : claudeStore, span };
  }

  const plan = (place = 'MEMORY.md:1', to = 'auto', { paths, store, ...rest } = {}) =>
    planPromotion(host, DEFAULT_CONFIG, { source: { ...source(place), ...store && { store } }, target: parseTarget(to, paths), ...rest });

  function promote(...request) {
    const made = plan(...request);
    host.apply(made);
    return made;
  }

  const instructions = (agent, folder = PROJECT) => agents[agent].loadContext(host, at(folder)).files.filter(({ role }) => role === 'instructions');
  const timesLoaded = (agent, words, folder) => instructions(agent, folder).map((file) => file.text).join('\n').split(words).length - 1;
  return { host, text, source, plan, promote, instructions, timesLoaded };
}

export function refusalOf(action) {
  let refusal;
  assert.throws(action, (error) => (refusal = error).name === 'Refusal');
  return refusal;
}
