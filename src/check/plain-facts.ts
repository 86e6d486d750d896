import { beliefIn } from './belief';
import { type Decision, type Fault } from './judgement';
import { Misreadings } from './misreadings';
import { Pair } from './pair';
import { Paraphrase } from './paraphrase';
import { means } from './reader/statements';
import { NEGATIONS } from './reader/word-lists';
import type { Match } from './reading';

/** Judges whether a text says that one object is a subject's. */
export class PlainFact extends Pair {
  /** Where the text has the fact in a wording of the lexicon. */
  literalMatches(): Match[] {
    const { subject, object, expected, reading } = this;
    const other = new Set(reading.sentencesOn(subject));
    return reading
      .matches(expected, this.inScope(reading.sentencesOn(object).filter((one) => other.has(one))))
      .filter(
        (match) =>
          (means(match.subject, subject) && means(match.object, object)) ||
          (expected.isSymmetric && means(match.subject, object) && means(match.object, subject)),
      );
  }

  async decide(): Promise<Decision> {
    const { reading, hearing } = this;
    const literal = this.literalMatches();
    const isExact = ({ statement, object }: Match): boolean =>
      object?.mention?.fit !== 'coarse' && this.operatorsOf(statement).length === 0;
    const denial = literal.find(({ statement }) =>
      this.operatorsOf(statement).some((word) => NEGATIONS.has(word)),
    );
    if (denial) return this.qualified(denial);
    const match =
      literal.find((one) => isExact(one) && !one.statement.implied && !hearing.used.has(one.statement)) ??
      literal.find((one) => isExact(one) && !one.statement.implied) ??
      literal.find(isExact);
    if (match) {
      hearing.used.add(match.statement);
      return { verdict: 'confirmed', literal: true, ...reading.evidenceOf(match) };
    }
    if (literal[0]) return this.qualified(literal[0]);

    const familiar = this.minedMatch();
    if (familiar && isExact(familiar)) {
      hearing.used.add(familiar.statement);
      return { verdict: 'confirmed', ...reading.evidenceOf(familiar) };
    }

    const pair = [this.expected, this.object, hearing, this.within] as const;
    const paraphrase = new Paraphrase(...pair);
    const { place, probability } = await paraphrase.likeliestPlace();
    const loose = place && paraphrase.looseMatch(place);
    const misread = new Misreadings(...pair).first();
    if (!loose) return misread ? this.wrong(misread.fault, misread.match, misread.message) : this.missing();
    const signs = await paraphrase.signsOf(loose, misread?.fault, probability);
    const belief = beliefIn(signs);
    if (belief === 'confirmed') {
      hearing.used.add(loose.statement);
      return isExact({ ...loose, isTelling: false })
        ? { verdict: 'confirmed', ...reading.evidenceOf(loose) }
        : this.qualified(loose);
    }
    const quote = `“${reading.quoted(loose.statement)}”`;
    if (belief === 'unverified') {
      hearing.used.add(misread?.match.statement ?? loose.statement);
      const message =
        misread?.message.replace('says', 'seems to say') ??
        `The text may not say ${this.quoted}: it has ${quote}.`;
      return { verdict: 'unverified', message, ...reading.evidenceOf(misread?.match ?? loose) };
    }
    if (misread) return this.wrong(misread.fault, misread.match, misread.message);
    if (belief === 'missing') {
      hearing.used.add(loose.statement);
      return this.missing();
    }
    // Its words are another fact's, so the text says nothing of this one.
    if (paraphrase.statementsOn(loose.statement.sentence).every((one) => hearing.isTrue(one)))
      return this.missing();
    if (signs.turned)
      return this.wrong(
        'direction',
        loose,
        `The text says ${quote}; the data says it the other way round: ${this.quoted}.`,
      );
    const other = signs.cued && !signs.attached ? loose.statement.subject?.mention?.referents[0] : undefined;
    return other && other !== this.object
      ? this.wrong(
          'subject',
          loose,
          `The text says ${quote} of ${other.entity.text}; the data says that of ${this.subject.entity.text}.`,
        )
      : this.wrong('relation', loose, `The text says ${quote}; the data says ${this.quoted}.`);
  }

  /** Where the text has the fact as the training texts word it, with a word of its own. */
  private minedMatch(): Match | undefined {
    const { subject, object, expected, reading } = this;
    for (const statement of reading.statementsIn(this.inScope(reading.sentencesOn(object))))
      for (const ends of [
        [statement.subject, statement.object],
        [statement.object, statement.subject],
      ]) {
        if (!means(ends[0], subject) || !means(ends[1], object)) continue;
        const said = reading.saidBy(statement);
        if (
          said.roots.length > said.spare.length &&
          expected.isMined(said, ends[0] === statement.object) &&
          !this.hearing.hasOtherRelation(statement, expected)
        )
          return { statement, subject: ends[0], object: ends[1], isTelling: true };
      }
    return undefined;
  }

  private qualified(match: Omit<Match, 'isTelling'>): Decision {
    const words = this.operatorsOf(match.statement);
    this.hearing.used.add(match.statement);
    if (words.some((word) => NEGATIONS.has(word)))
      return this.wrong('relation', match, `The text denies ${this.quoted}, which the data says.`);
    const reason = words[0] ? `it adds “${words[0]}”` : 'its value is less exact';
    return {
      verdict: 'unverified',
      message: `The text may not say ${this.quoted}: ${reason}.`,
      ...this.reading.evidenceOf(match),
    };
  }

  private wrong(fault: Fault, match: Omit<Match, 'isTelling'>, message: string): Decision {
    this.hearing.used.add(match.statement);
    return { verdict: 'wrong', fault, message, ...this.reading.evidenceOf(match) };
  }

  private missing(): Decision {
    const absent = [this.object, this.subject].find(
      (one) => this.inScope(this.reading.sentencesOn(one)).length === 0,
    );
    const reason = absent
      ? `: ${this.within ? 'its sentence' : 'it'} does not name ${absent.entity.text}`
      : ': it names both, but not how they are related';
    return { verdict: 'missing', message: `The text leaves out ${this.quoted}${reason}.`, evidence: [] };
  }
}
