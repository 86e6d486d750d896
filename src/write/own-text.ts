// The engines `dualenc` and `planenc`: a generator words every sentence that it can be given.
import type { Fact } from '../content/fact';
import type { GeneratorName } from '../neural/networks';
import { isClean, type Judge, type JudgedSentence } from './judge';
import type { Models } from './models';
import { checkOwn } from './own-check';
import { fill, type Filled, type Pattern } from './pattern';
import { isPhrasedAnyway, propose, type Proposals } from './proposals';

/** Of each sentence's beam, the likeliest wording that raises no finding, else the likeliest. */
async function likeliestOf(
  passage: Fact[][],
  proposals: readonly Proposals[],
  judge: Judge,
): Promise<(Filled & JudgedSentence)[]> {
  const beams = fill(passage, [], judge.style, undefined).map((plain) => {
    const beam = proposals.flatMap((some) => some.get(plain.facts) ?? []);
    return beam.length > 0 ? beam : [plain];
  });
  const sentences: (Filled & JudgedSentence)[] = [];
  for (const [first, ...others] of beams) {
    let best = await checkOwn(first as Filled, judge);
    for (const other of others) {
      if (isClean(best)) break;
      const tried = await checkOwn(other, judge);
      if (isClean(tried)) best = tried;
    }
    sentences.push(best);
  }
  return sentences;
}

/** A generator's patterns for each of some passages. */
export async function generatorsPatterns(
  passages: readonly Fact[][][],
  generator: GeneratorName,
  models: Models,
  judge: Judge,
): Promise<Pattern[][]> {
  const { style, signal } = judge;
  const free = await propose(passages, style, models, { generator, phrased: false, signal });
  const texts = new Map<Fact[][], (Filled & JudgedSentence)[]>();
  for (const passage of passages) texts.set(passage, await likeliestOf(passage, [free], judge));
  // Where the checker is not satisfied, the model tries again, and is told the words.
  const failed = passages.filter((one) => !texts.get(one)?.every(isClean) && !isPhrasedAnyway(one, models));
  const phrased = await propose(failed, style, models, { generator, phrased: true, signal });
  for (const passage of failed) texts.set(passage, await likeliestOf(passage, [free, phrased], judge));
  return [...texts.values()].map((sentences) => sentences.map(({ pattern }) => pattern));
}
