import type { Cues } from '../language/cues';
import { LANGUAGES } from '../language/languages';

const NUMERIC_DATE = /(20\d\d)(?<![\d.]....) ?[-/.年년] ?(\d\d?) ?[-/.月월] ?(\d\d?)(?!\d)/g;
/** It starts from the year and looks back, as trying every word for a month is many times slower. */
const NAMED_DATE = /(20\d\d)(?<=\b((?:(\d\d?)(?:st|nd|rd|th)? ([A-Za-zÀ-ÿ]{3,12})|([A-Za-zÀ-ÿ]{3,12})\.? (\d\d?)(?:st|nd|rd|th)?),? ....))(?!\w|[-/]\d)/g;
const NEAR = 40;
const MONTHS = LANGUAGES.flatMap(({ cues }) => cues.months?.map(({ source }, month) => ({ month, name: new RegExp(`^(?:${source})$`, 'i') })) ?? []);

function timeOf(year: string | undefined, month: number | undefined, day: string | undefined): number | undefined {
  const time = Date.UTC(Number(year), month ?? NaN, Number(day));
  return new Date(time).getUTCMonth() === month ? time : undefined;
}

function datesOther(cues: Cues, text: string, start: number, end: number): boolean {
  const [before, after] = [text.slice(Math.max(0, start - NEAR), start), text.slice(end, end + NEAR)];
  return cues.closes('otherDateBefore', before.replace(/[`*]/g, '')) || cues.opens('otherDateAfter', after.replace(/^[日일]?[`*]{0,2}/, ''));
}

/** It is part of a longer name, such as a model's or a file's. */
function isInName(text: string, start: number, end: number): boolean {
  return /[a-z][-_/@=]$/i.test(text.slice(Math.max(0, start - 2), start)) || /^(?:[-_][a-z]|\.[a-z]{2})/.test(text.slice(end, end + 3));
}

/** The full dates in folded text, as milliseconds at midnight UTC. With `cues`, only those that may say when it was written. */
export function datesIn(text: string, cues?: Cues): number[] {
  const times: (number | undefined)[] = [];
  const counts = (start: number, end: number): boolean => !cues || !(isInName(text, start, end) || datesOther(cues, text, start, end));
  // `matchAll` would copy the pattern for every text.
  for (let match = NUMERIC_DATE.exec(text); match; match = NUMERIC_DATE.exec(text)) {
    if (counts(match.index, NUMERIC_DATE.lastIndex)) times.push(timeOf(match[1], Number(match[2]) - 1, match[3]));
  }
  for (let match = NAMED_DATE.exec(text); match; match = NAMED_DATE.exec(text)) {
    const [, year, date = '', dayFirst, monthSecond, monthFirst, daySecond] = match;
    if (!counts(NAMED_DATE.lastIndex - date.length, NAMED_DATE.lastIndex)) continue;
    times.push(timeOf(year, MONTHS.find(({ name }) => name.test(monthSecond ?? monthFirst ?? ''))?.month, dayFirst ?? daySecond));
  }
  return times.filter((time) => time !== undefined);
}
