import { type Rule, same } from '../unifier/rule';

/** Understood, and not said. */
export const implicit: Rule = [
  { defaults: { 'agreement.number': same('number'), 'agreement.person': same('person') } },
  { pattern: [] },
];

/** Stands for the nearest filler above, however many clauses lie between. */
export const gap: Rule = [
  {
    if: { '@filler.open': true },
    then: {
      if: { 'context.case': 'subjective' },
      then: { unify: { agreement: same('@filler.agreement') } },
      else: { defaults: { '@filler.case': 'objective' } },
    },
    else: { fail: 'a gap must lie in a relative clause, or in a clause with a "wh"', at: '' },
  },
  implicit,
];
