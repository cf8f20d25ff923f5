import { LANGUAGES } from '../language/languages';

const NUMERIC_DATE = /(20\d\d)(?<![\d.]....) ?[-/.年년] ?(\d\d?) ?[-/.月월] ?(\d\d?)(?!\d)/g;
const NAMED_DATE = /\b(?:(\d\d?)(?:st|nd|rd|th)? ([A-Za-zÀ-ÿ]{3,12})|([A-Za-zÀ-ÿ]{3,12})\.? (\d\d?)(?:st|nd|rd|th)?),? (20\d\d)\b/g;
const MONTHS = LANGUAGES.flatMap(({ cues }) => cues.months?.map(({ source }, month) => ({ month, name: new RegExp(`^(?:${source})$`, 'i') })) ?? []);

function timeOf(year: string | undefined, month: number | undefined, day: string | undefined): number | undefined {
  const time = Date.UTC(Number(year), month ?? NaN, Number(day));
  return new Date(time).getUTCMonth() === month ? time : undefined;
}

/** The full dates in folded text, as milliseconds at midnight UTC. */
export function datesIn(text: string): number[] {
  const times: (number | undefined)[] = [];
  // `matchAll` would copy the pattern for every text.
  for (let match = NUMERIC_DATE.exec(text); match; match = NUMERIC_DATE.exec(text)) times.push(timeOf(match[1], Number(match[2]) - 1, match[3]));
  for (const [, dayFirst, monthSecond, monthFirst, daySecond, year] of / 20\d\d(?![-/\d])/.test(text) ? text.matchAll(NAMED_DATE) : []) {
    times.push(timeOf(year, MONTHS.find(({ name }) => name.test(monthSecond ?? monthFirst ?? ''))?.month, dayFirst ?? daySecond));
  }
  return times.filter((time) => time !== undefined);
}
