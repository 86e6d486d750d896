import type { FeatureNode } from '../unifier/feature-node';

export interface WordToken {
  readonly type: 'word';
  readonly node: FeatureNode;
  /** As it is inflected, before its neighbours and capitals make `text` of it. */
  form: string;
  text: string;
  /** The grammar's kind of word: `noun`, `name`, `symbol`, `genitive`, … */
  readonly kind: string;
  readonly plural: boolean;
  /** Asks to lean on the word before it. */
  readonly clitic: boolean;
}

export interface MarkToken {
  /** A `point` separates or ends, a `link` joins a compound, and the others enclose. */
  readonly type: 'point' | 'link' | 'open' | 'close';
  readonly mark: string;
  /** One of a pair of commas or dashes, which any boundary makes needless. */
  readonly weak?: boolean;
}

export type Token = WordToken | MarkToken;

/** The first and last word of a constituent that has an id. */
export interface Extent {
  readonly id: string;
  readonly first: WordToken;
  readonly last: WordToken;
}

export function isQuote(token: Token | undefined): boolean {
  return (token?.type === 'open' || token?.type === 'close') && ['single', 'double'].includes(token.mark);
}
