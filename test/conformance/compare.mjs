import { isDeepStrictEqual } from 'node:util';

const EXCERPT_UNITS = 70;

function excerpts(one, other) {
  if (Array.isArray(one) && Array.isArray(other)) {
    const index = [...one, undefined].findIndex((item, position) => item !== other[position]);
    return [one, other].map((items) => `item ${index + 1} of ${items.length} on: ${JSON.stringify(items.slice(index, index + 3))}`);
  }
  if (typeof one !== 'string' || typeof other !== 'string') {
    return [one, other].map((value) => JSON.stringify(typeof value === 'string' ? value.slice(0, 2 * EXCERPT_UNITS) : value));
  }
  let offset = 0;
  while (one[offset] === other[offset]) offset++;
  return [one, other].map((text) => JSON.stringify(text.slice(Math.max(0, offset - EXCERPT_UNITS), offset + EXCERPT_UNITS)));
}

/** One message for each field in which the model and the agent differ, showing where they part. */
export function differencesBetween(predicted, observed) {
  return Object.keys(predicted).filter((field) => !isDeepStrictEqual(predicted[field], observed[field])).map((field) => {
    const [model, agent] = excerpts(predicted[field], observed[field]);
    return `${field}\n      model: ${model}\n      agent: ${agent}`;
  });
}

/** The lines that reached the model before, and no longer do. */
export function lostLines(before, after) {
  const linesOf = ({ instructions, memory = '' }) => `${instructions}\n${memory}`.split(/[\r\n]/).map((line) => line.trim());
  const remaining = new Set(['', ...linesOf(after)]);
  return linesOf(before).filter((line) => !remaining.has(line));
}
