import { clumsinessOf } from '../check/clumsiness';
import { slipIn } from '../check/slips';
import type { Fact } from '../content/fact';
import { modelPhraseOf } from '../phrasing/model-phrase';
import { drafted, isClean, type Draft, type Judge, type JudgedSentence } from './judge';
import { isAuthors } from './model-facts';
import type { Proposals } from './proposals';
import { alternativesOf, type Alternative } from './ranking';

/** What another wording must gain in `clumsinessOf` to displace the lexicon's first. */
const MARGIN = { dualenc: 0.75, grammar: 2.5 };
/** What a wording gains for each unit by which DualEnc's log-probability of it exceeds that of the first, up to a limit. */
const LIKELIHOOD = { weight: 0.5, most: 8 };

function gainOf({ likelihood }: Alternative, first: Alternative): number {
  if (likelihood === undefined || first.likelihood === undefined) return 0;
  return LIKELIHOOD.weight * Math.min(likelihood - first.likelihood, LIKELIHOOD.most);
}

/** Whether a sentence may follow others: it says its facts in the lexicon's words, nothing else, and has no slip. */
async function passes(draft: Draft, before: readonly Draft[], plain: Draft, judge: Judge): Promise<boolean> {
  const { outcome, sentences } = await judge.read([...before, draft], true);
  if (!sentences.slice(-1).every(isClean)) return false;
  if (draft.engine === 'grammar') return true;
  const phrases = new Map<string, string[][]>();
  for (const fact of draft.facts)
    for (const { words, object } of [false, true].flatMap(
      (second) => modelPhraseOf(fact, judge.source.lexicon, second) ?? [],
    ))
      phrases.set(object.text, [...(phrases.get(object.text) ?? []), words]);
  return slipIn(outcome, before.length, plain.text, phrases) === undefined;
}

function opensWithName({ text, spans, facts }: Draft): boolean {
  return spans.some(
    ({ role, fact, start, end }) =>
      role === 'subject' &&
      fact === 0 &&
      text
        .slice(start, end)
        .toLowerCase()
        .includes(facts[0]?.subject.text.toLowerCase() ?? ''),
  );
}

/** The engine `auto`: sentence by sentence, the best of what the checker lets pass. */
export async function bestOf(
  passage: Fact[][],
  ranked: readonly Alternative[][],
  proposals: Proposals,
  judge: Judge,
): Promise<JudgedSentence[]> {
  const chosen: Draft[] = [];
  let alternatives = ranked;
  for (const [i, facts] of passage.entries()) {
    const [plain, ...others] = alternatives[i] as [Alternative, ...Alternative[]];
    const picked = plain.likelihood === undefined ? {} : { pickedFrom: others.length + 1 };
    const first = { ...drafted(plain, facts, 'grammar'), ...picked };
    const cost = (draft: Draft): number => clumsinessOf(draft, chosen.at(-1));
    const limit = cost(first);
    const proposed = facts.some((fact) => isAuthors(fact, judge.source)) ? [] : (proposals.get(facts) ?? []);
    const rivals = [
      ...proposed.map((draft) => ({ draft, margin: MARGIN.dualenc })),
      ...others.map((one) => ({
        draft: { ...drafted(one, facts, 'grammar'), ...picked },
        margin: MARGIN.grammar - gainOf(one, plain),
      })),
    ]
      .map(({ draft, margin }) => ({ draft, cost: cost(draft) + margin }))
      .filter(({ draft, cost: own }) => own <= limit && draft.text !== first.text)
      .sort((a, b) => a.cost - b.cost);
    let best: Draft = first;
    for (const { draft } of rivals)
      if (best === first && (await passes(draft, chosen, first, judge))) best = draft;
    chosen.push(best);

    // The grammar's pronouns count on its own earlier sentences. After one that moves the topic, it starts afresh.
    const [next, nextFacts] = [alternatives[i + 1]?.[0], passage[i + 1]];
    const following = best !== first && next && nextFacts && drafted(next, nextFacts, 'grammar');
    if (
      following &&
      !opensWithName(following) &&
      !(keepsTopic(best, following) && (await passes(following, chosen, following, judge)))
    )
      alternatives = [...alternatives.slice(0, i + 1), ...alternativesOf(passage.slice(i + 1), judge.source)];
  }
  return judge.passage(chosen);
}

/** Whether a sentence opens with the next one's subject, and has no other. */
function keepsTopic({ facts, spans }: Draft, next: Draft): boolean {
  const [first] = spans.filter(({ role }) => role !== 'predicate').sort((a, b) => a.start - b.start);
  return (
    first?.role === 'subject' && facts.every(({ subject }) => subject.key === next.facts[0]?.subject.key)
  );
}

/** For an author to choose from. A model's sentence may be any that the checker confirms. */
export async function wordingsOf(
  facts: Fact[],
  proposed: readonly Draft[],
  judge: Judge,
): Promise<JudgedSentence[]> {
  const drafts = [
    ...alternativesOf([facts], judge.source)
      .flat()
      .map((one) => drafted(one, facts, 'grammar')),
    ...proposed.toSorted((a, b) => clumsinessOf(a) - clumsinessOf(b)),
  ].filter((draft, i, all) => all.findIndex(({ text }) => text === draft.text) === i);
  const sentences: JudgedSentence[] = [];
  for (const draft of drafts) sentences.push(...(await judge.passage([draft])));
  return sentences.filter((sentence, i) => i === 0 || isClean(sentence));
}
