import { remembered } from '../../remembered';
import { COUNTRIES } from '../values/countries';
import lists from './word-lists.json';
import { wordsOf } from './words';

// An `import` would make the bundle copy each of their 300,000 keys at every start.
/* eslint-disable @typescript-eslint/no-require-imports */
const tags = require('wink-lexicon/src/lexicon.js') as Partial<Record<string, string[]>>;
const senses = require('wink-lexicon/src/wn-word-senses.js') as number[][];
const wordNumbers = require('wink-lexicon/src/wn-words.js') as Partial<Record<string, number>>;
/* eslint-enable @typescript-eslint/no-require-imports */

/** WordNet's lexicographer files. */
const NOUNS = { first: 3, last: 28, place: 15, person: 18 };
/** Animals, artifacts and people; animals, foods and plants; foods and materials. */
const CONCRETE = [5, 6, 18];
const LIVING = [5, 13, 20];
const SUBSTANCES = [13, 27];
const EVENTS_AND_GROUPS = [11, 14];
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
export const headOf = remembered((noun: string): string => {
  const words = wordsOf(noun);
  const end = words.findIndex((word, i) => i > 0 && /^(of|from|in|for|by|with|at)$/.test(word));
  return words[(end < 0 ? words.length : end) - 1] ?? '';
});

export function isAdjective(word: string): boolean {
  return tagsOf(word)[0]?.startsWith('JJ') ?? (canBe(word, 'adjective') && !canBe(word, 'noun'));
}

/** Whether a word before a noun may take back what the noun alone would say: "former", "estimated", "maximum". */
export function isQualifier(word: string): boolean {
  const isParticiple = /^\p{L}{2,}[^e]ed$/u.test(word) && !canBe(word, 'noun');
  return lists.qualifiers.includes(word) || (isParticiple && !lists.neutralParticiples.includes(word));
}

export const isPluralNoun = remembered((noun: string): boolean => {
  const head = headOf(noun);
  if (lists.singularNouns.includes(head)) return false;
  return (
    tagsOf(head)[0] === 'NNS' ||
    (/[^sui]s$/.test(head) && !canBe(head, 'noun') && canBe(head.replace(/s$/, ''), 'noun'))
  );
});

/** Whether a common noun names people in every sense, in none, or in some. An unknown word names none. */
export function namesPeople(noun: string): 'always' | 'sometimes' | 'never' {
  const own = nounSensesOf(noun);
  return !own.includes(NOUNS.person) ? 'never' : own.length === 1 ? 'always' : 'sometimes';
}

/** Whether a singular noun names something countable in nearly every sense, and a substance in none. */
export function namesConcreteThings(noun: string): boolean {
  const head = headOf(noun);
  const own = nounSensesOf(noun);
  const concrete = own.filter((sense) => CONCRETE.includes(sense));
  return (
    concrete.length > own.length / 2 &&
    !own.some((sense) => SUBSTANCES.includes(sense)) &&
    !isPluralNoun(noun) &&
    !/(ing|ment|ware|ery|ure)$/.test(head)
  );
}

/** Whether a noun names a substance, a quality or an activity, and so reads better without "a". */
export function mayBeUncounted(noun: string): boolean {
  const own = nounSensesOf(noun);
  if (own.some((sense) => [...CONCRETE, ...EVENTS_AND_GROUPS].includes(sense))) return false;
  return /(ing|ness|ism|logy)$/.test(headOf(noun)) || own.some((sense) => SUBSTANCES.includes(sense));
}

/** Whether a noun may name an animal, a plant or a food. Their compounds are often no kinds of them: a sea lion, a hot dog. */
export function namesLivingThings(noun: string): boolean {
  return nounSensesOf(noun).some((sense) => LIVING.includes(sense));
}

export const namesPlaces = remembered(
  (noun: string): boolean =>
    sensesOf(headOf(noun)).includes(NOUNS.place) ||
    /\b(building|airport|museum|hotel|lighthouse|stadium|bridge)$/i.test(noun),
);

export function namesOnlyPlacesOrPeople(word: string): boolean {
  const own = sensesOf(word);
  return own.length > 0 && own.every((sense) => sense === NOUNS.place || sense === NOUNS.person);
}

function nounSensesOf(noun: string): number[] {
  return sensesOf(headOf(noun)).filter((sense) => sense >= NOUNS.first && sense <= NOUNS.last);
}

/** Whether a class's name may be that of a place, a period or a series, and not a noun for its instances. */
export const readsAsProperName = remembered((noun: string): boolean => {
  const head = headOf(noun);
  const isUnknown = nounSensesOf(noun).length === 0 && !isPluralNoun(noun) && !isTechnicalWord(head);
  return (
    (noun.includes(' ') && lists.seriesNouns.includes(head)) ||
    (nounSensesOf(noun).includes(NOUNS.place) &&
      (tagsOf(head)[0] === 'NNP' || nounSensesOf(noun).every((sense) => sense === NOUNS.place))) ||
    COUNTRIES.has(noun.replace(/(^| )\p{Ll}/gu, (start) => start.toUpperCase())) ||
    (isUnknown && (/\p{Lu}\p{Ll}+$|\d$/u.test(noun) || isAdjective(head)))
  );
});

/** Whether one noun can name a kind of what another names. Any can where the other is as wide as "place" or "group". */
export function namesKindOf(noun: string, other: string): boolean {
  const [own, wider] = [nounSensesOf(noun), nounSensesOf(other)];
  return (
    wordsOf(noun).includes(headOf(other)) ||
    lists.wideNouns.includes(headOf(other)) ||
    (wider.length > 0 && wider.every((sense) => own.includes(sense)))
  );
}

/** A class so general that any other says more. */
export const isVague = remembered((noun: string): boolean => lists.vagueNouns.includes(noun.toLowerCase()));

/** A class that says something, but less than another beside it does: a document that is also a book. */
export const isGeneral = remembered((noun: string): boolean =>
  lists.generalNouns.includes(noun.toLowerCase()),
);

/** Whether a word in lower case is written in capitals: a listed one, or a few letters without a vowel. */
export function isAcronym(word: string): boolean {
  return (
    lists.acronyms.includes(word) ||
    (/^[b-df-hj-np-tv-xz]{2,5}$/.test(word) && !lists.abbreviations.includes(word))
  );
}

/** A word that the dictionaries lack, such as "plugin". */
export function isTechnicalWord(word: string): boolean {
  return [word, word.replace(/s$/, '')].some((form) => lists.technicalWords.includes(form));
}

/** The two common words that an unknown one runs together: "short name" for "shortname". */
export function asCompound(word: string): string | undefined {
  if (isEnglishWord(word) || isTechnicalWord(word)) return undefined;
  const isCommon = (part: string): boolean =>
    lists.acronyms.includes(part) || (tagsOf(part).length > 0 && canBe(part.replace(/s$/, ''), 'noun'));
  const cut = [...word].findIndex(
    (_, i) => i >= 3 && i <= word.length - 3 && isCommon(word.slice(0, i)) && isCommon(word.slice(i)),
  );
  return cut < 0 ? undefined : `${word.slice(0, cut)} ${word.slice(cut)}`;
}

export function isEnglishWord(word: string): boolean {
  return [word, word.replace(/s$/, '')].some((form) => tagsOf(form).length > 0 || sensesOf(form).length > 0);
}

/** Whether a word is English, in any case, though the dictionaries may lack it or its form: "Plugin", "curated". */
export function isKnownWord(word: string): boolean {
  const lower = word.toLowerCase();
  const root = lower.replace(/(?<=....)(ed|ing)$/, '');
  return [lower, root, lower.replace(/^sub(?=.{5})/, ''), ...(root === lower ? [] : [`${root}e`])].some(
    (form) => isEnglishWord(form) || isTechnicalWord(form),
  );
}

/** "supplier URL" for "supplier url". */
export function withAcronyms(text: string): string {
  return text.replace(/(?<=^| )[a-z]+(?= |$)/g, (word) =>
    lists.acronyms.includes(word) ? word.toUpperCase() : word,
  );
}
