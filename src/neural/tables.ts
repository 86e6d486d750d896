// What the search graph (`models/training/export_search.py`) is told about a batch.
import { MAX_PASSAGE_FACTS } from '../content/fact';
import { BLOCKED, PENDING_WIDTH, type Automaton } from './automaton';
import { floats, ints, paddedSize, type Networks, type Tensors } from './networks';
import { BREAK } from './vocabulary';

/** Something that a sentence may say. */
export interface Column {
  /** Its output id. Past the vocabulary's, it can only be copied. */
  id: number;
  /** What the decoder reads after it. */
  read: number;
  /** Columns of one group are counted together. After `most` of them in a sentence, each costs `penalty`. */
  group: number;
  most: number;
  penalty: number;
}

/** Every row's first column. */
export const BREAK_COLUMN: Column = { id: BREAK, read: BREAK, group: 0, most: 1, penalty: 0 };

/** One sentence to be written. */
export interface Row {
  columns: Column[];
  /** `symbols` has the automaton's symbol for each column. A column's kind is its number, or else the last kind. */
  rules: { automaton: Automaton; symbols: number[] }[];
  /** The most steps that it can take, with its break. */
  longest: number;
}

export interface SearchSettings {
  beams: number;
  /** The number of output ids that the decoder scores. */
  outputSize: number;
  /** No word is less likely. */
  least: number;
  /** The cost of a column right after itself. */
  doubled: number;
  /** Whether a complete text ends the beams that are behind it. */
  prunes: boolean;
}

type Places = Map<Automaton, { firstState: number; firstMove: number }>;

/** All distinct automata end to end, after one of a single state, which is for padding. */
function joined(
  rows: readonly Row[],
  networks: Networks,
): { places: Places; kinds: number; tensors: Tensors } {
  const places: Places = new Map();
  let [stateCount, moveCount, kinds] = [1, 1, 1];
  for (const { rules } of rows)
    for (const { automaton } of rules) {
      if (places.has(automaton)) continue;
      places.set(automaton, { firstState: stateCount, firstMove: moveCount });
      stateCount += automaton.size;
      moveCount += automaton.moves.length;
      kinds = Math.max(kinds, automaton.kinds);
    }
  const moves = ints(paddedSize(moveCount, networks));
  const costs = floats(paddedSize(stateCount, networks), paddedSize(kinds, networks));
  const pending = floats(paddedSize(stateCount, networks), PENDING_WIDTH);
  const width = costs.dims[1] ?? 0;
  for (const [automaton, { firstState, firstMove }] of places) {
    moves.data.set(automaton.moves, firstMove);
    if (automaton.pending) pending.data.set(automaton.pending, firstState * PENDING_WIDTH);
    if (automaton.kinds === width) costs.data.set(automaton.costs, firstState * width);
    else
      for (let state = 0, own = automaton.kinds; state < automaton.size; state++)
        costs.data.set(
          automaton.costs.subarray(state * own, (state + 1) * own),
          (firstState + state) * width,
        );
  }
  return { places, kinds, tensors: { moves, costs, pending } };
}

/** The tables for the rows of some passages, which are numbered through. A cell is `row * width + column`. */
export function tablesOf(
  passages: readonly (readonly Row[])[],
  { beams, outputSize, least, doubled, prunes }: SearchSettings,
  networks: Networks,
): { tables: Tensors; width: number; depth: number } {
  const all = passages.flat();
  const count = paddedSize(all.length, networks);
  const width = paddedSize(Math.max(...all.map(({ columns }) => columns.length)), networks, 8);
  const depth = paddedSize(Math.max(...all.map(({ rules }) => rules.length)), networks);
  const { places, kinds, tensors } = joined(all, networks);
  const tables = {
    ...tensors,
    columns: ints(width),
    beamOf: ints(beams * width),
    kindOf: floats(paddedSize(kinds, networks), width),
    least: floats(1),
    doubled: floats(1),
    sentences: floats(count, MAX_PASSAGE_FACTS),
    firstCells: ints(count, 1),
    firstStates: ints(count, depth),
    unfinished: floats(count),
    ids: ints(count, width),
    groups: ints(count, width),
    spare: floats(count, width),
    penalties: floats(count, width),
    reads: ints(count * width),
    nextRows: ints(count * width),
    symbols: ints(count * width, depth),
  };
  [tables.least.data[0], tables.doubled.data[0]] = [least, doubled];
  for (let column = 0; column < width; column++) {
    tables.columns.data[column] = column;
    tables.kindOf.data[Math.min(column, kinds - 1) * width + column] = 1;
  }
  for (let beam = 0; beam < beams; beam++) tables.beamOf.data.fill(beam, beam * width, (beam + 1) * width);
  tables.spare.data.fill(-1);
  tables.penalties.data.fill(BLOCKED);

  let row = 0;
  for (const own of passages)
    own.forEach(({ columns, rules }, sentence) => {
      const [first, isLast] = [row * width, sentence === own.length - 1];
      tables.sentences.data[row * MAX_PASSAGE_FACTS + sentence] = 1;
      tables.firstCells.data[row] = first;
      tables.unfinished.data[row] = isLast && prunes ? 0 : BLOCKED;
      tables.nextRows.data.fill(row, first, first + width);
      columns.forEach(({ id, read, group, most, penalty }, column) => {
        tables.ids.data[first + column] = Math.min(id, outputSize);
        tables.reads.data[first + column] = read;
        tables.groups.data[first + column] = group;
        tables.spare.data[first + column] = most - 1;
        tables.penalties.data[first + column] = penalty;
      });
      // A text's last break closes its sentence, but enters no beam.
      if (isLast) [tables.spare.data[first], tables.penalties.data[first]] = [-1, BLOCKED];
      else tables.nextRows.data[first] = row + 1;
      rules.forEach(({ automaton, symbols }, at) => {
        const { firstState = 0, firstMove = 0 } = places.get(automaton) ?? {};
        tables.firstStates.data[row * depth + at] = firstState;
        for (let column = 0; column < symbols.length; column++)
          tables.symbols.data[(first + column) * depth + at] =
            firstMove + (symbols[column] ?? 0) * automaton.size;
      });
      row++;
    });
  return { tables, width, depth };
}
