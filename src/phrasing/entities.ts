import { inLowerCase } from '../content/words/common-nouns';
import { COUNTRIES } from '../content/values/countries';
import { MONTHS } from '../content/values/dates';
import type { Entity } from '../content/fact';
import { canBe, headOf, isAdjective, isPluralNoun, tagsOf } from '../content/words/word-classes';
import type { NounPhrase } from '../grammar';
import type { ValueShape } from '../lexicon/guess';
import names from './names.json';
import { followed, noun, type Part } from './parts';

const COUNTED = new Map(Object.entries(names.countedAs));
const MONTH = new RegExp(`\\b(${MONTHS.join('|')})\\b`);

/** "the United Kingdom", "the University of York". */
function takesThe(name: string): boolean {
  const [head = '', rest] = name.split(/ (?:of|for) /);
  const endsIn = (heads: readonly string[]): boolean =>
    heads.some((word) => head === word || head.endsWith(` ${word}`));
  if (
    /^[\p{Ll} ]+ industry$|^(1[5-9]|20)\d\d(–\d\d \p{Lu}| \p{Lu}\S* .)/u.test(name) &&
    !/ University$/.test(name)
  )
    return true;
  if (/^(the|an?) /i.test(name) || !/^[\p{Lu}\d]/u.test(name) || /'s |:| in /.test(head)) return false;
  return (
    names.theAlone.includes(name) ||
    (name.includes(' ') && endsIn(names.theAtEnd)) ||
    (rest !== undefined && endsIn(names.theBeforeOf))
  );
}

/** An entity by its name, which is never respelled. */
export function nameOf(entity: Entity, bare = false): Part {
  const { text, kind, unit, person, quoted, plural, common } = entity;
  const definite = entity.isUnnamed ? false : entity.definite;
  if (quoted) return { cat: 'proper', lex: text, quoted };
  if (entity.isGroup) return { cat: 'pronoun', number: 'plural' };
  if (entity.isTerm) return noun(text);
  const lower = common && inLowerCase(text, 'sure');
  if (lower && /^\p{Ll}/u.test(lower))
    return noun(lower, { ...(!bare && takesThe(lower) && { definite: true }) });
  // Its article is the grammar's, and so takes a capital at the start of a sentence.
  const [, article, rest] = kind === 'code' ? [] : (/^(the|an) (.+)$/.exec(text) ?? []);
  if (
    kind === 'name' &&
    text.startsWith('The ') &&
    takesThe(text.slice('The '.length)) &&
    entity.sort !== 'product' &&
    names.bodyNouns.some((word) => text.includes(` ${word}`))
  )
    return { cat: 'proper', lex: text.slice('The '.length), determiner: 'the' };
  if (rest) return { cat: 'proper', lex: rest, determiner: article };
  const name: Part = {
    cat: 'proper',
    lex: text,
    ...(kind === 'name' && !person && !bare && (definite ?? takesThe(text)) && { definite: true }),
    ...(plural && definite && { number: 'plural' }),
  };
  if (!unit) return name;
  const [, head = unit, per] = /^(.*?) (per .*)$/.exec(unit) ?? [];
  return followed(
    name,
    noun(head, { number: text === '1' ? 'singular' : 'plural' }),
    per !== undefined && { cat: 'word', lex: per },
  );
}

/** An entity that names a kind, as a common noun. A page's title has a capital that the noun does not. */
export function kindNoun({ text, key }: Entity): string {
  const [first = ''] = text.split(' ');
  const isTitle =
    key.includes(text.replace(/ /g, '_')) &&
    /^\p{Lu}[\p{Ll} -]+$/u.test(text) &&
    (canBe(first.toLowerCase(), 'noun') || tagsOf(first.toLowerCase()).length > 0) &&
    inLowerCase(text, 'sure') !== text;
  const isWord = key.startsWith('"') && !text.includes(' ');
  return isTitle && (isWord || key.includes('dbpedia.org/resource/')) ? text.toLowerCase() : text;
}

/** A class's name as a common noun. One such as "mild" or "kernels" cannot be counted, but its instances can. */
export function classNoun(name: string, features: Omit<NounPhrase, 'cat'>, mayBeMass = false): NounPhrase {
  const head = headOf(name);
  const isMass = names.massNouns.includes(head) || name.endsWith('source code');
  if (isMass && mayBeMass) return noun(name);
  if (/^\S*\d{3}\S*$|:\/\//.test(name)) return noun(`instance of ${name}`, features);
  return noun(countNoun(name) ?? `instance of “${name}”`, features);
}

/** The noun by which a class's instances are counted: "dataset", "piece of software", "set of credentials". */
export function countNoun(name: string): string | undefined {
  const head = headOf(name);
  const form = COUNTED.get(head) ?? (names.massNouns.includes(head) ? 'piece of *' : undefined);
  if (form && name.toLowerCase().endsWith(head)) return form.replace('*', () => name);
  return isCountable(name) ? name : undefined;
}

/** Whether a class's name can follow "a". */
export function isCountable(name: string): boolean {
  const head = headOf(name);
  const isNumbered = /^\p{Ll}.* \d$/u.test(name);
  return !(
    names.massNouns.includes(head) ||
    isNumbered ||
    isPluralNoun(name) ||
    (isAdjective(head) && !canBe(head, 'noun'))
  );
}

export function readsAsDate({ kind, text }: Entity): boolean {
  return (
    kind === 'date' ||
    kind === 'year' ||
    (kind === 'text' && text.length < 24 && MONTH.test(text) && /\d{4}/.test(text))
  );
}

/** Whether a time takes "in", not "on". */
export function isCoarse(entity: Entity): boolean {
  return (
    entity.kind === 'year' ||
    (entity.kind === 'text' && readsAsDate(entity) && !/\b\d\d?(st|nd|rd|th)?\b/.test(entity.text))
  );
}

export function isCountry(name: string): boolean {
  return COUNTRIES.has(name) || names.otherCountries.includes(name) || /^Kingdom of | Empire$/.test(name);
}

/** "American" or "Germans", which stand where a country is expected. */
function isDemonym(name: string): boolean {
  return (
    !isCountry(name) &&
    /(ans?|ese|ish|ch|i|ic|people|Swiss|Greeks?|Thai)$/.test(name) &&
    !/Republic$/.test(name)
  );
}

/** "Wichita, Kansas", "March 22, 1963" and a street address take a second comma in mid-sentence. */
export function needsClosingComma({ kind, text, quoted, isUnnamed }: Entity): boolean {
  if (kind === 'date' || isUnnamed) return /, \d+$/.test(text);
  const [, ...after] = text.split(', ');
  if (kind === 'text' && !quoted && after.length > 2 && /^\d/.test(text)) return true;
  const isQualifier = (part: string): boolean => /^\p{Lu}[\p{L}.]*( \p{Lu}[\p{L}.]*){0,2}$/u.test(part);
  return (
    /^(name|text)$/.test(kind) && !quoted && after.length > 0 && after.length <= 2 && after.every(isQualifier)
  );
}

/** `counts` says that the predicate expects a number, which is all that tells 1990 from a year. */
export function shapeOf(entity: Entity, counts: boolean): ValueShape {
  if (entity.kind === 'flag') return 'flag';
  if (counts && /^about [\d,]+$/.test(entity.text)) return 'number';
  // Nothing is counted with leading zeros.
  if (/^-?(?!0\d)[\d.,]+$/.test(entity.text) && !entity.unit && (entity.kind === 'number' || counts))
    return 'number';
  return entity.isSpan || readsAsDate(entity) ? 'date' : isDemonym(entity.text) ? 'demonym' : 'other';
}
