import { groupBy } from '../content/group-by';
import type { Expectation } from './expectation';
import { type Referent } from './reader/cast';
import type { ReadSentence } from './reader/page';
import { means, type Statement } from './reader/statements';
import type { Reading } from './reading';
import type { Focus } from './verifier/focus';

/** What one check shares among its facts. */
export interface Hearing {
  reading: Reading;
  /** Whether some fact of the data is what a statement says. */
  isTrue(statement: Statement): boolean;
  /** The sentences that go on about a subject, whether or not they name it. */
  sentencesUnder(subject: Referent): ReadSentence[];
  /** The statements that have decided a fact. */
  used: Set<Statement>;
}

export function hearingOf(
  reading: Reading,
  expectations: readonly Expectation[],
  focuses: readonly Focus[],
): Hearing {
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
  const keyOf = ({ number }: ReadSentence): string => focuses[number]?.candidates[0]?.key ?? '';
  const under = new Map(
    groupBy(reading.page.sentences, keyOf).map((own) => [keyOf(own[0] as ReadSentence), own]),
  );
  return { reading, isTrue, sentencesUnder: ({ entity }) => under.get(entity.key) ?? [], used: new Set() };
}
