import { BLOCKED } from './automaton';

/** A text in the making. Column 0 is a break. */
export interface Beam {
  parent: Beam | undefined;
  column: number;
  /** The sentence that is open after it, and the score at its start. */
  sentence: number;
  before: number;
  score: number;
}

/** A beam and its score after a break. */
export interface Closing {
  beam: Beam;
  score: number;
}

const isLive = (score: number | undefined): score is number => score !== undefined && score > -BLOCKED / 2;

/** One passage's search, read back from the graph. `count` is the number of beams. */
export class Trace {
  readonly closings: Closing[] = [];
  private beams: (Beam | undefined)[] = [{ parent: undefined, column: 0, sentence: 0, before: 0, score: 0 }];
  private steps = 0;

  constructor(
    readonly firstRow: number,
    private readonly count: number,
    private readonly width: number,
    private readonly longest: number,
  ) {}

  get isOpen(): boolean {
    return this.beams[0] !== undefined;
  }

  /** Reads steps until the search is over. Throws on numbers that no search gives: a lost device may go on answering. */
  read(numbers: ArrayLike<number>): void {
    for (let at = 0; this.isOpen && at < numbers.length; at += 4 * this.count) this.readStep(numbers, at);
  }

  /** Each beam's parent, cell and score; then the score with which each beam of the step before closed its sentence. */
  private readStep(numbers: ArrayLike<number>, at: number): void {
    const { beams: old, count } = this;
    this.beams = [];
    for (let k = 0; k < count; k++) {
      const [beam, closing, score] = [old[k], numbers[at + 3 * count + k], numbers[at + 2 * count + k]];
      if (beam && isLive(closing)) this.closings.push({ beam, score: closing });
      if (!isLive(score) && !Number.isNaN(score)) continue;
      const parent = old[numbers[at + k] ?? -1];
      const column = (numbers[at + count + k] ?? 0) - (this.firstRow + (parent?.sentence ?? 0)) * this.width;
      if (!parent || !(column >= 0 && column < this.width && isLive(score)) || this.steps >= this.longest)
        throw new Error('The device gave results that cannot be right.');
      const isBreak = column === 0;
      const [sentence, before] = isBreak ? [parent.sentence + 1, score] : [parent.sentence, parent.before];
      this.beams[k] = { parent, column, sentence, before, score };
    }
    this.steps++;
  }
}

/** A beam's columns, sentence by sentence, without the breaks. */
export function textOf(beam: Beam): number[][] {
  const text = Array.from({ length: beam.sentence + 1 }, (): number[] => []);
  for (let at: Beam | undefined = beam; at; at = at.parent)
    if (at.column !== 0) text[at.sentence]?.unshift(at.column);
  return text;
}
