import type { WrittenSentence } from '../content/sentence';
import { BLOCKED } from './automaton';
import { search } from './beam-search';
import { itemsOf, type Constraints } from './constraints';
import type { Networks } from './networks';
import { passageInput, type ModelFact } from './passage-input';
import { UNNAMED } from './sentence-rules';
import { textOf, type Closing } from './trace';
import { writeOut } from './write-out';

export const BEAMS = 5;

/** The generator's sentence, with the others that its beam held for the same facts. */
export interface Proposal extends WrittenSentence {
  others: WrittenSentence[];
}

/** For each sentence, texts that end with a wording of it: the best text's first, then the others by likelihood. */
function wordingsOf(closings: readonly Closing[], sentences: number): number[][][][] {
  const complete = closings.filter(({ beam }) => beam.sentence === sentences - 1);
  const [best] = complete.sort((a, b) => b.score - a.score).map(({ beam }) => textOf(beam));
  const ownScore = ({ beam, score }: Closing): number => score - beam.before;
  return Array.from({ length: sentences }, (_, sentence) => {
    const others = closings
      .filter((closing) => closing.beam.sentence === sentence && ownScore(closing) > -UNNAMED)
      .sort((a, b) => ownScore(b) - ownScore(a))
      .map(({ beam }) => textOf(beam));
    const all = [best?.slice(0, sentence + 1) ?? [], ...others];
    const keys = all.map((text) => String(text.at(-1)));
    return all.filter((_, i) => keys.indexOf(keys[i] ?? '') === i).slice(0, BEAMS);
  });
}

/** The generator's text for each planned passage: one sentence for each of the plan's. */
export function generate(
  plans: readonly ModelFact[][][],
  networks: Networks,
  constraints: Constraints,
): Promise<Proposal[][]> {
  const { vocabulary, wordings } = constraints;
  return search(
    plans.map((plan) => passageInput(plan, vocabulary)),
    {
      beams: BEAMS,
      outputSize: vocabulary.outputSize,
      least: 1e-12,
      doubled: BLOCKED,
      prunes: true,
      rowsOf: (input) => constraints.rowsOf(input),
      resultOf: (input, rows, closings) =>
        wordingsOf(closings, rows.length).map((texts, sentence) => {
          const [best, ...others] = texts.map((text) =>
            writeOut(
              itemsOf(text, rows, input),
              input.sentences[sentence] ?? [],
              input,
              vocabulary,
              wordings,
            ),
          );
          return { ...(best as WrittenSentence), others };
        }),
    },
    networks,
  );
}
