import assert from 'node:assert/strict';
import fc from 'fast-check';
import { answerOf, memoizeSteps, runSteps } from '../../src/core/steps.ts';

const LENGTH = 5;

function counter(failsAt) {
  const done = [];
  const countTo = memoizeSteps(function* ({ length }) {
    for (let step = 0; step < length; step++) {
      if (step === failsAt) throw new Error('broken');
      done.push(step);
      yield;
    }
    return length;
  });
  return { done, countTo };
}

describe('shared steps', () => {
  it('are done once, however the callers take turns or give up', () => {
    fc.assert(fc.property(fc.array(fc.nat(3), { maxLength: 2 * LENGTH }), (turns) => {
      const [{ done, countTo }, key] = [counter(), { length: LENGTH }];
      const callers = Array.from({ length: 4 }, () => countTo(key));
      const answers = turns.map((caller) => callers[caller].next().value).filter((value) => value !== undefined);
      assert.deepEqual(new Set([...answers, runSteps(countTo(key))]), new Set([LENGTH]));
      assert.deepEqual(done, [0, 1, 2, 3, 4]);
    }), { seed: 6 });
  });

  it('fail for every caller, and not only the one that met the fault', () => {
    const [{ countTo }, key] = [counter(2), { length: LENGTH }];
    const waiting = countTo(key);
    waiting.next();
    assert.throws(() => runSteps(countTo(key)), /broken/);
    assert.throws(() => runSteps(waiting), /broken/);
  });
});

describe('an answer from outside the process', () => {
  it('is awaited by a runner that can wait, and else blocks', async () => {
    const ask = () => answerOf(() => 'blocked', async () => 'awaited');
    const steps = ask();
    await steps.next().value();
    assert.deepEqual([steps.next().value, runSteps(ask())], ['awaited', 'blocked']);
  });
});
