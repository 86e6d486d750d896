import type * as D from '../description';
import type { Atom } from '../unifier/feature-node';
import type { FeatureType, Schema } from '../unifier/load';

/** Makes the compiler check that the schema has exactly the features of the public types. */
type TypesOf<T> = Record<keyof T, FeatureType>;

const among = (...atoms: Atom[]): FeatureType => ({ among: atoms });
const flag = among(true, false);
const number = among('singular', 'plural');
const person = among('first', 'second', 'third');
const demonstrative = among('near', 'far');
const separators = ['comma', 'semicolon', 'colon', 'dash', 'ellipsis'];
const name = { one: 'proper' };
const adverbs = { many: 'adv' };

const marked = {
  id: 'text',
  quoted: among(true, false, 'single', 'opening', 'closing', 'single-opening', 'single-closing'),
  parenthetical: among(true, false, 'square', 'opening', 'closing', 'square-opening', 'square-closing'),
  setOff: among(...separators, 'none'),
  setOffSide: among('before', 'after'),
  ending: among(...separators, 'period', 'question', 'exclamation', 'none'),
  link: among('hyphen', 'slash', 'en-dash', 'colon', 'dot'),
  capitalized: among(true, false, 'all'),
} as const;

const style: TypesOf<D.Style> = {
  quotes: among('curly', 'straight'),
  apostrophe: among('curly', 'straight'),
  stops: among('inside', 'outside'),
  dash: among('em', 'spaced-em', 'en', 'hyphen', 'double-hyphen'),
  ellipsis: among('dots', 'character'),
  spelling: among('american', 'british'),
};

const constituent = {
  cat: 'text',
  ...marked,
  position: among('front', 'middle', 'end'),
  topical: flag,
  style: { features: style },
} as const;

const process: TypesOf<D.Process> = {
  type: among(
    'material',
    'mental',
    'verbal',
    'ascriptive',
    'equative',
    'possessive',
    'locative',
    'existential',
  ),
  lex: 'text',
  particle: 'text',
  tense: among('present', 'past', 'future'),
  perfect: flag,
  progressive: flag,
  modal: among('can', 'could', 'may', 'might', 'must', 'shall', 'should', 'will', 'would', 'ought'),
  voice: among('active', 'passive'),
  polarity: among('positive', 'negative'),
  emphatic: flag,
  elided: flag,
  contraction: among('verb', 'negation'),
  modifier: adverbs,
  ...marked,
};

const participants: Record<D.Role, FeatureType> = {
  agent: name,
  affected: name,
  beneficiary: name,
  processor: name,
  phenomenon: name,
  sayer: name,
  message: name,
  addressee: name,
  carrier: name,
  identified: name,
  identifier: name,
  possessor: name,
  possessed: name,
  located: name,
  location: { one: 'adv' },
  existent: name,
  attribute: { one: 'adj' },
  complement: name,
};

const clause: TypesOf<D.Clause> = {
  process: { features: process },
  participants: { features: participants },
  mood: among('declarative', 'interrogative', 'imperative', 'relative', 'subjunctive'),
  form: among('finite', 'infinitive', 'bare-infinitive', 'present-participle', 'past-participle'),
  circumstance: adverbs,
  adverbial: adverbs,
  binder: 'text',
  wh: { one: 'pronoun' },
  inversion: among('auxiliary', 'full'),
  extraposed: flag,
  speech: among('direct', 'indirect'),
  predicate: name,
  subject: name,
  ...constituent,
};

const nounPhrase: TypesOf<D.NounPhrase> = {
  lex: 'text',
  head: name,
  number,
  animate: flag,
  definite: flag,
  demonstrative,
  determiner: 'text',
  possessor: name,
  predeterminer: { many: 'word' },
  quantifier: { one: 'word' },
  describer: { many: 'adj' },
  classifier: { many: 'common' },
  qualifier: adverbs,
  apposition: name,
  ...constituent,
};

const pronoun: TypesOf<D.Pronoun> = {
  lex: 'text',
  person,
  number,
  gender: among('masculine', 'feminine', 'neuter'),
  reflexive: flag,
  demonstrative,
  case: among('subjective', 'objective', 'possessive'),
  ...constituent,
};

const modifierPhrase: TypesOf<D.ModifierPhrase> = {
  lex: 'text',
  head: { one: 'adj' },
  degree: among('comparative', 'superlative', 'equal'),
  standard: name,
  modifier: adverbs,
  qualifier: adverbs,
  ...constituent,
};

const pp: TypesOf<D.PrepositionalPhrase> = { prep: 'text', np: name, modifier: adverbs, ...constituent };

const coordination: TypesOf<D.Coordination> = {
  conjuncts: { many: 'proper' },
  conjunction: 'text',
  correlative: 'text',
  separator: among('comma', 'semicolon', 'none'),
  serial: flag,
  ...constituent,
};

const fragment: TypesOf<D.Fragment> = { head: name, modifier: adverbs, label: name, ...constituent };

const numeral: TypesOf<D.Numeral> = {
  value: 'number',
  lex: 'text',
  format: among('grouped', 'plain', 'words'),
  ordinal: flag,
  currency: 'text',
  percent: flag,
  number,
  ...constituent,
};

const word: TypesOf<D.Word> = { lex: 'text', number, ...constituent };
const unspoken: TypesOf<D.Unspoken> = { number, person, ...constituent };

export const schema: Schema = {
  clause,
  common: nounPhrase,
  proper: nounPhrase,
  pronoun,
  adj: modifierPhrase,
  ap: modifierPhrase,
  adv: modifierPhrase,
  pp,
  coordination,
  fragment,
  number: numeral,
  word,
  symbol: word,
  foreign: word,
  gap: unspoken,
  implicit: unspoken,
} satisfies Record<D.FunctionalDescription['cat'], unknown>;
