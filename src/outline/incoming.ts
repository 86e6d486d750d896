// An article that has little to say of its own tells what points at its subject: "Acme is a firm. It publishes Tides."
import type { Content } from '../content/content';
import { linkIn, saysWhatItIs, type Fact } from '../content/fact';
import { groupBy } from '../content/group-by';
import { entityValue, summaryOf, type Value } from '../content/meaning';
import type { Row, Selection } from '../content/selection';
import { SHOWN } from '../content/reading';
import { compareText } from '../content/values/languages';
import type { Triple } from '../rdf/graph';
import type { Term } from '../rdf/terms';
import { showsBelonging } from './belonging';
import { LONGEST_RUN } from './budget';
import { restatesKind } from './leads';
import { keysOf, OWNER } from './rows';

const MOST = {
  /** With so many properties besides its kind, an article stands by itself. */
  runs: 2,
  triples: 200,
  values: 8,
};

/** One predicate's triples as facts about their object, if all of them can be told from that end. */
function turned(triples: readonly Triple[], content: Content): Fact[] {
  const { graph, senses } = content.data;
  const [{ predicate, object: root }] = triples as [Triple];
  const isPlain = (triple: Triple): boolean =>
    triple.subject !== root &&
    content.hasArticle(triple.subject) &&
    content.entities.of(triple.subject).kind === 'name' &&
    !content.entities.of(triple.subject).isUnnamed &&
    !content.data.statusOf(triple) &&
    graph.between(root, triple.subject).length === 0;
  if (triples.length > MOST.values || !triples.every(isPlain)) return [];
  const isOnlyValue = triples.every(({ subject }) => graph.aboutBy(subject, predicate.value).length === 1);
  const property = { ...content.schema.property(predicate), isTurned: true, isOnlyValue };
  const { canTurn, topic } = senses(property);
  // Of the dead and of what is over, the tense would have to be that of the other end.
  if (!canTurn || triples.some(({ subject }) => content.entities.of(subject).ended)) return [];

  const run = `${root.key} turned ${predicate.key}`;
  const subject = content.entities.of(root);
  const factOf = (own: readonly Triple[], value: Value, object: Fact['object']): Fact => ({
    subject,
    predicate: property.words,
    object,
    triples: own as Fact['triples'],
    claim: { is: 'link', property, value },
    topic: topic === 'identity' ? 'relations' : topic,
    run,
    bundle: run,
    runLength: triples.length,
    isUnderHeading: true,
    prose: false,
  });
  const items = triples
    .map((triple) => ({ is: 'entity' as const, entity: content.entities.of(triple.subject), triple }))
    .sort((a, b) => compareText(a.entity.text, b.entity.text));
  if (items.length <= LONGEST_RUN)
    return items.map(({ triple, entity }) => factOf([triple], entityValue(entity), entity));
  const list: Value = { is: 'list', items };
  return [
    factOf(
      items.map(({ triple }) => triple),
      list,
      { key: run, text: summaryOf(list), kind: 'text' },
    ),
  ];
}

/** The facts that point at a subject and are worth saying in its article. */
export function incomingFacts(
  { subject, facts }: Pick<Selection, 'subject' | 'facts'>,
  content: Content,
): Fact[] {
  const own = facts.filter((fact) => !fact.prose && !saysWhatItIs(fact));
  if (!subject || content.schema.kindOf(subject) || own.some((fact) => !linkIn(fact))) return [];
  const room = MOST.runs - new Set(own.map(({ run }) => run)).size;
  if (room <= 0) return [];
  const triples = content.data.graph.pointingAt(subject);
  if (triples.length > MOST.triples) return [];
  const nameOf = ([first]: Triple[]): string => first?.predicate.key ?? '';
  return groupBy(triples, ({ predicate }) => predicate.key)
    .sort((a, b) => b.length - a.length || compareText(nameOf(a), nameOf(b)))
    .map((alike) => turned(alike, content))
    .filter((told) => told.length > 0)
    .slice(0, room)
    .flat();
}

/** "is a room of Hall 2" says what its subject is, and takes the place of "is a room". */
export function withIncoming(selection: Selection, incoming: readonly Fact[], content: Content): Selection {
  const restates = (fact: Fact, kind: Fact): boolean => restatesKind(fact, kind, content.data.senses);
  const kinds = selection.facts.filter(
    (kind) => saysWhatItIs(kind) && incoming.some((fact) => restates(fact, kind)),
  );
  const isKind = (fact: Fact): boolean => kinds.some((kind) => restates(fact, kind));
  return {
    ...selection,
    triples: [...selection.triples, ...incoming.flatMap(({ triples }) => triples)],
    facts: [
      ...incoming.filter(isKind).map((fact) => ({ ...fact, identifies: true })),
      ...selection.facts.filter((fact) => !kinds.includes(fact)),
      ...incoming.filter((fact) => !isKind(fact)),
    ],
    statuses: new Map([...selection.statuses, ...kinds.map(({ triples }) => [triples[0], SHOWN] as const)]),
  };
}

/** Where each row is pointed at by just one subject, all of one kind and by one predicate, those get a column: a review's product. */
export function withOwners(rows: Row[], content: Content): Row[] {
  const { graph } = content.data;
  const links = rows.flatMap(({ subject }) => {
    const [only, other] = graph.pointingAt(subject);
    const isNews = only && !other && graph.between(subject, only.subject).length === 0;
    return isNews && content.hasArticle(only.subject) ? only : [];
  });
  const [noun, otherNoun] = new Set(links.map(({ subject }) => content.entities.of(subject).noun ?? ''));
  const isOneRelation = new Set(links.map(({ predicate }) => predicate)).size === 1;
  const areSeveral = new Set(links.map(({ subject }) => subject)).size > 1;
  if (links.length < rows.length || !isOneRelation || !areSeveral || !noun || otherNoun !== undefined)
    return rows;
  // Under the name of the rows' own kind, the column would not show how they are related.
  if (
    noun === content.entities.of(links[0]?.object as Term).noun ||
    rows.some((row) => keysOf(row).length === 0)
  )
    return rows;
  return rows.map((row, i) => {
    const link = links[i] as Triple;
    const object = content.entities.of(link.subject);
    const { claim, ...fact } = content.factOf(link);
    const { words } = content.schema.property(link.predicate);
    const isOwn = showsBelonging(words, content.entities.of(link.object).noun ?? '');
    const label = isOwn ? noun : `${noun} (${words})`;
    const owner = { ...fact, object, label, claim: { ...claim, value: entityValue(object) } } as Fact;
    return { ...row, cells: new Map([...row.cells, [OWNER, [owner]]]) };
  });
}
