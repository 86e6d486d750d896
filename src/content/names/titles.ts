import { isFunctionWord } from '../words/words';

/** A title in sentence case, such as "The population of bees". */
const SENTENCE_CASE =
  /^(The|An?) \p{Ll}|^\p{Lu}\S*( \S+)*? \p{Ll}{4,}( \S+)*? (of|for|in|on|to|and|with) (the )?\p{Ll}{4,}/u;

/** Marks that would end the sentence around a label, or cut it in two. "Acme Ltd." ends in no such stop. */
const PUNCTUATED = /(\p{Ll}{4,}|[\d)])[.!?]$|[!?]$|--|[:;] |, \d{4}-/u;

/** In a person's name. */
const PARTICLE = /^(van|von|der|den|des|del|della|dos|das|bin|ibn|ter|d[aeiou]|l[ae]|el|al|y|zu)$/;

/** Capitalised words with nothing but particles between them: "Vincent van Gogh". */
export function isPlainName(text: string): boolean {
  const all = text.split(' ');
  const isCapitalised = (word = ''): boolean => /^\p{Lu}/u.test(word);
  return (
    isCapitalised(all[0]) &&
    isCapitalised(all.at(-1)) &&
    all.every((word) => isCapitalised(word) || PARTICLE.test(word))
  );
}

/** These write their common nouns in lower case, to be used as they are: "comedy", "novelist". */
const ENCYCLOPEDIA = /\b(wikidata|dbpedia)\.org\//;

/** Whether a label would run into the sentence around it, so that the reader could not tell where it ends. */
export function needsQuotationMarks(label: string, iri: string): boolean {
  if (SENTENCE_CASE.test(label)) return true;
  if (ENCYCLOPEDIA.test(iri) || /^["“]/.test(label)) return false;
  const plain = label
    .split(' ')
    .filter((word) => /^\p{Ll}{3,}\W?$/u.test(word) && !isFunctionWord(word) && !PARTICLE.test(word));
  const isLowerCase = /^\p{Ll}+\b/u.test(label) && !/^\p{Ll}+\p{Lu}/u.test(label);
  return PUNCTUATED.test(label) || (!label.startsWith('the ') && (isLowerCase || plain.length > 0));
}
