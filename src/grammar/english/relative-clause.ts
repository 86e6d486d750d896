import { ABSENT, type Rule, same } from '../unifier/rule';
import { functionWord, leaf } from './leaf';

const relativePronoun: Rule = {
  if: { 'context.antecedent.animate': true },
  then: { unify: { wh: leaf('pronoun', { lex: 'who', case: same('filler.case') }) } },
  else: {
    if: [{ setOff: ['comma', 'dash'] }, { parenthetical: true }],
    then: { unify: { wh: functionWord('which') } },
    else: { unify: { wh: functionWord('that') } },
  },
};

export const relativeClause: Rule = {
  if: { mood: 'relative' },
  then: [
    { unify: { 'filler.open': true } },
    {
      // In "whose sisters are" the phrase has a number of its own; a bare pronoun has its noun's.
      if: { 'wh.cat': ['common', 'proper'] },
      then: { unify: { 'filler.agreement': same('wh.agreement') } },
      else: { unify: { 'filler.agreement': same('context.antecedent.agreement') } },
    },
    { if: { wh: ABSENT, shape: 'finite' }, then: relativePronoun },
  ],
};
