import { ABSENT, type Rule, same } from '../unifier/rule';

/** A question inverts, unless it asks for the subject: "Who left?" */
export const needForInversion: Rule = {
  if: { mood: 'interrogative', shape: 'finite', reported: ABSENT },
  then: {
    if: [
      { 'subject.cat': 'gap', dummy: ABSENT },
      { subject: ABSENT, dummy: ABSENT },
    ],
    then: [],
    else: { defaults: { inversion: 'auxiliary' } },
  },
};

export const inversion: Rule = [
  { defaults: { earlySubject: same('dummy') } },
  {
    index: 'inversion',
    cases: {
      auxiliary: {
        defaults: {
          invertedOperator: same('operator'),
          'operator.inverted': true,
          earlySubject: same('subject'),
        },
      },
      full: { defaults: { postverbalSubject: same('subject') } },
    },
    otherwise: { defaults: { earlySubject: same('subject') } },
  },
];
