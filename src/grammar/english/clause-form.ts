import { GIVEN, type Rule, same } from '../unifier/rule';
import { functionWord } from './leaf';

/** Finite, imperative, infinitive and participial clauses differ in the `shape` of their first verb. */
export const clauseForm: Rule = [
  { defaults: { mood: 'declarative' } },
  {
    index: 'form',
    cases: {
      finite: { unify: { shape: 'finite' } },
      infinitive: { unify: { shape: 'base', to: functionWord('to') } },
      'bare-infinitive': { unify: { shape: 'base' } },
      'present-participle': { unify: { shape: 'ing' } },
      'past-participle': { unify: { shape: 'passive' } },
    },
  },
  {
    if: { mood: 'imperative' },
    then: [
      { if: { form: GIVEN }, then: { fail: 'an imperative has no other form', at: 'form' } },
      { unify: { shape: 'base' } },
      { if: { reported: true }, then: { unify: { to: functionWord('to') } } },
    ],
  },
  { defaults: { shape: same('context.shape') } },
  { defaults: { shape: 'finite' } },
  { if: { binder: GIVEN }, then: { unify: { binderWord: functionWord(same('binder')) } } },
];
