// Spells out the last part of an IRI as a name: `charles-foster`, `Tag_Line1` and `review81` all become words.
import { remembered } from '../../remembered';
import { isPage } from '../dbpedia/pages';
import { withRunsCut } from '../words/run-together';
import { isAcronym, isKnownWord, tagsOf } from '../words/word-classes';
import lists from '../words/word-lists.json';
import { capitalised, isFunctionWord } from '../words/words';
import { decodedName, nameFromIri } from './iri-names';
import names from './names.json';
import { isParticle } from './titles';

/** More words than this are a path or a key, not a name. */
const MOST_WORDS = 10;
const LONGEST_ABBREVIATION = 4;

/** Names whose inner capital is meant, by their lower case. */
const BRANDS = new Map(lists.brands.map((brand) => [brand.toLowerCase(), brand]));
const BRAND = new RegExp(`(${lists.brands.join('|')})(?!\\p{Ll})`, 'u');

/** Only such a word may be a kind. In camel case, the first word is small for no reason, and may be part of the name. */
const OPENS_WITH_WORD = /^\p{L}\p{Ll}+[_:-]/u;

/** Whether a token can be read aloud as a word, in any language. */
function isWord(token: string): boolean {
  const letters = token.replace(/[-'’.,()]/g, '');
  if (!/^\p{L}+$/u.test(letters) || /^\p{Lu}+$/u.test(letters)) return false;
  if (/^\p{Lu}/u.test(letters) || isFunctionWord(letters) || isParticle(letters)) return true;
  return letters.length > 2 && !/\p{Lu}/u.test(letters) && /[^b-df-hj-np-tv-xz]/.test(letters);
}

/** A hyphen stays in a double name (Sackville-West) and within a code (COVID-19, 2025-07). */
function splitAtHyphens(part: string, hasUnderscores: boolean): string[] {
  const isDouble = /^\p{Lu}\p{Ll}+-\p{Lu}\p{Ll}+$|^(anti|co|non|post|pre|proto|semi|sub)-\p{L}+$/u.test(
    part.replace(/^\p{Lu}(?=\p{Ll}+-\p{Ll})/u, (first) => first.toLowerCase()),
  );
  if (isDouble || (hasUnderscores && /^\p{Ll}+-\p{Ll}+$/u.test(part))) return [part];
  return part.split(/(?<=\p{Ll}{2})-|-(?=\p{L}\p{Ll})|(?<=^\p{Ll})-(?=\p{L})/u);
}

/** McCartney and iPhone are one word each. In HTTPServer, an acronym ends where an English word starts. */
function splitAtCapitals(part: string): string[] {
  return part.split(BRAND).flatMap((piece, i) =>
    i % 2 === 1
      ? piece
      : piece
          .replace(/(?<=\p{L}\p{Ll})(?<!Mc|Mac|\bDe)(?=\p{Lu}\p{L})|(?<=^A|\d)(?=\p{Lu}\p{Ll}{2})/gu, ' ')
          .replace(/(?<=\p{Lu}{2})\p{Lu}\p{Ll}{3,}/gu, (word) => (isKnownWord(word) ? ` ${word}` : word))
          .replace(/(?<=^| )\p{L}\p{Ll}{2,}(?=\d+\p{Lu}?( |$)|\p{Lu}\d*( |$))/gu, (word) =>
            isKnownWord(word) ? `${word} ` : word,
          )
          .split(' '),
  );
}

const tokensOf = remembered((name: string): readonly string[] => {
  const parts = name.split(/[_\s]|(?<=^\p{Ll}{3,}):(?=\p{L})/u);
  const tokens = parts
    .map((part) => part.replace(/^Sub\p{Lu}(?=\p{Ll}{4})/u, (start) => `Sub${start.slice(-1).toLowerCase()}`))
    .flatMap((part) => splitAtHyphens(part, parts.length > 1))
    .flatMap(splitAtCapitals)
    .filter(Boolean);
  return withRunsCut(tokens);
});

function spelled(token: string, i: number, all: readonly string[]): string {
  const lower = token.toLowerCase();
  const isInside = i > 0 && i < all.length - 1;
  if (isInside && token.length > 1 && names.smallWords.includes(lower)) return lower;
  if (isInside && (token === 'a' || isParticle(token))) return token;
  // Uri and Gui are also given names, so a capitalised first word needs a second look.
  const mayBeName = i === 0 && token !== lower && /^[a-z]?[aeiou][a-z]?[aeiou]$/.test(lower);
  if ((isAcronym(lower) && !mayBeName) || (token === 'us' && i > 0)) return token.toUpperCase();
  return BRANDS.get(lower) ?? (/^\p{Ll}[\p{Ll}'’.,-]*$/u.test(token) ? capitalised(token) : token);
}

/** `CURATED_PRODUCT` is two words in capitals, but `APP_TOY_01` is a code. */
function isShouted(name: string): boolean {
  return /^\p{Lu}+(_\p{Lu}+)+$/u.test(name) && name.split('_').every(isKnownWord) && /\p{Lu}{5}/u.test(name);
}

/** A name made for machines, such as `RES_LAB_srv1` or `dsd-le`, reads as a misprint when it is spelled out. */
function isTag(name: string, tokens: readonly string[]): boolean {
  if (!/[_\p{Ll}]/u.test(name) || /^\p{Lu}{2,}_\d{1,3}$/u.test(name)) return false;
  if (tokens.length > MOST_WORDS || /__|^_|^\p{Lu}{2,}_\p{Lu}{2,}_.*\d/u.test(name)) return true;
  if (tokens.length === 1 && /^\p{L}+$/u.test(name))
    return /^\p{Ll}(\p{Lu}.*\p{Lu}|\p{Ll}?)$/u.test(name) && !isAcronym(name) && name !== 'a';
  // Half a conversion, as in "Local ORG6vcard", is worse than none.
  const isJumble = (token: string): boolean =>
    /\p{Ll}{3}\d|\d\p{Ll}{3}|\p{Lu}{2}\p{Ll}{3}/u.test(token) && !BRAND.test(token);
  const words = tokens.filter(isWord);
  const codes = tokens.filter((token) => /\p{Ll}/u.test(token) && /\d/.test(token));
  return (
    !words.some((word) => word.length > 2 || /^\p{Lu}/u.test(word)) ||
    words.length < codes.length ||
    tokens.some(isJumble)
  );
}

/** Whether a name is mostly abbreviations and has a number, as `ccs-dri-eaf-001` has. It would pass for a foreign name if spelled out. */
export function isAbbreviated(iri: string): boolean {
  const name = decodedName(iri);
  if (!/^\p{Ll}.*\d/u.test(name) || isPage(iri)) return false;
  const tokens = tokensOf(name);
  const words = tokens.filter((token) => /^\p{Ll}+$/u.test(token));
  const odd = words.filter(
    (word) => !isKnownWord(word) && !isAcronym(word) && tagsOf(capitalised(word)).length === 0,
  );
  const hasCode = tokens.some((token) => /\d\p{L}+\d/u.test(token));
  return odd.filter((word) => hasCode || word.length <= LONGEST_ABBREVIATION).length >= 2;
}

/** Gives back the word breaks that a label lost when it was made from its IRI: "Supplyairfan" for `SupplyAirFan`. */
export function withBreaksOf(iri: string, label: string): string {
  return label.replace(/\p{Lu}\p{Ll}{11,}/gu, (word) => {
    const own = decodedName(iri)
      .split(/\P{L}/u)
      .find((part) => part !== word && part.toLowerCase() === word.toLowerCase());
    return (own && !isKnownWord(word) && tokensOf(own).length > 2 && spelledOut(own)) || word;
  });
}

/** `person_Ada_Byron` is Ada Byron. A word such as "lake" or "hotel" may belong to the name, so only listed nouns go. */
function withoutKind(tokens: readonly string[], kinds: readonly string[]): readonly string[] {
  const [first = '', ...rest] = tokens;
  const [noun, next = ''] = [first.toLowerCase(), rest[0]];
  const isKind =
    (noun === 'person' && kinds.length === 0 && !rest.every(isKnownWord)) ||
    kinds.some((kind) => ` ${kind.toLowerCase()}`.endsWith(` ${noun}`)) ||
    (kinds.length === 0 && first === noun && /^\p{Lu}/u.test(next));
  const isName = next.length > 1 && !isFunctionWord(next.toLowerCase()) && !/\d/.test(rest.join(''));
  return names.prefixNouns.includes(noun) && isKind && isName ? rest : tokens;
}

/** Undefined for a tag. `kinds` are the nouns for the thing's classes, if the name need not repeat them. */
export function spelledOut(name: string, kinds?: readonly string[]): string | undefined {
  const tokens = tokensOf(isShouted(name) ? name.toLowerCase() : name);
  const own = kinds && OPENS_WITH_WORD.test(name) ? withoutKind(tokens, kinds) : tokens;
  if (!isShouted(name) && isTag(own === tokens ? name : own.join('_'), own)) return undefined;
  // The small letters are meant in `Programming_language`.
  const isSentenceCase = /^\p{Lu}\p{Ll}+(_\(?\p{Ll}+\)?)+$|^\S+( \S+)+$/u.test(name) && own === tokens;
  return isSentenceCase ? capitalised(name.replace(/_/g, ' ')) : own.map(spelled).join(' ');
}

const wholeNameIn = remembered((iri) =>
  isPage(iri)
    ? nameFromIri(iri).replace(/^\p{Ll}(?=\p{Ll}*([ \d-]|$))/u, capitalised)
    : spelledOut(decodedName(iri)),
);

/** The name in an IRI. An encyclopedia's page has its title there, which is not respelled. */
export function nameInIri(iri: string, kinds?: readonly string[]): string | undefined {
  return kinds && !isPage(iri) && OPENS_WITH_WORD.test(decodedName(iri))
    ? spelledOut(decodedName(iri), kinds)
    : wholeNameIn(iri);
}
