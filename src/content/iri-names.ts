import { split } from 'change-case';
import { localName } from '../rdf/vocabulary';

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
    !/\p{L}/u.test(name) || /^[A-Za-z]?\d+$/.test(name) || /(?=[a-f]*\d)[0-9a-f]{8}-?[0-9a-f]{4}/i.test(name)
  );
}

let languageNames: Set<string> | undefined;

function isLanguageName(name: string): boolean {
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
  // McCartney and iPhone are one word each.
  return name.replace(/(?<=\p{L}\p{Ll})(?<!Mc|Mac|\bDe)(?=\p{Lu}\p{Ll})/gu, ' ');
}

/** A name from an IRI, less what only tells it from its namesakes: "Mercury (planet)", "Danish language". */
export function withoutDisambiguator(name: string): string {
  const language = /^(.+) language$/.exec(name)?.[1];
  if (language && isLanguageName(language)) return language;
  return name.replace(/(?<=\S) \([^()]*\)$/, '');
}

/** An identifier as lower-case words, with its acronyms kept: `hasISBNCode` gives "has ISBN code". */
export function wordsOfIdentifier(identifier: string): string {
  return split(identifier)
    .map((word) => (/^\p{Lu}[\p{Lu}\d]+$/u.test(word) ? word : word.toLowerCase()))
    .join(' ');
}

/** The words of a property or a class. A catalogue number, as in `P14_carried_out_by`, is no word. */
export function wordsFromIri(iri: string): string {
  const words = wordsOfIdentifier(decoded(iri).replace(/^[A-Z]{1,2}\d+[a-z]?_(?=\p{L})/u, ''));
  // Camel case lowers an acronym that comes first, as in `gpsPosition`. No word lacks a vowel.
  return words.replace(/^[b-df-hj-np-tv-xz]{3,5}(?= )/, (acronym) => acronym.toUpperCase());
}

/** A class's words. Beside underscores, a hyphen is meant as one: `Human-Made_Object`. */
export function nounFromIri(iri: string): string {
  const hyphenated = decoded(iri).includes('_')
    ? (decoded(iri)
        .toLowerCase()
        .match(/\p{L}+-\p{L}+/gu) ?? [])
    : [];
  return [...hyphenated, 'how-to'].reduce(
    (words, compound) => words.replace(compound.replace('-', ' '), compound),
    wordsFromIri(iri),
  );
}
