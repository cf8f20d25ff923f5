import assert from 'node:assert/strict';
import { fileURLToPath } from 'node:url';
import fc from 'fast-check';
import { codex } from '../../../../src/core/agents/codex/index.ts';
import { parseDocument } from '../../../../src/core/document/document.ts';
import { runSteps } from '../../../../src/core/steps.ts';
import { readStore } from '../../../../src/core/store/snapshot.ts';
import { isGenerated, isStartRole } from '../../../../src/core/store/store.ts';
import { createNodeHost } from '../../../../src/node/nodeHost.ts';
import { memoryHost } from '../../../support/memoryHost.mjs';

describe("Codex's stores", () => {
  it('finds both versions, whether or not memory is on', () => {
    const host = memoryHost({ '/home/dev/.codex/memories': { folder: true }, '/home/dev/.codex/memories_v2': { folder: true } });
    assert.deepEqual(runSteps(codex.findStores(host, [])).stores.map(({ name, kind }) => [name, kind]), [['Codex', 'user'], ['Codex v2', 'user']]);
  });

  it('says where it looked when there is none, and takes an empty CODEX_HOME as unset', () => {
    assert.deepEqual(runSteps(codex.findStores(memoryHost({}, { env: { CODEX_HOME: '' } }), [])), {
      stores: [], searched: ['/home/dev/.codex/memories', '/home/dev/.codex/memories_v2'], problems: [],
    });
  });

  it('recognizes a folder by its summary alone', () => {
    const host = memoryHost({ '/a/memory_summary.md': '', '/b/MEMORY.md': '' });
    assert.deepEqual([codex.recognizeStore(host, '/a').kind, codex.recognizeStore(host, '/b')], ['folder', undefined]);
  });

  it('gives each file of a store its role', () => {
    const host = createNodeHost({ mayRunGit: () => false });
    const store = codex.recognizeStore(host, fileURLToPath(new URL('../../../fixtures/codex/sample-store', import.meta.url)));
    assert.deepEqual(
      readStore(host, store).files.map(({ role }) => role),
      ['handbook', 'extension', 'extension', 'summary', 'raw', 'rollout', 'rollout', 'rollout', 'skill'],
    );
  });

  it('hides plumbing', () => {
    for (const name of ['.git/notes.md', '.codex-baseline/MEMORY.md', 'phase2_workspace_diff.md', 'skills/a/run.sh', 'MEMORY.md.bak']) {
      assert.equal(codex.roleOf(name), undefined, name);
    }
  });

  it('situation 24: takes MEMORY.md as generated, and not as a file with a load limit', () => {
    assert.deepEqual([isGenerated(codex.roleOf('MEMORY.md')), isStartRole(codex.roleOf('MEMORY.md'))], [true, false]);
  });
});

describe("The budget of Codex's summary", () => {
  const budgetOf = (text, hasBom) => codex.budgetOf(undefined, parseDocument(text, hasBom));

  it('counts trimmed bytes, and no lines', () => {
    const { lines, size, cut } = budgetOf(`\n\n${'- r\n'.repeat(2500)}`);
    assert.deepEqual([lines, size, cut], [undefined, { used: 9999, max: 10_000, unit: 'bytes' }, undefined]);
  });

  it('marks the middle, and counts a BOM', () => {
    const text = `${'a'.repeat(4997)}消える😀${'z'.repeat(5000)}`;
    const { cut, loadedText } = budgetOf(text, true);
    assert.equal(text.slice(cut.start, cut.end), '消える😀');
    assert.equal(loadedText, `\ufeff${'a'.repeat(4997)}…4 tokens truncated…${'z'.repeat(5000)}`);
  });

  it('loses exactly the marked text, and never splits a character', () => {
    const pieces = fc.array(fc.constantFrom('a', 'é', '語', '😀'), { minLength: 1, maxLength: 9 });
    fc.assert(fc.property(pieces, fc.integer({ min: 10_001, max: 12_000 }), (characters, count) => {
      const text = characters.join('').repeat(Math.ceil(count / characters.length));
      const { cut, loadedText } = budgetOf(text);
      const ends = loadedText.split(/…\d+ tokens truncated…/);
      assert.deepEqual(ends, [text.slice(0, cut.start), text.slice(cut.end)]);
      for (const end of ends) assert.ok(Buffer.byteLength(end) > 4996 && Buffer.byteLength(end) <= 5000);
    }), { seed: 1, numRuns: 50 });
  });
});
