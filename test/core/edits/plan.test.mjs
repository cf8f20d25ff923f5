import assert from 'node:assert/strict';
import fc from 'fast-check';
import { acceptFiles } from '../../../src/core/edits/plan.ts';

function accepted(needsByPath, chosen) {
  const plan = { title: 'Change', changes: Object.entries(needsByPath).map(([path, needs]) => ({ path, needs })) };
  return acceptFiles(plan, new Set(chosen)).changes.map(({ path }) => path);
}

describe('accepting some files of a plan', () => {
  it('keeps the writing order', () => assert.deepEqual(accepted({ a: [], b: undefined, c: [] }, 'cb'), ['b', 'c']));

  it('drops a change that needs a rejected file, however indirectly', () => assert.deepEqual(accepted({ a: [], b: ['a'], c: ['b'], d: [] }, 'bcd'), ['d']));

  it('takes files that need each other together or not at all', () => {
    assert.deepEqual(['ab', 'a'].map((chosen) => accepted({ a: ['b'], b: ['a'] }, chosen)), [['a', 'b'], []]);
  });

  it('keeps exactly the chosen changes from which no need leads to a rejected one', () => {
    const paths = [...'abcde'];
    const someOf = fc.subarray([...paths, 'unplanned']);
    fc.assert(fc.property(fc.record(Object.fromEntries(paths.map((path) => [path, someOf]))), someOf, (needs, chosen) => {
      const isSafe = (path) => {
        const reached = new Set([path]);
        for (const step of reached) for (const needed of needs[step] ?? []) reached.add(needed);
        return [...reached].every((step) => step === 'unplanned' || chosen.includes(step));
      };
      assert.deepEqual(accepted(needs, chosen), paths.filter(isSafe));
    }), { seed: 1, numRuns: 500 });
  });
});
