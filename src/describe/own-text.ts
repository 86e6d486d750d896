import type { Fact } from '../content/fact';
import { phrase } from '../phrasing/phrase';
import { isolate } from '../plan/author-plan';
import { drafted, isClean, type Draft, type Judge, type JudgedSentence } from './judge';
import type { Proposals } from './proposals';

/**
 * One engine's text: the model's for the sentences that it has proposals for, and the grammar's for the rest. Of the
 * model's beam it takes the likeliest sentence that raises no finding, else the likeliest.
 */
export async function ownTextOf(
  passage: Fact[][],
  proposals: Proposals,
  judge: Judge,
): Promise<JudgedSentence[]> {
  const { lexicon, locale } = judge.source;
  const isByModel = passage.some((facts) => proposals.has(facts));
  const beams = isolate(passage, (facts) => isByModel && !proposals.has(facts)).flatMap((stretch) =>
    stretch.every((facts) => proposals.has(facts))
      ? stretch.map((facts) => proposals.get(facts) ?? [])
      : phrase(stretch, lexicon, locale).map((one, i) => [drafted(one, stretch[i] ?? [], 'grammar')]),
  );
  let sentences = await judge.passage(beams.flatMap((beam) => beam.slice(0, 1)));
  for (const [i, [, ...others]] of beams.entries())
    for (const other of others) {
      if (isClean(sentences[i] as JudgedSentence)) break;
      const tried = await judge.passage((sentences as Draft[]).with(i, other));
      if (tried.filter(isClean).length > sentences.filter(isClean).length) sentences = tried;
    }
  return sentences;
}
