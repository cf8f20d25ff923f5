/** A request that is turned down on purpose. The message tells the person why, and what to do. */
export class Refusal extends Error {
  override readonly name = 'Refusal';
}
