import { groupBy } from '../content/group-by';
import type { Question } from '../neural/verifier';
import { Expectation } from './expectation';
import { type Referent } from './reader/cast';
import { means, type Statement } from './reader/statements';
import { Reading } from './reading';

/** The probability that the answer is yes, or undefined where there is no verifier. */
export type Verify = (question: Question) => Promise<number | undefined>;

/** What one check shares among its facts. */
export interface Hearing {
  reading: Reading;
  /** The verifier's probability, or undefined where there is none. */
  ask(question: Question): Promise<number | undefined>;
  /** Whether some fact of the data is what a statement says. */
  isTrue(statement: Statement): boolean;
  /** Whether a statement has the wording of another predicate of the data, and not this fact's. */
  hasOtherRelation(statement: Statement, expected: Expectation): boolean;
  /** The statements that have decided a fact. */
  used: Set<Statement>;
}

export function hearingOf(reading: Reading, expectations: readonly Expectation[], ask: Verify): Hearing {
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
