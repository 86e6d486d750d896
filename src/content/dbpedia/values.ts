// DBpedia's values are Wikipedia's infobox cells and page titles. These are their forms for a sentence.
import type { Entity, Locale } from '../fact';
import type { ObjectKind } from '../meaning';
import { nameFromIri } from '../names/iri-names';
import { COUNTRIES } from '../values/countries';
import { inLowerCase } from '../words/common-nouns';
import { isFunctionWord } from '../words/words';
import { isAmong, isPage } from './pages';
import lists from './properties.json';

interface Slot {
  /** The property's own name. */
  field: string;
  kind: ObjectKind;
  locale: Locale;
}

function withoutMarkup(text: string): string {
  return text
    .replace(/''+/g, '')
    .replace(/^\p{Ll}+(_\p{Ll}+)+$/u, (words) => words.replace(/_/g, ' '))
    .replace(/^~ ?(?=\d)/, 'about ')
    .replace(/"([^"]+)"/g, '“$1”')
    .trim();
}

/** "rice, beans, eggs" with its "and". Undefined for what may be one value, as "Lee, Ann" is. */
function asList(text: string, { field, locale }: Slot): string | undefined {
  const items = text.split(/, ?(?![^(]*\))/);
  const last = items.at(-1) ?? '';
  const isName = /name/i.test(field) && items.length === 2 && !/^\p{Ll}/u.test(last);
  const hasClause = items.some((item) => isFunctionWord(item.split(' ')[0] ?? '') || /^[JS]r\b/.test(item));
  if (items.length < 2 || isName || hasClause || / (and|&) /.test(last) || /\d,\d/.test(text))
    return undefined;
  return `${items.slice(0, -1).join(', ')}${items.length > 2 && locale === 'en-US' ? ',' : ''} and ${last}`;
}

function casingOf(field: string): Parameters<typeof inLowerCase>[1] {
  if (isAmong(lists.commonValues, field)) return 'sure';
  return isAmong(lists.commonOrNamedValues, field) ? 'likely' : 'unknown';
}

function tidyString(entity: Entity, slot: Slot): Entity {
  const [isListed, isQuoted] = [isAmong(lists.listedValues, slot.field), /^“.*”$/.test(entity.text)];
  if (isQuoted && !isListed) return entity;
  const plain = withoutMarkup(isQuoted ? entity.text.slice(1, -1) : entity.text) || entity.text;
  const casing = casingOf(slot.field);
  const lower =
    casing === 'unknown' ? plain : plain.replace(/[^,\s][^,]*/g, (item) => inLowerCase(item, casing));
  const text = (isListed && asList(lower, slot)) || lower;
  if (isListed && / and /.test(text)) return { ...entity, text, plural: true };
  // An infobox gives a string where it has no page to link to.
  const isName =
    /^(thing|place)$/.test(slot.kind) && /^\p{Lu}\S*( (\p{Lu}\S*|of|for|the))*( \(.*\))?$/u.test(text);
  return { ...entity, text, ...(isName && { kind: 'name' }) };
}

/** "American" for "Americans" and "French" for "French people". */
function adjectiveOf(people: string): string | undefined {
  const [, stem, plural] = /^(.+) people$|^(.+(?:an|[^aeiou]i|eek))s$/.exec(people) ?? [];
  return COUNTRIES.has(people) ? undefined : (stem ?? plural);
}

function tidyTitle(entity: Entity, { field }: Slot): Entity {
  const { text, key } = entity;
  const adjective = isAmong(lists.nationalities, field) && adjectiveOf(text);
  // Its own key keeps a clause about the people from being hung on the adjective.
  if (adjective) return { key: `${key} adjective`, text: adjective, kind: 'name' };
  const isTitle = nameFromIri(key.slice(1, -1)).startsWith(text);
  const lower = isTitle && !entity.quoted && !entity.person ? inLowerCase(text, casingOf(field)) : text;
  return lower === text ? entity : { ...entity, text: lower, common: true };
}

export function tidyValue(entity: Entity, slot: Slot): Entity {
  if (entity.kind === 'text' && entity.key.startsWith('"') && slot.kind !== 'prose')
    return tidyString(entity, slot);
  return entity.kind === 'name' && isPage(entity.key) ? tidyTitle(entity, slot) : entity;
}
