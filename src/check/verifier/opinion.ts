import type { Fact } from '../../content/fact';
import { groupBy } from '../../content/group-by';
import { MARKS, type Answer, type Question } from '../../neural/verifier';
import type { Matter } from '../check';
import type { ReadSentence } from '../reader/page';
import type { Stretch } from '../reader/tokens';
import { stretchOf } from '../reading';
import { inquiryOf, type Inquiry } from './question';

/** Undefined where the verifier has failed. */
export type Verify = (question: Question) => Promise<Answer | undefined>;

/** What the verifier makes of one sentence. Its numbers are log-odds. */
export interface Opinion {
  /** That the data supports the whole sentence, and its weakest word. */
  holds: number;
  weakest: number;
  /** It has a number or a date that the data lacks. */
  hasNewValue: boolean;
  /** The words that the data supports least, by their offsets in the whole text. */
  suspect: Stretch;
  /** That the sentence says a fact rightly. Undefined for one that was not in the premise. */
  says(fact: Fact): number | undefined;
}

/** From here on, no other meaning of a sentence's pronouns is tried. */
const SURE = 0;

function opinionOf({ question, clues, places }: Inquiry, answer: Answer, offset: number): Opinion {
  const odds = answer.sentence;
  const weakest = Math.min(...odds);
  let [from, to] = [odds.indexOf(weakest), odds.indexOf(weakest)];
  const isWeak = (at: number): boolean => (odds[at] ?? Infinity) < Math.max(0, weakest + 1);
  while (isWeak(from - 1)) from--;
  while (isWeak(to + 1)) to++;
  const { start, end } = stretchOf(places.slice(from, to + 1));
  const stated = clues.flatMap((clue, at) =>
    clue && !clue.isGloss ? { clue, odds: answer.premise[at] ?? 0 } : [],
  );
  const means = groupBy(stated, ({ clue }) => String(clues.indexOf(clue))).map((words) => ({
    fact: words[0]?.clue.fact as Fact,
    odds: words.reduce((sum, word) => sum + word.odds, 0) / words.length,
  }));
  return {
    holds: answer.holds,
    weakest,
    hasNewValue: question.sentence.some(([, mark]) => mark === MARKS.newValue),
    suspect: { start: offset + start, end: offset + end },
    says(fact) {
      const own = means.filter((one) => one.fact === fact || fact.triples.includes(one.fact.triples[0]));
      return own.length > 0 ? Math.max(...own.map((one) => one.odds)) : undefined;
    },
  };
}

/** The kindest opinion over the things that the sentence may be about. */
export async function opinionOn(
  sentence: ReadSentence,
  { reading, focuses, evidence }: Matter,
  verify: Verify,
): Promise<Opinion | undefined> {
  const { candidates = [], named = [] } = focuses[sentence.number] ?? {};
  let best: Opinion | undefined;
  for (const focus of candidates) {
    const inquiry = inquiryOf(reading.page.quote(sentence), focus, evidence.leadsFor(focus, named));
    const answer = await verify(inquiry.question);
    if (answer && answer.holds > (best?.holds ?? -Infinity))
      best = opinionOf(inquiry, answer, sentence.start);
    if (!best || best.holds >= SURE) break;
  }
  return best;
}
