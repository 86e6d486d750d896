// Whether a link makes one thing another's: a port has its berths, but not the ferries that it competes with.
import { headOf, isQualifier } from '../content/words/word-classes';
import { stem, wordsOf } from '../content/words/words';
import words from './words.json';

/** `predicate` is in words, and `noun` is the kind of the thing that would belong to the other. */
export function showsBelonging(predicate: string, noun: string): boolean {
  const own = wordsOf(predicate);
  const isSign = (word: string): boolean =>
    words.belongingWords.includes(word) || stem(word) === stem(headOf(noun));
  return own.some(isSign) && own.every((word) => isSign(word) || !isQualifier(word));
}
