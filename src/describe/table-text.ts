// A table's sentences and cells. They are built from its rows' facts, so no model and no checker sees them.
import { IS_A } from '../content/fact';
import { SHOWN, type Status } from '../content/reading';
import type { SourcedFact } from '../content/selection';
import type { Span } from '../content/sentence';
import { withDetailsApart } from '../outline/details';
import { rangesOf } from '../outline/ranges';
import { KIND, type Row as TableRow, type Table } from '../outline/tables';
import { phrase } from '../phrasing/phrase';
import {
  capitalised,
  countOf,
  eachOf,
  groupTitle,
  labelFor,
  namesLeadIn,
  rangeSentence,
} from '../phrasing/summaries';
import type { Triple } from '../rdf/graph';
import { cellsOf, type Numbering } from './details';
import type { Edited } from './edits';
import type { JudgedSentence } from './judge';
import { planByRules } from './planning';
import type { Block } from './result';
import type { Source } from './source';

/** A record without a label is known by its id, if that is no longer than this. */
const LONGEST_ID = 24;

function sentenceOf(text: string, facts: SourcedFact[], spans: Span[] = []): JudgedSentence {
  return { text, spans, facts, engine: 'grammar', judgements: facts.map(() => ({ verdict: 'confirmed' })) };
}

/** One fact that stands for several, with all their triples. */
function forAll(facts: readonly SourcedFact[]): SourcedFact[] {
  const [first] = facts;
  return first
    ? [{ ...first, triples: facts.flatMap(({ triples }) => triples) as SourcedFact['triples'] }]
    : [];
}

/** What every row has, as facts about "each measurement". */
function sharedFacts({ rows, shared, noun }: Table, hasFellows: boolean): SourcedFact[] {
  return shared.flatMap((predicate) =>
    (rows[0]?.cells.get(predicate) ?? []).flatMap((fact, i) =>
      forAll(rows.flatMap(({ cells }) => cells.get(predicate)?.[i] ?? [])).map((one) => ({
        ...one,
        subject: eachOf(noun, fact.subject, hasFellows),
      })),
    ),
  );
}

/** "The other features are Limit and Offset." Each name is marked with its triple, so that many become a list. */
function namesSentence(
  { rows, noun }: Table,
  kinds: SourcedFact[],
  source: Source,
  hasFellows: boolean,
): JudgedSentence {
  let text = `${namesLeadIn(rows.length, noun, hasFellows)} `;
  const spans = rows.flatMap(({ subject, cells }, i): Span[] => {
    const { quoted, kind } = source.content.entities.of(subject);
    const [name, triple] = [source.titleOf(subject), cells.get(KIND)?.[0]?.triples[0].index];
    text += `${i === 0 ? '' : i < rows.length - 1 ? ', ' : rows.length > 2 ? ', and ' : ' and '}${quoted ? '“' : ''}`;
    const span = {
      fact: 0,
      role: 'subject' as const,
      start: text.length,
      end: text.length + name.length,
      triple,
    };
    text += quoted ? `${name}”` : name;
    return kinds.length > 0 ? [{ ...span, ...(kind === 'code' && { code: true }) }] : [];
  });
  return sentenceOf(text.replace(/\.?$/, '.'), kinds, spans);
}

/** A table as a description: how many rows it has, what they share, and over what they range. */
export function tableText(table: Table, source: Source, hasFellows: boolean): Edited {
  const { rows, noun, columns } = table;
  const kinds = forAll(rows.flatMap(({ cells }) => cells.get(KIND) ?? []));
  const statuses = new Map<Triple, Status>(rows.flatMap(({ selection }) => [...selection.statuses]));
  for (const { cells } of rows)
    for (const { triples } of [...cells.values()].flat())
      for (const triple of triples) statuses.set(triple, SHOWN);
  const title = groupTitle(columns.join() === IS_A && kinds.length === 0 ? undefined : noun);
  const all = {
    subject: null,
    title: hasFellows ? `More ${title.replace(/^Other /, '').replace(/^./, noun.charAt(0))}` : title,
    triples: rows.flatMap(({ selection }) => selection.triples),
    facts: [...kinds, ...sharedFacts(table, hasFellows)],
    statuses,
  };
  const selection = withDetailsApart(all, new Set(), (node) => source.isDescribed(node));
  const shared = selection.facts.filter((fact) => !kinds.includes(fact));
  const said = planByRules(selection, shared, source).flatMap((plan) =>
    phrase(plan, source.lexicon, source.locale).map(({ text, spans }, i) =>
      sentenceOf(text, plan[i] ?? [], spans),
    ),
  );
  const ranges = rangesOf(table).map((range) =>
    sentenceOf(rangeSentence(range, source.lexicon), [range.least, range.greatest]),
  );
  const opening =
    columns.length > 0
      ? sentenceOf(countOf(rows.length, noun, hasFellows), kinds)
      : namesSentence(table, kinds, source, hasFellows);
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
  { rows, columns, noun, isNamed }: Table,
  source: Source,
  numbered: Numbering,
): Block {
  const factsIn = ({ cells }: TableRow, column: string): SourcedFact[] => cells.get(column) ?? [];
  const headingOf = (column: string): string => {
    const [fact] = factsIn(rows.find(({ cells }) => cells.has(column)) as TableRow, column);
    return labelFor(fact as SourcedFact, source.lexicon);
  };
  const headings = columns.map(headingOf);
  const labels = rows.map(({ subject }) => source.titleOf(subject));
  return {
    kind: 'table',
    sentences: [],
    // Two predicates may share a noun.
    columns: headings.map((heading, i) =>
      headings.lastIndexOf(heading) === headings.indexOf(heading) ? heading : capitalised(columns[i] ?? ''),
    ),
    ...((isNamed || labels.every(({ length }) => length <= LONGEST_ID)) && {
      labelColumn: capitalised(noun),
    }),
    rows: rows.map((row, i) => ({
      label: labels[i] ?? '',
      subject: row.subject.key,
      cells: columns.map((column) => {
        const values = factsIn(row, column).flatMap((fact) => cellsOf(fact, numbered));
        const [only, other] = values;
        return only && !other
          ? only
          : {
              text: values.map(({ text }) => text).join('; '),
              triples: values.flatMap(({ triples }) => triples),
            };
      }),
    })),
  };
}
