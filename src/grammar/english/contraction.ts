import { ABSENT, GIVEN, type Rule } from '../unifier/rule';

const followers = [
  'not',
  'predicative',
  'object',
  'circumstance',
  'predicate',
  'postverbalSubject',
  'invertedOperator',
  'participants.complement',
];

/** The operator leans on the word before it, but never at the end of its clause: "Yes, it is." */
export const contraction: Rule = {
  if: [
    { operator: GIVEN, 'process.contraction': 'verb', inversion: ABSENT },
    { operator: GIVEN, 'process.contraction': 'verb', wh: GIVEN },
  ],
  then: [
    {
      each: 'adverbial',
      rule: { if: { position: ['middle', 'end'] }, then: { unify: { '^.continues': true } } },
    },
    {
      if: [
        { continues: true },
        { verb: GIVEN, 'verb.shape': ['base', 'ing', 'participle', 'passive'] },
        ...followers.map((slot) => ({ [slot]: GIVEN })),
      ],
      then: { unify: { 'operator.clitic': true } },
    },
  ],
};
