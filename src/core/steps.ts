import { memoize } from './memoize';

/** Waits for something outside the process. Only a runner that shares its thread calls it. */
export type Wait = () => Promise<void>;

/** Long work that yields between small pieces, so that the editor can pause or cancel it there. */
export type Steps<Result> = Generator<Wait | undefined, Result, void>;

export function runSteps<Result>(steps: Steps<Result>): Result {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

/** An answer from outside the process: `awaited` where the runner can wait, and else `blocking`. */
export function* answerOf<Answer>(blocking: () => Answer, awaited: () => Promise<Answer>): Steps<Answer> {
  let known: { readonly answer: Answer } | undefined;
  yield async () => {
    known = { answer: await awaited() };
  };
  return known ? known.answer : blocking();
}

/** Like `memoize`. Callers that ask at the same time carry on one run between them, and so does one that follows a cancelled caller. */
export function memoizeSteps<Key extends object, Result>(compute: (key: Key) => Steps<Result>): (key: Key) => Steps<Result> {
  const runOf = memoize<Key, { steps?: Steps<Result>; done?: { readonly value: Result } }>(() => ({}));
  return function* (key) {
    const run = runOf(key);
    while (!run.done) {
      const steps = run.steps ?? compute(key);
      // A run that throws is not kept, so every caller meets the fault.
      run.steps = undefined;
      const step = steps.next();
      if (step.done) {
        run.done = step;
      } else {
        run.steps = steps;
        yield step.value;
      }
    }
    return run.done.value;
  };
}
