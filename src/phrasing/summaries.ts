// Words for many subjects at once: a group's heading, and a table's count and ranges.
import { IS_A, linkIn, type Entity, type Fact } from '../content/fact';
import type { Table } from '../content/selection';
import { numberText } from '../content/words/words';
import { pluralOf } from '../grammar/morphology/noun';
import type { Lexicon } from '../lexicon/lexicon';
import type { Range } from '../outline/ranges';
import { countNoun, isCountable } from './entities';
import { wordingFor } from './wordings';

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** A name that ends in a number or is no noun cannot be counted, but its instances can. */
export function takesPlural(noun: string): boolean {
  return isCountable(noun) && !/\d$/.test(noun);
}

export function plural(noun: string): string {
  const counted = countNoun(noun);
  return counted && !/\d$/.test(noun) ? pluralOf(counted) : `instances of “${noun}”`;
}

export function groupTitle(noun: string | undefined): string {
  return noun === undefined ? 'Other subjects' : capitalised(takesPlural(noun) ? pluralOf(noun) : noun);
}

/** "The table lists 298 measurements." `isMore` says that articles about others of the kind came before. */
export function countOf({ rows, noun }: Table, isMore: boolean): string {
  return `The table lists ${numberText(rows.length)} ${isMore ? 'more ' : ''}${plural(noun)}.`;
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

/** Stands for any row of a table, in what all of them share. */
export function eachOf(
  { noun, isComplete }: Pick<Table, 'noun' | 'isComplete'>,
  { person, ended, sort }: Entity,
  repeatsNoun: boolean,
): Entity {
  const text = isComplete && !repeatsNoun && takesPlural(noun) ? `each ${noun}` : 'each of them';
  return { key: `each ${noun}`, text, kind: 'name', common: true, person, ended, sort };
}

/** A value as it stands in a cell, where nothing around it calls for quotation marks. */
export function valueWords({ text, kind, unit }: Entity): string {
  if (kind === 'flag') return text === 'true' ? 'yes' : 'no';
  if (unit) return `${text} ${text === '1' ? unit : unit.replace(/^.+?(?= per |$)/, pluralOf)}`;
  return text.replace(/^“([^“”]+)”$/, '$1');
}

/** The wording that says a fact. */
export function wordsFor(fact: Fact, lexicon: Lexicon): string {
  const link = linkIn(fact);
  return link ? wordingFor(link, { lexicon }, [], fact.subject).frame.wording : '';
}

/** The noun for a fact's value, where its wording has one. */
function nounFor(fact: Fact, lexicon: Lexicon): string | undefined {
  const link = linkIn(fact);
  if (!link) return undefined;
  const { frame, other } = wordingFor(link, { lexicon }, [], fact.subject);
  return [frame, other, lexicon.guessed(link.property)].find(
    (one) => one?.owned && !one.inverse && !one.lead && !one.owned.noun.includes('“'),
  )?.owned?.noun;
}

/** The heading of a fact's column or row. */
export function labelFor(fact: Fact, lexicon: Lexicon): string {
  if (linkIn(fact)?.property.isLabel) return capitalised(fact.predicate);
  const { short = fact.predicate } = linkIn(fact)?.property ?? {};
  const own = fact.predicate === IS_A ? 'type' : short.replace(/^(has|is|was) (the (?=same ))?(?=\S)/, '');
  const label = fact.object.kind === 'flag' ? fact.predicate : (nounFor(fact, lexicon) ?? own);
  // Among resources, "resource type" is "type".
  const repeated = `${fact.subject.noun?.toLowerCase()} `;
  return capitalised(
    label.startsWith(repeated) && !/^of /.test(label.slice(repeated.length))
      ? label.slice(repeated.length)
      : label,
  );
}

/** "Where the unit is percent, the value ranges from 3 to 100." */
export function rangeSentence({ least, greatest, conditions }: Range, lexicon: Lexicon): string {
  const subjectFor = (fact: Fact): string => {
    const noun = fact.label ?? nounFor(fact, lexicon);
    return noun ? `the ${noun}` : `“${labelFor(fact, lexicon)}”`;
  };
  const valueOf = ({ object }: Fact): string => valueWords(object);
  const where = conditions.map((fact) => `${subjectFor(fact)} is ${valueOf(fact)}`).join(' and ');
  const comma = least.object.text.includes(', ') ? ',' : '';
  const range = `${subjectFor(least)} ranges from ${valueOf(least)}${comma} to ${valueOf(greatest)}.`;
  return capitalised(where ? `where ${where}, ${range}` : range);
}
