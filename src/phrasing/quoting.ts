// Whether a value is set apart from the sentence around it, by quotation marks or as code.
import type { Entity } from '../content/fact';
import type { Property } from '../content/meaning';
import { isPlainName } from '../content/names/titles';
import {
  canBe,
  headOf,
  isAdjective,
  isPluralNoun,
  namesConcreteThings,
  tagsOf,
} from '../content/words/word-classes';
import { isFunctionWord } from '../content/words/words';
import names from './names.json';

/** One token that is no word: `mod_in`, `notes.txt`, `debian:8`, `#ffffff`, `anchorOf`, a hash. */
const TOKEN = /^(?=\S+$)(?:[.#/]\w|.*\p{L}.*_|.*\p{Ll}[.:/]+\w|\p{Ll}+\p{Lu}|[\da-f]{16,})/u;

const LONGEST_NOUN_PHRASE = 4;

/** An infobox gives a string where it has no page to link to, so its strings are names. */
function givesNames({ iri }: Property): boolean {
  return iri.startsWith('http://dbpedia.org/');
}

export function isShownAsCode({ kind, text, quoted, statement }: Entity, property: Property): boolean {
  if (kind === 'code') return true;
  const isBare = kind === 'text' && !quoted && !statement && !text.startsWith('“');
  return isBare && !givesNames(property) && !text.includes('@') && TOKEN.test(text);
}

/** A literal that is still bare, or ordinary words that stand for a thing. */
export function isString({ kind, key, text, statement, isTerm }: Entity): boolean {
  return isTerm ?? (kind === 'text' && key.startsWith('"') && !statement && !text.startsWith('“'));
}

/** Whether a name may be quoted to match the others in its list. A person's, a place's or a made one may not. */
export function isTitleLike({ kind, text, person, sort, isUnnamed, address, noun, isTerm }: Entity): boolean {
  const isThing = isTerm === true || (noun !== undefined && person === false);
  return (
    kind === 'name' &&
    isThing &&
    sort !== 'place' &&
    sort !== 'organization' &&
    !isUnnamed &&
    !address &&
    !/^the |“/.test(text)
  );
}

/** "solar power", "Korean cuisine": a few words that name a kind of thing, and so read as part of the sentence. */
function isNounPhrase(text: string): boolean {
  const all = text.split(' ');
  const last = all.at(-1)?.split('-').at(-1) ?? '';
  const isModifier = (word: string): boolean =>
    !isFunctionWord(word.toLowerCase()) &&
    !/^(VB[PZ]?|RB|MD|DT|IN)$/.test(tagsOf(word.toLowerCase())[0] ?? '');
  const isNoun = isPluralNoun(last) || (canBe(last, 'noun') && !/^(VB|RB)/.test(tagsOf(last)[0] ?? ''));
  return (
    /^\p{L}[\p{L}' -]+$/u.test(text) &&
    all.length <= LONGEST_NOUN_PHRASE &&
    all.every(isModifier) &&
    isNoun &&
    !isAdjective(last) &&
    (all.length > 1 || !text.includes('-'))
  );
}

/** A string such as "road worker", which needs an article to be English. */
export function needsArticle(entity: Entity, property: Property): boolean {
  const { text } = entity;
  return (
    isString(entity) &&
    !entity.isTerm &&
    !givesNames(property) &&
    !names.sortingValues.includes(headOf(property.words)) &&
    /^\p{Ll}/u.test(text) &&
    isNounPhrase(text) &&
    namesConcreteThings(text)
  );
}

/** `apposed` says that a noun stands right before the value, as in "the status open". */
export function needsQuotes(entity: Entity, property: Property, apposed: boolean): boolean {
  const { text } = entity;
  if (entity.isTerm) return apposed;
  if (!isString(entity) || isShownAsCode(entity, property) || /\S@\S/.test(text)) return false;
  const head = headOf(property.words);
  const all = text.split(' ');
  const hasPlainWords =
    /^\p{Ll}/u.test(text) || all.some((word) => /^\p{Ll}+\W?$/u.test(word) && !isFunctionWord(word));
  // "Lee, Ann" would be read as two people.
  if (/^names?$/.test(head) && !entity.plural && /^\p{Lu}\S+, (?![JS]r\b|Inc\b|Ltd\b)\p{Lu}/u.test(text))
    return true;
  // Several names in one string would be read as a list that lacks its "and".
  if (givesNames(property))
    return (
      (apposed && hasPlainWords && !head.endsWith('name')) ||
      (!entity.plural &&
        (/, \p{Ll}/u.test(text) ||
          (names.listedValues.includes(head.replace(/s$/, '')) && text.includes(', '))) &&
        !/ (and|or|et) /.test(text))
    );
  // A word that is mentioned, not used. A name's capitals show that already.
  if (names.mentionedValues.includes(head)) return hasPlainWords || !head.endsWith('name');
  const isAmount =
    /^[\d.,]/.test(text) &&
    all.filter((word) => /\p{L}{3}/u.test(word)).length <= 2 &&
    (all.length <= 3 || text.endsWith(')'));
  const isVerbatim = names.verbatimValues.includes(head.replace(/s$/, '')) || / as$/.test(property.words);
  if (isPlainName(text) || (!apposed && !isVerbatim && isNounPhrase(text))) return false;
  return hasPlainWords && !isAmount && (apposed || !names.plainValues.includes(head));
}
