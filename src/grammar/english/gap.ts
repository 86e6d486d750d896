import { ABSENT, GIVEN, type Rule, same } from '../unifier/rule';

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
      // Conjoined clauses may each have a gap, and need not give it the same number.
      then: { either: [{ unify: { agreement: same('@filler.agreement') } }, []] },
      else: { defaults: { '@filler.case': 'objective' } },
    },
    else: { fail: 'a gap must lie in a relative clause, or in a clause with a "wh"', at: '' },
  },
  implicit,
];

/** A finite clause that has a filler and lacks a subject needs no explicit gap: "who left". */
export const subjectGap: Rule = {
  if: { 'filler.open': true, shape: 'finite', subject: ABSENT },
  then: {
    if: { predicate: GIVEN },
    then: { unify: { 'finite.agreement': same('filler.agreement') } },
    else: { unify: { 'subject.cat': 'gap' } },
  },
};
