import { ABSENT, GIVEN, type Rule, same } from '../unifier/rule';
import { leaf } from './leaf';

const shared = ['lex', 'value', 'format', 'ordinal', 'currency', 'percent'];

export const numeral: Rule = [
  { if: { lex: ABSENT, value: ABSENT }, then: { fail: 'a number needs a "value" or a "lex"', at: 'value' } },
  { if: { lex: GIVEN, value: GIVEN }, then: { fail: 'clashes with lex: give one of them', at: 'value' } },
  { unify: { word: leaf('numeral') } },
  { defaults: Object.fromEntries(shared.map((feature) => [`word.${feature}`, same(feature)])) },
  { defaults: { 'agreement.number': same('number'), concord: same('number') } },
  { pattern: ['word'] },
];
