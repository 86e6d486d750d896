import type { Fact } from '../content/fact';
import type { GeneratorName } from '../neural/networks';
import { isolate } from '../plan/author-plan';
import { forModel, isForModel } from './model-facts';
import type { Models } from './models';
import { fillSlots, type Filled } from './pattern';
import type { Style } from './shape';

/** A model's wordings of planned sentences, the likeliest first. */
export type Proposals = ReadonlyMap<Fact[], Filled[]>;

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
  style: Style,
  models: Models,
  { generator, phrased, signal }: Request,
): Promise<Proposals> {
  const stretches = passages
    .flatMap((passage) => isolate(passage, (facts) => !isForModel(facts)))
    .filter((stretch) => stretch.every(isForModel));
  if (stretches.length === 0) return new Map();
  const arePhrased = stretches.map((stretch) => phrased || isPhrasedAnyway(stretch, models));
  const plans = stretches.map((stretch, i) =>
    stretch.map((facts) => forModel(facts, style, () => arePhrased[i] === true)),
  );
  const beams = await models.write(plans, signal, generator);
  return new Map(
    stretches.flatMap((stretch, i) =>
      stretch.map((facts, k) => [
        facts,
        (beams[i]?.[k] ?? []).map((items) =>
          fillSlots({ engine: generator, items, phrased: arePhrased[i] === true }, facts, style, models),
        ),
      ]),
    ),
  );
}
