import { ABSENT, GIVEN, type Rule, same } from '../unifier/rule';

/** The subject's case, and the verb's agreement with it. */
export const subject: Rule = {
  if: { subject: GIVEN },
  then: [
    {
      if: [{ shape: 'finite' }, { mood: 'imperative' }],
      then: { unify: { 'subject.context.case': 'subjective' } },
    },
    { if: { dummy: ABSENT }, then: { unify: { 'finite.agreement': same('subject.agreement') } } },
  ],
  else: {
    if: { 'context.shape': GIVEN, 'filler.open': ABSENT },
    then: { unify: { 'finite.agreement': same('context.agreement') } },
    else: {
      if: { shape: 'finite', predicate: ABSENT, dummy: ABSENT },
      then: { fail: 'a finite clause needs a participant that can be its subject', at: 'participants' },
    },
  },
};
