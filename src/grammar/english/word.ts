import { ABSENT, type Rule, same } from '../unifier/rule';

/** Symbols, foreign words and English words that never inflect. */
export const word: Rule = [
  { if: { lex: ABSENT }, then: { fail: 'a word needs a "lex"', at: 'lex' } },
  { unify: { kind: same('cat') } },
  { defaults: { 'agreement.number': same('number'), concord: same('number') } },
];
