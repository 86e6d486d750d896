// The engine `auto`: the choice among the grammar's wordings and the model's.
import type { Outcome } from '../check/check';
import type { Fact } from '../content/fact';
import { modelPhraseOf } from '../phrasing/model-phrase';
import { clumsinessOf } from './clumsiness';
import { isClean, type Judge, type JudgedSentence } from './judge';
import { checkEachOwn } from './own-check';
import type { Filled, Pattern } from './pattern';
import type { Proposals } from './proposals';
import { alternativesOf, type Alternative } from './ranking';
import { isAuthors, type Style } from './shape';
import { slipIn } from './slips';

/** What another wording must gain in `clumsinessOf` to displace the lexicon's first. */
const MARGIN = { dualenc: 0.75, grammar: 2.5 };
/** What a wording gains for each unit by which DualEnc's log-probability of it exceeds that of the first, up to a limit. */
const LIKELIHOOD = { weight: 0.5, most: 8 };

function gainOf({ likelihood }: Alternative, first: Alternative): number {
  if (likelihood === undefined || first.likelihood === undefined) return 0;
  return LIKELIHOOD.weight * Math.min(likelihood - first.likelihood, LIKELIHOOD.most);
}

/** An author's wording is kept, and the model misplaces the commas and the "and" among more than two values. */
function isOpenToModel(facts: readonly Fact[], style: Style): boolean {
  return facts.every(
    (fact) => !isAuthors(fact, style) && facts.filter(({ run }) => run === fact.run).length <= 2,
  );
}

/** "Its width is 3" is shorter than a verb, and reads worse. */
function readOutsIn({ text }: Filled): number {
  return text.match(/(\b(its|his|her|whose)|'s) [^,]+? (is|are|was|were) /gi)?.length ?? 0;
}

/** Whether a model's sentence, which has that `number` in a checked text, has a slip that the grammar's `plain` one lacks. */
export function hasSlip(
  { facts }: Filled,
  number: number,
  outcome: Outcome,
  plain: Filled,
  { lexicon }: Style,
): boolean {
  const phrases = new Map<string, string[][]>();
  for (const fact of facts)
    for (const { words, object } of [false, true].flatMap(
      (second) => modelPhraseOf(fact, lexicon, second) ?? [],
    ))
      phrases.set(object.text, [...(phrases.get(object.text) ?? []), words]);
  return slipIn(outcome, number, plain.text, phrases) !== undefined;
}

/** Whether a sentence may follow others: it says its facts in the lexicon's words, nothing else, and has no slip. */
async function passes(one: Filled, before: readonly Filled[], plain: Filled, judge: Judge): Promise<boolean> {
  const { outcome, sentences } = await judge.read([...before, one]);
  return (
    sentences.slice(-1).every(isClean) &&
    (one.engine === 'grammar' || !hasSlip(one, before.length, outcome, plain, judge.style))
  );
}

/** Sentence by sentence, the best pattern that the checker lets pass. */
export async function bestOf(
  ranked: readonly Alternative[][],
  proposals: Proposals,
  judge: Judge,
): Promise<Pattern[]> {
  const chosen: Filled[] = [];
  const patterns: Pattern[] = [];
  for (const [plain, ...others] of ranked as [Alternative, ...Alternative[]][]) {
    const { facts } = plain;
    const cost = (one: Filled): number => clumsinessOf(one, chosen.at(-1));
    const limit = cost(plain);
    const proposed = ((isOpenToModel(facts, judge.style) && proposals.get(facts)) || []).filter(
      (one) => readOutsIn(one) <= readOutsIn(plain),
    );
    const rivals = [
      ...proposed.map((one) => ({ one, cost: cost(one) + MARGIN.dualenc })),
      ...others.map((one) => ({ one, cost: cost(one) + MARGIN.grammar - gainOf(one, plain) })),
    ]
      .filter(({ one, cost: own }) => own <= limit && one.text !== plain.text)
      .sort((a, b) => a.cost - b.cost);
    let best: Filled = plain;
    for (const { one } of rivals) if (best === plain && (await passes(one, chosen, plain, judge))) best = one;
    chosen.push(best);
    const isPicked = best.engine === 'grammar' && plain.likelihood !== undefined;
    patterns.push({ ...best.pattern, ...(isPicked && { pickedFrom: others.length + 1 }) });
  }
  return patterns;
}

/** For an author to choose from. A model's sentence may be any that the checker confirms. */
export async function wordingsOf(
  facts: Fact[],
  proposed: readonly Filled[],
  judge: Judge,
): Promise<JudgedSentence[]> {
  const drafts = [
    ...alternativesOf([facts], judge.style).flat(),
    ...proposed.toSorted((a, b) => clumsinessOf(a) - clumsinessOf(b)),
  ].filter((draft, i, all) => all.findIndex(({ text }) => text === draft.text) === i);
  return (await checkEachOwn(drafts, judge)).filter((sentence, i) => i === 0 || isClean(sentence));
}
