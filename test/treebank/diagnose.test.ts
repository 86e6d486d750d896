import { expect, test } from 'vitest';
import { diagnose, regenerate } from '../../tools/treebank';

test.each([
  ['(S (NP (NNS Dogs)) (VP (VBZ barks)))', 'agreement', '"barks" does not agree with its subject'],
  [
    '(S (NP (NNP Ada)) (VP (VBP sing) (NP (NNS songs))))',
    'agreement',
    '"sing" does not agree with its subject',
  ],
  ['(NP (DT a) (NN apple))', 'agreement', '"a" does not agree with what follows it'],
  ['(S (NP (NNP Ada)) (VP (VBD sing)))', 'tag', 'the tag VBD does not fit "sing"'],
  ['(NP (DT the) (NNS dog))', 'tag', 'the tag NNS does not fit "dog"'],
  ['(S (NP (NN dogs)) (VP (VBP bark)))', 'tag', 'the tag NN does not fit "dogs"'],
  ['(S (NP (PRP Me)) (VP (VBD sang)))', 'word-form', '"Me" is not the form that its place calls for'],
  [
    '(S (NP (NNP Ada)) (VP (VBZ Has) (VP (VBN Sung))))',
    'capital',
    'the capitals of "Has" do not follow from its place',
  ],
  ['(NP (NN dog) (. .) (. .))', 'punctuation', 'a mark is doubled, unpaired, or belongs to no phrase'],
  ['(NP (NN dog)', 'malformed-tree', '1 "(" left unclosed'],
])('%s', (tree, cause, explanation) => {
  expect(diagnose(regenerate(tree))).toMatchObject({ cause, explanation });
});

test('spaces and the shape of quotation marks are no difference', () => {
  expect(
    diagnose(regenerate("(S (NP (PRP I)) (VP (VBP do) (RB n't) (VP (`` ``) (VB sing) ('' ''))) (. !))")),
  ).toBeUndefined();
});
