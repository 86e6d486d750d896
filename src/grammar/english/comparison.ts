import { ABSENT, GIVEN, type Rule, same } from '../unifier/rule';
import { functionWord } from './leaf';

function degree(preposition: string, word: string): Rule {
  return [
    // Morphology chooses between "-er" and "more" for a single word; a phrase always takes the word.
    { if: [{ head: GIVEN }, { degree: 'equal' }], then: { unify: { degreeWord: functionWord(word) } } },
    {
      if: { standard: GIVEN },
      then: { unify: { standardPhrase: { cat: 'pp', prep: preposition, np: same('standard') } } },
    },
  ];
}

export const comparison: Rule = {
  index: 'degree',
  cases: {
    comparative: degree('than', 'more'),
    superlative: degree('of', 'most'),
    equal: degree('as', 'as'),
  },
};

/** Before a noun, an adjective leaves its standard until after it: "a bigger town than Ely". */
export const splitComparison: Rule = {
  each: 'describer',
  rule: {
    if: { standard: GIVEN, '^.split': ABSENT },
    then: { unify: { split: true, '^.split': true, '^.standardPhrase': same('standardPhrase') } },
  },
};
