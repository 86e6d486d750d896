import { split } from 'change-case';
import { remembered } from '../../remembered';
import { localName } from '../../rdf/vocabulary';
import names from './names.json';
import { asCompound, canBe, isAcronym, isEnglishWord, isTechnicalWord } from '../words/word-classes';
import { capitalised, isFunctionWord } from '../words/words';
import lists from '../words/word-lists.json';

export function decodedName(iri: string): string {
  const name = localName(iri);
  try {
    return name.includes('%') ? decodeURIComponent(name) : name;
  } catch {
    return name;
  }
}

/** `dbd6d` and `id39fb382a`, but not `face2` or `b2b`. */
function isShortHash(name: string): boolean {
  const [, hash = ''] = /^(?:id)?([a-f\d]{5,})$/.exec(name) ?? [];
  return /\d/.test(hash) && !isEnglishWord(hash.replace(/\d+$/, ''));
}

/** An id such as Q42, 300011914 or a UUID, which no reader would take for a name. */
export const isOpaque = remembered((iri: string): boolean => {
  const name = decodedName(iri);
  return (
    (/^[A-Za-z]+_\d{6,}$/.test(name) && !iri.includes('dbpedia.org/')) ||
    !/\p{L}/u.test(name) ||
    /^[A-Za-z]?\d+$/.test(name) ||
    isShortHash(name) ||
    /(?=[a-f]{0,32}\d)[0-9a-f]{8}-?[0-9a-f]{4}/i.test(name)
  );
});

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
  const name = localName(iri);
  return /^[A-Za-z]?\d{1,8}$/.test(name) || (name.length <= 10 && isShortHash(name));
}

/** Whether an IRI's own part would be noise in a sentence, even as code. */
export function isUnreadable(iri: string, isTagged: boolean): boolean {
  const name = decodedName(iri);
  return isMachineId(name.replace(/ /g, '_')) || (isTagged && name.length > LONGEST_TAG);
}

/** "order" for `…/orders/1042` and `…/Order/1042`. */
export function nounOfFolder(iri: string): string | undefined {
  const folder = /^https?:\/\/[^/]+\/(?:[^?#]*\/)?([A-Za-z]{3,})\/[^/?#]+\/?$/.exec(iri)?.[1]?.toLowerCase();
  if (!folder) return undefined;
  const forms = [folder.replace(/ies$/, 'y'), folder.replace(/(?<!s)s$/, ''), folder.replace(/es$/, '')];
  const isNoun = (form: string): boolean => canBe(form, 'noun') || isTechnicalWord(form);
  const noun = forms.find((form) => form !== folder && isNoun(form));
  // A folder in the singular may as well be a project's name, unless it is written as a class is or lies in another.
  const isInner = iri.split('/').length > 5 && /\/\d+$/.test(iri);
  const isKind = !iri.includes(`/${folder}/`) || isInner || names.thingSegments.includes(folder);
  const kind = noun ?? (isKind && isNoun(folder) ? folder : undefined);
  return kind && !names.emptySegments.includes(kind) ? kind : undefined;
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
  const name = decodedName(iri);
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
    decodedName(iri).replace(
      /^[A-Z]{1,2}\d+[a-z]?_(?=\p{L})|^\p{Lu}\p{L}+\.(?:\p{L}+\.)*(?=\p{Ll}[\p{L}\d]*$)/u,
      '',
    ),
  );
  return (
    words
      // Camel case lowers an acronym that comes first, as in `gpsPosition`. No word lacks a vowel.
      .replace(/^[b-df-hj-np-tv-xz]{3,5}(?= )/, (acronym) => acronym.toUpperCase())
      .replace(/(?<=\b\p{Lu}\d) (?=\p{Lu}{2,}\b)/u, '')
      .replace(/\b(\p{Ll}{2,})(?=\d+\b)/gu, (word, _, at: number, all: string) =>
        isFunctionWord(word) || (word.length > 2 && (isEnglishWord(word) || !all.includes(' ', at)))
          ? `${word} `
          : word,
      )
      .replace(/\b(pm) ?2 5\b/i, 'PM2.5')
      .replace(/\band or\b/i, 'and/or')
      .replace(/\b(\p{Ll}{3,})(guid|uuid)$/u, (word, first: string, id: string) =>
        isAcronym(first) || isEnglishWord(first) ? `${first} ${id}` : word,
      )
      .replace(PREFIX, '$1')
  );
}

/** A class's words. Beside underscores, a hyphen is meant as one: `Human-Made_Object`. */
export const nounFromIri = remembered((iri: string): string => {
  const hyphenated = decodedName(iri).includes('_')
    ? (decodedName(iri)
        .toLowerCase()
        .match(/\p{L}+-\p{L}+/gu) ?? [])
    : [];
  const noun = [...hyphenated, 'how-to']
    .reduce((words, compound) => words.replace(compound.replace('-', ' '), compound), wordsFromIri(iri))
    .replace(/\b\p{Ll}+\b/gu, (word) =>
      isAcronym(word) ? word.toUpperCase() : withOwnCapital(word, decodedName(iri)),
    );
  // "sloppy Giuseppe" is half a name. With a foreign word after its first, all of it is one.
  const isName = noun
    .split(' ')
    .slice(1)
    .some((word) => /^\p{Lu}\p{Ll}+$/u.test(word) && !lists.properWords.includes(word));
  const brand = lists.brands.find((one) => decodedName(iri).includes(one));
  if (brand) return noun.replace(new RegExp(wordsOfIdentifier(brand), 'i'), brand);
  return isName
    ? noun.replace(/(?<=^| )\p{Ll}+/gu, (word) => (isFunctionWord(word) ? word : capitalised(word)))
    : noun;
});

/** A word of a class's name keeps its capital if it is a name itself, or no English word: "Italian wine", "Margherita". */
function withOwnCapital(word: string, identifier: string): string {
  const capital = capitalised(word);
  const stem = word.replace(/^(un|non)(?=.{5})|(ies|es|ed|ing|er|able|(?<=e)y)$/g, '');
  const isCommon = [word, stem, `${stem}e`, `${stem}y`].some(
    (form) => isEnglishWord(form) || isTechnicalWord(form) || asCompound(form),
  );
  return identifier.includes(capital) && (lists.properWords.includes(capital) || !isCommon) ? capital : word;
}
