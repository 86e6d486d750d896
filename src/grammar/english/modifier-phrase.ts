import { ABSENT, GIVEN, type Rule, same } from '../unifier/rule';
import { comparison } from './comparison';
import { leaf } from './leaf';

const core = ['modifier', 'degreeWord', 'word', 'head', 'qualifier'];

/** Adjective and adverb phrases. */
export const modifierPhrase: Rule = [
  {
    if: { lex: GIVEN },
    then: {
      unify: { word: leaf('gradable', { lex: same('lex'), degree: same('degree'), of: same('cat') }) },
    },
    else: { if: { head: ABSENT }, then: { fail: 'the phrase needs a "lex" or a "head"', at: 'lex' } },
  },
  comparison,
  { if: { split: true }, then: { pattern: core }, else: { pattern: [...core, 'standardPhrase'] } },
];
