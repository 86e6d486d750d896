// Scoring is a search that can only say the given wordings. A beam holds each, so one decoder serves for both.
import { automatonOf, BLOCKED } from './automaton';
import { search } from './beam-search';
import type { Item } from './draft';
import type { Networks } from './networks';
import { inputId, outputId, passageInput, type ModelFact, type PassageInput } from './passage-input';
import { afterReference, start } from './progress';
import { BREAK_COLUMN, type Row } from './tables';
import { textOf } from './trace';
import { FIRST_SLOT, type Vocabulary } from './vocabulary';

/** Wordings of a plan's only sentence. Slots number the plan's entities from 0, in order of appearance. */
export interface ScoreJob {
  plan: ModelFact[][];
  wordings: Item[][];
}

/** The least probability of a word, which is that of one that the model can neither write nor copy. */
export const FLOOR = 1e-6;

const MOST_BEAMS = 5;

/** An output id that is neither in the vocabulary nor a copy's. */
const UNWRITABLE = 2 ** 30;

/** One item: its output id, and what the decoder reads after it. */
export interface Step {
  id: number;
  read: number;
  pending: number;
}

interface Prefix {
  number: number;
  pending: number;
  isWhole: boolean;
  next: Map<number, Prefix>;
}

/** A sentence that can only be one of some paths. `pending` is what it owes at its start. */
export function rowOfPaths(paths: readonly Step[][], pending: number): Row & { paths: number[][] } {
  const [columns, numbers] = [[BREAK_COLUMN], new Map<string, number>()];
  const root: Prefix = { number: 0, pending, isWhole: false, next: new Map() };
  let prefixes = 0;
  const asColumns = paths.map((path) => {
    let at = root;
    const own = path.map(({ id, read, pending: after }) => {
      const key = `${id} ${read}`;
      const column = numbers.get(key) ?? columns.push({ id, read, group: 0, most: 1, penalty: 0 }) - 1;
      numbers.set(key, column);
      const next = at.next.get(column) ?? {
        number: ++prefixes,
        pending: after,
        isWhole: false,
        next: new Map(),
      };
      at.next.set(column, next);
      at = next;
      return column;
    });
    at.isWhole = true;
    return own;
  });
  const automaton = automatonOf<Prefix>({
    starts: [root],
    symbols: columns.length,
    kinds: columns.length,
    key: ({ number }) => number,
    next: ({ next }, column) => next.get(column),
    cost: ({ next, isWhole }, column) => ((column === 0 ? isWhole : next.has(column)) ? 0 : BLOCKED),
    pending: (prefix) => prefix.pending,
  });
  return {
    columns,
    rules: [{ automaton, symbols: [...columns.keys()] }],
    longest: Math.max(...paths.map(({ length }) => length)) + 1,
    paths: asColumns,
  };
}

function stepsOf(items: readonly Item[], input: PassageInput, vocabulary: Vocabulary): Step[] {
  let progress = start(input);
  return items.map(({ word, slot }) => {
    if (slot !== undefined) progress = afterReference(progress, slot);
    const id = word === undefined ? FIRST_SLOT + (slot ?? 0) : outputId(word, input, vocabulary);
    const read = id === undefined ? vocabulary.id(word ?? '') : inputId(id, input, vocabulary);
    return { id: id ?? UNWRITABLE, read, pending: progress.pending };
  });
}

/** Two paths can share a row unless they have the same words up to a pronoun that means different things. */
function agree(a: readonly Step[], b: readonly Step[]): boolean {
  const parting = a.findIndex(({ id, read }, i) => id !== b[i]?.id || read !== b[i].read);
  return a.slice(0, parting < 0 ? undefined : parting).every(({ pending }, i) => pending === b[i]?.pending);
}

/** The generator's log-probability of each wording, with its closing break and under no constraints. */
export async function score(
  jobs: readonly ScoreJob[],
  networks: Networks,
  vocabulary: Vocabulary,
): Promise<number[][]> {
  const scores = jobs.map((): number[] => []);
  const passages = jobs.flatMap(({ plan, wordings }, job) => {
    const input = passageInput(plan, vocabulary);
    const groups: { numbers: number[]; paths: Step[][] }[] = [];
    wordings.forEach((items, number) => {
      const path = stepsOf(items, input, vocabulary);
      let group = groups.find(
        ({ paths }) => paths.length < MOST_BEAMS && paths.every((one) => agree(one, path)),
      );
      if (!group) groups.push((group = { numbers: [], paths: [] }));
      group.numbers.push(number);
      group.paths.push(path);
    });
    return groups.map((group) => ({ ...input, ...group, job }));
  });
  const found = await search(
    passages,
    {
      beams: passages.reduce((most, { paths }) => Math.max(most, paths.length), 1),
      outputSize: vocabulary.outputSize,
      least: FLOOR,
      doubled: 0,
      prunes: false,
      rowsOf: (passage) => [rowOfPaths(passage.paths, start(passage).pending)],
      resultOf: (_, [row], closings) => {
        const closed = new Map(closings.map(({ beam, score: own }) => [String(textOf(beam)), own]));
        return row?.paths.map((path) => closed.get(String(path)) ?? -BLOCKED) ?? [];
      },
    },
    networks,
  );
  passages.forEach(({ job, numbers }, i) =>
    numbers.forEach((number, k) => ((scores[job] as number[])[number] = found[i]?.[k] ?? -BLOCKED)),
  );
  return scores;
}
