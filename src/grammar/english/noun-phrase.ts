import { ABSENT, GIVEN, type Rule, same } from '../unifier/rule';
import { apposition } from './apposition';
import { splitComparison } from './comparison';
import { determiner } from './determiner';
import { leaf } from './leaf';
import { nounAgreement } from './noun-agreement';
import { possessive } from './possessive';

const noun: Rule = {
  if: { lex: GIVEN },
  then: [
    { if: { head: GIVEN }, then: { fail: 'clashes with lex: give one of them', at: 'head' } },
    {
      if: { cat: 'proper' },
      then: { unify: { noun: leaf('name', { lex: same('lex'), number: same('number') }) } },
      else: { unify: { noun: leaf('noun', { lex: same('lex'), number: same('number') }) } },
    },
  ],
  else: {
    if: { head: ABSENT, possessor: ABSENT, quantifier: ABSENT, definite: ABSENT },
    then: { fail: 'a noun phrase needs a "lex" or a "head"', at: 'lex' },
  },
};

export const nounPhrase: Rule = [
  noun,
  nounAgreement,
  determiner,
  possessive,
  apposition,
  splitComparison,
  { defaults: { animate: same('head.animate') } },
  {
    each: 'qualifier',
    rule: { unify: { 'context.antecedent': { agreement: same('^.agreement'), animate: same('^.animate') } } },
  },
  {
    pattern: [
      'predeterminer',
      'article',
      'possessor',
      'genitive',
      'quantifier',
      'describer',
      'classifier',
      'noun',
      'head',
      'standardPhrase',
      'qualifier',
      'apposition',
      'ownGenitive',
    ],
  },
];
