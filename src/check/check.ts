import type { Entity } from '../content/fact';
import { groupBy, saysWhatItIs, type SourcedFact } from '../content/selection';
import { headOf } from '../content/word-classes';
import type { Question } from '../neural/verifier';
import { Cast, fullNameOf, type Referent } from './cast';
import { CompoundFact } from './compound-facts';
import english from './english.json';
import { Expectation, type Language } from './expectation';
import { repetitionOf, unsupportedIn, type PlacedRemark } from './extras';
import { quoteFact, worstOf, type Decision } from './judgement';
import type { ReadSentence } from './page';
import { PlainFact, type Hearing } from './plain-facts';
import { Reading } from './reading';
import { rootOf, rootsOf } from './roots';
import { means, type Statement } from './statements';
import { KINDS } from './word-lists';

export interface Case {
  text: string;
  /** What it should say. */
  facts: readonly SourcedFact[];
  /** What else the data says, and the text may. */
  others?: readonly SourcedFact[];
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

/** The probability that the answer is yes, or undefined where there is no verifier. */
export type Verify = (question: Question) => Promise<number | undefined>;

/** "MIT" for "Massachusetts Institute of Technology, Sc.D. 1963". */
function initialsIn(name: string): string[] {
  return name.split(/[,()]/).map((part) => (part.match(/(?<!\p{L})\p{Lu}/gu) ?? []).join('').toLowerCase());
}

/** The words of the data and of its wordings, gathered only when a text has one that no fact explains. */
function vocabularyOf(expectations: readonly Expectation[]): (word: string) => boolean {
  let near: Set<string> | undefined;
  let far: Set<string> | undefined;
  return (word) => {
    near ??= new Set(
      expectations.flatMap(({ subject, values, vocabulary, minedRoots }) => [
        ...[subject, ...values].flatMap(({ words, entity }) => [
          ...words.map(rootOf),
          ...rootsOf(`${entity.noun ?? ''} ${entity.unit ?? ''} ${fullNameOf(entity)}`),
        ]),
        ...[subject, ...values].flatMap(({ entity }) => initialsIn(fullNameOf(entity) + ', ' + entity.text)),
        ...vocabulary,
        ...minedRoots,
      ]),
    );
    if (near.has(rootOf(word)) || near.has(word)) return true;
    far ??= new Set(
      expectations.flatMap((one) =>
        one.fact.prose || (one.isPlain && one.values.length === 1) ? [] : rootsOf(one.sentence),
      ),
    );
    return far.has(rootOf(word)) || far.has(word);
  };
}

/** What "the album" or "the country" may mean, by a fact. */
function noteKinds({ fact, subject, values }: Expectation): void {
  if (saysWhatItIs(fact)) for (const { words } of values) subject.nouns.add(words.join(''));
  const head = headOf(fact.predicate);
  if (KINDS.has(head)) for (const value of values) value.nouns.add(head);
}

/** "Its three members" counts what the data lists. */
function countsOf(expectations: readonly Expectation[]): Set<string> {
  const counts = groupBy(expectations, ({ fact }) => fact.run).map(
    (run) => run.flatMap(({ values }) => values).length,
  );
  const words = english.numbers.split(' ');
  return new Set(counts.flatMap((count) => [String(count), words[count] ?? '']));
}

function hearingOf(reading: Reading, expectations: readonly Expectation[], ask: Verify): Hearing {
  const bySubject = new Map<Referent, Expectation[]>();
  for (const one of expectations)
    if (!bySubject.get(one.subject)?.push(one)) bySubject.set(one.subject, [one]);
  const isTrue = (statement: Statement): boolean =>
    [statement.subject, statement.object]
      .flatMap((item) => item?.mention?.referents ?? [])
      .flatMap((referent) => bySubject.get(referent) ?? [])
      .filter(({ values }) =>
        values.some((value) => means(statement.object, value) || means(statement.subject, value)),
      )
      .some((one) =>
        reading
          .matches(one, [statement.sentence])
          .some(
            (match) =>
              match.statement.object === statement.object &&
              ((means(match.subject, one.subject) &&
                one.values.some((value) => means(match.object, value))) ||
                (one.isSymmetric && means(match.object, one.subject))),
          ),
      );
  const relations = groupBy(
    expectations.filter(({ isPlain }) => isPlain),
    ({ fact }) => fact.predicate,
  ).flatMap((all) => all.slice(0, 1));
  const hasOtherRelation = (statement: Statement, own: Expectation): boolean => {
    const fits = (one: Expectation): boolean =>
      reading
        .matches(one, [statement.sentence])
        .some((match) => match.statement === statement && match.isTelling);
    const { roots } = reading.saidBy(statement);
    const isOnlyIn = ({ vocabulary }: Expectation): boolean =>
      roots.some((root) => vocabulary.has(root) && !own.vocabulary.has(root));
    return (
      !fits(own) &&
      relations.some((one) => fits(one) || (isOnlyIn(one) && !roots.some((root) => own.vocabulary.has(root))))
    );
  };
  return { reading, ask, isTrue, hasOtherRelation, used: new Set() };
}

/** The author's own prose has only to be there. */
function quotation({ fact, values: [prose] }: Expectation, { reading, used }: Hearing): Decision {
  const [sentence] = prose ? reading.page.about(prose) : [];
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

async function decide(
  expected: Expectation,
  hearing: Hearing,
  within: readonly ReadSentence[] | undefined,
): Promise<Decision> {
  if (expected.fact.prose) return quotation(expected, hearing);
  if (!expected.isPlain) return new CompoundFact(expected, hearing, within).decide();
  const decisions: Decision[] = [];
  for (const value of expected.values)
    decisions.push(await new PlainFact(expected, value, hearing, within).decide());
  return worstOf(decisions);
}

/** Holds a text against facts. It knows nothing of how the text was made. */
export async function check(
  { text, facts, others = [], topic, from = 0, headings, plan }: Case,
  language: Language,
  verify: Verify,
): Promise<Outcome> {
  const cast = new Cast();
  const all = [...facts, ...others].map((fact) => new Expectation(fact, cast, language));
  all.forEach(noteKinds);
  const reading = new Reading(text, cast, {
    ends: plan?.ends,
    topic: topic && cast.of(topic),
    wording: new Set(all.flatMap(({ vocabulary }) => [...vocabulary])),
    isKnown: vocabularyOf(all),
  });
  const hearing = hearingOf(reading, all, verify);
  const due = all.slice(0, facts.length);

  const sentences = reading.page.sentences.filter(({ start }) => start >= from && !headings?.has(start));
  const scope = from > 0 ? sentences : undefined;
  const decisions: Decision[] = [];
  for (const [i, expected] of due.entries())
    decisions.push(
      await decide(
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
      if ((await decide(expected, trial, [sentence])).verdict === 'confirmed')
        for (const statement of trial.used) hearing.used.add(statement);
    }
  return { reading, decisions, remarks: [...suspect.flatMap(remarksIn), ...repeated] };
}
