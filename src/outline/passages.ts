import { MAX_PASSAGE_FACTS, saysWhatItIs, type Fact, type Passage } from '../content/fact';
import { groupBy } from '../content/group-by';
import type { Selection } from '../content/selection';
import type { Topic } from '../content/meaning';

/** Topics that share a paragraph. */
const PARAGRAPHS: Topic[][] = [
  ['identity', 'origin'],
  ['place'],
  ['relations'],
  ['activity', 'parts'],
  ['ending'],
  ['features'],
  ['links', 'identifiers', 'record'],
];

/** Fewer facts are too few for a paragraph of their own. */
const SHORT_PARAGRAPH = 2;

/** As few parts as will hold the items, of nearly equal size. */
export function evenParts<T>(items: readonly T[]): T[][] {
  const count = Math.ceil(items.length / MAX_PASSAGE_FACTS);
  const boundary = (part: number): number => Math.ceil((part * items.length) / count);
  return Array.from({ length: count }, (_, part) => items.slice(boundary(part), boundary(part + 1)));
}

/** Parts of nearly equal size, in which a run of values stays together. */
function cut(facts: readonly Fact[]): Fact[][] {
  const size = Math.ceil(facts.length / Math.ceil(facts.length / MAX_PASSAGE_FACTS));
  const parts: Fact[][] = [];
  for (const run of groupBy(facts, (fact) => fact.bundle).flatMap(evenParts)) {
    const open = parts.at(-1);
    if (open && open.length < size && open.length + run.length <= MAX_PASSAGE_FACTS) open.push(...run);
    else parts.push(run);
  }
  return parts;
}

function passagesOfNode(facts: readonly Fact[]): Passage<Fact>[] {
  // A life has its own paragraph for its end. The end of a task or a period belongs beside its start.
  const topicOf = ({ topic, subject }: Fact): Topic =>
    topic === 'ending' && !subject.person ? 'origin' : topic;
  const paragraphOf = (fact: Fact): string =>
    String(
      facts.length <= MAX_PASSAGE_FACTS || PARAGRAPHS.findIndex((topics) => topics.includes(topicOf(fact))),
    );
  const passages: Fact[][] = [];
  const paragraphs = groupBy(
    groupBy(facts, ({ bundle }) => bundle),
    ([first]) => String(first && paragraphOf(first)),
  ).map((bundles) => bundles.flat());
  for (const part of paragraphs.flatMap(cut)) {
    const open = passages.at(-1);
    const isShort = open && Math.min(open.length, part.length) <= SHORT_PARAGRAPH;
    if (isShort && open.length + part.length <= MAX_PASSAGE_FACTS) open.push(...part);
    else passages.push(part);
  }
  return passages.map((own, i) => ({
    facts: own,
    opens:
      i === 0 &&
      own
        .slice(0, 1)
        .some((fact) => saysWhatItIs(fact) || fact.claim.is !== 'link' || fact.predicate === 'deprecated'),
  }));
}

/** Connected passages of at most seven facts, by node and by topic. Facts that are described together make one where they fit. */
export function passagesOf({ subject }: Selection, facts: readonly Fact[]): Passage<Fact>[] {
  if (subject === null && facts.length > 0 && facts.length <= MAX_PASSAGE_FACTS)
    return [{ facts: [...facts], opens: false }];
  return groupBy(facts, (fact) => fact.subject.key).flatMap(passagesOfNode);
}
