/** Long work that yields between small pieces, so that the editor can pause or cancel it there. */
export type Steps<Result> = Generator<void, Result, void>;

export function runSteps<Result>(steps: Steps<Result>): Result {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}
