import { Decoder, type BeamInput } from './decoder';
import type { Item } from './draft';
import { inBatches, type Networks } from './networks';
import { inputId, outputId, passageInput, type ModelFact, type PassageInput } from './passage-input';
import { afterReference, start } from './progress';
import { BREAK, FIRST_SLOT, PAD, type Vocabulary } from './vocabulary';

/** Wordings of a plan's only sentence. Slots number the plan's entities from 0, in order of appearance. */
export interface ScoreJob {
  plan: ModelFact[][];
  wordings: Item[][];
}

/** The least probability of a word, which is that of one that the model can neither write nor copy. */
export const FLOOR = 1e-6;

/** What the decoder reads at each item of a wording and at its break, and the output id that is due. */
function stepsOf(
  items: readonly Item[],
  input: PassageInput,
  vocabulary: Vocabulary,
): (Omit<BeamInput, 'parent'> & { target: number })[] {
  let [progress, previous] = [start(input), BREAK];
  const steps = items.map(({ word, slot }) => {
    const id = word === undefined ? FIRST_SLOT + (slot ?? 0) : outputId(word, input, vocabulary);
    const step = { ...progress, previous, target: id ?? PAD };
    previous = id === undefined ? vocabulary.id(word ?? '') : inputId(id, input, vocabulary);
    if (slot !== undefined) progress = afterReference(progress, slot);
    return step;
  });
  return [...steps, { ...progress, previous, target: BREAK }];
}

/** The generator's log-probability of each wording, with its closing break and under no constraints. */
export function score(
  jobs: readonly ScoreJob[],
  networks: Networks,
  vocabulary: Vocabulary,
): Promise<number[][]> {
  const rows = jobs.map(({ plan, wordings }) => {
    const input = passageInput(plan, vocabulary);
    return { input, texts: wordings.map((items) => stepsOf(items, input, vocabulary)) };
  });
  return inBatches(
    rows,
    ({ input }) => input.tokens.length,
    networks.batchSize,
    async (batch) => {
      const decoder = await Decoder.encode(
        batch.map(({ input }) => input),
        networks,
      );
      const scores = batch.map(({ texts }) => texts.map(() => 0));
      const width = Math.max(...scores.map(({ length }) => length));
      for (let at = 0; batch.some(({ texts }) => texts.some(({ length }) => at < length)); at++) {
        const beams = batch.map(({ texts }) =>
          texts.map((steps, i) => ({
            ...((steps[at] ?? steps[0]) as Omit<BeamInput, 'parent'>),
            parent: at === 0 ? 0 : i,
          })),
        );
        const outputs = await decoder.step(beams, width);
        batch.forEach(({ input, texts }, row) =>
          texts.forEach((steps, i) => {
            const [target, output, own] = [steps[at]?.target, outputs[row]?.[i], scores[row] ?? []];
            if (target === undefined || !output) return;
            const probability = input.copies.reduce(
              (sum, id, token) => sum + (id === target ? (output.copied[token] ?? 0) : 0),
              output.words[target] ?? 0,
            );
            own[i] = (own[i] ?? 0) + Math.log(Math.max(FLOOR, target === PAD ? 0 : probability));
          }),
        );
      }
      return scores;
    },
  );
}
