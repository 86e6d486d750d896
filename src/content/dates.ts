import type { Locale } from './fact';

// Dates are read as fields, never as instants, so that no time zone can move them.
const YEAR = String.raw`(?<year>-?\d{4,})`;
const DATE = String.raw`${YEAR}-(?<month>\d\d)-(?<day>\d\d)`;
const TIME = String.raw`(?<clock>(?:[01]\d|2[0-4]):[0-5]\d)(?<seconds>:[0-5]\d(?:\.\d+)?)`;
const FORMS = new Map(
  Object.entries({
    date: DATE,
    dateTime: `${DATE}T${TIME}`,
    dateTimeStamp: `${DATE}T${TIME}`,
    time: TIME,
    gYear: YEAR,
    gYearMonth: String.raw`${YEAR}-(?<month>\d\d)`,
    gMonthDay: String.raw`--(?<month>\d\d)-(?<day>\d\d)`,
  }).map(([type, form]) => [type, new RegExp(String.raw`^${form}(?<zone>Z|[+-]\d\d:\d\d)?$`)]),
);

const monthFormat = new Intl.DateTimeFormat('en', { month: 'long', timeZone: 'UTC' });
export const MONTHS: string[] = Array.from({ length: 12 }, (_, month) =>
  monthFormat.format(Date.UTC(2000, month)),
);

function daysIn(month: number, year: number): number {
  // The calendar repeats every 400 years.
  return new Date(Date.UTC(2000 + (year % 400), month, 0)).getUTCDate();
}

/** Undefined where the lexical form is not of the XSD type. */
export function dateText(lexical: string, type: string, locale: Locale): string | undefined {
  const fields = FORMS.get(type)?.exec(lexical)?.groups;
  if (!fields) return undefined;
  const { year, month, day, clock, seconds = '', zone } = fields;
  const monthName = month && MONTHS[Number(month) - 1];
  if (month && !monthName) return undefined;
  if (day && (day === '00' || Number(day) > daysIn(Number(month), Number(year ?? 0)))) return undefined;

  const yearText = year && (year.startsWith('-') ? `${-BigInt(year)} BC` : `${BigInt(year)}`);
  const dayText = day && String(Number(day));
  const american = locale === 'en-US' && dayText;
  const date = (
    american ? [monthName, yearText ? `${dayText},` : dayText, yearText] : [dayText, monthName, yearText]
  )
    .filter(Boolean)
    .join(' ');
  if (!clock || (date && clock === '00:00' && /^:00(\.0+)?$/.test(seconds))) return date;
  const offset = zone ? ` UTC${/^(Z|.00:00)$/.test(zone) ? '' : zone}` : '';
  // Beside a date, a fraction of a second only makes the text a log.
  const time = `${clock}${(date ? seconds.slice(0, ':00'.length) : seconds).replace(/\.0+$|(?<=\.\d*[1-9])0+$/, '').replace(/^:00$/, '')}${offset}`;
  return date ? `${date}${american && yearText ? ',' : ''} at ${time}` : time;
}

const DURATION =
  /^(-)?P(?=.)(?:(\d+)Y)?(?:(\d+)M)?(?:(\d+)D)?(?:T(?=.)(?:(\d+)H)?(?:(\d+)M)?(?:(\d+(?:\.\d+)?)S)?)?$/;
const UNITS = ['year', 'month', 'day', 'hour', 'minute', 'second'];

export function durationText(lexical: string): string | undefined {
  const match = DURATION.exec(lexical);
  if (!match) return undefined;
  const parts = UNITS.flatMap((unit, i) => {
    const amount = match[i + 2]?.replace(/^0+(?=\d)/, '');
    return amount && Number(amount) !== 0 ? [`${amount} ${unit}${amount === '1' ? '' : 's'}`] : [];
  });
  return parts.length === 0 ? '0 seconds' : `${match[1] ? 'minus ' : ''}${parts.join(' ')}`;
}
