import type { Expectation } from './expectation';
import type { Hearing } from './hearing';
import { quoteFact, type Decision, type Fault } from './judgement';
import type { Referent } from './reader/cast';
import type { Item, ReadSentence } from './reader/page';
import { rootOf, rootsOf } from './reader/roots';
import { means, type Statement } from './reader/statements';
import { NEGATIONS, SHIFTS } from './reader/word-lists';
import type { Match, Reading } from './reading';

/** A relation inside the word for another one. */
const LONGER = /\b(?:grand|great-|step-?|god|half-|vice[- ]|deputy |ex-)(\p{L}{3,})|(\p{L}+)-in-law/u;

/** Judges by the rules whether a text says that one object is a subject's. */
export class PlainFact {
  private readonly reading: Reading;
  private readonly subject: Referent;

  /** `within` limits the search to some sentences. */
  constructor(
    private readonly expected: Expectation,
    private readonly object: Referent,
    private readonly hearing: Hearing,
    private readonly within?: readonly ReadSentence[],
  ) {
    [this.reading, this.subject] = [hearing.reading, expected.subject];
  }

  /** Where the text has the fact in a known wording. */
  literalMatches(): Match[] {
    const { subject, object, expected, reading } = this;
    return reading
      .matches(expected, this.sentencesOnBoth())
      .filter(
        (match) =>
          (means(match.subject, subject) && means(match.object, object)) ||
          (expected.isSymmetric && means(match.subject, object) && means(match.object, subject)),
      );
  }

  decide(): Decision {
    const { used } = this.hearing;
    const literal = this.literalMatches();
    for (const match of literal) {
      const words = this.operatorsOf(match.statement);
      const shift = words.find((word) => SHIFTS.has(word));
      if (words.some((word) => NEGATIONS.has(word)))
        return this.found(match, 'wrong', `The text denies ${this.quoted}, which the data says.`, 'relation');
      if (shift)
        return this.found(
          match,
          'wrong',
          `The data says ${this.quoted} as a fact; the text adds “${shift}”.`,
          'relation',
        );
    }
    const exact = literal.filter(({ statement }) => this.operatorsOf(statement).length === 0);
    const stated = exact.filter(({ statement }) => !statement.implied);
    const match = stated.find(({ statement }) => !used.has(statement)) ?? stated[0] ?? exact[0];
    if (match) return { ...this.found(match, 'confirmed'), literal: true };
    const doubt = `The text may not say ${this.quoted}`;
    if (literal[0])
      return this.found(
        literal[0],
        'unverified',
        `${doubt}: it adds “${this.operatorsOf(literal[0].statement)[0]}”.`,
      );

    const [misread, loose] = [this.misreading(), this.looseMatch()];
    if (misread && !(loose && misread.fault === 'value'))
      return this.found(misread.match, 'wrong', misread.message, misread.fault);
    const longer = loose && LONGER.exec(this.reading.quoted(loose.statement).toLowerCase());
    if (
      longer &&
      this.expected.vocabulary.has(rootOf(longer[1] ?? longer[2] ?? '')) &&
      !this.reading.isKnown(longer[0])
    )
      return this.found(
        loose,
        'wrong',
        `The text has “${longer[0]}”, but the data says ${this.quoted}.`,
        'relation',
      );
    if (loose)
      return this.found(loose, 'unverified', `${doubt}: it has “${this.reading.quoted(loose.statement)}”.`);
    const absent = [this.object, this.subject].find((one) => this.sentencesOn(one).length === 0);
    const reason = absent
      ? `it does not name ${absent.entity.text}`
      : 'it names both, but not how they are related';
    return { verdict: 'missing', message: `The text leaves out ${this.quoted}: ${reason}.`, evidence: [] };
  }

  private get quoted(): string {
    return quoteFact({ ...this.expected.fact, object: this.object.entity });
  }

  private sentencesOn(referent: Referent): ReadSentence[] {
    return this.reading.sentencesOn(referent).filter((one) => this.within?.includes(one) ?? !one.isHeading);
  }

  private sentencesOnBoth(): ReadSentence[] {
    const others = new Set(this.reading.sentencesOn(this.subject));
    return this.sentencesOn(this.object).filter((one) => others.has(one));
  }

  /** Words that deny, doubt or limit a statement and are no part of the relation's own wording. */
  private operatorsOf(statement: Statement): string[] {
    const { vocabulary, frames } = this.expected;
    const own = (word: string): boolean =>
      frames.some(
        ({ preposition, verb }) => preposition === word || verb.modal === word.replace('could', 'can'),
      );
    return this.reading.operatorsOf(statement).filter((word) => !vocabulary.has(rootOf(word)) && !own(word));
  }

  private found(match: Match, verdict: Decision['verdict'], message?: string, fault?: Fault): Decision {
    this.hearing.used.add(match.statement);
    return { verdict, message, fault, ...this.reading.evidenceOf(match) };
  }

  /** The statement that is likeliest to tell the fact in other words. */
  private looseMatch(): Match | undefined {
    const { subject, object, reading } = this;
    const start = reading.sentencesOn(subject)[0]?.number ?? Infinity;
    const [sentence] = [
      ...this.sentencesOnBoth(),
      ...this.sentencesOn(object).filter(({ number }) => number > start),
    ];
    if (!sentence) return undefined;
    const all = reading.statementsIn([sentence]);
    const own = all.filter(
      (one) => !one.implied && (means(one.object, object) || means(one.subject, object)),
    );
    const statement = own.find((one) => !this.hearing.isTrue(one)) ?? own[0] ?? all[0];
    const find = (referent: Referent): Item | undefined =>
      [statement?.subject, statement?.object, ...sentence.items].find((item) => means(item, referent));
    return statement && { statement, subject: find(subject), object: find(object) };
  }

  /** The relation in a known wording, but turned round, or with another subject or value. */
  private misreading(): { fault: Fault; match: Match; message: string } | undefined {
    const { subject, object, expected, reading, hearing } = this;
    const sentences = [...new Set([...this.sentencesOn(object), ...this.sentencesOn(subject)])];
    const isUnnamed = reading.page.about(object).length === 0;
    const matches = reading
      .matches(expected, sentences)
      .filter(
        ({ statement, isTelling }) =>
          !statement.implied &&
          (isTelling ?? isUnnamed) &&
          !hearing.isTrue(statement) &&
          this.operatorsOf(statement).length === 0,
      );
    const isOther = (item: Item | undefined): boolean =>
      Boolean(item?.mention?.stray ?? item?.mention?.referents.length) && !item?.common;
    const { text, unit, kind } = object.entity;
    const stray = object.amount ? 'number' : kind === 'date' ? 'date' : 'name';
    const isOpen = (statement: Statement): boolean => !hearing.used.has(statement) && !statement.implied;
    // A value of the object's kind that the data lacks, among words for the relation.
    const cued = reading
      .statementsIn(isUnnamed ? sentences : [])
      .filter((one) => isOpen(one) && one.object?.mention?.stray === stray)
      .filter((one) =>
        reading
          .saidBy(one)
          .roots.some((root) => expected.vocabulary.has(root) && root !== rootsOf('located')[0]),
      )
      .map((statement) => ({ statement, subject: statement.subject, object: statement.object }));
    const hasOtherValue = (one: Match): boolean =>
      means(one.subject, subject) &&
      isOther(one.object) &&
      isOpen(one.statement) &&
      (one.isTelling ?? one.object?.mention?.stray === stray);
    const cases: [Fault, Match | undefined, string][] = [
      [
        'direction',
        matches.find((one) => means(one.subject, object) && means(one.object, subject)),
        'says it the other way round',
      ],
      [
        'subject',
        matches.find((one) => means(one.object, object) && isOther(one.subject)),
        `says that of ${subject.entity.text}`,
      ],
      ['value', matches.find(hasOtherValue) ?? cued[0], `has ${unit ? `${text} (${unit})` : text}`],
    ];
    const [fault = 'value', match, rest] = cases.find(([, one]) => one) ?? [];
    return (
      match && {
        fault,
        match,
        message: `The text says that ${reading.retold(match.statement)}; the data ${rest}.`,
      }
    );
  }
}
