import { classOfRule } from '../content/rules/rules';
import { leadRoleOf } from '../content/rules/term-leads';
import type { Expectation } from './expectation';
import type { Hearing } from './hearing';
import { quoteFact, type Decision, type Fault } from './judgement';
import type { Referent } from './reader/cast';
import type { ReadSentence } from './reader/page';
import { rootOf, rootsOf } from './reader/roots';
import { means } from './reader/statements';
import { DOUBTS, IDLE, LIMITS, NEGATIONS, SHIFTS } from './reader/word-lists';
import { differenceOf, Words } from './reader/words';

/** They are compared by what they mean, not as words. */
const LOGICAL = new Set(
  [
    ...NEGATIONS,
    ...LIMITS,
    ...IDLE,
    ...'each thing anything something instance kind subclass'.split(' '),
  ].map(rootOf),
);

const MISSING: Decision = { verdict: 'missing', evidence: [] };

/**
 * Judges a fact that is more than a subject and an object: a qualified statement, a node, a flag, an axiom or a
 * constraint. A text has to keep to the sentence that the grammar makes of it alone. Any other wording is the verifier's.
 */
export class CompoundFact {
  private readonly model: Words;
  /** What an axiom or a constraint is about: a class, or else the subject of the grammar's sentence. */
  private readonly noun: string | undefined;
  private readonly side: string | undefined;
  /** The roots that a text needs, beyond the names. */
  private readonly needed: string[];

  constructor(
    private readonly expected: Expectation,
    private readonly hearing: Hearing,
  ) {
    const { fact, subject, values } = expected;
    this.model = new Words(expected.sentence);
    this.noun =
      fact.claim.is === 'link' ? undefined : (classOfRule(fact.claim) ?? expected.phraseOf('subject'));
    this.side = /(domain|range)$/.exec(leadRoleOf(fact) ?? '')?.[0];
    const names = [
      this.noun ?? `${subject.entity.text} ${subject.entity.noun ?? ''}`,
      ...values.map(({ entity }) => entity.text),
    ].flatMap(rootsOf);
    // A domain or a range has several wordings, so only its class is needed.
    const { roots } = this.side ? new Words(expected.phraseOf('object')) : this.model;
    const own = roots.filter(
      (root) => root && !LOGICAL.has(root) && (!names.includes(root) || (this.side && values.length === 0)),
    );
    this.needed = [...new Set(own.length + values.length > 0 ? own : roots.filter(Boolean).slice(-1))];
  }

  decide(within?: readonly ReadSentence[]): Decision {
    const { reading, used } = this.hearing;
    // A long sentence may hold the words of a fact that has a short one of its own.
    const decisions = (within ?? this.candidates())
      .toSorted((a, b) => a.items.length - b.items.length)
      .map((one) => this.readIn(one));
    const [best] = ['confirmed', 'wrong', 'unverified'].flatMap((verdict) =>
      decisions.filter((one) => one.verdict === verdict),
    );
    for (const { sentence } of decisions.filter((one) => one === best || one.literal))
      for (const statement of reading.statementsIn(sentence ? [sentence] : [])) used.add(statement);
    return best ?? { ...MISSING, message: `The text leaves out ${quoteFact(this.expected.fact)}.` };
  }

  private candidates(): ReadSentence[] {
    const { subject, values, fact } = this.expected;
    const { reading } = this.hearing;
    const named = [
      ...reading.sentencesOn(subject),
      ...reading.withRoots(rootsOf(this.noun ?? '')),
      ...values.flatMap((one) => (fact.subject.statement ? reading.page.about(one) : [])),
    ];
    return [...new Set([...named, ...this.hearing.sentencesUnder(subject)])].filter(
      ({ isHeading }) => !isHeading,
    );
  }

  private readIn(sentence: ReadSentence): Decision {
    const { expected, model, needed } = this;
    const { reading } = this.hearing;
    const words = reading.wordsOf(sentence);
    const placesOf = (value: Referent): number[] => [
      ...sentence.items.flatMap((item) =>
        means(item, value) ? words.indexAt(item.start - sentence.start) : [],
      ),
      ...(value.amount ? [] : words.placesOf(value.entity.text)),
    ];
    const values = expected.values.filter((one) => one.amount ?? model.placesOf(one.entity.text).length > 0);
    const absent = values.filter((value) => placesOf(value).length === 0);
    const lacking = needed.filter((root) => !words.roots.includes(root));
    if (2 * (absent.length + lacking.length) > values.length + needed.length) return MISSING;

    // Where the sentence has each of the fact's words, and where the grammar's has it.
    const keys = [
      ...needed.map((root) =>
        [words, model].map((one) => one.roots.flatMap((own, at) => (own === root ? at : []))),
      ),
      ...values.map((value) => [
        placesOf(value),
        value.amount ? model.placesOfAmount(value.amount) : model.placesOf(value.entity.text),
      ]),
    ].map(([own = [], usual = []]) => ({ own, usual: usual.at(-1) ?? model.tokens.length }));
    const places = keys.flatMap(({ own }) => own);
    const [start = 0, end = 0] = [
      words.tokens[Math.min(...places)]?.start,
      words.tokens[Math.max(...places)]?.end,
    ];
    const evidence = [{ role: 'object' as const, start: sentence.start + start, end: sentence.start + end }];
    const covers =
      this.noun === undefined
        ? []
        : sentence.items.filter(({ start: at }) => words.isInQuantifier(at - sentence.start));
    const where = { sentence, evidence, covers };
    const doubt = (reason: string): Decision => ({
      verdict: 'unverified',
      message: `The text may not say ${quoteFact(expected.fact)}: ${reason}.`,
      ...where,
    });
    const wrong = (fault: Fault, message: string): Decision => ({
      verdict: 'wrong',
      fault,
      message: `${message}: ${expected.sentence}`,
      ...where,
    });

    const stray = sentence.items.find(({ mention }) => mention?.stray);
    if (absent[0] && stray && lacking.length === 0)
      return wrong(
        'value',
        `The text has ${reading.page.quote(stray)} where the data has ${absent[0].entity.text}`,
      );
    if (absent[0] ?? lacking[0]) return doubt(`it lacks “${absent[0]?.entity.text ?? lacking[0]}”`);
    if (this.side)
      return places.some((at) => words.sideAt(at) === this.side) ||
        / to another\b/.test(reading.page.quote(sentence))
        ? { verdict: 'confirmed', literal: true, ...where }
        : doubt(`it does not give that class as the ${this.side}`);

    // Beside other facts a word may come twice, and it is enough that one of them is governed rightly.
    // A negation is compared at the last one, since "contains no nuts" is "does not contain nuts".
    const last = Math.max(...keys.map(({ usual }) => usual));
    const logic = keys.map(({ own, usual }) =>
      own.map((at) => differenceOf(words.logicAt(at), model.logicAt(usual), usual === last)),
    );
    const [fault] = logic.find((faults) => faults.every(Boolean)) ?? [];
    if (fault) return wrong(fault.fault, fault.message);
    const [subject] = words.placesOf(this.noun ?? '');
    if (expected.fact.claim.is === 'subclass' && subject !== undefined && places.every((at) => at < subject))
      return wrong('direction', 'The text turns round what the data says');
    const added = words.tokens
      .slice(0, Math.max(...places))
      .find(
        ({ word }) =>
          (DOUBTS.has(word) || (SHIFTS.has(word) && word !== 'used')) &&
          !reading.isKnown(word) &&
          !model.tokens.some((one) => one.word === word),
      );
    if (added) return doubt(`it adds “${added.word}”`);
    // So that "from 1990 to 1995" cannot be swapped.
    let reached = -1;
    const isInOrder = keys
      .toSorted((a, b) => a.usual - b.usual)
      .every(({ own }) => (reached = own.find((at) => at >= reached) ?? Infinity) < Infinity);
    return isInOrder
      ? { verdict: 'confirmed', literal: true, ...where }
      : doubt('its words are in another order');
  }
}
