import { beforeAll, describe, expect, test } from 'vitest';
import { hasData } from '../../bench/data-folder';
import { measureAbstraction } from '../../bench/treebank/abstraction';
import { regenerateSplit } from '../../bench/treebank/corpus';
import { score } from '../../bench/treebank/scores';
import { measureVariation } from '../../bench/treebank/variation';
import { regenerate } from '../../tools/treebank';

test('accuracy counts character edits over the covered sentences', () => {
  const items = [
    { sentence: 'abcd', reference: 'abcd' },
    { sentence: 'abxd', reference: 'abcd' },
    { reference: 'zz' },
  ];
  expect(score(items)).toMatchObject({ coverage: 2 / 3, exact: 1 / 3, accuracy: 7 / 8 });
});

test('the benchmark notices words and marks that were passed through', () => {
  const { tree } = regenerate('(NP (DT the) (NNS dogs) (. .))');
  const description = { cat: 'word', lex: 'the dogs .' };
  expect(measureAbstraction([{ tree, description, sentence: 'The dogs .' }])).toMatchObject({
    passedThrough: 1,
    taggedAsSuch: 0,
    marksAsWords: 1,
  });
});

const present = hasData('treebank/train');

describe.skipIf(!present)(
  `every 16th training tree${present ? '' : ' (skipped: the treebank is absent)'}`,
  () => {
    let items;
    beforeAll(() => {
      items = regenerateSplit('train', 16);
    });

    test('regenerates', () => {
      const { coverage, exact, accuracy } = score(items);
      expect(coverage).toBeGreaterThanOrEqual(0.99);
      expect(exact).toBeGreaterThanOrEqual(0.85);
      expect(accuracy).toBeGreaterThanOrEqual(0.99);
    });

    test('has a description that is more abstract than itself', () => {
      const { passedThrough, taggedAsSuch, ...faults } = measureAbstraction(items);
      expect(faults).toEqual({ orderDependent: 0, withNumbers: 0, marksAsWords: 0 });
      expect(passedThrough - taggedAsSuch).toBeLessThanOrEqual(0.02);
    });

    test('follows a change of tense, number, polarity or voice', () => {
      for (const { tried, wrong } of measureVariation(items)) {
        expect(tried).toBeGreaterThan(50);
        expect(wrong.length / tried).toBeLessThanOrEqual(0.02);
      }
    });
  },
);
