import { Expectation } from './expectation';
import { type Referent } from './reader/cast';
import { means, type Statement } from './reader/statements';
import { Reading } from './reading';

/** What one check shares among its facts. */
export interface Hearing {
  reading: Reading;
  /** Whether some fact of the data is what a statement says. */
  isTrue(statement: Statement): boolean;
  /** The statements that have decided a fact. */
  used: Set<Statement>;
}

export function hearingOf(reading: Reading, expectations: readonly Expectation[]): Hearing {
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
  return { reading, isTrue, used: new Set() };
}
