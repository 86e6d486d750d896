import { MONTHS } from '../../content/values/dates';
import english from './english.json';
import type { Stretch } from './tokens';

export interface WrittenDate extends Stretch {
  /** As "1969-9-1", "1969-9-" or "-9-1". "1/9/1969" has two. */
  readings: string[];
}

const ORDINALS = english.ordinals.split(' ');
const MONTH = `(?<month>${MONTHS.map((name) => `${name.slice(0, 3)}(?:${name.slice(3)})?`)
  .join('|')
  .toLowerCase()}|sept)\\b(?: ?\\.(?= ?,? ?\\d))?`;
const DAY = String.raw`(?:the )?(?<day>[0-3]?\d|${ORDINALS.join('|')}) ?(?:st|nd|rd|th)?\b`;
const YEAR = String.raw`(?: ?,)? ?(?:of |in )?(?<year>\d{3,4})\b(?![.,]\d)`;
const FORMS = [
  String.raw`(?<year>\d{4}) ?[-/.] ?(?<month>\d\d?) ?[-/.] ?(?<day>\d\d?)\b`,
  String.raw`(?<day>\d\d?) ?[-/.] ?(?<month>\d\d?) ?[-/.] ?(?<year>\d{4})\b`,
  `${MONTH},? ?${DAY}${YEAR}`,
  `${DAY} ?(?:of )?${MONTH}${YEAR}`,
  `${MONTH}${YEAR}`,
  `${MONTH} ${DAY}`,
  `${DAY} (?:of )?${MONTH}`,
].map((form) => new RegExp(String.raw`(?<![\p{L}\d.])${form}`, 'gu'));

function monthNumber(month: string): number {
  return Number(month) || MONTHS.findIndex((name) => name.toLowerCase().startsWith(month)) + 1;
}

/** The dates in a text that have at least a month. */
export function datesIn(text: string): WrittenDate[] {
  const dates: WrittenDate[] = [];
  if (!/\d/.test(text)) return dates;
  const taken = new Uint8Array(text.length);
  // Forms that ignore case would take long to compile.
  const lower = text.replace(/[A-Z]+/g, (capitals) => capitals.toLowerCase());
  FORMS.forEach((form, i) => {
    for (const { 0: all, index: start, groups = {} } of lower.matchAll(form)) {
      const end = start + all.trimEnd().length;
      // "Version 2 may have…" holds no date.
      const isVerb = !groups.year && text.slice(start, end).includes('may');
      if (taken.subarray(start, end).includes(1) || isVerb) continue;
      const [year, month] = [Number(groups.year) || '', monthNumber(groups.month ?? '')];
      const day = groups.day ? Number(groups.day) || ORDINALS.indexOf(groups.day) : '';
      const readings = [`${year}-${month}-${day}`, ...(i === 1 ? [`${year}-${day}-${month}`] : [])];
      taken.fill(1, start, end);
      dates.push({ start, end, readings });
    }
  });
  return dates;
}

/** The less exact ways to give a date. */
export function coarserThan(reading: string): string[] {
  const [year = '', month, day] = reading.split('-');
  return [year, `${year}-${month}-`, `-${month}-${day}`].filter((one) => one !== reading && one !== '');
}
