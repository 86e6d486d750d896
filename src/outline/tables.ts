// Many records of one shape are one table. What all of them share is taken out of its columns, to be said once.
import { IS_A, linkIn, type Fact } from '../content/fact';
import { groupBy } from '../content/group-by';
import type { Selection } from '../content/selection';
import { compareText } from '../content/values/languages';
import { TOPICS } from '../content/meaning';
import { nameRank } from '../content/predicates';
import type { Triple } from '../rdf/graph';
import type { Term } from '../rdf/terms';
import { RDF } from '../rdf/vocabulary';
import { areAllInstances } from './kinds';
import type { Material } from './material';
import { timeOf } from './ranges';

/** Things with names of their own are worth an article each for longer than bare records are. */
const LEAST_ROWS = { records: 6, named: 13 };
const MOST_COLUMNS = 7;
/** A subject with more triples than this has more to it than a row can hold. */
const MOST_TRIPLES = 30;
/** A type, a label, and a link that its other end says. */
const MOST_PREDICATES_IF_BARE = 3;
const LONGEST_CELL = 160;
/** A column that fewer of the rows have would be mostly empty. */
const LEAST_FILL = 0.25;

export interface Row {
  subject: Term;
  selection: Selection;
  /** Its facts by their predicate's words. The types that the table's noun says are under `KIND`. */
  cells: Map<string, Fact[]>;
}

export interface Table {
  /** What each row is. */
  noun: string;
  rows: Row[];
  /** The predicates whose values differ. */
  columns: string[];
  /** The predicates that have the same values in every row. */
  shared: string[];
  /** Whether the rows have names that a reader would use. */
  isNamed: boolean;
  /** Whether the data has no other thing of its kind. */
  isComplete: boolean;
  /** Its rows are classes or properties, which a reader looks up by their IRIs. */
  showsIris?: boolean;
}

export const KIND = '';
/** The noun of a table whose rows are of different kinds. */
export const ANY_SUBJECT = 'subject';

function fitsInCell(fact: Fact, subject: Term): boolean {
  const value = linkIn(fact)?.value;
  return (
    value !== undefined &&
    value.is !== 'class' &&
    fact.subject.key === subject.key &&
    fact.object.text.length <= LONGEST_CELL &&
    !fact.object.text.includes('\n')
  );
}

/** A class or a property that has no axioms, and that no others are defined by. */
function isMerelyDeclared(term: Term, { graph, content }: Material): boolean {
  const isName = (triple: Triple): boolean =>
    nameRank(triple.predicate) !== undefined || triple === content.labels.tripleOf(term);
  return (
    graph.about(term).every((triple) => triple.predicate.value === `${RDF}type` || isName(triple)) &&
    graph
      .predicatesTo(term)
      .every(({ value }) => value === `${RDF}type` || !value.startsWith('http://www.w3.org/'))
  );
}

function rowOf(subject: Term, noun: string, material: Material): Row | undefined {
  const { graph, content } = material;
  const isSmall =
    graph.about(subject).length <= MOST_TRIPLES &&
    (!content.schema.kindOf(subject) || isMerelyDeclared(subject, material));
  const selection = isSmall ? material.recordOf(subject) : undefined;
  const facts = [...(selection?.facts ?? []), ...(selection?.details ?? [])];
  if (
    !selection ||
    selection.triples.length > 2 * MOST_TRIPLES ||
    !facts.every((fact) => fitsInCell(fact, subject))
  )
    return undefined;
  const columnOf = ({ predicate, object }: Fact): string =>
    predicate === IS_A && object.text === noun ? KIND : predicate;
  const cells = new Map(groupBy(facts, columnOf).map((own) => [columnOf(own[0] as Fact), own]));
  return { subject, selection, cells };
}

function predicatesOf({ cells }: Row): string[] {
  return [...cells.keys()].filter((predicate) => predicate !== KIND);
}

/** Equal for cells that rest on the same values, with the same qualifiers. */
function valuesKey(facts: readonly Fact[] = []): string {
  const values = facts.flatMap(({ triples }) =>
    triples.map(
      ({ predicate, object }) => `${predicate.key} ${object.termType === 'BlankNode' ? '' : object.key}`,
    ),
  );
  return [...facts.map(({ object }) => object.text), ...values].sort().join('\n');
}

/** When first, then what is named, then amounts, then texts. */
const COLUMN_ORDER = { date: 0, name: 1, code: 1, number: 2, year: 2, flag: 3, text: 3 };

function inReadingOrder(columns: readonly string[], rows: readonly Row[]): string[] {
  const rank = (column: string): number => {
    const fact = rows.find(({ cells }) => cells.has(column))?.cells.get(column)?.[0];
    if (!fact) return 0;
    const isYear = fact.object.kind === 'year' && /year|date|period/.test(column);
    const kind = fact.prose ? 4 : isYear ? 0 : COLUMN_ORDER[fact.object.kind];
    return kind * TOPICS.length + TOPICS.indexOf(fact.topic);
  };
  return columns.toSorted((a, b) => rank(a) - rank(b) || compareText(a, b));
}

function tableOf(noun: string, rows: Row[], isNamed: boolean, material: Material): Table {
  const predicates = [...new Set(rows.flatMap(predicatesOf))];
  const [first] = rows;
  // A sentence about each of them has one tense.
  const tenses = new Set(
    rows.flatMap(({ selection }) => selection.facts.slice(0, 1).map(({ subject }) => subject.ended)),
  );
  const isShared = (predicate: string): boolean => {
    const own = first?.cells.get(predicate) ?? [];
    const key = valuesKey(own);
    return (
      tenses.size <= 1 &&
      own.every(({ prose }) => !prose) &&
      rows.every(({ cells }) => valuesKey(cells.get(predicate)) === key)
    );
  };
  const shared = predicates.filter(isShared).sort(compareText);
  const columns = inReadingOrder(
    predicates.filter((one) => !shared.includes(one)),
    rows,
  );
  const [lead = KIND] = columns;
  const timeIn = ({ cells }: Row): number => timeOf(cells.get(lead)?.[0]) ?? Infinity;
  // The rows come sorted by name, and the sort is stable.
  const sorted = isNamed ? rows : rows.toSorted((a, b) => timeIn(a) - timeIn(b) || 0);
  return {
    noun,
    rows: sorted,
    columns,
    shared,
    isNamed,
    isComplete: areAllInstances(
      rows.map(({ subject }) => subject),
      material,
      noun,
    ),
  };
}

/** The rows that have only common predicates. */
function ofCommonShape(rows: readonly Row[]): Row[] {
  const uses = new Map<string, number>();
  for (const predicate of rows.flatMap(predicatesOf)) uses.set(predicate, (uses.get(predicate) ?? 0) + 1);
  return rows.filter((row) =>
    predicatesOf(row).every((one) => one === IS_A || (uses.get(one) ?? 0) >= LEAST_FILL * rows.length),
  );
}

/**
 * The table for some of the subjects of one kind, if they make one. Subjects of which nothing but their kind is known
 * make a table without columns, which is a list of names.
 */
export function tableFor(noun: string, subjects: readonly Term[], material: Material): Table | undefined {
  const { content, graph } = material;
  const mayBeRow = (subject: Term): boolean =>
    subjects.length >= LEAST_ROWS.records || graph.predicatesOf(subject).length <= MOST_PREDICATES_IF_BARE;
  const all = subjects.filter(mayBeRow).flatMap((subject) => rowOf(subject, noun, material) ?? []);
  if (all.some(({ subject }) => content.schema.kindOf(subject)))
    return all.length > 1
      ? { ...tableOf(noun, all, true, material), isComplete: false, showsIris: true }
      : undefined;
  const rows = ofCommonShape(all);
  const isNamed = !hasFigures(rows) || rows.some(({ subject }) => content.labels.of(subject) !== undefined);
  // Things with definitions are what a reader came for.
  const isGlossary = isNamed && rows.some(({ selection }) => selection.facts.some(({ prose }) => prose));
  const table =
    rows.length >= LEAST_ROWS[isNamed ? 'named' : 'records'] &&
    !isGlossary &&
    tableOf(noun, rows, isNamed, material);
  if (table && table.columns.length <= MOST_COLUMNS) return table;
  const bare = all.filter((row) => predicatesOf(row).length === 0);
  return bare.length > 1 ? tableOf(noun, bare, true, material) : undefined;
}

/** Of subjects without fellows, those of which only a name or a kind is known. An article on each would say next to nothing. */
export function tableOfKinds(subjects: readonly Term[], material: Material): Table | undefined {
  const rows = subjects
    .filter((subject) => material.graph.predicatesOf(subject).length <= MOST_PREDICATES_IF_BARE)
    .flatMap((subject) => rowOf(subject, '', material) ?? [])
    .filter(
      ({ subject, cells }) =>
        cells.size === Number(cells.has(IS_A)) && !material.content.schema.kindOf(subject),
    );
  const columns = rows.some(({ cells }) => cells.size > 0) ? [IS_A] : [];
  return rows.length > 1
    ? { noun: ANY_SUBJECT, rows, columns, shared: [], isNamed: true, isComplete: false }
    : undefined;
}

function hasFigures(rows: readonly Row[]): boolean {
  return (rows[0]?.selection.facts ?? []).some(({ object }) => /^(date|number)$/.test(object.kind));
}
