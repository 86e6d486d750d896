import { classOfRule } from '../content/rules/rules';
import { leadRoleOf } from '../content/rules/term-leads';
import { forbiddenKindsOf, soleValuesOf } from '../content/shacl/claims';
import type { Expectation } from './expectation';
import type { Hearing } from './hearing';
import { quoteFact, type Decision } from './judgement';
import { faultInLogic, isOnItsSide, type Side } from './logic';
import type { Referent } from './reader/cast';
import type { ReadSentence } from './reader/page';
import { quantifiersIn } from './reader/quantifiers';
import { rootOf, rootsOf } from './reader/roots';
import { means } from './reader/statements';
import { DOUBTS, IDLE, LIMITS, NEGATIONS, SHIFTS } from './reader/word-lists';
import { Words } from './reader/words';

/** So many words of a sentence tell what it is about. */
const OPENING = 7;

const PERIOD = /^(from|to|until)$/;
/** They are compared by what they mean, not as words. */
const LOGICAL = new Set(
  [
    ...NEGATIONS,
    ...LIMITS,
    ...IDLE,
    ...'each exactly most more number between thing anything something instance kind subclass'.split(' '),
  ].map(rootOf),
);

/**
 * Judges a fact that is more than a subject and an object: a qualified statement, a node, a flag, an axiom or a
 * constraint. Its values, numbers and modal verbs come from the data, and the words for its relations from the
 * sentence that the grammar makes of it alone.
 */
export class CompoundFact {
  private readonly model: Words;
  /** The roots that a text needs, beyond the names. */
  private readonly needed: string[];

  constructor(
    private readonly expected: Expectation,
    private readonly hearing: Hearing,
    private readonly within?: readonly ReadSentence[],
  ) {
    this.model = new Words(expected.sentence);
    const counted = new Set(
      quantifiersIn(this.model.tokens).flatMap(({ from, to }) => this.model.roots.slice(from, to)),
    );
    const names = new Set(
      [
        this.noun ?? `${expected.subject.entity.text} ${expected.subject.entity.noun ?? ''}`,
        ...expected.values.map(({ entity }) => entity.text),
      ].flatMap(rootsOf),
    );
    // A domain or a range has several wordings, so only its class is needed, and `isOnItsSide` tells the two apart.
    const roots = this.side ? new Words(expected.phraseOf('object')).roots : this.model.roots;
    const all = roots.filter((root) => root && !LOGICAL.has(root) && !counted.has(root));
    const own = all.filter((root) => !names.has(root) || (this.side && expected.values.length === 0));
    this.needed = [
      ...new Set(
        own.length > 0 || expected.values.length > 0 ? own : this.model.roots.filter(Boolean).slice(-1),
      ),
    ];
  }

  /** What an axiom or a constraint is about: a class, or else the subject of the grammar's sentence. */
  private get noun(): string | undefined {
    const { claim } = this.expected.fact;
    return claim.is === 'link' ? undefined : (classOfRule(claim) ?? this.expected.phraseOf('subject'));
  }

  private get side(): Side | undefined {
    return /(domain|range)$/.exec(leadRoleOf(this.expected.fact) ?? '')?.[0] as Side | undefined;
  }

  decide(): Decision {
    const { expected, hearing } = this;
    const { reading } = hearing;
    const candidates = this.within ?? this.candidates();
    const decisions = candidates.map((sentence) => this.readIn(sentence));
    // A long sentence about the property may hold the words of a domain or a range that has a short one of its own.
    if (this.side)
      decisions.sort((a, b) => (a.sentence?.items.length ?? 0) - (b.sentence?.items.length ?? 0));
    const best =
      decisions.find(({ verdict }) => verdict === 'confirmed') ??
      decisions.find(({ verdict }) => verdict === 'wrong') ??
      decisions.find(({ verdict }) => verdict === 'unverified');
    if (!best?.sentence)
      return {
        verdict: 'missing',
        message: `The text leaves out ${quoteFact(expected.fact)}.`,
        evidence: [],
      };
    for (const statement of reading.statementsIn([best.sentence])) hearing.used.add(statement);
    return best;
  }

  /** The sentences about the subject. Those that follow one and open with a pronoun are about it too. */
  private candidates(): ReadSentence[] {
    const { reading } = this.hearing;
    const { sentences } = reading.page;
    const own = new Set([
      ...reading.sentencesOn(this.expected.subject),
      ...this.expected.values.flatMap((one) => reading.page.about(one).slice(0, 20)),
      ...reading.withRoots(rootsOf(this.noun ?? '')),
    ]);
    for (const { number } of own)
      if (this.opensWithPronoun(sentences[number + 1])) own.add(sentences[number + 1] as ReadSentence);
    return [...own].filter(({ isHeading }) => !isHeading);
  }

  private opensWithPronoun(sentence: ReadSentence | undefined): boolean {
    const opening =
      sentence?.items
        .slice(0, OPENING)
        .map(({ word }) => word || '#')
        .join(' ') ?? '';
    const isAboutValues = / (that it has|to it by|from it by) /.test(
      sentence?.items.map(({ word }) => word).join(' ') ?? '',
    );
    return (
      isAboutValues || /^(each|they|their|another|an? (\S+(nd|rd|th)|further)) |^[^#]*\bits?\b/.test(opening)
    );
  }

  private isAboutSubject(sentence: ReadSentence): boolean {
    const { reading } = this.hearing;
    const { subject, fact } = this.expected;
    const hasNoSubject = this.noun !== undefined && rootsOf(this.expected.phraseOf('subject')).length === 0;
    if (fact.subject.statement || hasNoSubject) return true;
    if (this.noun === undefined) {
      const statements = reading.statementsIn([sentence]);
      const isNamed =
        this.side !== undefined || this.expected.frames.some(({ inverse, opening }) => inverse || opening);
      if (
        statements.some((one) => means(one.subject, subject)) ||
        (isNamed && reading.sentencesOn(subject).includes(sentence))
      )
        return true;
      if (statements.some((one) => one.subject?.mention?.fit === 'anaphor')) return false;
    } else {
      const words = reading.wordsOf(sentence);
      if ([this.noun, this.expected.phraseOf('subject')].some((name) => words.placesOf(name).length > 0))
        return true;
      if (fact.claim.is === 'instance' && reading.sentencesOn(subject).includes(sentence)) return true;
    }
    const before = reading.page.sentences[sentence.number - 1];
    return this.opensWithPronoun(sentence) && (!before || this.isAboutSubject(before));
  }

  private readIn(sentence: ReadSentence): Decision {
    const { expected, model, needed } = this;
    const { page } = this.hearing.reading;
    const words = this.hearing.reading.wordsOf(sentence);
    const quoted = quoteFact(expected.fact);
    const placesOf = (value: Referent): number[] => [
      ...sentence.items
        .filter((item) => means(item, value) && item.mention?.fit !== 'coarse')
        .map(({ start }) => words.indexAt(start - sentence.start)),
      ...(value.amount ? [] : words.placesOf(value.entity.text)),
    ];
    const [absent, lacking] = [
      expected.values.filter(
        (value) =>
          placesOf(value).length === 0 && (value.amount ?? model.placesOf(value.entity.text).length > 0),
      ),
      needed.filter((root) => !words.roots.includes(root) && !this.isNamedOtherwise(root, words)),
    ];
    const found = expected.values.length + needed.length - absent.length - lacking.length;
    if (
      found <= absent.length + lacking.length - 1 ||
      (found === 0 && needed.length + expected.values.length > 0)
    )
      return { verdict: 'missing', evidence: [] };

    const keys = words.roots.flatMap((root, at) => (needed.includes(root) ? at : []));
    const last = Math.max(0, ...keys, ...expected.values.flatMap(placesOf));
    const [start = 0, end = 0] = [words.tokens[Math.min(last, ...keys)]?.start, words.tokens[last]?.end];
    const covers = (expected.fact.claim.is === 'link' ? [] : quantifiersIn(words.tokens)).map(
      ({ from, to }) => ({
        start: sentence.start + (words.tokens[from]?.start ?? 0),
        end: sentence.start + (words.tokens[to - 1]?.end ?? 0),
      }),
    );
    const where = {
      sentence,
      covers,
      evidence: [{ role: 'object' as const, start: sentence.start + start, end: sentence.start + end }],
    };
    const doubt = (reason: string): Decision => ({
      verdict: 'unverified',
      message: `The text may not say ${quoted}: ${reason}.`,
      ...where,
    });
    const wrong = (fault: Decision['fault'], message: string): Decision => ({
      verdict: 'wrong',
      fault,
      message: `${message}: ${expected.sentence}`,
      ...where,
    });
    if (!this.isAboutSubject(sentence))
      return this.within
        ? doubt(`its sentence is not about ${expected.subject.entity.text}`)
        : { verdict: 'missing', evidence: [] };
    if (absent[0]) {
      const stray = sentence.items.find(({ mention }) => mention?.stray);
      if (stray && lacking.length === 0)
        return wrong(
          'value',
          `The text has ${page.quote(stray)} where the data has ${absent[0].entity.text}`,
        );
      return this.within || found > absent.length
        ? doubt(`it does not name ${absent[0].entity.text}`)
        : { verdict: 'missing', evidence: [] };
    }
    if (lacking[0])
      return this.noun !== undefined && !this.within && found < 2 * lacking.length + 1
        ? { verdict: 'missing', evidence: [] }
        : doubt(`it lacks the word “${lacking[0]}”`);

    const { claim } = expected.fact;
    const own =
      claim.is === 'constraint' && soleValuesOf(claim)
        ? words.roots.flatMap((root, at) =>
            root ===
            needed.find(
              (one) => model.roots.indexOf(one) > model.tokens.findIndex(({ word }) => word === 'have'),
            )
              ? at
              : [],
          )
        : [];
    const fault = faultInLogic(claim, words, own.length > 0 ? own : keys.length > 0 ? keys : [last], model);
    if (fault) return wrong(fault.fault, fault.message ?? '');
    if (
      this.isDenied(words, keys, last) !==
      this.isDenied(
        model,
        model.roots.flatMap((root, at) => (needed.includes(root) ? at : [])),
        model.tokens.length,
      )
    )
      return wrong('relation', 'The text says the opposite of the data');
    if (this.side && keys.length > 0 && !isOnItsSide(this.side, words, keys))
      return doubt(`it does not give that class as the ${this.side}`);
    const hedge = words.tokens
      .slice(words.clauseStart(keys[0] ?? last), last)
      .find(({ word }) => DOUBTS.has(word) && !this.hearing.reading.isKnown(word));
    const shift = words.tokens.find(
      ({ word }, at, all) =>
        SHIFTS.has(word) &&
        (word !== 'used' || all[at + 1]?.word === 'to') &&
        at < last &&
        at >= words.clauseStart(keys[0] ?? last) &&
        !model.tokens.some((own) => own.word === word) &&
        !this.hearing.reading.isKnown(word),
    );
    if (shift) return wrong('relation', `The text adds “${shift.word}” to what the data says`);
    if (hedge) return doubt(`it adds “${hedge.word}”`);
    const moved = expected.values.find((value) => !this.keepsRole(value, words, placesOf(value)));
    return moved
      ? doubt(`${moved.entity.text} has another role in it`)
      : { verdict: 'confirmed', literal: true, ...where };
  }

  /** Beside others, a constraint's property is quoted by its label, where alone it would have the lexicon's noun. */
  private isNamedOtherwise(root: string, words: Words): boolean {
    const { claim } = this.expected.fact;
    const path = claim.is === 'constraint' ? soleValuesOf(claim)?.path : undefined;
    return (
      path?.is === 'property' &&
      words.placesOf(path.property.words).length > 0 &&
      rootsOf(this.expected.phraseOf('object')).includes(root)
    );
  }

  /** Whether a negation stands in the fact's own clause. */
  private isDenied(words: Words, keys: readonly number[], last: number): boolean {
    const { claim } = this.expected.fact;
    const isRule = claim.is !== 'link';
    // In "has logging enabled and does not have caching enabled", only a word that comes once shows the clause.
    const isUnique = (at: number): boolean =>
      keys.every((other) => other === at || words.roots[other] !== words.roots[at]);
    const unique = this.expected.fact.object.kind === 'flag' ? keys.find(isUnique) : undefined;
    const start = unique === undefined ? 0 : words.clauseStart(unique);
    const first = keys.find((at) => at >= start) ?? last;
    const { tokens } = words;
    // One "must have no" or "must not be" can reach over a list.
    const isCount = claim.is === 'constraint' && (soleValuesOf(claim)?.max === 0 || forbiddenKindsOf(claim));
    const from = isCount ? 0 : words.clauseStart(first);
    // In "contains no nuts" the negation follows the first word.
    const end = isRule
      ? (keys.at(-1) ?? last)
      : (keys.findLast((at) => at >= first && at < first + 4 && words.clauseStart(at) === from) ?? first);
    const text = tokens
      .slice(from, end + 1)
      .map(({ word }) => word)
      .join(' ');
    if (isRule && /^(no|nothing)$/.test(tokens[0]?.word ?? '')) return true;
    return text
      .replace(/nothing but|a nothing|not? (more|fewer|less) than/g, '')
      .split(' ')
      .some((word) => NEGATIONS.has(word));
  }

  /** Whether a value follows the same word as in the grammar's sentence, so that "from 1990 to 1995" cannot be swapped. */
  private keepsRole(value: Referent, words: Words, places: readonly number[]): boolean {
    const isAnchor = (word: string, root: string): boolean =>
      this.needed.includes(root) || (PERIOD.test(word) && /^(date|year)$/.test(value.entity.kind));
    const anchorAt = (own: Words, at: number): string => rootOf(own.lastBefore(at, isAnchor) ?? '');
    const anchors = this.model.placesOf(value.entity.text).map((at) => anchorAt(this.model, at));
    return (
      anchors.length === 0 ||
      anchors.includes('') ||
      places.some((at) => anchors.includes(anchorAt(words, at)))
    );
  }
}
