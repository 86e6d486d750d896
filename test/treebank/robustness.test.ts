import fc from 'fast-check';
import { expect, test } from 'vitest';
import { diagnose, regenerate } from '../../src/treebank';

const leaves = [
  'DT the',
  'DT a',
  'DT both',
  'NN dog',
  'NNS dogs',
  'JJ old',
  'RB not',
  'CC and',
  'IN of',
  'IN that',
  'TO to',
  'MD can',
  'VB go',
  'VBZ is',
  'VBD had',
  'VBN seen',
  'VBG going',
  'PRP she',
  'PRP$ her',
  "POS 's",
  'EX there',
  'WP who',
  'CD 3',
  ', ,',
  '. .',
  ': --',
  'HYPH -',
  '`` "',
  `'' "`,
  '-LRB- -LRB-',
  '-RRB- -RRB-',
  '-NONE- *T*-1',
];
const labels = [
  'S',
  'SQ',
  'SINV',
  'SBAR',
  'SBARQ',
  'VP',
  'VP',
  'NP',
  'NP-SBJ',
  'NP-PRD',
  'PP',
  'ADJP',
  'QP',
  'WHNP',
  'PRN',
  'LST',
  'UCP',
  'FRAG',
];

let names = 0;
const { tree } = fc.letrec((tie) => ({
  leaf: fc
    .oneof(
      { arbitrary: fc.constantFrom(...leaves), weight: 4 },
      fc.constant(0).map(() => `NNP Name${names++}x`),
    )
    .map((leaf) => `(${leaf})`),
  child: fc.oneof({ maxDepth: 3 }, { arbitrary: tie('leaf'), weight: 2 }, tie('tree')),
  tree: fc
    .tuple(fc.constantFrom(...labels), fc.array(tie('child'), { minLength: 1, maxLength: 5 }))
    .map(([label, children]) => `(${label} ${children.join(' ')})`),
}));

test('a tree of any shape fails with a message, or keeps every name', () => {
  fc.assert(
    fc.property(tree, (text) => {
      const result = regenerate(text);
      diagnose(result);
      if (result.failure) return;
      expect((result.sentence.match(/Name\d+x/g) ?? []).sort()).toEqual(
        (text.match(/Name\d+x/g) ?? []).sort(),
      );
    }),
    { numRuns: 3000, seed: 1 },
  );
});

test('a tree that is too deep or too long is refused', () => {
  expect(regenerate(`${'(NP '.repeat(5000)}(NN dog)${')'.repeat(5000)}`).failure).toBe(
    'the tree is nested more than 200 deep',
  );
  expect(regenerate(`(NP ${'(NN dog) '.repeat(200_000)})`).failure).toBe(
    'the tree has more than 1000 words and marks',
  );
  expect(regenerate(`(NP ${'(NN dog) (CC and) '.repeat(450)}(NN dog))`).failure).toMatch(
    'nested more than 200 deep',
  );
});
