// How a label stands in a sentence: as it is, as ordinary words, or in quotation marks.
import type { Entity } from '../fact';
import { canBe, isKnownWord, isPluralNoun, isTechnicalWord, tagsOf } from '../words/word-classes';
import { isFunctionWord } from '../words/words';

/** A title in sentence case, such as "The population of bees". */
const SENTENCE_CASE =
  /^(The|An?) \p{Ll}|^\p{Lu}\S*( \S+)*? \p{Ll}{4,}( \S+)*? (of|for|in|on|to|and|with) (the )?\p{Ll}{4,}/u;

/** Marks that would end the sentence around a label, or cut it in two. "Acme Ltd." ends in no such stop. */
const PUNCTUATED = /(\p{Ll}{4,}|[\d)])[.!?]$|[!?]$|--|[:;] |, \d{4}-/u;

/** The reader loses sight of the end of a longer phrase. */
const LONGEST_PHRASE = 5;

/** Whether a word stays small in a person's name. */
export function isParticle(word: string): boolean {
  return /^(van|von|der|den|des|del|della|dos|das|bin|ibn|ter|d[aeiou]|l[ae]|el|al|y|zu)$/.test(word);
}

/** Capitalised words with nothing but particles between them: "Vincent van Gogh". */
export function isPlainName(text: string): boolean {
  const all = text.split(' ');
  const isCapitalised = (word = ''): boolean => /^\p{Lu}/u.test(word);
  return (
    isCapitalised(all[0]) &&
    isCapitalised(all.at(-1)) &&
    all.every((word) => isCapitalised(word) || isParticle(word))
  );
}

/** Whether some words are a noun and its modifiers, as "Marine Regions catalog" is and "Fix critical bug" is not. */
function isNounPhrase(words: readonly string[]): boolean {
  const tagOf = (word = ''): string => tagsOf(word.toLowerCase())[0] ?? '';
  const [first = '', last = ''] = [words[0], words.at(-1)];
  const small = words.filter((word) => /^\p{Ll}+$/u.test(word));
  const joins = (word: string): boolean =>
    isFunctionWord(word) || (/^(VB[PZD]|MD|DT|IN|TO|CC|PRP|W|RB)/.test(tagOf(word)) && !canBe(word, 'noun'));
  const mayBeOrder =
    words.length > 1 &&
    (tagOf(first) === 'VB' || (words.length > 3 && tagsOf(first.toLowerCase()).includes('VB')));
  const endsInNoun =
    !small.includes(last) ||
    !isKnownWord(last) ||
    isTechnicalWord(last) ||
    canBe(last, 'noun') ||
    isPluralNoun(last);
  return (
    words.length <= (small.every(isKnownWord) ? LONGEST_PHRASE : 3) &&
    !words.some((word) => word.endsWith(',')) &&
    !small.some(joins) &&
    !/^(PRP|W|DT|IN)/.test(tagOf(first)) &&
    !mayBeOrder &&
    (endsInNoun || words.length === 1)
  );
}

/** These write their common nouns in lower case, to be used as they are: "comedy", "novelist". */
const ENCYCLOPEDIA = /\b(wikidata|dbpedia)\.org\//;

/** A label is quoted only if it would run into the sentence around it, so that the reader could not tell where it ends. */
export function settingOf(label: string, iri = ''): Pick<Entity, 'quoted' | 'isTerm'> {
  if (SENTENCE_CASE.test(label)) return { quoted: true };
  if (ENCYCLOPEDIA.test(iri) || /^["“]/.test(label)) return {};
  if (PUNCTUATED.test(label)) return { quoted: true };
  const words = label.replace(/ \([^()]*\)$/, '').split(' ');
  const isLowerCase = /^\p{Ll}+\b/u.test(label) && !/^\p{Ll}+\p{Lu}/u.test(label);
  const isSmall = (word: string): boolean =>
    /^\p{Ll}{3,}\W?$/u.test(word) && !isFunctionWord(word) && !isParticle(word);
  if (label.startsWith('the ') || !(isLowerCase || words.some(isSmall))) return {};
  if (!isNounPhrase(words)) return { quoted: true };
  // A name such as "coredns" keeps its small letter at the start of a sentence.
  return isLowerCase && (words.length > 1 || isKnownWord(label)) ? { isTerm: true } : {};
}

/** A label without the marks that a catalogue puts between its fields: "Mice.", "Salt roads /". */
export function withoutClosingMarks(label: string): string {
  const cut = label.replace(/(?<=\S)( [:;/=]|[,;])$/, '');
  const isSentence =
    cut.split(' ').length > 3 && !/\b(Inc|Ltd|Co|Corp|Dept|[JS]r|St|etc|al|\p{L})\.$/u.test(cut);
  if (isSentence && !/\. |\.\.$/.test(cut)) return cut.replace(/\.$/, '');
  return /\. /.test(cut) ? cut : cut.replace(/(?<=\p{L}\p{Ll}{4}|\b\p{Ll}{4}|\p{Lu}{5}|\d{4}|\))\.$/u, '');
}

/** "Tove Jansson (1914–2001)" for the "Jansson, Tove, 1914-2001" of a catalogue. Only for a person's name. */
export function inNaturalOrder(name: string): string {
  const [, family = '', given = '', born, died = ''] =
    /^([^,\d()]+), ([^,\d()]+?)(?:(?<=\p{Ll}{2})\.)?(?:,? \(?(\d{4})[-–](\d{4})?\)?)?$/u.exec(name) ?? [];
  const isName =
    isPlainName(`${given} ${family}`) && family.split(' ').length < 3 && given.split(' ').length < 4;
  if (
    !isName ||
    /^([JS]r|Dr|Prof|Esq|Saint|Sir|King|Queen|Pope|Emperor|Lord|Lady)\b|^\p{Lu}\S*\p{Lu}\b(?!\.)|^(Ph|M)\.D/u.test(
      given,
    )
  )
    return name;
  return `${given} ${family}${born ? ` (${born}–${died})` : ''}`;
}

const LONGEST_NAME = 220;
const LONGEST_SENTENCES = 100;

/** Whether a label is a text about the thing, to be quoted as one: very long, or long and of several sentences. */
export function isParagraph(text: string): boolean {
  return (
    text.length > LONGEST_NAME ||
    (text.length > LONGEST_SENTENCES && /\p{Ll}{3}\.\s+\p{Lu}.*\.$/su.test(text))
  );
}
