/** Tells whether a value read from a stored file has the expected form. */
export type Check = (value: unknown) => boolean;

export const isString: Check = (value) => typeof value === 'string';
export const isNumber: Check = (value) => Number.isFinite(value);

export function optional(check: Check): Check {
  return (value) => value === undefined || check(value);
}

export function isListOf(check: Check): Check {
  return (value) => Array.isArray(value) && value.every((item) => check(item));
}

export function hasShape(fields: Readonly<Record<string, Check>>): Check {
  return (value) => typeof value === 'object' && value !== null
    && Object.entries(fields).every(([name, check]) => check((value as Record<string, unknown>)[name]));
}

/** Undefined when the bytes are not JSON. */
export function parseJson(bytes: Uint8Array): unknown {
  try {
    return JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    return undefined;
  }
}
