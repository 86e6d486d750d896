import { IS_A } from '../content/fact';
import type { Passage } from '../content/passages';
import { enclosureOf } from '../content/predicates';
import { groupBy, saysWhatItIs, type SourcedFact } from '../content/selection';
import { isSimple } from '../content/meaning';
import { isolate } from './author-plan';
import type { Plan } from './planner';

/** A sentence stops at about three facts; a run of values counts for less than its length. */
const MOST_WEIGHT = 3;
const MOST_CLAUSES = 2;
const LONG_VALUE = 60;

/** Smaller places before larger ones, and a time last. */
function rankInBundle(fact: SourcedFact | undefined): number {
  return fact?.object.kind === 'date' || fact?.object.kind === 'year'
    ? 100
    : enclosureOf(fact?.predicate ?? '');
}

/** The facts that the grammar says with one verb, and that are therefore planned as one. */
export function runsOf({ facts }: Passage<SourcedFact>): SourcedFact[][] {
  return groupBy(facts, (fact) =>
    fact.claim.is === 'link' && fact.claim.value.is === 'node' ? String(fact.triples[0].index) : fact.bundle,
  ).map((bundle) =>
    groupBy(bundle, ({ run }) => run)
      .sort(([a], [b]) => rankInBundle(a) - rankInBundle(b))
      .flat(),
  );
}

function weightOf(run: readonly SourcedFact[]): number {
  const isHeavy = run.some(
    ({ claim, object, predicate }) =>
      claim.is !== 'link' ||
      !/^(entity|none|unknown)$/.test(claim.value.is) ||
      claim.notes?.length ||
      object.text.length > LONG_VALUE ||
      predicate === 'deprecated',
  );
  return isHeavy
    ? MOST_WEIGHT
    : run[0]?.predicate === IS_A && run.length === 1
      ? 0.9
      : 0.6 + 0.4 * run.length;
}

/** Without the planner: the order that `content` gave, two runs to a sentence. */
export function planByRule({ opens }: Passage, runs: readonly SourcedFact[][]): Plan {
  const plan: Plan = [];
  runs.forEach((run, i) => {
    const open = plan.at(-1);
    const room = opens && plan.length === 1 && runs.length === 3 ? 3 : 2;
    if (open && open.length < room && runs[i - 1]?.[0]?.subject.key === run[0]?.subject.key) open.push(i);
    else plan.push([i]);
  });
  return plan;
}

/** A plan of runs as one of facts, cut further where a sentence would grow too long or need a third main clause. */
export function expand(
  plan: Plan,
  runs: readonly SourcedFact[][],
  isPossessive: (fact: SourcedFact) => boolean,
): SourcedFact[][] {
  const needsClause = (before: SourcedFact, fact: SourcedFact): boolean =>
    before.subject.key === fact.subject.key
      ? (isPossessive(fact) && !saysWhatItIs(before)) || isPossessive(before)
      : before.object.key !== fact.subject.key;
  return plan.flatMap((sentence) => {
    const parts: { facts: SourcedFact[]; weight: number; clauses: number }[] = [];
    for (const run of sentence.map((i) => runs[i] ?? [])) {
      const [open, [fact]] = [parts.at(-1), run];
      const before = open?.facts.at(-1);
      const clauses = (open?.clauses ?? 0) + Number(before && fact && needsClause(before, fact));
      const weight = (open?.weight ?? 0) + weightOf(run);
      // Someone who has no pronoun would be named twice in one sentence.
      const repeatsName =
        clauses > 1 &&
        fact &&
        open?.facts[0]?.subject.key === fact.subject.key &&
        !fact.subject.gender &&
        fact.subject.person !== false;
      if (open && weight <= MOST_WEIGHT && clauses <= MOST_CLAUSES && !repeatsName)
        Object.assign(open, { facts: [...open.facts, ...run], weight, clauses });
      else parts.push({ facts: run, weight: weightOf(run), clauses: 1 });
    }
    return parts.map(({ facts }) => facts);
  });
}

/** A model's plan is kept, but that a fact which only the grammar can word is a sentence by itself. */
export function withComplexApart(plan: Plan, facts: readonly SourcedFact[]): SourcedFact[][] {
  return plan.flatMap((sentence) =>
    isolate(
      sentence.flatMap((i) => facts[i] ?? []),
      ({ claim }) => !isSimple(claim),
    ),
  );
}
