import { ABSENT, GIVEN, type Rule, same } from '../unifier/rule';
import { functionWord } from './leaf';

/** Where objects, predicatives and particles stand. */
export const complements: Rule = [
  ['object', 'predicative', 'participants.complement'].map((slot) => ({
    if: { [`${slot}.topical`]: true },
    then: { defaults: { topic: same(slot) } },
  })),
  // A clause is heavy, and waits until after the circumstances.
  { if: { 'object.cat': 'clause' }, then: [], else: { defaults: { lightObject: same('object') } } },
  {
    if: { 'process.particle': GIVEN },
    then: {
      if: { 'object.cat': 'pronoun', 'object.lex': ABSENT },
      then: { unify: { lateParticle: functionWord(same('process.particle')) } },
      else: { unify: { earlyParticle: functionWord(same('process.particle')) } },
    },
  },
];
