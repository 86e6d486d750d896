import type { Triple } from '../../rdf/graph';
import type { Term } from '../../rdf/terms';
import { localName } from '../../rdf/vocabulary';
import { dateText, yearText } from '../values/dates';
import type { Entity, Locale } from '../fact';
import { entityValue, type Value } from '../meaning';
import nodes from '../folding/nodes.json';
import type { Data } from '../reading';
import { ordinalNumber } from '../words/words';
import { field, isUnknown, roleOf } from './terms';

const ONE = 'Q199';
const JULIAN = 'Q1985786';
const UNITS = new Map(Object.entries(nodes.wikidataUnits));
const PRECISION = { millennium: 6, century: 7, decade: 8, year: 9, month: 10, day: 11 };

/** A time coarser than a year. Wikibase writes such years as they are spoken: -500 is 500 BC. */
function eraText(year: number, precision: number): string {
  const [size, era] = [Math.abs(year), year < 0 ? ' BC' : ''];
  if (precision < PRECISION.millennium) return `about ${yearText(BigInt(year), true)}`;
  if (precision === PRECISION.decade) {
    const first = size - (size % 10);
    // "The 1900s" would be read as a century.
    return first % 100 === 0 ? `the decade ${Math.max(first, 1)}–${first + 9}${era}` : `the ${first}s${era}`;
  }
  const [name, years] = precision === PRECISION.century ? ['century', 100] : ['millennium', 1000];
  return `the ${ordinalNumber(Math.max(1, Math.ceil(size / years)))} ${name}${era}`;
}

/** A date with no more than its precision. */
function dateAt(
  lexical: string,
  precision: number,
  locale: Locale,
): Pick<Entity, 'text' | 'kind'> | undefined {
  const [, year, month, day] = /^\+?(-?\d{4,})-(\d\d)-(\d\d)/.exec(lexical) ?? [];
  if (!year) return undefined;
  if (precision < PRECISION.year) return { text: eraText(Number(year), precision), kind: 'year' };
  if (precision === PRECISION.year) return { text: yearText(BigInt(year)), kind: 'year' };
  const isMonth = precision === PRECISION.month;
  const text = isMonth
    ? dateText(`${year}-${month}`, 'gYearMonth', { locale })
    : dateText(`${year}-${month}-${day}`, 'date', { locale });
  return text ? { text, kind: isMonth ? 'year' : 'date' } : undefined;
}

function timeOf(simple: Term, full: Term | undefined, { graph, locale }: Data): Partial<Entity> {
  // Without its precision, the first of a month may stand for the month, and January 1 for the year.
  const assumed = /-0[01]-0[01]T00:00:00/.test(simple.value)
    ? PRECISION.year
    : /-0[01]T00:00:00/.test(simple.value)
      ? PRECISION.month
      : PRECISION.day;
  const precision = Number(field(graph, full, 'timePrecision')?.value ?? assumed);
  const date = dateAt(simple.value, precision, locale);
  const isConverted =
    precision >= PRECISION.day && localName(field(graph, full, 'timeCalendarModel')?.value ?? '') === JULIAN;
  return date && isConverted ? { ...date, text: `${date.text} (Gregorian)` } : { ...date };
}

/** A simple value, with the precision or the unit that its full value adds. */
export function valueFor({ subject, predicate, object }: Triple, data: Data): Value {
  const { graph, entities, schema } = data;
  if (isUnknown(object)) return { is: 'unknown' };
  const entity = entities.asObject(object, schema.property(predicate).words);
  if (object.termType !== 'Literal') return entityValue(entity);
  const fullIri = predicate.value.replace(/P\d+$/, 'value/$&');
  const fulls =
    roleOf(predicate) === 'direct' ? [] : graph.aboutBy(subject, fullIri).map((own) => own.object);
  const same = (name: string): Term | undefined =>
    fulls.find(
      (node) => field(graph, node, name)?.value.replace(/^\+/, '') === object.value.replace(/^\+/, ''),
    );
  if (/^[+-]?\d{4,}-\d\d-\d\dT/.test(object.value)) {
    const full = same('timeValue') ?? (fulls.length === 1 ? fulls[0] : undefined);
    return entityValue({ ...entity, ...timeOf(object, full, data) });
  }
  const unit = field(graph, same('quantityAmount'), 'quantityUnit');
  if (!unit) return entityValue(entity);
  const amount: Entity = { key: entity.key, text: entity.text, kind: 'number' };
  if (localName(unit.value) === ONE) return entityValue(amount);
  const name = data.labels.of(unit) ?? UNITS.get(unit.value.replace('http://www.wikidata.org/entity/', ''));
  return entityValue(
    name ? { ...amount, unit: name } : { ...amount, text: `${amount.text} (unit ${localName(unit.value)})` },
  );
}
