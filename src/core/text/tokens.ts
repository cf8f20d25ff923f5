/** Estimates tokens. It is passed in, because the real table takes a second to load. */
export type TokenCounter = (text: string) => number;
