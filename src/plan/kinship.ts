// Which of a subject's facts belong side by side.
import { TOPICS, type Topic } from '../content/meaning';
import { contentWordsOf } from '../content/words';
import series from './kinship.json';
import type { Run } from './sentences';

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

const STAGES: Partial<Record<Topic, number>> = { origin: -1, features: 0.5, ending: 1 };

/** Groups of kin. The planner's order holds, but that origins come first, and measures, an ending and minor things last. */
export function inReadingOrder(runs: readonly Run[]): Run[][] {
  const stage = (run: Run): number => {
    const [{ topic }] = run.facts;
    return isBirth(run) ? -2 : isMinor(run) ? TOPICS.indexOf(topic) : (STAGES[topic] ?? 0);
  };
  const groups: Run[][] = [];
  for (const run of runs.toSorted((a, b) => stage(a) - stage(b))) {
    const kin = groups.find((own) => own.some((other) => areKin(other, run)));
    if (kin) kin.push(run);
    else groups.push([run]);
  }
  const place = (run: Run): number => placeInSeries(run)?.[1] ?? Infinity;
  // A leader before the leader's title, and a count before a measure.
  const detail = ({ facts: [{ predicate }] }: Run): number =>
    Number(predicate.endsWith(' title')) - Number(predicate.endsWith(' count'));
  return groups.map((own) => own.sort((a, b) => place(a) - place(b) || detail(a) - detail(b)));
}
