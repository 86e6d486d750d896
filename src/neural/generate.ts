import type { Fact } from '../content/fact';
import type { WrittenSentence } from '../content/sentence';
import type { Wordings } from '../lexicon/wordings';
import { search } from './beam-search';
import { inBatches, type Networks } from './networks';
import { passageInput } from './passage-input';
import type { Vocabulary } from './vocabulary';
import { writeOut } from './write-out';

/** DualEnc's text for each planned passage: one sentence for each of the plan's. */
export function generate(
  plans: readonly Fact[][][],
  networks: Networks,
  vocabulary: Vocabulary,
  wordings: Wordings,
): Promise<WrittenSentence[][]> {
  const inputs = plans.map((plan) => passageInput(plan, vocabulary));
  return inBatches(
    inputs,
    (input) => input.tokens.length,
    networks.batchSize,
    async (batch) => {
      const texts = await search(batch, networks, vocabulary, wordings);
      return batch.map((input, i) => writeOut(texts[i] ?? [], input, vocabulary, wordings));
    },
  );
}
