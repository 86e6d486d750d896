import { ABSENT, GIVEN, type Rule, same } from '../unifier/rule';
import words from './words.json';

const fromQuantifier: Rule = {
  if: { cat: 'common', lex: GIVEN, number: ABSENT },
  then: {
    if: { 'quantifier.value': GIVEN },
    then: {
      if: [{ 'quantifier.value': [1, -1] }, { 'quantifier.ordinal': true }],
      then: [],
      else: { unify: { number: 'plural' } },
    },
    else: {
      if: [{ 'quantifier.lex': words.pluralQuantifiers }, { determiner: words.pluralQuantifiers }],
      then: { unify: { number: 'plural' } },
    },
  },
};

const ofPhrase = { 'qualifier.0.prep': 'of', 'qualifier.0.np': GIVEN };

/** `agreement` is what the verb sees and `concord` what the determiner sees: "a number of birds are". */
export const nounAgreement: Rule = [
  fromQuantifier,
  {
    if: { head: GIVEN, number: ABSENT },
    then: { unify: { concord: same('head.concord') } },
    else: [{ defaults: { number: 'singular' } }, { unify: { concord: same('number') } }],
  },
  { if: { head: GIVEN }, then: { unify: { 'head.context.case': same('context.case') } } },
  {
    if: [
      { ...ofPhrase, lex: words.partitiveNouns, number: 'singular' },
      { ...ofPhrase, lex: words.indefinitePartitiveNouns, number: 'singular', definite: false },
      { ...ofPhrase, 'head.percent': true, number: ABSENT },
    ],
    then: { unify: { 'agreement.number': same('qualifier.0.np.agreement.number') } },
    else: {
      if: { number: GIVEN },
      then: { defaults: { 'agreement.number': same('number') } },
      else: { unify: { agreement: same('head.agreement') } },
    },
  },
];
