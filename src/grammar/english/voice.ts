import { GIVEN, type Rule, same } from '../unifier/rule';

const promote: Rule = {
  if: { bareRecipient: GIVEN },
  then: { defaults: { subject: same('bareRecipient'), object: same('second') } },
  else: { defaults: { subject: same('second') } },
};

export const voice: Rule = [
  { if: { shape: 'passive' }, then: { unify: { 'process.voice': 'passive' } } },
  {
    if: { 'process.voice': 'passive' },
    then: [
      {
        if: { 'process.type': ['ascriptive', 'equative', 'locative', 'existential'] },
        then: { fail: 'this process type has no passive', at: 'process.voice' },
      },
      promote,
      { if: { first: GIVEN }, then: { unify: { byPhrase: { cat: 'pp', prep: 'by', np: same('first') } } } },
    ],
    else: {
      defaults: { subject: same('first'), object: same('second'), indirectObject: same('bareRecipient') },
    },
  },
];
