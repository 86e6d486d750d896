import type { WordToken } from './token';

/** Names and symbols are never respelled, nor is a word with a capital inside it, such as "mRNA". */
export function capitalize(word: WordToken, all: boolean): void {
  if (word.kind === 'name' || word.kind === 'symbol') return;
  if (all) word.text = word.text.toUpperCase();
  else if (!/^\S+\p{Lu}/u.test(word.text)) {
    word.text = word.text.replace(/^\p{Script=Latin}/u, (letter) => letter.toUpperCase());
  }
}
