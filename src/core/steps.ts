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
