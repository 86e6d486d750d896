import type { Rule } from '../unifier/rule';
import words from './words.json';

export const adverbials: Rule = [
  {
    each: 'adverbial',
    rule: {
      if: { cat: 'adv', lex: words.middleAdverbs },
      then: { defaults: { position: 'middle' } },
      else: { defaults: { position: 'end' } },
    },
  },
  {
    // These lie outside a negation: "is still not", "also did not".
    if: { 'process.polarity': 'negative' },
    then: {
      each: 'adverbial',
      rule: {
        if: { cat: 'adv', lex: words.wideAdverbs, position: 'middle' },
        then: {
          if: [{ '^.needsDo': true }, { '^.operator.negated': true }, { '^.operator.fused': true }],
          then: { unify: { before: 'operator' } },
          else: { unify: { before: 'not' } },
        },
      },
    },
  },
  { each: 'process.modifier', rule: { defaults: { position: 'middle' } } },
];
