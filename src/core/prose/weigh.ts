/** The sum of the weights of the signs that are there. */
export function weigh<Sign extends string>(weights: Readonly<Record<Sign, number>>, signs: Readonly<Record<Sign, boolean>>): number {
  let score = 0;
  for (const sign in weights) if (signs[sign]) score += weights[sign];
  return score;
}
