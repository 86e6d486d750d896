import type { Rule } from '../unifier/rule';

/** The outermost constituent gets a capital and, if it is a clause, a stop. */
export const sentence: Rule = [
  { defaults: { capitalized: true } },
  {
    if: [
      { mood: 'interrogative' },
      { 'head.mood': 'interrogative' },
      { 'conjuncts.0.mood': 'interrogative' },
    ],
    then: { defaults: { ending: 'question' } },
  },
  {
    if: [{ cat: 'clause' }, { cat: 'fragment', 'head.cat': 'clause' }, { 'conjuncts.0.cat': 'clause' }],
    then: { defaults: { ending: 'period' } },
  },
];
