import { ABSENT, GIVEN, type Rule, same } from '../unifier/rule';
import { functionWord, leaf } from './leaf';

const agreement: Rule = [
  { unify: { concord: same('conjuncts.0.concord') } },
  {
    if: { conjunction: ['and', '&', 'none'], 'conjuncts.1': GIVEN },
    then: {
      // Clauses joined by "and" still name one thing: "Reading and writing is fun."
      if: { 'conjuncts.0.cat': 'clause' },
      then: [],
      else: { defaults: { 'agreement.number': 'plural' } },
    },
    else: {
      if: { conjunction: ['or', 'nor', 'and/or', 'but', 'but also'] },
      then: { each: 'conjuncts', only: 'last', rule: { unify: { agreement: same('^.agreement') } } },
      else: { unify: { agreement: same('conjuncts.0.agreement') } },
    },
  },
];

const separators: Rule = [
  { if: [{ 'conjuncts.2': GIVEN }, { conjunction: 'none' }], then: { defaults: { serial: true } } },
  { each: 'conjuncts', only: 'not-last', rule: { unify: { early: true } } },
  { each: 'conjuncts', only: 'inner', rule: { unify: { separatedBy: same('^.separator') } } },
  {
    if: { serial: true, 'conjuncts.1': GIVEN },
    then: { unify: { 'joiner.separatedBy': same('separator') } },
  },
];

export const coordination: Rule = [
  {
    if: { conjuncts: ABSENT },
    then: { fail: 'a coordination needs at least one conjunct', at: 'conjuncts' },
  },
  {
    index: 'correlative',
    cases: {
      either: { defaults: { conjunction: 'or' } },
      neither: { defaults: { conjunction: 'nor' } },
      'not only': { defaults: { conjunction: 'but also' } },
    },
  },
  { defaults: { conjunction: 'and', separator: 'comma' } },
  { each: 'conjuncts', rule: { unify: { context: same('^.context') } } },
  agreement,
  separators,
  {
    if: { 'conjuncts.1': GIVEN },
    then: [
      { if: { correlative: GIVEN }, then: { unify: { opener: functionWord(same('correlative')) } } },
      {
        if: { conjunction: 'none' },
        then: { unify: { joiner: { cat: 'implicit' } } },
        else: { unify: { joiner: leaf('conjunction', { lex: same('conjunction') }) } },
      },
    ],
  },
  { pattern: ['opener', 'conjuncts[early=true]', 'joiner', 'conjuncts'] },
];
