import { ABSENT, GIVEN, type Rule, same } from '../unifier/rule';
import { leaf } from './leaf';
import words from './words.json';

const personal: Rule = [
  { defaults: { person: 'third', number: 'singular', gender: 'neuter', case: same('context.case') } },
  { defaults: { case: 'objective' } },
  {
    unify: {
      'agreement.person': same('person'),
      word: leaf('personal', {
        person: same('person'),
        number: same('number'),
        gender: same('gender'),
        case: same('case'),
        reflexive: same('reflexive'),
      }),
    },
  },
];

export const pronoun: Rule = [
  {
    if: { lex: GIVEN },
    then: [
      { if: { lex: words.pluralQuantifiers }, then: { defaults: { number: 'plural' } } },
      { unify: { word: leaf('pronoun', { lex: same('lex'), case: same('case') }) } },
    ],
    else: {
      if: { demonstrative: ABSENT },
      then: personal,
      else: {
        unify: { word: leaf('demonstrative', { lex: same('demonstrative'), number: same('number') }) },
      },
    },
  },
  { defaults: { 'agreement.number': same('number'), concord: same('number') } },
  { pattern: ['word'] },
];
