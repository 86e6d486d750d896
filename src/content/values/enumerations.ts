// Values from a short list of choices, such as a status or a role, which read as ordinary words.
import { wordsOfIdentifier } from '../names/iri-names';
import { hasOwnCapital } from '../words/common-nouns';
import { headOf, isAcronym, isKnownWord, tagsOf } from '../words/word-classes';
import { isFunctionWord, wordsOf } from '../words/words';
import lists from './literals.json';

const MOST_WORDS = 4;

/** Whether a predicate's value is one of a few choices. */
function takesChoice(predicate: string): boolean {
  return lists.choiceWords.includes(headOf(predicate));
}

/** An action status of `PotentialActionStatus` is "potential", and a gender of `GenderWoman` is "woman". */
function withoutPredicate(words: string[], predicate: string): string[] {
  const own = wordsOf(predicate);
  const isOwn = (word: string): boolean => own.includes(word.toLowerCase());
  const start = words.findIndex((word) => !isOwn(word));
  const end = words.findLastIndex((word) => !isOwn(word)) + 1;
  const hasHead = (some: string[]): boolean => some.some((word) => word.toLowerCase() === headOf(predicate));
  if (start < 0 || isFunctionWord(words[start] ?? '')) return words;
  return words.slice(hasHead(words.slice(0, start)) ? start : 0, hasHead(words.slice(end)) ? end : undefined);
}

/** "in progress" for `IN_PROGRESS`, `inProgress` or `in-progress`. Undefined where the token may be a code or a name. */
export function choiceIn(token: string, predicate: string): string | undefined {
  if (!takesChoice(predicate) || !/^\p{L}{3}[\p{L}_-]*$|^\p{L}{2}[_\p{Lu}-][\p{L}_-]+$/u.test(token))
    return undefined;
  const isShouted = token === token.toUpperCase();
  const words = withoutPredicate(
    wordsOfIdentifier(isShouted ? token.toLowerCase() : token).split(' '),
    predicate,
  );
  const isPlain = (word: string): boolean => isKnownWord(word) && !isAcronym(word) && !hasOwnCapital(word);
  const isAcronymHere = (word: string): boolean => isAcronym(word) || /^\p{Lu}{2,}$/u.test(word);
  const [only = '', second] = words;
  // RED and LOW are words, but GOV and CAT may be codes.
  const mayBeCode = isShouted && !second && only.length < 4 && !tagsOf(only)[0]?.startsWith('JJ');
  if (mayBeCode || words.length > MOST_WORDS || !words.some(isPlain)) return undefined;
  if (!words.every((word) => isPlain(word) || isAcronymHere(word))) return undefined;
  return words
    .map((word) => (isAcronym(word) ? word.toUpperCase() : word))
    .join(' ')
    .replace(/^(non|pre|semi) /, '$1-');
}
