import type { Progress } from './progress';

/** A word, a name or a pronoun. A name has no `word`; a pronoun has both a word and a slot. */
export interface Item {
  word?: string;
  slot?: number;
}

/** A text in the making: one beam of the search. */
export interface Draft {
  finished: Item[][];
  /** The open sentence. */
  items: Item[];
  progress: Progress;
}
