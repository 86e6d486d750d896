import { groupBy } from '../content/group-by';
import { Expectation } from './expectation';
import { fullNameOf } from './reader/cast';
import english from './reader/english.json';
import { rootOf, rootsOf } from './reader/roots';

/** The words of the data and of its wordings, gathered only when a text has one that no fact explains. */
export function vocabularyOf(expectations: readonly Expectation[]): (word: string) => boolean {
  let near: Set<string> | undefined;
  let far: Set<string> | undefined;
  return (word) => {
    near ??= new Set(
      expectations.flatMap(({ subject, values, vocabulary }) => [
        ...[subject, ...values].flatMap(({ words, entity }) => [
          ...words.map(rootOf),
          ...rootsOf(`${entity.noun ?? ''} ${entity.unit ?? ''} ${fullNameOf(entity)}`),
        ]),
        ...vocabulary,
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

/** "Its three members" counts what the data lists. */
export function countsOf(expectations: readonly Expectation[]): Set<string> {
  const counts = groupBy(expectations, ({ fact }) => fact.run).map(
    (run) => run.flatMap(({ values }) => values).length,
  );
  const words = english.numbers.split(' ');
  return new Set(counts.flatMap((count) => [String(count), words[count] ?? '']));
}
