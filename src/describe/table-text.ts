// The sentences before a table. They are built from the rows' facts, so no model and no checker sees them.
import type { Entity, Fact } from '../content/fact';
import { entityValue, type Claim } from '../content/meaning';
import { SHOWN, type Status } from '../content/reading';
import type { Table } from '../content/selection';
import type { Span } from '../content/sentence';
import { rangesOf } from '../outline/ranges';
import { KIND, OWNER, STEP } from '../outline/rows';
import { ANY_SUBJECT } from '../outline/tables';
import { countOf, groupTitle, itsValues, namesLeadIn, rangeSentence } from '../phrasing/summaries';
import type { Triple } from '../rdf/graph';
import type { JudgedSentence } from '../write/judge';
import type { Edited } from './edits';
import { ruleWritten, sentenceOf, sharedText, summary } from './group-text';
import type { Source } from './source';
import { twinsOf } from './table-block';

/** One fact that stands for several, with all their triples. */
function forAll(facts: readonly Fact[]): Fact[] {
  const [first] = facts;
  return first ? [{ ...first, triples: facts.flatMap(({ triples }) => triples) as Fact['triples'] }] : [];
}

/** "Each contains its points", where one column stands for both properties. */
function twinFacts(table: Table, source: Source): Fact[] {
  const factsOf = (key = ''): Fact[] => table.rows.flatMap(({ cells }) => cells.get(key) ?? []);
  return table.columns.flatMap((column) => {
    const { noun, said } = twinsOf(table, column, source);
    const object = itsValues(factsOf(noun[0]), source.lexicon) as Entity;
    return said.flatMap((key) =>
      forAll(factsOf(key)).map((fact) => ({
        ...fact,
        object,
        runLength: 1,
        claim: { ...fact.claim, value: entityValue(object) } as Claim,
      })),
    );
  });
}

/** The rows' own facts that are the same in all of them, and that one tense suits. */
function sharedFacts({ rows, shared }: Table): Fact[] {
  const tenses = new Set(rows.map(({ selection }) => selection.facts[0]?.subject.ended));
  const isForSentence = (key: string): boolean =>
    tenses.size <= 1 && !key.includes(STEP) && !rows[0]?.cells.get(key)?.some(({ prose }) => prose);
  return shared
    .filter(isForSentence)
    .flatMap((key) =>
      (rows[0]?.cells.get(key) ?? []).flatMap((_, i) =>
        forAll(rows.flatMap(({ cells }) => cells.get(key)?.[i] ?? [])),
      ),
    );
}

/** Without columns, a table is a list of names. */
export function hasColumns({ columns, showsIris }: Table): boolean {
  return columns.length > 0 || showsIris === true;
}

/** "The features are Limit and Offset." Each name is marked with its triple, so that many become a list. */
function namesSentence(table: Table, source: Source, hasFellows: boolean): JudgedSentence {
  const { content, locale } = source;
  const { rows } = table;
  const facts = rows.map(({ subject, cells }) => {
    const label = content.labels.tripleOf(subject);
    return cells.get(KIND) ?? (label?.subject === subject ? [content.factOf(label)] : []);
  });
  const lastSeparator = rows.length > 2 && locale === 'en-US' ? ', and ' : ' and ';
  let text = namesLeadIn(table, hasFellows);
  const spans = rows.map(({ subject }, i): Span => {
    const { quoted, kind } = content.entities.of(subject);
    const name = source.titleOf(subject);
    text += `${i === 0 ? ' ' : i < rows.length - 1 ? ', ' : lastSeparator}${quoted ? '“' : ''}`;
    const place = { start: text.length, end: text.length + name.length };
    text += quoted ? `${name}”` : name;
    return {
      fact: 0,
      role: 'subject',
      ...place,
      triple: facts[i]?.[0]?.triples[0].index,
      ...(kind === 'code' && { code: true }),
    };
  });
  return sentenceOf(text.replace(/\.?$/, '.'), forAll(facts.flat()), facts.flat().length > 0 ? spans : []);
}

/** A table as a description: how many rows it has, what they share, and over what they range. */
export function tableText(table: Table, source: Source, hasFellows: boolean): Edited {
  const { rows, noun } = table;
  const kinds = forAll(rows.flatMap(({ cells }) => cells.get(KIND) ?? []));
  const { sentences, said } = sharedText([...sharedFacts(table), ...twinFacts(table, source)], source);
  const statuses = new Map<Triple, Status>(rows.flatMap(({ selection }) => [...selection.statuses]));
  for (const { selection } of rows)
    for (const { triples } of [...selection.facts, ...(selection.details ?? [])])
      for (const triple of triples) statuses.set(triple, SHOWN);
  const title = groupTitle(noun === ANY_SUBJECT ? undefined : noun);
  const selection = {
    subject: null,
    title: hasFellows ? `Other ${title.replace(/^Other /, '').replace(/^./, noun.charAt(0))}` : title,
    triples: rows.flatMap((row) => [...row.selection.triples, ...(row.cells.get(OWNER)?.[0]?.triples ?? [])]),
    facts: [...kinds, ...said],
    statuses,
  };
  const ranges = rangesOf(table).flatMap((range) => {
    const dates = [...(rows[0]?.cells.values() ?? [])].filter(([fact]) => fact?.object.kind === 'date');
    const text = rangeSentence(range, dates.length === 1, source.lexicon);
    return text ? summary(text, [range.least, range.greatest]) : [];
  });
  const opening = hasColumns(table)
    ? summary(countOf(table, hasFellows, sentences.length + ranges.length === 0, source.lexicon), kinds)
    : namesSentence(table, source, hasFellows);
  return { ...ruleWritten(selection, [opening, ...sentences, ...ranges]), table };
}
