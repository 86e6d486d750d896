import { IS_A, MAX_PASSAGE_FACTS, type Fact } from './fact';

export interface Passage<F extends Fact = Fact> {
  facts: F[];
  /** Whether the first fact says what the thing is, and so stays first. */
  opens: boolean;
}

/** As few parts as will hold the items, of nearly equal size. */
export function evenParts<T>(items: readonly T[]): T[][] {
  const count = Math.ceil(items.length / MAX_PASSAGE_FACTS);
  const boundary = (part: number): number => Math.ceil((part * items.length) / count);
  return Array.from({ length: count }, (_, part) => items.slice(boundary(part), boundary(part + 1)));
}

function groupBy<T>(items: readonly T[], keyOf: (item: T) => string): T[][] {
  const groups = new Map<string, T[]>();
  for (const item of items)
    groups
      .set(keyOf(item), groups.get(keyOf(item)) ?? [])
      .get(keyOf(item))
      ?.push(item);
  return [...groups.values()];
}

/** One node's facts: what it is, then single values, then runs of values, which stay together where they fit. */
function passagesOfNode<F extends Fact>(facts: readonly F[]): Passage<F>[] {
  const rank = (run: F[]): number => (run[0]?.predicate === IS_A ? 0 : run.length === 1 ? 1 : 2);
  const runs = groupBy(facts, (fact) => fact.predicate).sort((a, b) => rank(a) - rank(b));
  const size = Math.ceil(facts.length / Math.ceil(facts.length / MAX_PASSAGE_FACTS));
  const passages: F[][] = [];
  for (const run of runs.flatMap(evenParts)) {
    const open = passages.at(-1);
    if (open && open.length < size && open.length + run.length <= MAX_PASSAGE_FACTS) open.push(...run);
    else passages.push(run);
  }
  return passages.map((own, i) => ({ facts: own, opens: i === 0 && own[0]?.predicate === IS_A }));
}

/** Connected passages of at most seven facts. The nodes keep their order. */
export function cutIntoPassages<F extends Fact>(facts: readonly F[]): Passage<F>[] {
  return groupBy(facts, (fact) => fact.subject.key).flatMap(passagesOfNode);
}
