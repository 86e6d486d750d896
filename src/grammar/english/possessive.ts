import { ABSENT, GIVEN, type Rule } from '../unifier/rule';
import { leaf } from './leaf';

export const possessive: Rule = {
  if: { possessor: GIVEN },
  then: {
    if: [
      { 'possessor.cat': 'pronoun', 'possessor.lex': ABSENT },
      { 'possessor.cat': 'pronoun', 'possessor.lex': ['who', 'which'] },
    ],
    then: {
      if: { lex: ABSENT, head: ABSENT },
      then: { unify: { 'possessor.case': 'independent' } },
      else: { unify: { 'possessor.case': 'possessive' } },
    },
    else: { unify: { genitive: leaf('genitive') } },
  },
};
