import { GIVEN, type Rule, same } from '../unifier/rule';

/** Tense and modality. `finite` holds what the first verb inflects for. */
export const tense: Rule = {
  if: { shape: 'finite' },
  then: [
    { defaults: { 'process.tense': same('context.tense') } },
    { defaults: { 'process.tense': 'present', modal: same('process.modal') } },
    { unify: { finite: { tense: same('process.tense'), mood: same('mood') } } },
    {
      index: 'process.tense',
      cases: {
        future: { defaults: { modal: 'will' } },
        // These have no past form of their own: "must have left".
        past: {
          if: { modal: ['may', 'might', 'must', 'should', 'ought'] },
          then: { defaults: { 'process.perfect': true } },
        },
      },
    },
  ],
  else: {
    if: { 'process.modal': GIVEN },
    then: { fail: 'only a finite clause can have a modal', at: 'process.modal' },
  },
};
