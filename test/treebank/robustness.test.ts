import fc from 'fast-check';
import { expect, test } from 'vitest';
import { diagnose, regenerate, splitTrees } from '../../tools/treebank';
import { parseTree } from '../../tools/treebank/read-trees';
import { runs } from '../support/properties';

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
    runs(3000),
  );
});

const printed = ({ label, word, children }) => `(${label} ${word ?? children.map(printed).join(' ')})`;

test('trees are read back as they were, in any layout', () => {
  const gaps = fc.array(fc.constantFrom(' ', '\t', '\n  ', '\r\n\t'), { minLength: 1 });
  fc.assert(
    fc.property(fc.array(tree, { maxLength: 3 }), gaps, (trees, spaces) => {
      const file = trees.join('\n').replace(/ /g, (_, at) => spaces[at % spaces.length]);
      expect(splitTrees(file).map(({ text }) => printed(parseTree(text)))).toEqual(trees);
    }),
    runs(200),
  );
});

test('a damaged file loses no character, and each of its trees gives a sentence or a reason', () => {
  const scrap = fc.constantFrom(
    '',
    '(',
    ')',
    ' ',
    '\n',
    '-',
    '=1',
    '*',
    '()',
    '(S ',
    '\u00a0',
    '😀',
    '(-NONE- *)',
    '(constructor __proto__)',
  );
  const damage = fc.array(fc.tuple(fc.noBias(fc.nat(999)), fc.nat(6), scrap), { minLength: 1, maxLength: 3 });
  fc.assert(
    fc.property(tree, tree, damage, (first, second, cuts) => {
      const file = cuts.reduce(
        (text, [at, length, typed]) =>
          text.slice(0, at % text.length) + typed + text.slice((at % text.length) + length),
        `${first}\n${second}\n`,
      );
      const trees = splitTrees(file).map(({ text }) => text);
      expect(trees.join('').replace(/\s/g, '')).toBe(file.replace(/\s/g, ''));
      for (const result of trees.map(regenerate)) {
        diagnose(result);
        expect(result.sentence ?? result.failure).toBeTypeOf('string');
      }
    }),
    runs(500),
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

test('a tag that only starts like a verb’s gives a sentence or a reason', () => {
  const { sentence, failure } = regenerate('(NP (PP (VBXN seen)) (NN dog))');
  expect(sentence ?? failure).toBeTypeOf('string');
});
