import { PERIOD, type Fact, type Passage } from '../content/fact';
import { groupBy } from '../content/group-by';
import { enclosureOf } from '../content/predicates';
import { isSimple } from '../content/meaning';
import type { Form } from '../content/sentence';
import { isolate } from './author-plan';
import type { Plan } from './planner';
import type { Run } from './run';
import { sentencesOf } from './sentences';

/** Smaller places before larger ones, and a time last. */
function rankInBundle(fact: Fact | undefined): number {
  return fact?.object.kind === 'date' || fact?.object.kind === 'year'
    ? 100
    : enclosureOf(fact?.predicate ?? '', fact?.object.text);
}

/** The facts that the grammar says with one verb, and that are therefore planned as one. */
export function runsOf({ facts }: Passage<Fact>): Fact[][] {
  return groupBy(facts, (fact) =>
    fact.claim.is === 'link' && fact.claim.value.is === 'node'
      ? String(fact.triples[0].index)
      : fact.bundle.endsWith(` ${PERIOD}`)
        ? fact.run
        : fact.bundle,
  ).map((bundle) =>
    groupBy(bundle, ({ run }) => run)
      .sort(([a], [b]) => rankInBundle(a) - rankInBundle(b))
      .flat(),
  );
}

/** Without the planner: the order that `content` gave, and breaks only where a sentence is full. */
export function planByRule(_passage: Passage, runs: readonly Fact[][]): Plan {
  return [runs.map((_, i) => i)];
}

/** Each subject's runs, with a thing's own after those that bring it up. */
function bySubject(runs: readonly Run[]): Run[][] {
  const rest = groupBy(runs, ({ facts }) => facts[0].subject.key);
  const mentions = (own: Run[], other: Run[]): boolean =>
    own !== other &&
    own.some(({ facts }) => facts.some(({ object }) => object.key === other[0]?.facts[0].subject.key));
  const ordered: Run[][] = [];
  while (rest.length > 0) {
    const free = rest.filter((own) => !rest.some((other) => mentions(other, own)));
    const next = free.find((own) => mentions(ordered.at(-1) ?? [], own)) ?? free[0];
    ordered.push(...rest.splice(next ? rest.indexOf(next) : 0, 1));
  }
  return ordered;
}

/** A plan of runs as one of facts, with one subject to a sentence and a relative clause for what is said of its last object. */
export function expand(plan: Plan, runs: readonly Fact[][], formOf: (fact: Fact) => Form): Fact[][] {
  const planned = plan.flatMap((sentence) =>
    sentence.flatMap((index, i): Run[] => {
      const [first, ...more] = runs[index] ?? [];
      return first ? [{ ...formOf(first), index, facts: [first, ...more], opens: i === 0 }] : [];
    }),
  );
  return sentencesOf(bySubject(planned)).map((sentence) => sentence.flatMap(({ facts }) => facts));
}

/** A model's plan is kept, but that a fact which only the grammar can word is a sentence by itself. */
export function withComplexApart(plan: readonly Fact[][]): Fact[][] {
  return plan.flatMap((sentence) => isolate(sentence, ({ claim }) => !isSimple(claim)));
}
