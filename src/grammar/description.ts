/** A functional description: what to say, without its word order, function words or inflections. */
export type FunctionalDescription =
  | Clause
  | NounPhrase
  | Pronoun
  | ModifierPhrase
  | PrepositionalPhrase
  | Coordination
  | Fragment
  | Numeral
  | Word
  | Unspoken;

/** A string stands for the slot's usual word: a name, or in a modifier's slot an adjective or adverb. */
type One = FunctionalDescription | string;
type Many = One | One[];
type GrammaticalNumber = 'singular' | 'plural';
type Person = 'first' | 'second' | 'third';
type Separator = 'comma' | 'semicolon' | 'colon' | 'dash' | 'ellipsis';

/** What any constituent, and a clause's verb, may carry. */
interface Marked {
  /** `realizeWithSpans` reports which characters this constituent became. */
  id?: string;
  /** The `opening` and `closing` values are for marks that begin or end in another constituent. */
  quoted?: boolean | 'single' | 'opening' | 'closing' | 'single-opening' | 'single-closing';
  parenthetical?: boolean | 'square' | 'opening' | 'closing' | 'square-opening' | 'square-closing';
  setOff?: Separator | 'none';
  /** Commas and dashes come in pairs, and other marks before, unless this says otherwise. */
  setOffSide?: 'before' | 'after';
  ending?: Separator | 'period' | 'question' | 'exclamation' | 'none';
  /** Forms a compound with the next word. */
  link?: 'hyphen' | 'slash' | 'en-dash' | 'colon' | 'dot';
  capitalized?: boolean | 'all';
}

interface Constituent extends Marked {
  /** Where a modifier stands in the phrase that it modifies. */
  position?: 'front' | 'middle' | 'end';
  /** A participant that is said before the subject. */
  topical?: boolean;
  /** Read from the outermost constituent only. */
  style?: Style;
}

export interface Style {
  quotes?: 'curly' | 'straight';
  apostrophe?: 'curly' | 'straight';
  /** Whether a comma or period goes inside a closing quotation mark. */
  stops?: 'inside' | 'outside';
  dash?: 'em' | 'spaced-em' | 'en' | 'hyphen' | 'double-hyphen';
  ellipsis?: 'dots' | 'character';
  /** British spelling doubles a final l: "labelled". */
  spelling?: 'american' | 'british';
}

export interface Process extends Marked {
  type?:
    'material' | 'mental' | 'verbal' | 'ascriptive' | 'equative' | 'possessive' | 'locative' | 'existential';
  lex?: string;
  particle?: string;
  tense?: 'present' | 'past' | 'future';
  perfect?: boolean;
  progressive?: boolean;
  modal?: 'can' | 'could' | 'may' | 'might' | 'must' | 'shall' | 'should' | 'will' | 'would' | 'ought';
  voice?: 'active' | 'passive';
  polarity?: 'positive' | 'negative';
  /** "does work" */
  emphatic?: boolean;
  /** Only the auxiliaries are said: "she has". */
  elided?: boolean;
  /** "it's not" or "it isn't" */
  contraction?: 'verb' | 'negation';
  /** In front of the auxiliaries, just before the verb (middle), or just after it (end). */
  modifier?: Many;
}

export type Role =
  | 'agent'
  | 'affected'
  | 'beneficiary'
  | 'processor'
  | 'phenomenon'
  | 'sayer'
  | 'message'
  | 'addressee'
  | 'carrier'
  | 'identified'
  | 'identifier'
  | 'possessor'
  | 'possessed'
  | 'located'
  | 'location'
  | 'existent'
  | 'attribute'
  | 'complement';

export interface Clause extends Constituent {
  cat: 'clause';
  process?: Process;
  participants?: Partial<Record<Role, One>>;
  mood?: 'declarative' | 'interrogative' | 'imperative' | 'relative' | 'subjunctive';
  form?: 'finite' | 'infinitive' | 'bare-infinitive' | 'present-participle' | 'past-participle';
  /** Modifiers that belong closely to the verb: after its object, before an agent or a complement clause. */
  circumstance?: Many;
  adverbial?: Many;
  /** A subordinating conjunction. */
  binder?: string;
  /** The question phrase or relative phrase. A `gap` at any depth stands for it. */
  wh?: One;
  /** The subject follows the first auxiliary, or the whole verb. */
  inversion?: 'auxiliary' | 'full';
  /** The subject goes last, and "it" takes its place. */
  extraposed?: boolean;
  speech?: 'direct' | 'indirect';
  /** In place of a verb: clauses that share this one's `subject`, auxiliaries, `binder` and `wh`. */
  predicate?: One;
  subject?: One;
}

export interface NounPhrase extends Constituent {
  /** The `lex` of a common noun is a lemma; that of a proper noun is never respelled. */
  cat: 'common' | 'proper';
  lex?: string;
  /** A phrase in place of `lex`. */
  head?: One;
  number?: GrammaticalNumber;
  /** A person: takes "who". */
  animate?: boolean;
  /** "the" if true; "a" or "an" if false and singular; otherwise no article. */
  definite?: boolean;
  demonstrative?: 'near' | 'far';
  determiner?: string;
  possessor?: One;
  /** Before the determiner: "all", "only". */
  predeterminer?: Many;
  quantifier?: One;
  describer?: Many;
  classifier?: Many;
  qualifier?: Many;
  apposition?: One;
}

export interface Pronoun extends Constituent {
  cat: 'pronoun';
  /** For those that are neither personal nor demonstrative: "who", "something", "all". */
  lex?: string;
  person?: Person;
  number?: GrammaticalNumber;
  gender?: 'masculine' | 'feminine' | 'neuter';
  reflexive?: boolean;
  demonstrative?: 'near' | 'far';
  /** Follows from the pronoun's role unless given. */
  case?: 'subjective' | 'objective' | 'possessive';
}

export interface ModifierPhrase extends Constituent {
  /** `ap` is another name for `adj`. */
  cat: 'adj' | 'ap' | 'adv';
  lex?: string;
  head?: One;
  degree?: 'comparative' | 'superlative' | 'equal';
  /** What it is compared with. */
  standard?: One;
  modifier?: Many;
  qualifier?: Many;
}

export interface PrepositionalPhrase extends Constituent {
  cat: 'pp';
  prep: string;
  np?: One;
  modifier?: Many;
}

export interface Coordination extends Constituent {
  cat: 'coordination';
  conjuncts: One[];
  /** "and" unless given; "none" makes a plain list. */
  conjunction?: string;
  /** "both", "either", "not only" */
  correlative?: string;
  separator?: 'comma' | 'semicolon' | 'none';
  /** Whether the separator also precedes the conjunction. By default it does, from three conjuncts. */
  serial?: boolean;
}

export interface Fragment extends Constituent {
  cat: 'fragment';
  head: One;
  modifier?: Many;
  /** An item's number or letter, after which the sentence begins. */
  label?: One;
}

export interface Numeral extends Constituent {
  cat: 'number';
  value?: number;
  /** The number as written, in place of `value`. */
  lex?: string;
  format?: 'grouped' | 'plain' | 'words';
  ordinal?: boolean;
  /** A sign or a code: "$", "EUR". */
  currency?: string;
  percent?: boolean;
  number?: GrammaticalNumber;
}

export interface Word extends Constituent {
  /** `word` is for English words that never inflect, such as interjections. */
  cat: 'word' | 'symbol' | 'foreign';
  lex: string;
  number?: GrammaticalNumber;
}

export interface Unspoken extends Constituent {
  /** A `gap` stands for a `wh` phrase or a relative clause's noun; `implicit` is simply understood. */
  cat: 'gap' | 'implicit';
  number?: GrammaticalNumber;
  person?: Person;
}
