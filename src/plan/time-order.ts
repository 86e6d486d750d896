import { saysWhatItIs, type Fact } from '../content/fact';
import { groupBy } from '../content/group-by';
import type { Plan } from './planner';

type Run = readonly Fact[];

/** The date that a run tells, in ISO form. */
function dateOf(run: Run): string | undefined {
  const date = run.find(({ object }) => object.kind === 'date' || object.kind === 'year');
  return date?.triples.map(({ object }) => object.value).find((value) => /^\d{4}(-|$)/.test(value));
}

/** At one and the same time, a beginning comes first. */
function turnOf(run: Run): string | undefined {
  const date = dateOf(run);
  return date && `${date} ${run[0]?.topic === 'origin' ? 0 : 1}`;
}

/** The end itself comes before its cause and its sequel, such as a burial. */
function turnInEnding(run: Run): string | undefined {
  return run[0]?.topic === 'ending' ? String(Number(dateOf(run) === undefined)) : undefined;
}

/** Sorts one subject's runs that have a turn, among the places that they hold in the plan. */
function sortedBy(plan: Plan, runs: readonly Run[], turn: (run: Run) => string | undefined): Plan {
  const movable = plan.flat().flatMap((index) => {
    const run = runs[index] ?? [];
    const key = run.some(saysWhatItIs) ? undefined : turn(run);
    return key === undefined ? [] : { index, key, subject: run[0]?.subject.key ?? '' };
  });
  const moves = new Map(
    groupBy(movable, ({ subject }) => subject).flatMap((own) => {
      const sorted = own.toSorted((a, b) => Number(a.key > b.key) - Number(a.key < b.key));
      return own.map(({ index }, i) => [index, sorted[i]?.index ?? index] as const);
    }),
  );
  return plan.map((sentence) => sentence.map((index) => moves.get(index) ?? index));
}

/** The planner sees no values, so it cannot know which event came first. */
export function inTimeOrder(plan: Plan, runs: readonly Run[]): Plan {
  return sortedBy(sortedBy(plan, runs, turnOf), runs, turnInEnding);
}
