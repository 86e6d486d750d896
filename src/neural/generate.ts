import { BLOCKED } from './automaton';
import { search } from './beam-search';
import { itemsOf, type Constraints } from './constraints';
import type { Item } from './draft';
import type { Networks } from './networks';
import { passageInput, type ModelFact, type PassageInput } from './passage-input';
import { roughnessOf } from './roughness';
import { UNNAMED } from './sentence-rules';
import { textOf, type Closing } from './trace';

export const BEAMS = 5;

/** The generator's wordings of one sentence, the best first. Slots number that sentence's entities, in order of appearance. */
export type Beam = Item[][];

/** In log-probability: what a fault of joining costs a wording. */
const ROUGH = 4;

interface Wording {
  /** The text that ends with it. */
  text: number[][];
  score: number;
}

/** For each sentence, its wordings: the best text's first, then the others by likelihood. */
function wordingsOf(closings: readonly Closing[], sentences: number): Wording[][] {
  const complete = closings.filter(({ beam }) => beam.sentence === sentences - 1);
  const [best] = complete.sort((a, b) => b.score - a.score).map(({ beam }) => textOf(beam));
  return Array.from({ length: sentences }, (_, sentence) => {
    const others = closings
      .filter(({ beam }) => beam.sentence === sentence)
      .map(({ beam, score }) => ({ text: textOf(beam), score: score - beam.before }))
      .filter(({ score }) => score > -UNNAMED)
      .sort((a, b) => b.score - a.score);
    const all = [{ text: best?.slice(0, sentence + 1) ?? [], score: others[0]?.score ?? 0 }, ...others];
    const keys = all.map(({ text }) => String(text.at(-1)));
    return all.filter((_, i) => keys.indexOf(keys[i] ?? '') === i);
  });
}

function topicOf(items: readonly Item[] = []): number | undefined {
  return items.find(({ slot }) => slot !== undefined)?.slot;
}

/** Puts a sentence's well-joined wordings first. */
function smoothestFirst(
  wordings: { items: Item[]; score: number }[],
  { sentences }: PassageInput,
  sentence: number,
): Item[][] {
  const faultsOf = (items: Item[]): number => {
    // Later pronouns count on the topic of the best text.
    const movesTopic = sentence < sentences.length - 1 && topicOf(items) !== topicOf(wordings[0]?.items);
    return roughnessOf(items, sentences[sentence] ?? []) + Number(movesTopic);
  };
  return wordings
    .map(({ items, score }) => ({ items, score: score - ROUGH * faultsOf(items) }))
    .sort((a, b) => b.score - a.score)
    .map(({ items }) => items);
}

/** The generator's text for each planned passage: one beam for each of the plan's. */
export function generate(
  plans: readonly ModelFact[][][],
  networks: Networks,
  constraints: Constraints,
): Promise<Beam[][]> {
  const { vocabulary } = constraints;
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
        wordingsOf(closings, rows.length).map((own, sentence) => {
          const slots = [
            ...new Set(input.sentences[sentence]?.flatMap(({ subject, object }) => [subject, object])),
          ];
          const read = own.map(({ text, score }) => ({ items: itemsOf(text, rows, input), score }));
          return smoothestFirst(read, input, sentence)
            .slice(0, BEAMS)
            .map((items) =>
              items.map((one) => (one.slot === undefined ? one : { ...one, slot: slots.indexOf(one.slot) })),
            );
        }),
    },
    networks,
  );
}
