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

/** A literal that is still bare. */
export function isString({ kind, key, text, statement }: Entity): boolean {
  return kind === 'text' && key.startsWith('"') && !statement && !text.startsWith('“');
}

/** `apposed` says that a noun stands right before the value, as in "the status open". */
export function needsQuotes(entity: Entity, property: Property, apposed: boolean): boolean {
  const { text } = entity;
  if (!isString(entity) || isShownAsCode(entity, property) || /\S@\S/.test(text)) return false;
  const head = headOf(property.words);
  const all = text.split(' ');
  const hasPlainWords =
    /^\p{Ll}/u.test(text) || all.some((word) => /^\p{Ll}+\W?$/u.test(word) && !isFunctionWord(word));
  // Several names in one string would be read as a list that lacks its "and".
  if (givesNames(property))
    return (
      (apposed && hasPlainWords && !head.endsWith('name')) ||
      ((/, \p{Ll}/u.test(text) ||
        (names.listedValues.includes(head.replace(/s$/, '')) && text.includes(', '))) &&
        !/ (and|or|et) /.test(text))
    );
  // A word that is mentioned, not used. A name's capitals show that already.
  if (names.mentionedValues.includes(head)) return hasPlainWords || !head.endsWith('name');
  const isAmount = /^[\d.,]/.test(text) && all.length <= 3;
  return hasPlainWords && !isAmount && (apposed || !names.plainValues.includes(head));
}
