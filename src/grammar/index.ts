export type {
  Clause,
  Coordination,
  Fragment,
  FunctionalDescription,
  ModifierPhrase,
  NounPhrase,
  Numeral,
  PrepositionalPhrase,
  Process,
  Pronoun,
  Role,
  Style,
  Unspoken,
  Word,
} from './description';
export { type ConstituentSpan, type Realization, realize, realizeWithSpans } from './realize';
export { RealizationError } from './unifier/error';
export { realizeCached } from './realize-cached';
