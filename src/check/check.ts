import { saysWhatItIs, type Entity, type Fact } from '../content/fact';
import { groupBy } from '../content/group-by';
import { headOf } from '../content/words/word-classes';
import { CompoundFact } from './compound-facts';
import { Expectation, type Language } from './expectation';
import { repetitionOf, unsupportedIn, type PlacedRemark } from './extras';
import { hearingOf, type Hearing } from './hearing';
import { quoteFact, worstOf, type Decision } from './judgement';
import { countsOf, vocabularyOf } from './known-words';
import { PlainFact } from './plain-facts';
import { Cast, type Referent } from './reader/cast';
import type { ReadSentence } from './reader/page';
import { means, type Statement } from './reader/statements';
import { unitInLabel } from './reader/units';
import { KINDS } from './reader/word-lists';
import { Reading } from './reading';
import { Evidence, type RecordOf } from './verifier/evidence';
import { focusesOf, type Focus } from './verifier/focus';
import type { Verify } from './verifier/opinion';
import { review } from './verifier/review';

export interface Case {
  text: string;
  /** What it should say. */
  facts: readonly Fact[];
  /** What else the data says, and the text may. */
  others?: readonly Fact[];
  /** Whatever else the data has on a thing. Only the verifier asks. */
  recordOf?: RecordOf;
  /** True sentences about the data as a whole: counts, ranges and what many subjects share. */
  summaries?: readonly string[];
  /** What a pronoun means before anything is named. */
  topic?: Entity;
  /** The text before this offset is context only. */
  from?: number;
  /** The offsets of lines that name a topic and claim nothing. */
  headings?: ReadonlySet<number>;
  /** Where the text's sentences end, and the one that each fact belongs in, if that is known. */
  plan?: { ends: number[]; sentenceOf: number[] };
}

export interface Outcome {
  reading: Reading;
  /** For each of `facts`. */
  decisions: Decision[];
  remarks: PlacedRemark[];
}

/** What "the album" or "the country" may mean, and a bare number's unit, by a fact. */
function noteKinds({ fact, subject, values }: Expectation): void {
  if (saysWhatItIs(fact)) for (const { words } of values) subject.nouns.add(words.join(''));
  for (const { amount, entity } of values) if (amount) amount.unit ??= unitInLabel(entity, fact.predicate);
  const head = headOf(fact.predicate);
  if (KINDS.has(head)) for (const value of values) value.nouns.add(head);
}

/** The author's own prose has only to be there. */
function quotation(
  { fact, values: [prose] }: Expectation,
  { reading, used }: Hearing,
  within?: readonly ReadSentence[],
): Decision {
  const sentence = prose && reading.page.about(prose).find((one) => within?.includes(one) ?? true);
  const item = prose && sentence?.items.find((one) => means(one, prose));
  if (!sentence || !item)
    return { verdict: 'missing', message: `The text leaves out ${quoteFact(fact)}.`, evidence: [] };
  for (const statement of reading.statementsIn([sentence]))
    if (statement.object === item || !statement.object) used.add(statement);
  return {
    verdict: 'confirmed',
    literal: true,
    sentence,
    evidence: [{ role: 'object', start: item.start, end: item.end }],
  };
}

function decide(
  expected: Expectation,
  hearing: Hearing,
  within: readonly ReadSentence[] | undefined,
): Decision {
  if (expected.fact.prose) return quotation(expected, hearing, within);
  if (!expected.isPlain) return new CompoundFact(expected, hearing).decide(within);
  return worstOf(expected.values.map((value) => new PlainFact(expected, value, hearing, within).decide()));
}

/** A text as read beside its facts, before any is judged. */
export interface Matter {
  reading: Reading;
  /** For `facts`, and then for `others`. */
  all: Expectation[];
  /** The sentences to judge. */
  sentences: ReadSentence[];
  /** The text was built from its facts, so where the rules object, they may as well have misread it. */
  isOwn: boolean;
  focuses: Focus[];
  evidence: Evidence;
}

export function matterOf(
  { text, facts, others = [], recordOf, summaries, topic, from = 0, headings, plan }: Case,
  language: Language,
): Matter {
  const cast = new Cast();
  const flags = new Map<string, Fact[]>();
  for (const fact of [...facts, ...others])
    if (fact.object.kind === 'flag' && fact.object.text === 'true')
      flags.set(fact.subject.key, [...(flags.get(fact.subject.key) ?? []), fact]);
  const all = [...facts, ...others].map(
    (fact) => new Expectation(fact, cast, language, flags.get(fact.subject.key)),
  );
  all.forEach(noteKinds);
  const reading = new Reading(text, cast, {
    ends: plan?.ends,
    topic: topic && cast.of(topic),
    wording: new Set(all.flatMap(({ vocabulary }) => [...vocabulary])),
    isKnown: vocabularyOf(all),
  });
  for (const sentence of reading.page.sentences)
    sentence.isHeading = headings?.has(text.lastIndexOf('\n', sentence.start) + 1);
  const subjects = new Set(all.slice(0, facts.length).map(({ subject }) => subject));
  return {
    reading,
    all,
    sentences: reading.page.sentences.filter(({ start, isHeading }) => start >= from && !isHeading),
    isOwn: plan !== undefined,
    focuses: focusesOf(reading, subjects, topic && cast.of(topic)),
    evidence: new Evidence([...facts, ...others], language, recordOf, summaries),
  };
}

function byRules({ facts, from = 0, plan }: Case, { reading, all, sentences, focuses }: Matter): Outcome {
  const hearing = hearingOf(reading, all, focuses);
  const due = all.slice(0, facts.length);
  const scope = from > 0 ? sentences : undefined;
  const decisions = due.map((expected, i) =>
    decide(
      expected,
      hearing,
      plan ? reading.page.sentences.filter(({ number }) => number === plan.sentenceOf[i]) : scope,
    ),
  );
  for (const { literal, sentence, evidence } of decisions)
    for (const statement of literal && sentence ? reading.statementsIn([sentence]) : [])
      if (evidence.some(({ start }) => start === statement.object?.start)) reading.literal.add(statement);

  // "Noel" and "Noël" are two values that a text's words cannot tell apart.
  const twins = new Set(
    groupBy(due, ({ fact }) => fact.run).flatMap((run) => {
      const values = run.flatMap((one) => one.values);
      return new Set(values).size < values.length ? (run[0]?.fact.run ?? []) : [];
    }),
  );
  const repeated = due.flatMap((expected, i) =>
    expected.isPlain && !expected.fact.prose && !twins.has(expected.fact.run)
      ? expected.values.flatMap((value) =>
          repetitionOf(
            expected,
            i,
            new PlainFact(expected, value, hearing, scope).literalMatches().map(({ statement }) => statement),
            hearing,
          ),
        )
      : [],
  );
  const counts = countsOf(all);
  const remarksIn = (sentence: ReadSentence): PlacedRemark[] =>
    unsupportedIn(
      sentence,
      hearing,
      decisions.filter((one) => one.sentence === sentence),
      counts,
    );
  const suspect = sentences.filter((sentence) => remarksIn(sentence).length > 0);
  // What is not due may still account for a sentence's words.
  for (const sentence of suspect)
    for (const expected of all.slice(facts.length)) {
      const isHere = (one: Referent): boolean => reading.sentencesOn(one).includes(sentence);
      if (!expected.values.every(isHere) || (expected.values.length === 0 && !isHere(expected.subject)))
        continue;
      const trial = { ...hearing, used: new Set<Statement>() };
      if (decide(expected, trial, [sentence]).verdict === 'confirmed')
        for (const statement of trial.used) hearing.used.add(statement);
    }
  return { reading, decisions, remarks: [...suspect.flatMap(remarksIn), ...repeated] };
}

/** Holds a text against facts: by the rules, and then by the verifier, if there is one. It knows nothing of how the text was made. */
export async function check(given: Case, language: Language, verify?: Verify): Promise<Outcome> {
  const matter = matterOf(given, language);
  const outcome = byRules(given, matter);
  return verify ? review(matter, outcome, verify) : outcome;
}
