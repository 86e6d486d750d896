import type { WrittenSentence } from '../content/sentence';
import type { Wordings } from '../lexicon/wordings';
import { search } from './beam-search';
import type { Item } from './draft';
import { inBatches, type Networks } from './networks';
import { passageInput, type ModelFact } from './passage-input';
import type { Vocabulary } from './vocabulary';
import { writeOut } from './write-out';

/** DualEnc's sentence, with the others that its beam held for the same facts. */
export interface Proposal extends WrittenSentence {
  others: WrittenSentence[];
}

/** DualEnc's text for each planned passage: one sentence for each of the plan's. */
export function generate(
  plans: readonly ModelFact[][][],
  networks: Networks,
  vocabulary: Vocabulary,
  wordings: Wordings,
): Promise<Proposal[][]> {
  const inputs = plans.map((plan) => passageInput(plan, vocabulary));
  return inBatches(
    inputs,
    (input) => input.tokens.length,
    networks.batchSize,
    async (batch) => {
      const texts = await search(batch, networks, vocabulary, wordings);
      return batch.map((input, i) =>
        input.sentences.map((facts, sentence) => {
          const [best = [], ...others] = texts[i]?.[sentence] ?? [];
          const written = (items: Item[]): WrittenSentence =>
            writeOut(items, facts, input, vocabulary, wordings);
          return { ...written(best), others: others.map(written) };
        }),
      );
    },
  );
}
