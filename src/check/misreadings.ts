import { type Fault } from './judgement';
import { Pair } from './pair';
import type { Item, ReadSentence } from './reader/page';
import { rootsOf } from './reader/roots';
import { means, type Statement } from './reader/statements';
import type { Match } from './reading';

export interface Misreading {
  fault: Fault;
  match: Match;
  message: string;
}

/** Looks for what a text says in a fact's place. */
export class Misreadings extends Pair {
  /** The relation in the lexicon's words, but turned round, or with another subject or value. */
  first(): Misreading | undefined {
    const { subject, object, expected, reading, hearing } = this;
    const sentences = this.inScope([
      ...new Set([...reading.sentencesOn(object), ...reading.sentencesOn(subject)]),
    ]);
    const isUnnamed = reading.page.about(object).length === 0;
    const matches = reading
      .matches(expected, sentences)
      .filter(
        ({ statement, isTelling }) =>
          !statement.implied &&
          (isTelling || isUnnamed) &&
          !hearing.isTrue(statement) &&
          this.operatorsOf(statement).length === 0,
      );
    const says = (statement: Statement): string => `The text says that ${reading.retold(statement)}`;
    const found = (fault: Fault, match: Match | undefined, rest: string): Misreading | undefined =>
      match && { fault, match, message: `${says(match.statement)}; the data ${rest}.` };
    const isOther = (item: Item | undefined): boolean =>
      Boolean(item?.mention?.stray ?? item?.mention?.referents.length) && !item?.common;
    return (
      found(
        'direction',
        matches.find((one) => means(one.subject, object) && means(one.object, subject)),
        'says it the other way round',
      ) ??
      found(
        'subject',
        matches.find((one) => means(one.object, object) && isOther(one.subject)),
        `says that of ${subject.entity.text}`,
      ) ??
      found(
        'value',
        matches.find(
          (one) =>
            means(one.subject, subject) &&
            isOther(one.object) &&
            !hearing.used.has(one.statement) &&
            (one.isTelling || one.object?.mention?.stray === this.strayKind),
        ) ?? (isUnnamed ? this.strayValue(sentences) : undefined),
        `has ${this.valueText}`,
      )
    );
  }

  private get valueText(): string {
    const { text, unit } = this.object.entity;
    return unit ? `${text} (${unit})` : text;
  }

  private get strayKind(): 'number' | 'date' | 'name' {
    return this.object.amount ? 'number' : this.object.entity.kind === 'date' ? 'date' : 'name';
  }

  /** A value of the object's kind that the data lacks, among words for the relation. */
  private strayValue(sentences: readonly ReadSentence[]): Match | undefined {
    const cues = [...this.expected.vocabulary, ...this.expected.minedRoots].filter(
      (root) => !rootsOf('located').includes(root),
    );
    const statement = this.reading
      .statementsIn(sentences)
      .find(
        (one) =>
          one.object?.mention?.stray === this.strayKind &&
          !one.implied &&
          !this.hearing.used.has(one) &&
          this.reading.saidBy(one).roots.some((root) => cues.includes(root)),
      );
    return statement && { statement, subject: statement.subject, object: statement.object, isTelling: true };
  }
}
