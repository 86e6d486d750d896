import { type Rule, same } from '../unifier/rule';
import { functionWord } from './leaf';

/** "There are two moons": the verb agrees with what follows it. */
export const existential: Rule = {
  if: { 'process.type': 'existential' },
  then: {
    unify: {
      dummy: functionWord('there'),
      postverbalSubject: same('subject'),
      'finite.agreement': same('subject.agreement'),
    },
  },
};
