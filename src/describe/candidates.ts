import { clumsinessOf } from '../check/clumsiness';
import { slipIn } from '../check/slips';
import type { SourcedFact } from '../content/selection';
import type { WrittenSentence } from '../content/sentence';
import type { Lexicon } from '../lexicon/lexicon';
import type { Proposal } from '../neural/generate';
import { phrase } from '../phrasing/phrase';
import { modelPhraseOf } from '../phrasing/model-phrase';
import { isolate } from '../plan/author-plan';
import type { Draft, Judge, JudgedSentence } from './judge';
import { isAuthors } from './model-facts';

/** What another wording must gain in `clumsinessOf` to displace the lexicon's first. */
const MARGIN = { dualenc: 0.75, grammar: 2.5 };

/** The lexicon with the second wording first, for some properties. */
function reworded(lexicon: Lexicon, iris: readonly string[]): Lexicon {
  const wordingOf: Lexicon['wordingOf'] = (property, ...rest) => {
    const wording = lexicon.wordingOf(property, ...rest);
    return wording.other && iris.includes(property.iri)
      ? { ...wording, frame: wording.other, other: wording.frame }
      : wording;
  };
  return Object.assign(Object.create(lexicon) as Lexicon, { wordingOf });
}

function irisOf(facts: readonly SourcedFact[]): string[] {
  return [...new Set(facts.flatMap(({ claim }) => (claim.is === 'link' ? claim.property.iri : [])))];
}

function drafted({ text, spans }: WrittenSentence, facts: SourcedFact[], engine: Draft['engine']): Draft {
  return { text, spans, facts, engine };
}

/** The grammar's sentence for the last of some planned ones, with each property in turn worded otherwise. */
function rewordings(plan: SourcedFact[][], { source: { lexicon, locale } }: Judge): Draft[] {
  const facts = plan.at(-1) ?? [];
  return irisOf(facts).flatMap((iri) =>
    phrase(plan, reworded(lexicon, [iri]), locale)
      .slice(-1)
      .map((one) => drafted(one, facts, 'grammar')),
  );
}

function proposed(proposal: Proposal | undefined, facts: SourcedFact[]): Draft[] {
  return proposal ? [proposal, ...proposal.others].map((one) => drafted(one, facts, 'dualenc')) : [];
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

/** The engine `auto`: sentence by sentence, the least clumsy of what the checker lets pass. */
export async function bestOf(
  passage: SourcedFact[][],
  proposals: ReadonlyMap<SourcedFact[], Proposal>,
  judge: Judge,
): Promise<JudgedSentence[]> {
  const { lexicon, locale } = judge.source;
  const chosen: Draft[] = [];
  // The grammar's pronouns count on its own earlier sentences. After one that moves the topic, it starts afresh.
  let [from, plain] = [0, phrase(passage, lexicon, locale)];
  for (const [i, facts] of passage.entries()) {
    const first = drafted(plain[i - from] as WrittenSentence, facts, 'grammar');
    const cost = (draft: Draft): number => clumsinessOf(draft, chosen.at(-1));
    const limit = cost(first);
    const rivals = facts.some((fact) => isAuthors(fact, judge.source))
      ? []
      : [
          ...proposed(proposals.get(facts), facts),
          ...(facts.length > 1 ? rewordings(passage.slice(from, i + 1), judge) : []),
        ]
          .map((draft) => ({ draft, cost: cost(draft) + MARGIN[draft.engine as keyof typeof MARGIN] }))
          .filter(({ draft, cost: own }) => own <= limit && draft.text !== first.text)
          .sort((a, b) => a.cost - b.cost);
    let best = first;
    for (const { draft } of rivals)
      if (best === first && (await passes(draft, chosen, first, judge))) best = draft;
    chosen.push(best);

    const [next, nextFacts] = [plain[i + 1 - from], passage[i + 1]];
    const following = best !== first && next && nextFacts && drafted(next, nextFacts, 'grammar');
    if (
      following &&
      !opensWithName(following) &&
      !(keepsTopic(best, following) && (await passes(following, chosen, following, judge)))
    )
      [from, plain] = [i + 1, phrase(passage.slice(i + 1), lexicon, locale)];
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

function isClean({ judgements, remarks = [] }: JudgedSentence): boolean {
  return remarks.length === 0 && judgements.every(({ verdict }) => verdict === 'confirmed');
}

/**
 * One engine's text: the model's for the sentences that it has proposals for, and the grammar's for the rest. Of the
 * model's beam it takes the likeliest sentence that raises no finding, else the likeliest.
 */
export async function ownTextOf(
  passage: SourcedFact[][],
  proposals: ReadonlyMap<SourcedFact[], Proposal>,
  judge: Judge,
): Promise<JudgedSentence[]> {
  const { lexicon, locale } = judge.source;
  const isByModel = passage.some((facts) => proposals.has(facts));
  const beams = isolate(passage, (facts) => isByModel && !proposals.has(facts)).flatMap((stretch) =>
    stretch.every((facts) => proposals.has(facts))
      ? stretch.map((facts) => proposed(proposals.get(facts), facts))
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

/** For an author to choose from. A model's sentence may be any that the checker confirms. */
export async function wordingsOf(
  facts: SourcedFact[],
  proposal: Proposal | undefined,
  judge: Judge,
): Promise<JudgedSentence[]> {
  const { lexicon, locale } = judge.source;
  const plain = phrase([facts], lexicon, locale).map((one) => drafted(one, facts, 'grammar'));
  const others = [
    ...rewordings([facts], judge),
    ...proposed(proposal, facts).sort((a, b) => clumsinessOf(a) - clumsinessOf(b)),
  ];
  const drafts = [...plain, ...others].filter(
    (draft, i, all) => all.findIndex(({ text }) => text === draft.text) === i,
  );
  const sentences: JudgedSentence[] = [];
  for (const draft of drafts) sentences.push(...(await judge.passage([draft])));
  return sentences.filter((sentence, i) => i === 0 || isClean(sentence));
}
