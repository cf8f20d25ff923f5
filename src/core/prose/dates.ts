import { LANGUAGES } from '../language/languages';

const NUMERIC_DATE = /(?<![\d.])(20\d\d) ?[-/.年년] ?(\d\d?) ?[-/.月월] ?(\d\d?)(?!\d)/g;
const NAMED_DATE = /\b(?:(\d\d?)(?:st|nd|rd|th)? ([A-Za-zÀ-ÿ]{3,12})|([A-Za-zÀ-ÿ]{3,12})\.? (\d\d?)(?:st|nd|rd|th)?),? (20\d\d)\b/g;
const MONTHS = LANGUAGES.flatMap(({ cues }) => cues.months?.map(({ source }, month) => ({ month, name: new RegExp(`^(?:${source})$`, 'i') })) ?? []);

function timeOf(year: number, month: number | undefined, day: number): number[] {
  if (month === undefined) return [];
  const time = Date.UTC(year, month, day);
  return new Date(time).getUTCMonth() === month ? [time] : [];
}

/** The full dates in folded text, as milliseconds at midnight UTC. */
export function datesIn(text: string): number[] {
  if (!/20\d\d/.test(text)) return [];
  const numeric = [...text.matchAll(NUMERIC_DATE)].flatMap(([, year, month, day]) => timeOf(Number(year), Number(month) - 1, Number(day)));
  const named = (/ 20\d\d(?![-/\d])/.test(text) ? [...text.matchAll(NAMED_DATE)] : []).flatMap(([, dayFirst, monthSecond, monthFirst, daySecond, year]) => {
    const month = MONTHS.find(({ name }) => name.test(monthSecond ?? monthFirst ?? ''))?.month;
    return timeOf(Number(year), month, Number(dayFirst ?? daySecond));
  });
  return [...numeric, ...named];
}
