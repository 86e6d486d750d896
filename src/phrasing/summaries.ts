// Words for many subjects at once: a group's heading, a document's overview, and a table's count and ranges.
import type { Entity } from '../content/fact';
import { linkIn, type SourcedFact } from '../content/selection';
import { realize } from '../grammar';
import { pluralOf } from '../grammar/morphology/noun';
import type { Lexicon } from '../lexicon/lexicon';
import { sizeOf, type Group } from '../outline/outline';
import type { Range } from '../outline/ranges';
import { isCountable, nameOf } from './entities';
import { followed, joined, words, type Part } from './parts';
import { wordingFor } from './wordings';

/** More kinds than this would make the overview a list. */
const MOST_KINDS = 5;

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

function plural(noun: string): string {
  return isCountable(noun) ? pluralOf(noun) : `instances of “${noun}”`;
}

function numberText(value: number): string {
  return value < 10
    ? realize({ cat: 'number', value, format: 'words' }).toLowerCase()
    : value.toLocaleString('en-US');
}

export function groupTitle(noun: string | undefined): string {
  return noun === undefined ? 'Other subjects' : capitalised(isCountable(noun) ? pluralOf(noun) : noun);
}

function written(part: Part): string {
  return realize({ ...part, ending: 'period', style: { stops: 'outside' } });
}

/** "This document describes Acme, along with three sites and 400 people." `others` counts the subjects outside the groups. */
export function overviewOf(
  main: Entity | undefined,
  groups: readonly Group[],
  others: number,
): string | undefined {
  const named = groups.filter(({ noun }) => noun !== undefined);
  const largest = new Set(named.toSorted((a, b) => sizeOf(b) - sizeOf(a)).slice(0, MOST_KINDS));
  if (largest.size === 0) return undefined;
  const rest = groups.reduce((sum, group) => sum + (largest.has(group) ? 0 : sizeOf(group)), others);
  const counts = joined([
    ...[...largest].map((group) => words(`${numberText(sizeOf(group))} ${plural(group.noun ?? '')}`)),
    ...(rest > 0 ? [words(`${numberText(rest)} other subject${rest > 1 ? 's' : ''}`)] : []),
  ]);
  const along: Part = { cat: 'fragment', head: followed(words('along with'), counts), setOff: 'comma' };
  return written(followed(words('This document describes'), ...(main ? [nameOf(main), along] : [counts])));
}

/** "The table lists 298 measurements." `hasFellows` says that articles about others of the kind came before. */
export function countOf(count: number, noun: string, hasFellows: boolean): string {
  return `The table lists ${numberText(count)} ${hasFellows ? 'more ' : ''}${plural(noun)}.`;
}

/** What stands before a list of names. */
export function namesLeadIn(count: number, noun: string, hasFellows: boolean): string {
  const one = isCountable(noun) ? noun : `instance of “${noun}”`;
  return `The ${hasFellows ? 'other ' : ''}${count > 1 ? `${plural(noun)} are` : `${one} is`}`;
}

/** Stands for any row of a table, in what all of them share. */
export function eachOf(noun: string, { person, ended, sort }: Entity, hasFellows: boolean): Entity {
  const text = hasFellows || !isCountable(noun) ? 'each of them' : `each ${noun}`;
  return { key: `each ${noun}`, text, kind: 'name', common: true, person, ended, sort };
}

/** A value as it stands in a cell, where nothing around it calls for quotation marks. */
export function valueWords({ text, kind, unit }: Entity): string {
  if (kind === 'flag') return text === 'true' ? 'yes' : 'no';
  if (unit) return `${text} ${text === '1' ? unit : unit.replace(/^.+?(?= per |$)/, pluralOf)}`;
  return text.replace(/^“([^“”]+)”$/, '$1');
}

/** The noun for a fact's value, where its wording has one. */
function nounFor(fact: SourcedFact, lexicon: Lexicon): string | undefined {
  const link = linkIn(fact);
  if (!link) return undefined;
  const { frame, other } = wordingFor(link, { lexicon }, [], fact.subject);
  return [frame, other, lexicon.guessed(link.property)].find(
    (one) => one?.owned && !one.inverse && !one.lead && !one.owned.noun.includes('“'),
  )?.owned?.noun;
}

/** The heading of a fact's column or row. */
export function labelFor(fact: SourcedFact, lexicon: Lexicon): string {
  const own = fact.predicate === 'is a' ? 'type' : fact.predicate.replace(/^(has|is) (?=\S)/, '');
  return capitalised(fact.object.kind === 'flag' ? fact.predicate : (nounFor(fact, lexicon) ?? own));
}

/** "Where the unit is percent, the value ranges from 3 to 100." */
export function rangeSentence({ least, greatest, conditions }: Range, lexicon: Lexicon): string {
  const subjectFor = (fact: SourcedFact): string => {
    const noun = nounFor(fact, lexicon);
    return noun ? `the ${noun}` : `“${labelFor(fact, lexicon)}”`;
  };
  const valueOf = ({ object }: SourcedFact): string => valueWords(object);
  const where = conditions.map((fact) => `${subjectFor(fact)} is ${valueOf(fact)}`).join(' and ');
  const comma = least.object.text.includes(', ') ? ',' : '';
  const range = `${subjectFor(least)} ranges from ${valueOf(least)}${comma} to ${valueOf(greatest)}.`;
  return capitalised(where ? `where ${where}, ${range}` : range);
}
