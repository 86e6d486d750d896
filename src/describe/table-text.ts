// A table's sentences and cells. They are built from its rows' facts, so no model and no checker sees them.
import { SHOWN, type Status } from '../content/reading';
import type { Fact } from '../content/fact';
import type { Span } from '../content/sentence';
import type { Lexicon } from '../lexicon/lexicon';
import { withDetailsApart } from '../outline/details';
import { rangesOf } from '../outline/ranges';
import { ANY_SUBJECT, KIND, type Row as TableRow, type Table } from '../outline/tables';
import { phrase } from '../phrasing/phrase';
import {
  capitalised,
  countOf,
  eachOf,
  groupTitle,
  labelFor,
  namesLeadIn,
  rangeSentence,
  wordsFor,
} from '../phrasing/summaries';
import type { Triple } from '../rdf/graph';
import { cellsOf, iriCell, type Numbering } from './details';
import type { Edited } from './edits';
import type { JudgedSentence } from './judge';
import { planByRules } from './planning';
import type { Block } from './result';
import type { Source } from './source';

/** A record that has a time and no label is known by that time, unless its id is this short. */
const LONGEST_ID = 24;

function sentenceOf(text: string, facts: Fact[], spans: Span[] = []): JudgedSentence {
  return { text, spans, facts, engine: 'grammar', judgements: facts.map(() => ({ verdict: 'confirmed' })) };
}

/** No few words of a count or a range stand for one fact, so the whole sentence is marked for each. */
function summary(text: string, facts: Fact[]): JudgedSentence {
  return sentenceOf(
    text,
    facts,
    facts.map((_, fact) => ({ fact, role: 'predicate', start: 0, end: text.length - 1 })),
  );
}

/** One fact that stands for several, with all their triples. */
function forAll(facts: readonly Fact[]): Fact[] {
  const [first] = facts;
  return first ? [{ ...first, triples: facts.flatMap(({ triples }) => triples) as Fact['triples'] }] : [];
}

/** What every row has, as facts about "each measurement". */
function sharedFacts(table: Table, lexicon: Lexicon): Fact[] {
  const { rows, shared, noun } = table;
  // "Each observation is an observation of rain" would say it twice.
  const repeatsNoun = shared
    .flatMap((predicate) => rows[0]?.cells.get(predicate) ?? [])
    .some((fact) => wordsFor(fact, lexicon).includes(noun));
  return shared.flatMap((predicate) =>
    (rows[0]?.cells.get(predicate) ?? []).flatMap((fact, i) =>
      forAll(rows.flatMap(({ cells }) => cells.get(predicate)?.[i] ?? [])).map((one) => ({
        ...one,
        subject: eachOf(table, fact.subject, repeatsNoun),
      })),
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
  const statuses = new Map<Triple, Status>(rows.flatMap(({ selection }) => [...selection.statuses]));
  for (const { cells } of rows)
    for (const { triples } of [...cells.values()].flat())
      for (const triple of triples) statuses.set(triple, SHOWN);
  const title = groupTitle(noun === ANY_SUBJECT ? undefined : noun);
  const all = {
    subject: null,
    title: hasFellows ? `More ${title.replace(/^Other /, '').replace(/^./, noun.charAt(0))}` : title,
    triples: rows.flatMap(({ selection }) => selection.triples),
    facts: [...kinds, ...sharedFacts(table, source.lexicon)],
    statuses,
  };
  const selection = withDetailsApart(all, { isDescribed: (node) => source.isDescribed(node) });
  const shared = selection.facts.filter((fact) => !kinds.includes(fact));
  const said = planByRules(selection, shared, source).flatMap((plan) =>
    phrase(plan, source.lexicon, source.locale).map(({ text, spans }, i) =>
      sentenceOf(text, plan[i] ?? [], spans),
    ),
  );
  const ranges = rangesOf(table).map((range) =>
    summary(rangeSentence(range, source.lexicon), [range.least, range.greatest]),
  );
  const opening = hasColumns(table)
    ? summary(countOf(table, hasFellows), kinds)
    : namesSentence(table, source, hasFellows);
  return {
    selection,
    table,
    passages: [[opening, ...said, ...ranges]],
    hidden: [],
    plannedBy: 'rule',
    stale: new Map(),
    orphans: [],
  };
}

export function tableBlock(
  { rows, columns, noun, isNamed, showsIris }: Table,
  source: Source,
  numbered: Numbering,
): Block {
  const factsIn = ({ cells }: TableRow, column: string): Fact[] => cells.get(column) ?? [];
  const headingOf = (column: string): string => {
    const [fact] = factsIn(rows.find(({ cells }) => cells.has(column)) as TableRow, column);
    return labelFor(fact as Fact, source.lexicon);
  };
  const headings = columns.map(headingOf);
  const labels = rows.map(({ subject }) => source.titleOf(subject));
  const isKnownByTime =
    !isNamed &&
    labels.some(({ length }) => length > LONGEST_ID) &&
    rows.every((row) => factsIn(row, columns[0] ?? '')[0]?.object.kind === 'date');
  return {
    kind: 'table',
    sentences: [],
    // Two predicates may share a noun.
    columns: [
      ...(showsIris ? ['IRI'] : []),
      ...headings.map((heading, i) =>
        headings.lastIndexOf(heading) === headings.indexOf(heading) ? heading : capitalised(columns[i] ?? ''),
      ),
    ],
    ...(!isKnownByTime && { labelColumn: capitalised(noun) }),
    rows: rows.map((row, i) => ({
      label: labels[i] ?? '',
      subject: row.subject.key,
      cells: [
        ...(showsIris ? [iriCell(row.subject, source)] : []),
        ...columns.map((column) => {
          const values = factsIn(row, column).flatMap((fact) => cellsOf(fact, numbered));
          const [only, other] = values;
          return only && !other
            ? only
            : {
                text: values.map(({ text }) => text).join('; '),
                triples: values.flatMap(({ triples }) => triples),
              };
        }),
      ],
    })),
  };
}
