import type { Fact } from '../content/fact';
import type { GeneratorName } from '../neural/networks';
import { isolate } from '../plan/author-plan';
import { drafted, type Draft } from './judge';
import { forModel, isForModel } from './model-facts';
import type { Models } from './models';
import type { Source } from './source';

/** A model's wordings of planned sentences, the likeliest first. */
export type Proposals = ReadonlyMap<Fact[], Draft[]>;

interface Request {
  generator: GeneratorName;
  /** Whether to give it the lexicon's phrases even for the predicates that it knows. */
  phrased: boolean;
  signal?: AbortSignal;
}

/** One predicate that WebNLG did not teach shows a new domain, where the model's habits mislead it about the others too. */
export function isPhrasedAnyway(passage: readonly Fact[][], models: Models): boolean {
  return passage.flat().some(({ predicate }) => !models.knows(predicate));
}

/** A generator's wordings of each sentence that it can be given. */
export async function propose(
  passages: readonly Fact[][][],
  source: Source,
  models: Models,
  { generator, phrased, signal }: Request,
): Promise<Proposals> {
  const stretches = passages
    .flatMap((passage) => isolate(passage, (facts) => !isForModel(facts)))
    .filter((stretch) => stretch.every(isForModel));
  if (stretches.length === 0) return new Map();
  const plans = stretches.map((stretch) => {
    const isPhrased = phrased || isPhrasedAnyway(stretch, models);
    return stretch.map((facts) => forModel(facts, source, () => ({ phrased: isPhrased })));
  });
  const texts = await models.write(plans, signal, generator);
  return new Map(
    stretches.flatMap((stretch, i) =>
      stretch.flatMap((facts, k) => {
        const best = texts[i]?.[k];
        return best
          ? [[facts, [best, ...best.others].map((one) => drafted(one, facts, generator))] as const]
          : [];
      }),
    ),
  );
}
