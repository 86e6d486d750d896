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
  /** It has a number or a date in figures that the data lacks. One in words is often a count or a difference. */
  hasNewValue: boolean;
  /** The words that the data supports least, by their offsets in the whole text. */
  suspect: Stretch;
  /** That the sentence says a fact rightly. Undefined for one that was not in the premise. */
  says(fact: Fact): number | undefined;
}

/** From here on, no other meaning of a sentence's pronouns is tried. */
const SURE = 0;

/** Below this, the question is put again with a premise of only so many words, since other facts can distract the model. */
const CERTAIN = 3;
const BRIEF = 12;

function meanOf(full: Answer, brief: Answer): Answer {
  const sentence = full.sentence.map((odds, i) => (odds + (brief.sentence[i] ?? odds)) / 2);
  return { holds: (full.holds + brief.holds) / 2, premise: full.premise, sentence };
}

function opinionOf({ question, clues, places }: Inquiry, answer: Answer, offset: number): Opinion {
  const odds = answer.sentence;
  const weakest = Math.min(...odds);
  let [from, to] = [odds.indexOf(weakest), odds.indexOf(weakest)];
  const isWeak = (at: number): boolean => (odds[at] ?? Infinity) < Math.max(0, weakest + 1);
  while (isWeak(from - 1)) from--;
  while (isWeak(to + 1)) to++;
  // A lone "by" tells the author nothing.
  if (from === to && question.sentence[from]?.[1] === MARKS.plain)
    [from, to] = [Math.max(0, from - 2), to + 1];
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
    hasNewValue: question.sentence.some(([word, mark]) => mark === MARKS.newValue && /\d/.test(word)),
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
  // The model knows words by their case, so a name that is shouted is given as the data spells it.
  const names = sentence.items.flatMap(({ start, end, mention }) => {
    const [inData, own] = [mention?.referents[0]?.entity.text, reading.page.quote({ start, end })];
    return inData &&
      /^\P{Ll}*\p{Lu}{3}\P{Ll}*$/u.test(own) &&
      /\p{Ll}/u.test(inData) &&
      own.length >= inData.length - 1
      ? { start: start - sentence.start, end: end - sentence.start, inData }
      : [];
  });
  let best: Opinion | undefined;
  for (const focus of candidates) {
    const leads = evidence.leadsFor(focus, named);
    // A thing of which the data says nothing can support no sentence.
    if (best && !leads.some(({ clue }) => clue.owner.key === focus.key && !clue.isSpare)) continue;
    const [full, brief] = [undefined, BRIEF].map((room) =>
      inquiryOf(reading.page.quote(sentence), focus, leads, { names, room }),
    ) as [Inquiry, Inquiry];
    const answer = await verify(full.question);
    const second = answer && answer.holds < CERTAIN ? await verify(brief.question) : answer;
    const own = answer && second && opinionOf(full, meanOf(answer, second), sentence.start);
    if (own && own.holds > (best?.holds ?? -Infinity)) best = own;
    if (!best || best.holds >= SURE) break;
  }
  return best;
}
