import { ABSENT, GIVEN, type Rule } from '../unifier/rule';
import { leaf } from './leaf';

const pronominal: Rule = {
  if: { lex: ABSENT, head: ABSENT },
  then: { unify: { 'possessor.case': 'independent' } },
  else: { unify: { 'possessor.case': 'possessive' } },
};

/** Joint owners share one "'s", unless one is a pronoun: "Ann and Bo's", but "Ann's and my". */
const nominal: Rule = [
  { each: 'possessor.conjuncts', rule: { if: { cat: 'pronoun' }, then: { unify: { '^.severally': true } } } },
  {
    if: { severally: true },
    then: {
      each: 'possessor.conjuncts',
      rule: {
        if: { cat: 'pronoun' },
        then: { defaults: { case: 'possessive' } },
        else: { unify: { ownGenitive: leaf('genitive') } },
      },
    },
    else: { unify: { genitive: leaf('genitive') } },
  },
];

export const possessive: Rule = {
  if: { possessor: GIVEN },
  then: {
    if: [
      { 'possessor.cat': 'pronoun', 'possessor.lex': ABSENT, 'possessor.demonstrative': ABSENT },
      { 'possessor.cat': 'pronoun', 'possessor.lex': ['who', 'which'] },
    ],
    then: pronominal,
    else: nominal,
  },
};
