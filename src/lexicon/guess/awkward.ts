// Labels that no frame can turn into English.
import { canBe, isAdjective } from '../../content/words/word-classes';
import { isFunctionWord } from '../../content/words/words';
import { isPreposition } from '../frame';
import { isKnownWord } from './label';
import { isAdverb, isThirdPerson, type Words } from './phrases';
import lists from './words.json';

/** "P60222" and "0000104", but not "CO2" or "line 1". */
function isId(word: string): boolean {
  return /\d{3}|^\p{L}\d\d|[_.:/]/u.test(word);
}

/** A word of another language, or an abbreviation. Capitals mark an acronym or a name, which a sentence can hold. */
function isForeign(word: string): boolean {
  const stem = word.replace(/^(sub|super|re|un|pre|post|non|co|meta|multi|micro|geo|bio|inter)(?=.{4})/, '');
  return /^\p{Ll}+$/u.test(word) && !isKnownWord(word) && !isKnownWord(stem) && !/...[ai]ble$/.test(word);
}

/** A noun and three more words, with nothing to show how they belong together: "log originating managed object". */
function isPileOfNouns(words: Words): boolean {
  const isContent = (word: string): boolean =>
    !isFunctionWord(word) && !isPreposition(word) && !isAdverb(word) && !/^(per|date|time)$/.test(word);
  const opensPile = (word: string, i: number): boolean =>
    canBe(word, 'noun') &&
    !isAdjective(word) &&
    !lists.statistics.includes(word) &&
    !isThirdPerson(word, words[i + 1]) &&
    words.slice(i, i + 4).filter(isContent).length === 4;
  return words.some(opensPile);
}

export function isUnreadable(words: Words): boolean {
  const parts = words.flatMap((word) => word.split('-'));
  const foreign = parts.filter(isForeign);
  // One long word among English ones is more likely a term of art than a mistake.
  const isJargon = foreign.length === 1 && parts.length > 1 && (foreign[0]?.length ?? 0) > 6;
  const isLetter = parts.length === 1 && parts[0]?.length === 1;
  return isLetter || parts.some(isId) || (foreign.length > 0 && !isJargon) || isPileOfNouns(words);
}
