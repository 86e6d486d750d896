// Whether a value is set apart from the sentence around it, by quotation marks or as code.
import type { Entity } from '../content/fact';
import type { Property } from '../content/meaning';
import { headOf } from '../content/word-classes';
import { isFunctionWord } from '../content/words';
import names from './names.json';

/** One token that is no word: `mod_in`, `notes.txt`, `debian:8`, `#ffffff`, `anchorOf`, a hash. */
const TOKEN = /^(?=\S+$)(?:[.#/]\w|.*\p{L}.*_|.*\p{Ll}[.:/]+\w|\p{Ll}+\p{Lu}|[\da-f]{16,})/u;

/** An infobox gives a string where it has no page to link to, so its strings are names. */
function givesNames({ iri }: Property): boolean {
  return iri.startsWith('http://dbpedia.org/');
}

export function isShownAsCode({ kind, text, quoted, statement }: Entity, property: Property): boolean {
  if (kind === 'code') return true;
  const isBare = kind === 'text' && !quoted && !statement && !text.startsWith('“');
  return isBare && !givesNames(property) && !text.includes('@') && TOKEN.test(text);
}

/** `apposed` says that a noun stands right before the value, as in "the scheme Soil types". */
export function needsQuotes(entity: Entity, property: Property, apposed: boolean): boolean {
  const { kind, text, key, statement } = entity;
  if (statement || text.startsWith('“') || key.includes('wikidata.org/')) return false;
  // Several names in one string would be read as a list that lacks its "and".
  if (givesNames(property)) return kind === 'text' && /, \p{Ll}/u.test(text) && !/ (and|or|et) /.test(text);
  const all = text.split(' ');
  const plain = all.filter((word) => /^\p{Ll}+\W?$/u.test(word) && !isFunctionWord(word));
  if (kind === 'name') return apposed && key.startsWith('<') && plain.length > 0 && !/^(the|an?) /.test(text);
  if (kind !== 'text' || !key.startsWith('"') || isShownAsCode(entity, property) || /\S@\S/.test(text))
    return false;
  // A word that is mentioned, not used.
  if (names.mentionedValues.includes(headOf(property.words)))
    return plain.length > 0 || !/name$/.test(property.words);
  const isAmount = /^[\d.,]/.test(text) && all.length <= 3;
  return plain.length > 0 && !isAmount && (all.length > 1 || apposed);
}
