// The least and the greatest value of a table's columns. Values in different units, or of different properties, are never compared.
import { linkIn, type Fact } from '../content/fact';
import { groupBy } from '../content/group-by';
import type { Row, Table } from '../content/selection';
import { wordsOf } from '../content/words/words';
import { rememberedFor } from '../remembered';
import { STEP } from './rows';
import words from './words.json';

/** More ranges than this are no summary. */
const MOST_PARTS = 3;
const MOST_CONDITIONS = 2;
const MOST_COLUMNS = 2;

export interface Range {
  least: Fact;
  greatest: Fact;
  /** The values, such as a unit, that the rows of this range have and the other rows do not. */
  conditions: Fact[];
  column: string;
  rows: readonly Row[];
}

function literalOf(fact: Fact | undefined): string | undefined {
  const link = fact && linkIn(fact);
  if (link?.value.is !== 'entity' || link.period || link.notes?.length) return undefined;
  const { key } = link.value.entity;
  return fact?.triples
    .find(({ object }) => object.key === key && object.termType === 'Literal')
    ?.object.value.trim();
}

/** A time without a zone counts as UTC, so that the machine's own zone plays no part. */
export function timeOf(fact: Fact | undefined): number | undefined {
  const text = fact?.object.kind === 'date' ? literalOf(fact)?.replace(' ', 'T') : undefined;
  if (!text || !/^\d{4}-/.test(text)) return undefined;
  const time = Date.parse(/T[\d:.]+$/.test(text) ? `${text}Z` : text);
  return Number.isNaN(time) ? undefined : time;
}

/** A date's words without its time of day. */
export function dayOf({ object }: Fact): string {
  return object.text.replace(/,? at .*/, '');
}

function amountOf(fact: Fact): number | undefined {
  const isAmount = /^(number|year)$/.test(fact.object.kind) && /^-?\d/.test(fact.object.text);
  const text = isAmount ? literalOf(fact) : undefined;
  return text && /^[+-]?(?!0\d)[\d.]+(e[+-]?\d+)?$/i.test(text) && Number.isFinite(Number(text))
    ? Number(text)
    : undefined;
}

function unitOf({ object }: Fact): string {
  return object.unit ?? object.text.replace(/^[-\d.,]+(e[+-]?\d+)?/i, '');
}

function rangeOf(
  facts: readonly Fact[],
  measure: (fact: Fact) => number | undefined,
): Pick<Range, 'least' | 'greatest'> | undefined {
  const measured = facts.map((fact) => ({ fact, size: measure(fact) ?? NaN }));
  if (measured.some(({ size }) => Number.isNaN(size))) return undefined;
  measured.sort((a, b) => a.size - b.size);
  const [least, greatest] = [measured[0], measured.at(-1)];
  return least && greatest && least.size < greatest.size
    ? { least: least.fact, greatest: greatest.fact }
    : undefined;
}

/** The columns that say what an amount is of. A bare "value" may be of something else in each row, by any column. */
function conditionsFor(column: string, { columns, rows }: Table): string[] {
  const has = (list: readonly string[], predicate: string): boolean =>
    wordsOf(predicate).some((word) => list.includes(word));
  const isGeneric = words.genericValues.includes(wordsOf(column).at(-1) ?? '');
  const isFigure = (other: string): boolean =>
    rows.every(({ cells }) =>
      (cells.get(other) ?? []).every(({ object }) => /^(date|number|year)$/.test(object.kind)),
    );
  return columns.filter(
    (other) =>
      other !== column &&
      !isFigure(other) &&
      (isGeneric || has(words.unitWords, other) || has(words.measureWords, other)),
  );
}

function rangesIn(column: string, table: Table): Range[] {
  const factsIn = (rows: readonly Row[]): Fact[] => rows.flatMap(({ cells }) => cells.get(column) ?? []);
  const all = factsIn(table.rows);
  // "Ranges from" would speak for the rows that have no value too.
  if (table.rows.some(({ cells }) => !cells.has(column))) return [];
  const period = rangeOf(all, timeOf);
  const isBrief =
    period && dayOf(period.least) === dayOf(period.greatest) && /\d\.\d/.test(period.least.object.text);
  if (period) return isBrief ? [] : [{ ...period, conditions: [], column, rows: table.rows }];
  // Such numbers name or place a thing, or come straight from a machine, and their range tells a reader nothing.
  if (all.some(({ topic, object }) => topic === 'identifiers' || /\.\d{5}/.test(object.text))) return [];
  if (/\p{Lu}ID$/u.test(column)) return [];
  if (words.identifyingWords.includes(wordsOf(column).at(-1) ?? '')) return [];

  if (!all.some((fact) => amountOf(fact) !== undefined)) return [];

  const others = conditionsFor(column, table);
  const conditionsOf = ({ cells }: Row): Fact[] => others.flatMap((other) => cells.get(other) ?? []);
  const parts = groupBy(table.rows, (row) =>
    conditionsOf(row)
      .map(({ predicate, object }) => `${predicate} ${object.key}`)
      .join('\n'),
  );
  if (parts.length > MOST_PARTS || others.length > MOST_CONDITIONS) return [];
  return parts.flatMap((rows) => {
    const [facts, conditions] = [factsIn(rows), conditionsOf(rows[0] as Row)];
    const isSound = new Set(facts.map(unitOf)).size === 1 && conditions.length === others.length;
    const range = isSound && rangeOf(facts, amountOf);
    return range ? [{ ...range, conditions, column, rows }] : [];
  });
}

export const rangesOf = rememberedFor((table: Table): readonly Range[] => {
  // "The value" would not tell the reader which of a row's parts has it.
  return table.columns
    .filter((column) => !column.includes(STEP))
    .map((column) => rangesIn(column, table))
    .filter((ranges) => ranges.length > 0)
    .slice(0, MOST_COLUMNS)
    .flat();
});
