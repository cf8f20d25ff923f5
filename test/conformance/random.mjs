import { createHash } from 'node:crypto';

/** Choices that depend on the seed alone, so that any layout can be built again. */
export function randomFrom(seed) {
  let draws = 0;
  const next = () => createHash('sha256').update(`${seed} ${draws++}`).digest().readUInt32BE() / 2 ** 32;
  const between = (min, max) => min + Math.floor(next() * (max - min + 1));
  return {
    between,
    chance: (probability) => next() < probability,
    pick: (choices) => choices[between(0, choices.length - 1)],
    some: (choices, probability) => choices.filter(() => next() < probability),
    times: (min, max, make) => Array.from({ length: between(min, max) }, (_, index) => make(index)),
  };
}
