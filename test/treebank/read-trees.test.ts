import { expect, test } from 'vitest';
import { regenerate, splitTrees } from '../../tools/treebank';

const sentences = (file) => splitTrees(file).map(({ line, text }) => [line, regenerate(text).sentence]);

test('trees may share a file in any layout', () => {
  expect(sentences('(NP (NNP Ada))\r\n\r\n(ROOT\r\n  (NP (DT a)\r\n\t(NN loom))\r\n)\r\n')).toEqual([
    [1, 'Ada'],
    [3, 'a loom'],
  ]);
});

test('an unclosed tree spoils only itself', () => {
  expect(sentences('( (NP (NNP Ada) )\n( (NP (NNP Bo)) )')).toEqual([
    [1, undefined],
    [2, 'Bo'],
  ]);
});

test.each([
  ['(NP (NN dog)', '1 "(" left unclosed'],
  ['(NP (NN dog)))', '")" follows the end of the tree'],
  ['(NP (NN old dog))', 'the word "dog" has no tag of its own'],
  ['(NP ())', '() is empty'],
  ['Dogs bark.', 'expected a Penn tree, which starts with "(", found "Dogs"'],
  ['(S (-NONE- *))', 'the tree has no words'],
])('%s', (text, failure) => {
  expect(regenerate(text).failure).toBe(failure);
});
