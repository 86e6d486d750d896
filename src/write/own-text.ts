// The engines `dualenc` and `planenc`: a generator words every sentence that it can be given.
import type { Fact } from '../content/fact';
import type { GeneratorName } from '../neural/networks';
import { isClean, type Judge, type JudgedSentence } from './judge';
import type { Models } from './models';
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
  let sentences = await judge.passage(beams.flatMap((beam) => beam.slice(0, 1)));
  for (const [i, [, ...others]] of beams.entries())
    for (const other of others) {
      if (isClean(sentences[i] as JudgedSentence)) break;
      const tried = await judge.passage((sentences as Filled[]).with(i, other));
      if (tried.filter(isClean).length > sentences.filter(isClean).length) sentences = tried;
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
