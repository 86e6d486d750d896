import {
  graphTensors,
  idRows,
  paddedBatch,
  paddedSize,
  type Inputs,
  type Networks,
  type Tensor,
} from './networks';
import type { PassageInput } from './passage-input';
import { SLOTS } from './vocabulary';

export type EncodedInput = Pick<PassageInput, 'graph' | 'tokens' | 'copies' | 'sentenceOf' | 'slotOf'>;

/** What one beam reads in a step. */
export interface BeamInput {
  /** The beam of the last step that this one continues. */
  parent: number;
  previous: number;
  sentence: number;
  pending: number;
}

/** One beam's probabilities: of writing each output word, and of copying each token of the plan. */
export interface BeamOutput {
  words: ArrayLike<number>;
  copied: ArrayLike<number>;
}

function slice({ data, dims }: Tensor, row: number, beam: number): Tensor['data'] {
  const [beams, width] = dims.length === 3 ? [dims[1] ?? 1, dims[2] ?? 1] : [1, dims[1] ?? 1];
  const start = (row * beams + beam) * width;
  return data.subarray(start, start + width);
}

/** DualEnc's decoder over a batch of encoded passages, one step at a time. */
export class Decoder {
  private constructor(
    private readonly networks: Networks,
    private readonly memory: Omit<Inputs<'decoder'>, 'previous' | 'sentence' | 'pending' | 'state'>,
    private state: Tensor,
  ) {}

  static async encode(passages: readonly EncodedInput[], networks: Networks): Promise<Decoder> {
    const batch = paddedBatch(passages, networks);
    const length = paddedSize(Math.max(...batch.map((input) => input.tokens.length)), networks);
    const rows = (key: Exclude<keyof EncodedInput, 'graph'>, fill?: number): Tensor =>
      idRows(
        batch.map((input) => input[key]),
        length,
        fill,
      );
    const { nodes, edges } = graphTensors(
      batch.map((input) => input.graph),
      networks,
    );
    const { plan, graph, first } = await networks.run('encoder', { tokens: rows('tokens'), nodes, edges });
    const memory = {
      plan,
      graph,
      nodes,
      sentenceOf: rows('sentenceOf', -1),
      slotOf: rows('slotOf'),
      copies: rows('copies'),
    };
    return new Decoder(networks, memory, first);
  }

  /** `beams` has a list for each passage, of at most `width`. The result is indexed alike. */
  async step(beams: readonly BeamInput[][], width: number): Promise<BeamOutput[][]> {
    const dims = [this.state.dims[0] ?? 0, width];
    const [size, stateWidth] = [(dims[0] ?? 0) * width, this.state.dims.at(-1) ?? 0];
    const [previous, sentence] = [new Int32Array(size), new Int32Array(size)];
    const [pending, state] = [new Float32Array(size * SLOTS), new Float32Array(size * stateWidth)];
    beams.forEach((own, row) =>
      own.forEach((beam, i) => {
        const at = row * width + i;
        [previous[at], sentence[at]] = [beam.previous, beam.sentence];
        for (let slot = 0; slot < SLOTS; slot++) pending[at * SLOTS + slot] = (beam.pending >> slot) & 1;
        state.set(slice(this.state, row, beam.parent), at * stateWidth);
      }),
    );
    const { words, copied, next } = await this.networks.run('decoder', {
      ...this.memory,
      previous: { data: previous, dims },
      sentence: { data: sentence, dims },
      pending: { data: pending, dims: [...dims, SLOTS] },
      state: { data: state, dims: [...dims, stateWidth] },
    });
    this.state = next;
    return beams.map((own, row) =>
      own.map((_, i) => ({ words: slice(words, row, i), copied: slice(copied, row, i) })),
    );
  }
}
