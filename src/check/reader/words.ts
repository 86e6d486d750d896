import { rootOf, rootsOf } from './roots';
import { tokensOf, type Token } from './tokens';
import { isContentWord } from './word-lists';

/** A sentence's words, to be searched by root. */
export class Words {
  readonly tokens: Token[];
  readonly roots: string[];

  constructor(text: string) {
    // "(NO)" and "NO2" are abbreviations, and deny nothing.
    this.tokens = tokensOf(text).map((token) =>
      token.word === 'no' && /^\(NO\)|NO\d/.test(text.slice(Math.max(0, token.start - 1), token.end + 1))
        ? { ...token, word: 'NO' }
        : token,
    );
    this.roots = this.tokens.map(({ word, key }) => (key && isContentWord(word) ? rootOf(key) : ''));
  }

  /** Where a phrase's content words stand in a row. */
  placesOf(phrase: string): number[] {
    const wanted = rootsOf(phrase);
    const own = this.roots.flatMap((root, at) => (root ? { root, at } : []));
    return own.flatMap(({ at }, i) =>
      wanted.length > 0 && wanted.every((root, k) => own[i + k]?.root === root) ? at : [],
    );
  }

  /** Parentheses that have closed are passed over. */
  lastBefore(at: number, isWanted: (word: string, root: string) => boolean): string | undefined {
    for (let i = at - 1, depth = 0; i >= 0; i--) {
      const word = this.tokens[i]?.word ?? '';
      depth = Math.max(0, depth + Number(word === ')') - Number(word === '('));
      if (depth === 0 && isWanted(word, this.roots[i] ?? '')) return word;
    }
    return undefined;
  }

  /** The place after the last comma or "and" before a word. */
  clauseStart(at: number): number {
    return this.tokens.slice(0, at).findLastIndex(({ word }) => /^(and|,)$/.test(word)) + 1;
  }

  indexAt(offset: number): number {
    return this.tokens.findIndex(({ start }) => start >= offset);
  }
}
