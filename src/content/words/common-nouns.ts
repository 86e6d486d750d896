// A page's title and an infobox's value start with a capital, whether or not they are names.
import { COUNTRIES } from '../values/countries';
import dbpedia from '../dbpedia/properties.json';
import { isLanguageName } from '../names/iri-names';
import { canBe, isEnglishWord, namesOnlyPlacesOrPeople, tagsOf } from './word-classes';
import lists from './word-lists.json';
import { capitalised, isFunctionWord } from './words';

const PROPER = new Set([...lists.properWords, ...dbpedia.properWords.split(' '), ...COUNTRIES]);
const CAPITALISED = /^\p{Lu}\p{Ll}*(-\p{Ll}+)*$/u;

function isProper(word: string): boolean {
  const [first = ''] = word.split('-');
  const stem = /^(.{4,}?)(ish|i?an|ese)$/.exec(first)?.[1];
  const isPeoples =
    COUNTRIES.has(first.replace(/i$/, '')) ||
    (/(ian|ean|can|ese)$/.test(first) && canBe(first.toLowerCase(), 'adjective')) ||
    (stem !== undefined && [...COUNTRIES].some((country) => country.startsWith(stem)));
  return PROPER.has(first) || isPeoples || isLanguageName(first) || /aceae$/.test(first);
}

/** Whether a word in lower case is a name or comes from one: "italian", "london". */
export function hasOwnCapital(word: string): boolean {
  return (
    isProper(capitalised(word)) ||
    (tagsOf(word).length === 0 && namesOnlyPlacesOrPeople(word) && !/(er|or|ist|ee|ant|ent)$/.test(word))
  );
}

function isCommon(word: string): boolean {
  const first = word.toLowerCase().split('-')[0] ?? '';
  return isEnglishWord(first) && !tagsOf(first)[0]?.startsWith('NNP');
}

/**
 * A title without the capitals that only its place gave it. `sure` says that it names a kind of thing, and `likely` that
 * it may. Otherwise only a title in sentence case, such as "Compact disc", shows that it is no name.
 */
export function inLowerCase(title: string, kind: 'sure' | 'likely' | 'unknown'): string {
  const all = title.split(' ');
  const [first = '', ...rest] = all.map((word) => word.replace(/[,;]$/, ''));
  if (
    !CAPITALISED.test(first) ||
    isProper(first) ||
    first.endsWith('-class') ||
    (first.length === 1 && rest.length === 0)
  )
    return title;
  const capitals = rest.filter((word, i) => /^\p{Lu}/u.test(word) && !isFunctionWord(rest[i - 1] ?? ''));
  if (kind === 'sure') {
    if (capitals.length === 0) return title.charAt(0).toLowerCase() + title.slice(1);
    const isTitleCase = [first, ...capitals].every((word) => CAPITALISED.test(word) && !isProper(word));
    const known = [first, ...capitals].filter(isCommon).length;
    return isTitleCase && known > capitals.length * 0.75 && !/^(New|San|St)$/.test(first)
      ? all.map((word, i) => (i === 0 || capitals.includes(word) ? word.toLowerCase() : word)).join(' ')
      : title;
  }
  const isPlain = isCommon(first) && rest.every((word) => /^\p{Ll}[\p{Ll}-]*$/u.test(word) && isCommon(word));
  return isPlain && (kind === 'likely' || rest.length > 0) ? title.toLowerCase() : title;
}
