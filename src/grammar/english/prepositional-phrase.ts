import { ABSENT, type Rule, same } from '../unifier/rule';
import { functionWord } from './leaf';

export const prepositionalPhrase: Rule = [
  { if: { prep: ABSENT }, then: { fail: 'the phrase needs a preposition', at: 'prep' } },
  { unify: { word: functionWord(same('prep')) } },
  { each: 'modifier', rule: { defaults: { position: 'front' } } },
  { pattern: ['modifier[position=front]', 'word', 'modifier[position=middle]', 'np', 'modifier'] },
];
