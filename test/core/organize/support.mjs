import assert from 'node:assert/strict';
import { agents } from '../../../src/core/agents/index.ts';
import { linkGraphOf } from '../../../src/core/store/references.ts';
import { readStore } from '../../../src/core/store/snapshot.ts';
import { memoryHost } from '../../support/memoryHost.mjs';

export const ROOT = '/home/dev/.claude/projects/-w-old/memory';

export const note = (name, body = 'Plain facts.', fields = 'type: project') => `---\nname: ${name}\ndescription: About ${name}\n${fields}\n---\n\n${body}\n`;

export const lines = (...parts) => `${parts.flat().join('\n')}\n`;

export const times = (count, make) => Array.from({ length: count }, (_, number) => make(number));

/** A store of `files` in memory, with helpers that speak in paths relative to it. `outside` holds absolute paths. */
export function storeOf(files, { outside = {}, ...traits } = {}) {
  const inside = Object.entries(files).map(([name, value]) => [`${ROOT}/${name}`, value]);
  const host = memoryHost({ [ROOT]: { folder: true }, ...Object.fromEntries(inside), ...outside });
  const store = { agent: 'claude', kind: 'project', path: ROOT, name: 'old', project: { state: 'missing', folder: '/w/old' }, ...traits };
  const snapshot = () => readStore(host, store);
  return {
    host, store,
    at: (name) => `${ROOT}/${name}`,
    text: (name = 'MEMORY.md') => host.text(`${ROOT}/${name}`),
    allText: () => snapshot().files.map(({ document }) => document.text).join('\n'),
    budget: () => agents.claude.budgetOf(store, snapshot().startFile.document),
    apply(plan) {
      host.apply(plan);
      return plan;
    },
    assertAllReachable() {
      const current = snapshot();
      assert.deepEqual(current.files.filter((file) => !linkGraphOf(current).isReachable(file)).map(({ relativePath }) => relativePath), []);
    },
  };
}
