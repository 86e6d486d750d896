/** A word, a name or a pronoun. A name has no `word`; a pronoun has both a word and a slot. */
export interface Item {
  word?: string;
  slot?: number;
}
