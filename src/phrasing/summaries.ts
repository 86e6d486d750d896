// Words for many subjects at once: a group's heading, and a table's count and ranges.
import { rounded } from '../content/values/values';
import { IS_A, linkIn, type Entity, type Fact } from '../content/fact';
import type { Table } from '../content/selection';
import { capitalised, isFunctionWord, numberText } from '../content/words/words';
import { pluralOf } from '../grammar/morphology/noun';
import { withAcronyms } from '../content/words/word-classes';
import type { Lexicon } from '../lexicon/lexicon';
import { dayOf, type Range } from '../outline/ranges';
import { countNoun, isCountable } from './entities';
import { wordingFor } from './wordings';

/** A name that ends in a number or is no noun cannot be counted, but its instances can. */
export function takesPlural(noun: string): boolean {
  return isCountable(noun) && !/\d$/.test(noun) && !isFunctionWord(noun);
}

export function plural(noun: string): string {
  const counted = countNoun(noun);
  return counted && !/\d$/.test(noun) ? pluralOf(counted) : `instances of “${noun}”`;
}

export function groupTitle(noun: string | undefined): string {
  return noun === undefined ? 'Other subjects' : capitalised(takesPlural(noun) ? pluralOf(noun) : noun);
}

/** "The table lists 298 readings", or "12 rooms with their floors". `isMore` says that articles on others of the kind came before. */
export function countOf(
  { rows, noun, columns, showsNames }: Table,
  isMore: boolean,
  isAlone: boolean,
  lexicon: Lexicon,
): string {
  const nouns = columns.flatMap((key) => {
    const fact = rows.every(({ cells }) => cells.has(key)) ? rows[0]?.cells.get(key)?.[0] : undefined;
    const isOwn = fact && fact.subject.key === rows[0]?.subject.key && fact.object.kind !== 'flag';
    return (isOwn && pluralNounFor(fact, lexicon)) || [];
  });
  // Before another sentence, "they" could be the values.
  const isTold =
    isAlone && showsNames && nouns.length === columns.length && nouns.length > 0 && nouns.length <= 2;
  const count = `${numberText(rows.length)} ${isMore ? 'other ' : ''}${plural(noun)}`;
  return `The table lists ${count}${isTold ? ` with their ${[...new Set(nouns)].join(' and ')}` : ''}.`;
}

/** "This section describes 12 ports." */
export function sectionLead(noun: string, count: number): string {
  return `This section describes ${numberText(count)} ${plural(noun)}.`;
}

/** What stands before a list of names. */
export function namesLeadIn({ noun, isComplete }: Table, isMore: boolean): string {
  if (isComplete) return `The ${plural(noun)} are`;
  return `${isMore ? 'Other' : 'The'} ${plural(noun)} include`;
}

/** Stands for all the subjects of a table or a group, or for `each` of them, in what they share. */
export function allOf({ person, ended, sort }: Entity, each: boolean): Entity {
  return each
    ? { key: 'each', text: 'each', kind: 'name', common: true, person, ended, sort }
    : { key: 'they', text: 'they', kind: 'name', isGroup: true, plural: true, person, ended, sort };
}

/** A value as it stands in a cell, where nothing around it calls for quotation marks. */
export function valueWords({ text, kind, unit }: Entity): string {
  if (kind === 'flag') return text === 'true' ? 'yes' : 'no';
  if (unit) return `${text} ${text === '1' ? unit : unit.replace(/^.+?(?= per |$)/, pluralOf)}`;
  return text.replace(/^“([^“”]+)”$/, '$1');
}

/** Stands for a row's values in one column, of which another property is said: "its points". */
export function itsValues(facts: readonly Fact[], lexicon: Lexicon): Entity | undefined {
  const noun = facts[0] && nounFor(facts[0], lexicon);
  if (!noun || !takesPlural(noun)) return undefined;
  const areSeveral = facts.some(({ runLength }) => runLength > 1);
  return {
    key: noun,
    text: `its ${areSeveral ? pluralOf(noun) : noun}`,
    kind: 'name',
    common: true,
    plural: areSeveral,
  };
}

/** The wording that says a fact. */
export function wordsFor(fact: Fact, lexicon: Lexicon): string {
  const link = linkIn(fact);
  return link ? wordingFor(link, { lexicon }, [], fact.subject).frame.wording : '';
}

/** The noun for a fact's value, where its wording has one. */
export function nounFor(fact: Fact, lexicon: Lexicon): string | undefined {
  const link = linkIn(fact);
  if (!link) return undefined;
  const { frame, other } = wordingFor(link, { lexicon }, [], fact.subject);
  return (
    [frame, other, lexicon.guessed(link.property)].find(
      (one) => one?.owned && !one.inverse && !one.lead && !one.owned.noun.includes('“'),
    )?.owned?.noun ?? (frame.verb.lex === 'have' && !frame.lead ? frame.noun : undefined)
  );
}

function pluralNounFor(fact: Fact, lexicon: Lexicon): string | undefined {
  const noun = fact.label && !fact.prose ? fact.label : nounFor(fact, lexicon);
  return noun && (takesPlural(noun) ? pluralOf(noun) : noun);
}

/** The heading of a fact's column or row. */
export function labelFor(fact: Fact, lexicon: Lexicon): string {
  if (linkIn(fact)?.property.isLabel) return capitalised(fact.predicate);
  const { short = fact.predicate } = linkIn(fact)?.property ?? {};
  const own =
    fact.predicate === IS_A ? 'type' : short.replace(/^((has|is|was) (the (?=same ))?|the )(?=\S)/, '');
  const label = withAcronyms(fact.object.kind === 'flag' ? fact.predicate : (nounFor(fact, lexicon) ?? own));
  // Among resources, "resource type" is "type".
  const repeated = `${fact.subject.noun?.toLowerCase()} `;
  return capitalised(
    label.startsWith(repeated) && !/^of /.test(label.slice(repeated.length))
      ? label.slice(repeated.length)
      : label,
  );
}

/** "Their heights range from 3 to 9", or "Where the unit is percent, the value ranges from 3 to 100". Undefined without the nouns for it. */
export function rangeSentence(
  { least, greatest, conditions }: Range,
  isOnlyDate: boolean,
  lexicon: Lexicon,
): string | undefined {
  const noun = nounFor(least, lexicon) ?? (least.object.kind === 'date' && isOnlyDate ? 'date' : undefined);
  if (!noun) return undefined;
  const [from, to] = [valueWords(rounded(least.object, noun)), valueWords(rounded(greatest.object, noun))];
  const [fromDay = from, toDay = to] = least.object.kind === 'date' ? [least, greatest].map(dayOf) : [];
  const [start, end] = fromDay === toDay ? [from, to] : [fromDay, toDay];
  const range = `from ${start}${start.includes(', ') ? ',' : ''} to ${end}.`;
  const nouns = conditions.map((fact) => fact.label ?? nounFor(fact, lexicon));
  const values = conditions.map(({ object }) => valueWords(object));
  const where = nouns.includes(undefined)
    ? `For ${values.join(' and ')}`
    : `Where ${values.map((value, i) => `the ${nouns[i]} is ${value}`).join(' and ')}`;
  if (conditions.length > 0) return `${where}, the ${noun} ranges ${range}`;
  return takesPlural(noun) ? `Their ${pluralOf(noun)} range ${range}` : `Their ${noun} ranges ${range}`;
}
