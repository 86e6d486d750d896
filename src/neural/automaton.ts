import { SLOTS } from './vocabulary';

/** A cost that no text can pay. `export_search.py` has the same. */
export const BLOCKED = 1e9;

/** The slots that a sentence still owes, and whether it owes none. */
export const PENDING_WIDTH = SLOTS + 1;

/**
 * A rule as a finite automaton, which the search graph runs for each beam. A sentence starts in the state that the
 * same automaton of the sentence before moved to at its break, and a text in state 0.
 */
export interface Automaton {
  size: number;
  /** The next state, at `symbol * size + state`. */
  moves: Int32Array;
  kinds: number;
  /** What a candidate of each kind costs, at `state * kinds + kind`. */
  costs: Float32Array;
  /** Only for a sentence's first automaton: what the decoder reads, at `state * PENDING_WIDTH`. */
  pending?: Float32Array;
}

export interface Rule<S> {
  /** These are numbered from 0, in order. */
  starts: S[];
  symbols: number;
  kinds: number;
  key: (state: S) => string | number;
  /** A number is a state of the next sentence. Undefined is for a move that is never made. */
  next: (state: S, symbol: number) => S | number | undefined;
  cost: (state: S, kind: number) => number;
  /** A bit mask of slots. */
  pending?: (state: S) => number;
}

/** The automaton of all states that a rule can reach. */
export function automatonOf<S extends object>(rule: Rule<S>): Automaton {
  const { symbols, kinds, key, next, cost, pending: pendingIn } = rule;
  const states = [...rule.starts];
  const numbers = new Map(states.map((state, number) => [key(state), number]));
  const numberOf = (state: S | number = 0): number => {
    if (typeof state === 'number') return state;
    const name = key(state);
    if (!numbers.has(name)) numbers.set(name, states.push(state) - 1);
    return numbers.get(name) ?? 0;
  };
  const targets: number[] = [];
  for (const state of states)
    for (let symbol = 0; symbol < symbols; symbol++) targets.push(numberOf(next(state, symbol)));

  const size = states.length;
  const [moves, costs] = [new Int32Array(size * symbols), new Float32Array(size * kinds)];
  const pending = pendingIn && new Float32Array(size * PENDING_WIDTH);
  states.forEach((state, number) => {
    for (let symbol = 0; symbol < symbols; symbol++)
      moves[symbol * size + number] = targets[number * symbols + symbol] ?? 0;
    for (let kind = 0; kind < kinds; kind++) costs[number * kinds + kind] = cost(state, kind);
    if (!pending) return;
    const mask = pendingIn(state);
    for (let slot = 0; slot < SLOTS; slot++) pending[number * PENDING_WIDTH + slot] = (mask >> slot) & 1;
    pending[number * PENDING_WIDTH + SLOTS] = Number(mask === 0);
  });
  return { size, moves, kinds, costs, pending };
}
