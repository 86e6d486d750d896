import { amountAt, type Amount } from './numbers';
import { quantifiersIn, type Quantifier } from './quantifiers';
import { rootOf, rootsOf } from './roots';
import { tokensOf, type Token } from './tokens';
import { isContentWord, NEGATIONS } from './word-lists';

/** The negation, the amount and the modal verb that govern a word. */
interface Logic {
  isDenied: boolean;
  amount?: string;
  modal?: string;
}

/** What a text gets wrong of the logic that is `meant`. */
export function differenceOf(
  said: Logic,
  meant: Logic,
  withNegation: boolean,
): { fault: 'value' | 'relation'; message: string } | undefined {
  const has = (own = 'nothing', other = ''): string => `The text has “${own}” where the data says “${other}”`;
  // "Has a topping" is "at least one".
  if (meant.amount && (said.amount ?? 'at least 1') !== meant.amount)
    return { fault: 'value', message: has(said.amount, meant.amount) };
  if (withNegation && said.isDenied !== meant.isDenied)
    return { fault: 'relation', message: 'The text says the opposite of the data' };
  // "May have at most one" and "must have at most one" mean the same.
  const isOpen = meant.amount?.startsWith('at most') && said.modal;
  return meant.modal && said.modal !== meant.modal && !isOpen
    ? { fault: 'relation', message: has(said.modal, meant.modal) }
    : undefined;
}

/** A sentence's words, to be searched by root. A quantifier's words have none. */
export class Words {
  readonly tokens: Token[];
  readonly roots: string[];
  private readonly quantifiers: Quantifier[];

  constructor(text: string) {
    // "(NO)" and "NO2" are abbreviations, and deny nothing.
    this.tokens = tokensOf(text).map((token) =>
      token.word === 'no' && text.startsWith('NO', token.start) ? { ...token, word: 'NO' } : token,
    );
    this.quantifiers = quantifiersIn(this.tokens);
    this.roots = this.tokens.map(({ word, key, start }) =>
      key && isContentWord(word) && !this.isInQuantifier(start) ? rootOf(key) : '',
    );
  }

  /** Where a phrase's content words stand in a row. */
  placesOf(phrase: string): number[] {
    const wanted = rootsOf(phrase);
    const own = this.roots.flatMap((root, at) => (root ? { root, at } : []));
    return own.flatMap(({ at }, i) =>
      wanted.length > 0 && wanted.every((root, k) => own[i + k]?.root === root) ? at : [],
    );
  }

  placesOfAmount({ key }: Amount): number[] {
    return this.tokens.flatMap((_, at) => (amountAt(this.tokens, at)?.key === key ? at : []));
  }

  indexAt(offset: number): number {
    return this.tokens.findIndex(({ start }) => start >= offset);
  }

  isInQuantifier(offset: number): boolean {
    const at = this.quantifiers.length > 0 ? this.indexAt(offset) : -1;
    return this.quantifiers.some(({ from, to }) => from <= at && at < to);
  }

  logicAt(at: number): Logic {
    const words = this.tokens.slice(0, at).map(({ word }) => word);
    // A negation ends where another verb begins. One that opens the sentence reaches over all of it.
    const clause = words.findLastIndex(
      (word, i) =>
        /^(and|but|,)$/.test(words[i - 1] ?? '') && /^(\p{Ll}+s|must|should|may|can|it|whose)$/u.test(word),
    );
    const plain = words.filter(
      (word, i) =>
        (i >= clause || i === 0) && (word === 'no' ? words[i + 2] !== 'than' : words[i + 1] !== 'but'),
    );
    const amount = /^(some|many|most|few)$/.test(words[0] ?? '')
      ? words[0]
      : this.quantifiers.findLast(({ from }) => from >= clause && from <= at)?.amount;
    const modal = words.findLast((word) => /^(must|should|may|can|shall|would)$/.test(word));
    return {
      isDenied: plain.some((word) => NEGATIONS.has(word)),
      amount,
      modal: modal?.replace('shall', 'must').replace('can', 'may'),
    };
  }

  /** Whether a class stands where a property's domain does, or its range: "links a pizza to a dough". */
  sideAt(at: number): 'domain' | 'range' | undefined {
    const before = this.tokens
      .slice(0, at)
      .map(({ word }) => word)
      .join(' ');
    if (/\b(link|relate|connect)s? .* to\b|\b(takes?|values?|range)\b/.test(before)) return 'range';
    return /\b((link|relate|connect|describe)s?|appl(y|ies)|domain|anything)\b/.test(before)
      ? 'domain'
      : undefined;
  }
}
