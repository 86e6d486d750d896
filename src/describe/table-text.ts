// The sentences about many subjects at once. They are built from the subjects' facts, so no model and no checker sees them.
import type { Fact } from '../content/fact';
import { SHOWN, type Status } from '../content/reading';
import type { Selection, Table } from '../content/selection';
import type { Span } from '../content/sentence';
import { withDetailsApart } from '../outline/details';
import { rangesOf } from '../outline/ranges';
import { KIND, STEP } from '../outline/rows';
import { ANY_SUBJECT } from '../outline/tables';
import { phrase } from '../phrasing/phrase';
import {
  countOf,
  eachOf,
  groupTitle,
  namesLeadIn,
  rangeSentence,
  sectionLead,
  wordsFor,
} from '../phrasing/summaries';
import type { Triple } from '../rdf/graph';
import type { Edited } from './edits';
import type { JudgedSentence } from '../write/judge';
import { planByRules } from './planning';
import type { Source } from './source';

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

/** Facts that all subjects of a kind have, as sentences about "each reading". Details are left out, and returned. */
function sharedText(
  facts: readonly Fact[],
  kind: Pick<Table, 'noun' | 'isComplete'>,
  source: Source,
): { sentences: JudgedSentence[]; said: Fact[]; details: Fact[] } {
  const { lexicon, locale, content } = source;
  // "Each observation is an observation of rain" would say it twice.
  const repeatsNoun = facts.some((fact) => wordsFor(fact, lexicon).includes(kind.noun));
  const aboutEach = facts.map((fact) => ({ ...fact, subject: eachOf(kind, fact.subject, repeatsNoun) }));
  const all = { subject: null, title: '', triples: [], facts: aboutEach, statuses: new Map() };
  const { facts: said, details = [] } = withDetailsApart(all, content, { hasOtherText: true });
  const sentences = planByRules(all, said, source).flatMap((plan) =>
    phrase(plan, lexicon, locale).map(({ text, spans }, i) => sentenceOf(text, plan[i] ?? [], spans)),
  );
  return { sentences, said, details };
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

function ruleWritten(selection: Selection, sentences: JudgedSentence[]): Edited {
  return { selection, passages: [sentences], hidden: [], plannedBy: 'rule', stale: new Map(), orphans: [] };
}

/** What stands before a group's articles: how many there are, and the `facts` that all of them share. */
export function groupText(
  kind: Pick<Table, 'noun' | 'isComplete'>,
  count: number,
  facts: readonly Fact[],
  source: Source,
): Edited {
  const { sentences, said, details } = sharedText(facts, kind, source);
  const statuses = new Map(
    details.flatMap(({ triples }) => triples.map((triple) => [triple, SHOWN] as const)),
  );
  const triples = facts.flatMap((fact) => fact.triples);
  return ruleWritten(
    { subject: null, title: groupTitle(kind.noun), triples, facts: said, details, statuses },
    [sentenceOf(sectionLead(kind.noun, count), []), ...sentences],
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
  const { sentences, said } = sharedText(sharedFacts(table), table, source);
  const statuses = new Map<Triple, Status>(rows.flatMap(({ selection }) => [...selection.statuses]));
  for (const { selection } of rows)
    for (const { triples } of [...selection.facts, ...(selection.details ?? [])])
      for (const triple of triples) statuses.set(triple, SHOWN);
  const title = groupTitle(noun === ANY_SUBJECT ? undefined : noun);
  const selection = {
    subject: null,
    title: hasFellows ? `More ${title.replace(/^Other /, '').replace(/^./, noun.charAt(0))}` : title,
    triples: rows.flatMap((row) => row.selection.triples),
    facts: [...kinds, ...said],
    statuses,
  };
  const ranges = rangesOf(table).map((range) =>
    summary(rangeSentence(range, source.lexicon), [range.least, range.greatest]),
  );
  const opening = hasColumns(table)
    ? summary(countOf(table, hasFellows), kinds)
    : namesSentence(table, source, hasFellows);
  return { ...ruleWritten(selection, [opening, ...sentences, ...ranges]), table };
}
