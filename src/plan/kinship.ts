// Which of a subject's facts belong side by side.
import { TOPICS, type Topic } from '../content/meaning';
import { contentWordsOf } from '../content/words/words';
import series from './kinship.json';
import type { Run } from './sentences';
import stages from './stages.json';

/** For a predicate such as "minimum value": the series that it is in, and its place there. */
function placeInSeries({ facts: [{ predicate }] }: Run): [number, number] | undefined {
  const words = contentWordsOf(predicate);
  const row = series.findIndex((own) => own.some((word) => words.includes(word)));
  return row < 0 ? undefined : [row, series[row]?.findIndex((word) => words.includes(word)) ?? 0];
}

function areKin(a: Run, b: Run): boolean {
  const [[one], [other]] = [a.facts, b.facts];
  const [row] = placeInSeries(a) ?? [];
  const [words, others] = [contentWordsOf(one.predicate), contentWordsOf(other.predicate)];
  const sharesWord =
    words.length + others.length > 2 &&
    (words[0] === others[0] || (words.length > 1 && words.at(-1) === others.at(-1)));
  return (
    (row !== undefined && row === placeInSeries(b)?.[0]) ||
    (one.object.key === other.object.key && one.object.kind !== 'number') ||
    (sharesWord && one.topic === other.topic)
  );
}

export function isBirth({ facts: [{ predicate }] }: Run): boolean {
  return /\b(birth|born)\b/.test(predicate) && !predicate.includes('name');
}

/** Links, identifiers and record-keeping. */
export function isMinor({ facts: [{ topic }] }: Run): boolean {
  return TOPICS.indexOf(topic) > TOPICS.indexOf('features');
}

const TOPIC_STAGES: Partial<Record<Topic, number>> = { origin: -1, features: 0.5, ending: 1 };

/** Where a predicate stands in a life or a making. Those of one list keep its order. */
const STAGES = new Map(
  (
    [
      [stages['before the origin'], -3],
      [stages.making, -1.5],
      [stages['after the origin'], -0.9],
      [stages['before the ending'], 0.7],
    ] as const
  ).flatMap(([predicates, stage]) => predicates.map((predicate, i) => [predicate, stage + i / 100] as const)),
);

function stageOf(run: Run): number {
  const [{ topic, predicate, subject }] = run.facts;
  if (isBirth(run)) return -2;
  if (isMinor(run)) return TOPICS.indexOf(topic);
  // A film's director made it. A school's only runs it.
  if (predicate === 'director' && subject.sort !== 'product') return 0;
  // "has 4 floors and a height of 12", not the other way round.
  const isCount = topic === 'features' && /^number of | (count|stages)$/.test(predicate);
  return STAGES.get(predicate) ?? (TOPIC_STAGES[topic] ?? 0) - Number(isCount) / 10;
}

/** Groups of kin. The planner's order holds within each stage: birth, origin, the rest, measures, the ending, minor things. */
export function inReadingOrder(runs: readonly Run[]): Run[][] {
  const groups: Run[][] = [];
  for (const run of runs.toSorted((a, b) => stageOf(a) - stageOf(b))) {
    const kin = groups.find((own) => own.some((other) => areKin(other, run)));
    if (kin) kin.push(run);
    else groups.push([run]);
  }
  const place = (run: Run): number => placeInSeries(run)?.[1] ?? Infinity;
  // A leader before the leader's title.
  const detail = ({ facts: [{ predicate }] }: Run): number => Number(predicate.endsWith(' title'));
  return groups.map((own) => own.sort((a, b) => place(a) - place(b) || detail(a) - detail(b)));
}
