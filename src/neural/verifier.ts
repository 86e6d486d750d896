import { PIECE, type Pieces } from './pieces';

/** Does the premise, a piece of the text, say the hypothesis, a fact? */
export interface Question {
  premise: string;
  hypothesis: string;
}

/** The network tells positions apart up to this distance. */
const MOST_PIECES = 128;
const MOST_HYPOTHESIS_PIECES = 48;

/** A premise that is too long loses its beginning, which is context. */
export function questionIds({ premise, hypothesis }: Question, pieces: Pieces): number[] {
  const fact = pieces.idsOf(hypothesis).slice(0, MOST_HYPOTHESIS_PIECES);
  const text = pieces.idsOf(premise).slice(fact.length + 3 - MOST_PIECES);
  return [PIECE.first, ...text, PIECE.separator, ...fact, PIECE.separator];
}
