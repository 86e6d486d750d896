import { ABSENT, GIVEN, type Rule } from '../unifier/rule';
import { functionWord } from './leaf';

export const negation: Rule = {
  if: { 'process.polarity': 'negative' },
  then: {
    if: { operator: GIVEN, 'process.contraction': 'negation' },
    then: { unify: { 'operator.negated': true } },
    else: {
      if: { modal: 'can', 'finite.tense': ['present', 'future'], inversion: ABSENT },
      then: { unify: { 'operator.fused': true } },
      else: { unify: { not: functionWord('not') } },
    },
  },
};
