import tags from 'wink-lexicon/src/lexicon.js';
import senses from 'wink-lexicon/src/wn-word-senses.js';
import wordNumbers from 'wink-lexicon/src/wn-words.js';
import { wordsOf } from './words';

/** WordNet's lexicographer files. */
const NOUNS = { first: 3, last: 28, place: 15, person: 18 };
const VERBS = { first: 29, last: 43 };

function sensesOf(word: string): readonly number[] {
  return senses[wordNumbers[word] ?? -1] ?? [];
}

/** Penn tags, the commonest first. Empty for a rare word. */
export function tagsOf(word: string): readonly string[] {
  return tags[word] ?? [];
}

export function canBe(word: string, kind: 'noun' | 'verb' | 'adjective'): boolean {
  const { first, last } = { noun: NOUNS, verb: VERBS, adjective: { first: 0, last: 1 } }[kind];
  return sensesOf(word).some((sense) => sense >= first && sense <= last);
}

/** "player" in "basketball player from Kansas". */
export function headOf(noun: string): string {
  const words = wordsOf(noun);
  const end = words.findIndex((word, i) => i > 0 && /^(of|from|in|for|by|with|at)$/.test(word));
  return words[(end < 0 ? words.length : end) - 1] ?? '';
}

/** Whether a common noun names people in every sense, in none, or in some. An unknown word names none. */
export function namesPeople(noun: string): 'always' | 'sometimes' | 'never' {
  const own = sensesOf(headOf(noun)).filter((sense) => sense >= NOUNS.first && sense <= NOUNS.last);
  return !own.includes(NOUNS.person) ? 'never' : own.length === 1 ? 'always' : 'sometimes';
}

export function namesPlaces(noun: string): boolean {
  return (
    sensesOf(headOf(noun)).includes(NOUNS.place) ||
    /\b(building|airport|museum|hotel|lighthouse|stadium|bridge)$/i.test(noun)
  );
}

/** A class so general that any other says more. */
export function isVague(noun: string): boolean {
  return /^(agent|thing|entity|resource|activity|artifact)$/i.test(noun);
}

export function isEnglishWord(word: string): boolean {
  return [word, word.replace(/s$/, '')].some((form) => tagsOf(form).length > 0 || sensesOf(form).length > 0);
}
