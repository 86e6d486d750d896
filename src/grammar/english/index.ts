import type { Grammar } from '../unifier/rule';
import { clause } from './clause';
import { coordination } from './coordination';
import { fragment } from './fragment';
import { gap, implicit } from './gap';
import { modifierPhrase } from './modifier-phrase';
import { nounPhrase } from './noun-phrase';
import { numeral } from './numeral';
import { prepositionalPhrase } from './prepositional-phrase';
import { pronoun } from './pronoun';
import { word } from './word';

/**
 * Two bundles of features tie the constructions together. `context` flows down: the case, verb shape or
 * antecedent that a constituent's place demands. `agreement` flows up: a phrase's number and person.
 */
export const english: Grammar = {
  clause,
  common: nounPhrase,
  proper: nounPhrase,
  pronoun,
  adj: modifierPhrase,
  ap: modifierPhrase,
  adv: modifierPhrase,
  pp: prepositionalPhrase,
  coordination,
  fragment,
  number: numeral,
  word,
  symbol: word,
  foreign: word,
  gap,
  implicit,
  leaf: [],
};
