// An infobox's values as they would be written in a sentence.
import { inLowerCase } from '../words/common-nouns';
import { COUNTRIES } from '../values/countries';
import type { Entity, Locale } from '../fact';
import { isAmong, isPage } from './infobox';
import lists from './infobox.json';
import { nameFromIri } from '../names/iri-names';
import type { ObjectKind } from '../meaning';
import { isFunctionWord } from '../words/words';

interface Slot {
  /** The property's own name. */
  field: string;
  kind: ObjectKind;
  subject: Entity;
  /** Whether the data says something of the value, which must then keep one name. */
  isDescribed: boolean;
  /** The names of the property's other values, where they will be in one passage. */
  siblings: () => string[];
  locale: Locale;
}

/** Wiki markup and the shorthand of a table's cell. */
function withoutMarkup(text: string): string {
  return text
    .replace(/''+/g, '')
    .replace(/^\p{Ll}+(_\p{Ll}+)+$/u, (words) => words.replace(/_/g, ' ').replace(/^non /, 'non-'))
    .replace(/^(\p{Lu}\p{Ll}+), (\d{4})$/u, '$1 $2')
    .replace(/^(.+), ((?:\p{Lu}\p{Ll}?\.){2,}) (\d{4})$/u, '$1 ($2, $3)')
    .replace(/(?<=\b\d{4}) ?[-–] ?(?=\p{Lu}\p{Ll}+ \d{4}$)/u, ' to ')
    .replace(/^~ ?(?=\d)/, 'about ')
    .replace(/^In (?=\p{Lu})/u, (word) => (text.split(', ').length > 2 ? 'in ' : word))
    .replace(/"([^"]+)"/g, '“$1”')
    .trim();
}

/** "rice, beans, eggs" with its "and". Undefined for what may be one value, as "Lee, Ann" is. */
function asList(text: string, { field, locale }: Slot): string | undefined {
  const items = text.split(/, ?(?![^(]*\))/);
  const last = items.at(-1) ?? '';
  const isName = /name|editor/i.test(field) && items.length === 2 && !/^\p{Ll}/u.test(last);
  const hasClause = items.some((item) => isFunctionWord(item.split(' ')[0] ?? '') || /^[JS]r\b/.test(item));
  if (items.length < 2 || isName || hasClause || / (and|&) /.test(last) || /\d,\d/.test(text))
    return undefined;
  return `${items.slice(0, -1).join(', ')}${items.length > 2 && locale === 'en-US' ? ',' : ''} and ${last}`;
}

function casingOf(field: string): Parameters<typeof inLowerCase>[1] {
  return isAmong(lists.commonValues, field)
    ? 'sure'
    : isAmong(lists.commonOrNamedValues, field)
      ? 'likely'
      : 'unknown';
}

function tidyString(entity: Entity, slot: Slot): Entity {
  const { field, kind } = slot;
  const isQuoted = /^“.*”$/.test(entity.text);
  if (isQuoted && !isAmong(`${lists.phrasalValues} ${lists.listedValues}`, field)) return entity;
  const plain = withoutMarkup(isQuoted ? entity.text.slice(1, -1) : entity.text) || entity.text;
  const casing = casingOf(field);
  const lower =
    casing === 'unknown' ? plain : plain.replace(/[^,\s][^,]*/g, (item) => inLowerCase(item, casing));
  const list = isAmong(lists.listedValues, field) ? asList(lower, slot) : undefined;
  const text = list ?? lower;
  // An infobox gives a string where it has no page to link to.
  const isName =
    /^(thing|place)$/.test(kind) &&
    /^\p{Lu}/u.test(text) &&
    list === undefined &&
    text
      .replace(/ \(.*\)$/, '')
      .split(' ')
      .every((word) => /^\p{Lu}/u.test(word) || /^(of|for|the)$/.test(word));
  const plural = list !== undefined || (isAmong(lists.listedValues, field) && / and /.test(text));
  return { ...entity, text, ...(isName && { kind: 'name' }), ...(plural && { plural }) };
}

/** "American" for "Americans" and "French" for "French people". */
function adjectiveOf(people: string): string | undefined {
  const [, stem, plural] = /^(.+) people$|^(.+(?:an|[^aeiou]i|eek))s$/.exec(people) ?? [];
  return COUNTRIES.has(people) ? undefined : (stem ?? plural);
}

/** A title without the place that the sentence has named already: "Taylor County" after "Abilene, Texas". */
function withinContext(title: string, { field, subject, siblings }: Slot): string {
  if (/^(official)?languages?$/i.test(field)) return title.replace(/(?<=^\S+) language$/, '');
  const [, place = '', region] = /^(.+), ([^,]+)$/.exec(title) ?? [];
  const isNamed =
    region &&
    (subject.text === region || subject.text.endsWith(`, ${region}`) || siblings().includes(region));
  if (isNamed && subject.text.split(',')[0] !== place) return place;
  const [, head = '', country] = /^(.+?) (?:in|of) (?:the )?(.+)$/.exec(title) ?? [];
  const isGroup = /^ethnicGroups?$/.test(field);
  if (country === subject.text && (isGroup || / [IVX]+$/.test(head))) return head;
  return isGroup && /[ -](African|American|Asian|Indian)$/.test(title) ? `${title}s` : title;
}

function tidyTitle(entity: Entity, slot: Slot): Entity {
  const { field, isDescribed } = slot;
  const { text, key } = entity;
  if (field === 'instrument' && /^(Singing|Human voice)$/.test(text) && !isDescribed)
    return { ...entity, text: 'vocals' };
  const adjective = isAmong(lists.nationalities, field) && adjectiveOf(text);
  // Its own key keeps a clause about the people from being hung on the adjective.
  if (adjective) return { key: `${key} adjective`, text: adjective, kind: 'name' };
  const short = isDescribed ? text : withinContext(text, slot);
  if (short !== text) return { ...entity, text: short };
  const isTitle = nameFromIri(key.slice(1, -1)).startsWith(text);
  const lower = isTitle && !entity.quoted && !entity.person ? inLowerCase(text, casingOf(field)) : text;
  // A dish contains almonds, though the page is about the almond.
  if (field === 'ingredient' && !isDescribed && isAmong(lists.countedFoods, lower.split(' ').at(-1)))
    return { ...entity, text: lower.replace(/(?<=o)$/, 'e') + 's' };
  return lower === text ? entity : { ...entity, text: lower, common: true };
}

export function tidyValue(entity: Entity, slot: Slot): Entity {
  if (entity.kind === 'text' && entity.key.startsWith('"') && slot.kind !== 'prose')
    return tidyString(entity, slot);
  return entity.kind === 'name' && isPage(entity.key) ? tidyTitle(entity, slot) : entity;
}
