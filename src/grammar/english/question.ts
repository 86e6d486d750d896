import { GIVEN, type Rule, same } from '../unifier/rule';

/** A `wh` phrase, in a direct or an embedded question, is the `filler` that gaps below it look for. */
export const question: Rule = {
  if: { wh: GIVEN, mood: ['declarative', 'interrogative', 'subjunctive', 'imperative'] },
  then: { unify: { filler: { open: true, agreement: same('wh.agreement') } } },
};
