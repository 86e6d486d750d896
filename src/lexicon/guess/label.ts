// Makes plain words of a label, before any rule reads it.
import {
  asCompound,
  canBe,
  isAcronym,
  isEnglishWord,
  isTechnicalWord,
  tagsOf,
} from '../../content/words/word-classes';
import { isLanguageName } from '../../content/names/iri-names';
import { isFunctionWord } from '../../content/words/words';
import { lemmaOf } from '../frame';
import abbreviations from './abbreviations.json';
import { mayBeParticiple, type Words } from './phrases';
import lists from './words.json';

const ANYWHERE = new Map(Object.entries(abbreviations.anywhere));
const FIRST = new Map(Object.entries(abbreviations.first));
const LAST = new Map(Object.entries(abbreviations.last));

export function isKnownWord(word: string): boolean {
  return (
    isEnglishWord(word) ||
    isTechnicalWord(word) ||
    isFunctionWord(word) ||
    lists.otherWords.includes(word) ||
    (['third', 'past', 'participle'] as const).some((form) => /(s|ed)$/.test(word) && lemmaOf(word, form))
  );
}

/** "Start Date", "Managed by" and "ORDER DATE" in lower case. Capitals stay where they may be a name's. */
function inLowerCase(words: Words): Words {
  const isCommon = (word: string): boolean =>
    isKnownWord(word.toLowerCase()) &&
    (tagsOf(word.toLowerCase())[0] !== 'NNP' || canBe(word.toLowerCase(), 'verb')) &&
    !isLanguageName(word);
  const isShouted = words.every((word) => /^\p{Lu}+$/u.test(word)) && words.some((word) => word.length > 4);
  const capitalised = words.filter((word) => isShouted || /^\p{Lu}\p{Ll}+$/u.test(word));
  if (words.length === 1 && capitalised.length === 1 && !isShouted)
    return words.map((word) => word.toLowerCase());
  const opensWithName = capitalised[0] !== words[0] || (words.length > 2 && words.at(-1) === 'ID');
  const isTitle = words.every((word) => !/^\p{Ll}/u.test(word) || isFunctionWord(word));
  const lowered = isTitle ? capitalised : capitalised.length === 1 ? capitalised : [];
  if (opensWithName || (!isShouted && !lowered.every(isCommon))) return words;
  return words.map((word) =>
    lowered.includes(word) && isKnownWord(word.toLowerCase()) ? word.toLowerCase() : word,
  );
}

function expanded(word: string, i: number, words: Words): string {
  // A word without a vowel is in capitals whether or not it is an acronym.
  const key = /[AEIOU]/.test(word) ? word : word.toLowerCase();
  const isFirst = i === (words[0] === 'has' ? 1 : 0) && i < words.length - 1;
  const isLast = i === words.length - 1 && i > 0 && !/^(or|per|in|is|has)$/.test(words[i - 1] ?? '');
  const full = ANYWHERE.get(key) ?? (isFirst ? FIRST.get(key) : isLast ? LAST.get(word) : undefined);
  if (full) return full;
  if (isAcronym(word) || abbreviations.acronyms.includes(word)) return word.toUpperCase();
  // "shortname" is two words, but "rollout" is one.
  const compound = /^\p{Ll}{6,}$/u.test(word) ? asCompound(word) : undefined;
  return compound && lists.attributeNouns.includes(compound.replace(/^\S+ |s$/g, '')) ? compound : word;
}

/** Camel case has no hyphens: "peer reviewed", "co investigator", "gluten free". */
function isHyphenated(first: string, second: string, isLast: boolean): boolean {
  if (lists.boundPrefixes.includes(first)) return /^\p{Ll}{3}/u.test(second);
  if (
    lists.compoundOpeners.includes(first) &&
    mayBeParticiple(second) &&
    !/^(enabled|disabled|required|allowed)$/.test(second)
  )
    return true;
  if (first === 'cross' || first === 'auto') return lemmaOf(second, 'third') !== undefined;
  return (
    isLast &&
    lists.compoundEndings.includes(second) &&
    !isFunctionWord(first) &&
    !/^(is|was|has)$|ly$/.test(first)
  );
}

function withHyphens(words: Words): string[] {
  return words
    .map(
      (word, i) =>
        word +
        (isHyphenated(word, words[i + 1] ?? '', i === words.length - 2 && words[0] === 'is') ? '-' : ' '),
    )
    .join('')
    .trim()
    .split(' ');
}

const known = new Map<string, Words>();

/** A label's words, with abbreviations spelled out, and less the words that stand for the subject. */
export function wordsOfLabel(label: string, keepsCapitals = false): Words {
  const key = `${keepsCapitals} ${label}`;
  const found = known.get(key);
  if (found) return found;
  const written = label.replace(/[{}]/g, '').trim().split(/\s+/);
  const plain = (keepsCapitals ? written : inLowerCase(written))
    .join(' ')
    .replace(/^(?:has )?(?:(?:num|nb|nr|n|no\.?|count) of|num|nb|nr|n) (?=.*s\b)/, 'number of ')
    .replace(/(?<=\S) no\.$/i, ' number')
    .replace(/^(?:subject|this \S+) (?=(?:is|has) \S)|(?<=\S) (?:of|for) this \p{Ll}+$/u, '')
    // Of alternatives such as "director / manager", only both together are sure to be true.
    .replace(/(?<=\p{Ll})\s*\/\s*(?=\p{Ll})/gu, ' or ')
    .replace(/(?<=\S) ((?:status|state|version|value|level)) (current|previous)$/, ' $2 $1')
    .replace(/^(status|state|version|value|level) (current|previous)$/, '$2 $1')
    .replace(/^(has )?(date|time|year) (start|end|begin|creation|publication)$/, '$1$3 $2')
    .replace(/^(has )?(.+) (self|user) (defined|reported|declared)$/, '$1$3-$4 $2');
  const spelled = Object.entries(abbreviations.phrases).reduce(
    (text, [short, full]) => text.replace(` ${short} `, ` ${full} `),
    ` ${plain} `,
  );
  const words = withHyphens(spelled.trim().split(' ').map(expanded).join(' ').split(' '));
  known.set(key, words);
  return words;
}
