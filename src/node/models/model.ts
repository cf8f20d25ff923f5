/** A language model that answers one prompt, wherever it runs. */
export interface TextModel {
  readonly name: string;
  /** A sentence on where the text goes, which the person sees before any is sent. */
  readonly destination: string;
  /** Throws a `Refusal` when this one prompt was declined or cut short, and a `ModelUnavailable` when no other would fare better. */
  ask(prompt: string, signal: AbortSignal): Promise<string>;
}

/** The model cannot be reached at all: it is not installed, not signed in, or out of quota. */
export class ModelUnavailable extends Error {
  override readonly name = 'ModelUnavailable';
}
