type Slots = unknown[];

/** An object with many facts holds them itself, which is quicker than a weak map for each, and lets it drop them at once. */
export class FactKeeper {
  #working: Slots | undefined;
  #lasting: Slots | undefined;

  /** Undefined for any other object. */
  static slotsOf(key: object, isLasting: boolean): Slots | undefined {
    if (!(#working in key)) return undefined;
    return isLasting ? (key.#lasting ??= []) : (key.#working ??= []);
  }

  dropWorkingFacts(): void {
    this.#working = undefined;
  }
}

/** Stands for a fact whose value is undefined. */
const NOTHING = Symbol();
const slotsTaken = { working: 0, lasting: 0 };

function remember<Key extends object, Value>(compute: (key: Key) => Value, isLasting: boolean): (key: Key) => Value {
  let known: WeakMap<Key, unknown> | undefined;
  let slot: number | undefined;
  return (key) => {
    const slots = FactKeeper.slotsOf(key, isLasting);
    const found = slots ? slots[slot ??= slotsTaken[isLasting ? 'lasting' : 'working']++] : known?.get(key);
    if (found !== undefined) return (found === NOTHING ? undefined : found) as Value;
    const value = compute(key);
    if (slots) slots[slot as number] = value === undefined ? NOTHING : value;
    else (known ??= new WeakMap()).set(key, value === undefined ? NOTHING : value);
    return value;
  };
}

/** Computes a fact once for each immutable object, and forgets it with the object. */
export function memoize<Key extends object, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  return remember(compute, false);
}

/** For a fact of one part of an object, such as a paragraph of a document. It is forgotten with the object. */
export function memoizeByPart<Key extends object, Part, Value extends object>(compute: (key: Key, part: Part) => Value): (key: Key, part: Part) => Value {
  const knownOf = memoize<Key, Map<Part, Value>>(() => new Map());
  return (key, part) => {
    const known = knownOf(key);
    let value = known.get(part);
    if (!value) known.set(part, (value = compute(key, part)));
    return value;
  };
}

/** For a small fact that is kept when its document drops the others. It must hold no line or paragraph. */
export function memoizeLasting<Key extends FactKeeper, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  return remember(compute, true);
}
