// Runs that share their words, and so are planned as one.
import { groupBy } from '../content/group-by';
import { isList, type Run } from './run';

/** A start and an end become one run: "runs from 1901 to 1950". */
function withPeriod(runs: readonly Run[]): Run[] {
  const [start, end] = ['start', 'end'].map((use) => runs.find((run) => run.use === use && !isList(run)));
  if (!start || !end) return [...runs];
  const period: Run = { ...start, manner: 'verb', facts: [...start.facts, ...end.facts] };
  return runs.flatMap((run) => (run === start ? period : run === end ? [] : run));
}

function valuesOf(run: Run): string {
  const isVerb = /^(preposition|participle|role|verb)$/.test(run.manner) && run.use !== 'alias';
  return isVerb ? run.facts.map(({ object }) => `${object.kind} ${object.text}`).join() : String(run.index);
}

/** "was created and published by Ann and Bo", "belongs to and is located in A and B". */
function withValuesShared(group: Run[]): Run[] {
  const [first, second, third] = group.toSorted(
    (a, b) => Number(b.use === 'birth') - Number(a.use === 'birth'),
  ) as [Run, ...Run[]];
  if (!second || first.facts[0].object.kind === 'flag') return group;
  const facts: Run['facts'] = [...first.facts, ...second.facts, ...(third?.facts ?? [])];
  if (group.length <= 3 && group.every(({ manner }) => manner === 'participle')) return [{ ...first, facts }];
  return isList(first) && !third ? [{ ...first, facts, manner: 'verb', isFull: true }] : group;
}

export function withPairsJoined(runs: readonly Run[]): Run[] {
  return groupBy(withPeriod(runs), valuesOf).flatMap(withValuesShared);
}
