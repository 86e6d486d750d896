import { split } from 'change-case';
import { localName } from '../../rdf/vocabulary';
import { COUNTRIES } from '../values/countries';
import names from './names.json';
import { asCompound, canBe, isAcronym, isEnglishWord, isTechnicalWord } from '../words/word-classes';
import { isFunctionWord, stem, wordsOf } from '../words/words';
import lists from '../words/word-lists.json';

function decoded(iri: string): string {
  const name = localName(iri);
  try {
    return decodeURIComponent(name);
  } catch {
    return name;
  }
}

/** An id such as Q42, 300011914 or a UUID, which no reader would take for a name. */
export function isOpaque(iri: string): boolean {
  const name = decoded(iri);
  return (
    (/^[A-Za-z]+_\d{6,}$/.test(name) && !iri.includes('dbpedia.org/')) ||
    !/\p{L}/u.test(name) ||
    /^[A-Za-z]?\d+$/.test(name) ||
    /(?=[a-f]{0,32}\d)[0-9a-f]{8}-?[0-9a-f]{4}/i.test(name)
  );
}

/** A longer tag is not one that people say or type. */
const LONGEST_TAG = 32;

/** Whether one token is an address, or holds a UUID, a hash, a timestamp or a random key. */
export function isMachineId(text: string): boolean {
  if (/\s/.test(text)) return false;
  const isRandom = (part: string): boolean =>
    /\p{Ll}/u.test(part) && (part.match(/\d\p{L}/gu)?.length ?? 0) >= 3;
  return (
    /^[a-z]+:\/\/|^urn:|%[\dA-F]{2}|\d{4}-\d\d-\d\d[T_]\d\d|\d{14}|[\da-f]{8}-[\da-f]{4}-[\da-f]{4}/i.test(
      text,
    ) ||
    text
      .split(/[^\p{L}\d]/u)
      .some((part) => /^(?=.*\d)(?=.*[a-f])[\da-f]{12,}$/i.test(part) || isRandom(part))
  );
}

/** Whether an IRI's own part is a number that people could quote: `1042`, `f001`. */
export function isSerial(iri: string): boolean {
  return /^[A-Za-z]?\d{1,8}$/.test(localName(iri));
}

/** Whether an IRI's own part would be noise in a sentence, even as code. */
export function isUnreadable(iri: string, isTagged: boolean): boolean {
  const name = decoded(iri);
  return isMachineId(name.replace(/ /g, '_')) || (isTagged && name.length > LONGEST_TAG);
}

/** "order" for `…/orders/1042` and `…/Order/1042`. */
export function nounOfFolder(iri: string): string | undefined {
  const folder = /^https?:\/\/[^/]+\/(?:[^?#]*\/)?([A-Za-z]{3,})\/[^/?#]+\/?$/.exec(iri)?.[1]?.toLowerCase();
  if (!folder) return undefined;
  const forms = [folder.replace(/ies$/, 'y'), folder.replace(/(?<!s)s$/, ''), folder.replace(/es$/, '')];
  const isNoun = (form: string): boolean => canBe(form, 'noun') || isTechnicalWord(form);
  const noun = forms.find((form) => form !== folder && isNoun(form));
  // A folder in the singular may as well be a project's name, unless it is written as a class is.
  const kind = noun ?? (!iri.includes(`/${folder}/`) && isNoun(folder) ? folder : undefined);
  return kind && !names.emptySegments.includes(kind) ? kind : undefined;
}

/** Whether an address from elsewhere ends in a term's words, as `…/countries/st-vincent` does, and not in a page's. */
export function endsInTerm(iri: string, predicate: string): boolean {
  const folders = iri
    .split(/[/#]/)
    .slice(3, -1)
    .map((folder) => wordsOfIdentifier(folder).toLowerCase());
  const words = wordsOf(wordsOfIdentifier(decoded(iri)));
  const asked = wordsOf(predicate);
  const isListOfValues = wordsOf(folders.at(-1) ?? '').some((word) => asked.map(stem).includes(stem(word)));
  const isWord = (word: string): boolean => word.length > 2 && (isEnglishWord(word) || isTechnicalWord(word));
  return (
    /^\p{L}+([ _-]\p{L}+){0,4}$/u.test(decoded(iri)) &&
    !/[/#]$/.test(iri) &&
    !asked.some((word) => names.addressWords.includes(word)) &&
    (isListOfValues || folders.some((folder) => names.vocabularySegments.includes(folder))) &&
    (COUNTRIES.has(nameFromIri(iri)) ||
      words.some(isWord) ||
      words.some((word) => word.length > 4 && /[aeiou]/.test(word)))
  );
}

/**
 * A name made for machines, such as `temp_sensor_R343`, `v_0-010` or `hardRTCapable`, which reads as a misprint when
 * it is spelled out. One noun and its number, as in `room_12`, is no tag; `kinds` are more nouns that may stand there.
 */
export function isTag(iri: string, kinds: () => readonly string[]): boolean {
  const name = decoded(iri);
  if (iri.includes('dbpedia.org/resource/')) return false;
  // A catalogue number and its words, as in `E73_Information_Object`.
  if (/^\p{Lu}{1,2}\d{1,3}(_\p{Lu}\p{Ll}+(-\p{L}+)?)+$/u.test(name)) return false;
  if (/^\p{Ll}+\p{Lu}{2}|__|^\p{Ll}+\p{Lu}\w*_|^\p{Ll}+-\p{Lu}/u.test(name)) return true;
  // Abbreviations, as in `dsd-le`.
  const isClipped = (word: string): boolean =>
    !/[aeiouy]/.test(word) || (word.length < 3 && !isFunctionWord(word));
  if (/^[a-z]+([-_][a-z]+)*$/.test(name))
    return name.split(/[-_]/).some(isClipped) && !kinds().some((kind) => kind.toLowerCase() === name);
  const [, noun, number] = /^(\p{L}+(?:_\p{L}+)*?)[_-](\p{Lu}?\d+\p{Lu}?)$/u.exec(name) ?? [];
  const words = noun?.replace(/_/g, ' ').toLowerCase() ?? '';
  if (
    number &&
    ((words.length > 2 && isEnglishWord(words)) || kinds().some((kind) => kind.toLowerCase() === words))
  )
    return false;
  const isTitle = /^\p{Lu}\p{Ll}/u.test(name) && !/\p{Ll}\d|\d-\p{Ll}/u.test(name);
  return /\d/.test(name) ? !isTitle && /\p{Ll}/u.test(name) : /^\p{Ll}.*_(\p{Lu}{2}|\p{L}(_|$))/u.test(name);
}

let languageNames: Set<string> | undefined;

export function isLanguageName(name: string): boolean {
  if (!languageNames) {
    const names = new Intl.DisplayNames('en', { type: 'language', fallback: 'none' });
    const letters = [...'abcdefghijklmnopqrstuvwxyz'];
    languageNames = new Set(letters.flatMap((a) => letters.flatMap((b) => names.of(a + b) ?? [])));
  }
  return languageNames.has(name);
}

/** `Ada_Lovelace`, `AdaLovelace` and `ada-lovelace` all give "Ada Lovelace". */
export function nameFromIri(iri: string): string {
  const name = decoded(iri);
  // DBpedia's names are Wikipedia's titles, so their capitals are meant.
  if (/[_ ]/.test(name) || iri.includes('dbpedia.org/resource/'))
    return name
      .replace(/^Category:/, '')
      .replace(/[_\s]+/g, ' ')
      .trim();
  if (/^\p{Ll}+(-\p{Ll}+)*$/u.test(name)) {
    return name.replace(
      /(^|-)(\p{Ll})/gu,
      (_, dash: string, first: string) => (dash && ' ') + first.toUpperCase(),
    );
  }
  // McCartney and iPhone are one word each. In HTTPServer, an acronym ends where an English word starts.
  return name
    .replace(/(?<=\p{L}\p{Ll})(?<!Mc|Mac|\bDe)(?=\p{Lu}\p{Ll})|(?<=^A)(?=\p{Lu}\p{Ll}{2})/gu, ' ')
    .replace(/(?<=\p{Lu}{2})\p{Lu}\p{Ll}{3,}/gu, (word) =>
      isEnglishWord(word.toLowerCase()) ? ` ${word}` : word,
    );
}

/** A name from an IRI, less what only tells it from its namesakes: "Mercury (planet)", "Danish language". */
export function withoutDisambiguator(name: string): string {
  const language = /^(.+) language$/.exec(name)?.[1];
  if (language && isLanguageName(language)) return language;
  return name.replace(/(?<=\S) \([^()]*\)$|(?<=\S) \(\p{Ll}+\)(?=, )/u, '');
}

/** An identifier as lower-case words, with its acronyms kept: `hasISBNCode` gives "has ISBN code". */
export function wordsOfIdentifier(identifier: string): string {
  return split(identifier)
    .map((word) => (/^\p{Lu}[\p{Lu}\d]+$/u.test(word) ? word : word.toLowerCase()))
    .join(' ');
}

/** Camel case cuts these from their word: `subProcess`. */
const PREFIX = new RegExp(`\\b(${lists.prefixes.join('|')}) (?=\\p{Ll}{4})`, 'gu');

/** The words of a property or a class. A catalogue number, as in `P14_carried_out_by`, is no word, nor is the class in `Patient.birthDate`. */
export function wordsFromIri(iri: string): string {
  const words = wordsOfIdentifier(
    decoded(iri).replace(/^[A-Z]{1,2}\d+[a-z]?_(?=\p{L})|^\p{Lu}\p{L}+\.(?:\p{L}+\.)*(?=\p{Ll}\p{L}+$)/u, ''),
  );
  return (
    words
      // Camel case lowers an acronym that comes first, as in `gpsPosition`. No word lacks a vowel.
      .replace(/^[b-df-hj-np-tv-xz]{3,5}(?= )/, (acronym) => acronym.toUpperCase())
      .replace(/(?<=\p{Ll}{3})(?=\d+$)/u, ' ')
      .replace(PREFIX, '$1')
  );
}

function capitalised(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

/** A class's words. Beside underscores, a hyphen is meant as one: `Human-Made_Object`. */
export function nounFromIri(iri: string): string {
  const hyphenated = decoded(iri).includes('_')
    ? (decoded(iri)
        .toLowerCase()
        .match(/\p{L}+-\p{L}+/gu) ?? [])
    : [];
  const noun = [...hyphenated, 'how-to']
    .reduce((words, compound) => words.replace(compound.replace('-', ' '), compound), wordsFromIri(iri))
    .replace(/\b\p{Ll}+\b/gu, (word) =>
      isAcronym(word) ? word.toUpperCase() : withOwnCapital(word, decoded(iri)),
    );
  // "sloppy Giuseppe" is half a name. With a foreign word after its first, all of it is one.
  const isName = noun
    .split(' ')
    .slice(1)
    .some((word) => /^\p{Lu}\p{Ll}+$/u.test(word) && !lists.properWords.includes(word));
  return isName
    ? noun.replace(/(?<=^| )\p{Ll}+/gu, (word) => (isFunctionWord(word) ? word : capitalised(word)))
    : noun;
}

/** A word of a class's name keeps its capital if it is a name itself, or no English word: "Italian wine", "Margherita". */
function withOwnCapital(word: string, identifier: string): string {
  const capital = capitalised(word);
  const stem = word.replace(/^(un|non)(?=.{5})|(ies|es|ed|ing|er|able|(?<=e)y)$/g, '');
  const isCommon = [word, stem, `${stem}e`, `${stem}y`].some(
    (form) => isEnglishWord(form) || isTechnicalWord(form) || asCompound(form),
  );
  return identifier.includes(capital) && (lists.properWords.includes(capital) || !isCommon) ? capital : word;
}
