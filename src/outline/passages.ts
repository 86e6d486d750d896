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

/** In properties, or events with their time and place. A shorter paragraph joins its neighbour where both fit. */
const PARAGRAPH_SIZE = { short: 3, most: 9 };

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

/** One node's facts by topic. A few are one paragraph. */
function paragraphsOfNode(facts: readonly Fact[]): Fact[][] {
  // A life has its own paragraph for its end. The end of a task or a period belongs beside its start.
  const topicOf = ({ topic, subject }: Fact): Topic =>
    topic === 'ending' && !subject.person ? 'origin' : topic;
  const bundles = groupBy(facts, ({ bundle }) => bundle);
  const paragraphOf = ([first]: Fact[]): string =>
    String(
      bundles.length <= MAX_PASSAGE_FACTS ||
        PARAGRAPHS.findIndex((topics) => topics.includes(topicOf(first as Fact))),
    );
  const paragraphs: Fact[][][] = [];
  for (const part of groupBy(bundles, paragraphOf).flatMap(evenParts)) {
    const open = paragraphs.at(-1);
    const isShort = open && Math.min(open.length, part.length) <= PARAGRAPH_SIZE.short;
    if (isShort && open.length + part.length <= PARAGRAPH_SIZE.most) open.push(...part);
    else paragraphs.push(part);
  }
  return paragraphs.map((paragraph) => paragraph.flat());
}

/** Properties with the same values stand side by side, so that one sentence can have both: "written and published by". */
function withTwinsTogether(facts: readonly Fact[]): Fact[] {
  const valuesOf = (bundle: Fact[]): string =>
    bundle.every(({ object }) => object.kind === 'name') && !bundle.some(saysWhatItIs)
      ? bundle.map(({ object }) => object.key).join()
      : `#${bundle[0]?.bundle}`;
  return groupBy(
    groupBy(facts, ({ bundle }) => bundle),
    valuesOf,
  ).flat(2);
}

/**
 * Paragraphs by node and by topic, each cut into passages of at most seven facts. Facts that are described together
 * make one passage where they fit.
 */
export function paragraphsOf({ subject }: Selection, facts: readonly Fact[]): Passage<Fact>[][] {
  if (subject === null && facts.length > 0 && facts.length <= MAX_PASSAGE_FACTS)
    return [[{ facts: [...facts], opens: false }]];
  const isOpening = (fact: Fact): boolean =>
    saysWhatItIs(fact) || fact.claim.is !== 'link' || fact.predicate === 'deprecated';
  return groupBy(facts, (fact) => fact.subject.key).flatMap((own) =>
    paragraphsOfNode(own).map((paragraph, i) =>
      cut(paragraph.length > MAX_PASSAGE_FACTS ? withTwinsTogether(paragraph) : paragraph).map(
        (passage, k) => ({
          facts: passage,
          opens: i + k === 0 && passage.slice(0, 1).some(isOpening),
        }),
      ),
    ),
  );
}
