import { ABSENT, GIVEN, type Rule, same } from '../unifier/rule';

/** Maps a process type's roles to those that syntax knows: `first`, `second` and `recipient`. */
function roles(names: Readonly<Record<string, string>>, lex?: string): Rule {
  return [
    Object.entries(names).map(([slot, role]) => ({ defaults: { [slot]: same(`participants.${role}`) } })),
    lex ? { if: { predicate: ABSENT }, then: { defaults: { 'process.lex': lex } } } : [],
  ];
}

export const transitivity: Rule = [
  {
    index: 'process.type',
    cases: {
      mental: roles({ first: 'processor', second: 'phenomenon' }),
      verbal: roles({ first: 'sayer', second: 'message', recipient: 'addressee' }, 'say'),
      ascriptive: roles({ first: 'carrier' }, 'be'),
      equative: roles({ first: 'identified', predicative: 'identifier' }, 'be'),
      possessive: roles({ first: 'possessor', second: 'possessed' }, 'have'),
      locative: roles({ first: 'located', predicative: 'location' }, 'be'),
      existential: roles({ first: 'existent' }, 'be'),
    },
    otherwise: roles({ first: 'agent', second: 'affected', recipient: 'beneficiary' }),
  },
  { defaults: { predicative: same('participants.attribute') } },
  {
    if: { 'process.lex': GIVEN, predicate: GIVEN },
    then: { fail: 'clashes with process.lex', at: 'predicate' },
  },
];
