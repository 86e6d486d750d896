import { GIVEN, type Rule, same } from '../unifier/rule';
import { functionWord } from './leaf';

/** "It is hard to say." */
export const extraposition: Rule = {
  if: { extraposed: true },
  then: {
    if: { subject: GIVEN },
    then: { unify: { dummy: functionWord('it'), extraposedSubject: same('subject') } },
    else: { fail: 'there is no subject to extrapose', at: 'extraposed' },
  },
};
