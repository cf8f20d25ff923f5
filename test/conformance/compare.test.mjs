import assert from 'node:assert/strict';
import { differencesBetween, lostLines } from './compare.mjs';

describe('the comparison of model and agent', () => {
  it('reports another order, a missing file and a single changed character', () => {
    const predicted = { paths: ['a', 'b'], memory: '語😀' };
    assert.deepEqual(differencesBetween(predicted, structuredClone(predicted)), []);
    for (const change of [{ paths: ['b', 'a'] }, { paths: ['a'] }, { paths: ['a', 'b', 'c'] }, { memory: '語' }, { memory: undefined }]) {
      assert.equal(differencesBetween(predicted, { ...predicted, ...change }).length, 1);
    }
  });

  it('reports a line that stopped loading, and not one that moved', () => {
    assert.deepEqual(lostLines({ instructions: 'a\r\nb', memory: 'c' }, { instructions: 'c\na' }), ['b']);
  });
});
