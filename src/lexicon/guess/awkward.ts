// Labels that no frame can turn into English.
import { canBe, isAdjective } from '../../content/words/word-classes';
import { isFunctionWord } from '../../content/words/words';
import { isKnownWord } from './label';
import { mayBeParticiple, type Words } from './phrases';

/** "P60222" and "0000104", but not "CO2" or "line 1". */
function isId(word: string): boolean {
  return /\d{3}|^\p{L}\d\d|[_.:/]/u.test(word);
}

/** A word of another language, or an abbreviation. Capitals mark an acronym or a name, which a sentence can hold. */
function isForeign(word: string): boolean {
  const stem = word.replace(/^(sub|super|re|un|pre|post|non|co|meta|multi|micro|geo|bio|inter)(?=.{4})/, '');
  return /^\p{Ll}+$/u.test(word) && !isKnownWord(word) && !isKnownWord(stem);
}

/** Four nouns in a row: "sensor network gateway firmware". */
function isPileOfNouns(words: Words): boolean {
  const isNoun = (word: string): boolean =>
    canBe(word, 'noun') && !isFunctionWord(word) && !isAdjective(word) && !mayBeParticiple(word);
  return words.some((_, i) => i >= 3 && words.slice(i - 3, i + 1).every(isNoun));
}

export function isUnreadable(words: Words): boolean {
  const parts = words.flatMap((word) => word.split('-'));
  const foreign = parts.filter(isForeign);
  // One long word among English ones is more likely a term of art than a mistake.
  const isJargon = foreign.length === 1 && parts.length > 1 && (foreign[0]?.length ?? 0) > 6;
  return parts.some(isId) || (foreign.length > 0 && !isJargon) || isPileOfNouns(words);
}
