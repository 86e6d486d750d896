import { GIVEN, type Rule, same } from '../unifier/rule';

/** "Ada was born in London and died there": each conjunct carries on where the shared auxiliaries stop. */
export const sharedPredicate: Rule = {
  if: { predicate: GIVEN },
  then: {
    unify: {
      'predicate.context': {
        shape: same('lastShape'),
        tense: same('finite.tense'),
        agreement: same('finite.agreement'),
      },
    },
  },
};
