// Words for many subjects at once: a group's heading, a document's overview, and a table's count and ranges.
import { IS_A, linkIn, type Entity, type Fact } from '../content/fact';
import { compareText } from '../content/values/languages';
import { realize } from '../grammar';
import { pluralOf } from '../grammar/morphology/noun';
import type { Lexicon } from '../lexicon/lexicon';
import type { Kind } from '../outline/kinds';
import type { Table } from '../outline/tables';
import type { Range } from '../outline/ranges';
import type { Term } from '../rdf/terms';
import { classNoun, isCountable, nameOf } from './entities';
import { followed, joined, words, type Part } from './parts';
import { wordingFor } from './wordings';

/** More kinds than this would make the overview a list. */
const MOST_KINDS = 5;

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** A name that ends in a number or is no noun cannot be counted, but its instances can. */
function takesPlural(noun: string): boolean {
  return isCountable(noun) && !/\d$/.test(noun);
}

function plural(noun: string): string {
  return takesPlural(noun) ? pluralOf(noun) : `instances of “${noun}”`;
}

export function numberText(value: number): string {
  return value < 10
    ? realize({ cat: 'number', value, format: 'words' }).toLowerCase()
    : value.toLocaleString('en-US');
}

export function groupTitle(noun: string | undefined): string {
  return noun === undefined ? 'Other subjects' : capitalised(takesPlural(noun) ? pluralOf(noun) : noun);
}

function written(part: Part): string {
  return realize({ ...part, ending: 'period', style: { stops: 'outside' } });
}

/** Nothing has come before to which "the ontology" could point. */
function mainOf(main: Entity): Part {
  return main.noun && main.text === `the ${main.noun}`
    ? classNoun(main.noun, { definite: false })
    : nameOf(main);
}

/**
 * "This document describes Acme, along with 400 people, three sites and a logo." A count is a least number where the
 * data has more of a kind, which are counted under another or told inside an article.
 */
export function overviewOf(
  main: Entity | undefined,
  kinds: readonly Kind[],
  areAll: (noun: string, subjects: readonly Term[]) => boolean,
): string | undefined {
  const named = kinds
    .flatMap(({ noun, subjects }) =>
      noun === undefined ? [] : { noun, count: subjects.length, isAll: areAll(noun, subjects) },
    )
    .sort((a, b) => b.count - a.count || compareText(a.noun, b.noun));
  const largest =
    named.length > MOST_KINDS ? named.slice(0, MOST_KINDS - 1).filter(({ count }) => count > 1) : named;
  if (largest.length === 0) return undefined;
  const sum = (counts: number[]): number => counts.reduce((a, b) => a + b, 0);
  const rest = sum(kinds.map(({ subjects }) => subjects.length)) - sum(largest.map(({ count }) => count));
  const counts = joined([
    ...largest.map(({ noun, count, isAll }) =>
      count > 1
        ? words(`${isAll ? '' : 'at least '}${numberText(count)} ${plural(noun)}`)
        : classNoun(noun, { definite: false }),
    ),
    ...(rest > 0 ? [words(`${numberText(rest)} other subject${rest > 1 ? 's' : ''}`)] : []),
  ]);
  const along: Part = { cat: 'fragment', head: followed(words('along with'), counts), setOff: 'comma' };
  return written(followed(words('This document describes'), ...(main ? [mainOf(main), along] : [counts])));
}

/** "The table lists 298 measurements." `isMore` says that articles about others of the kind came before. */
export function countOf({ rows, noun }: Table, isMore: boolean): string {
  return `The table lists ${numberText(rows.length)} ${isMore ? 'more ' : ''}${plural(noun)}.`;
}

/** What stands before a list of names. */
export function namesLeadIn({ noun, isComplete }: Table, isMore: boolean): string {
  if (isComplete) return `The ${plural(noun)} are`;
  return `${isMore ? 'Other' : 'The'} ${plural(noun)} include`;
}

/** Stands for any row of a table, in what all of them share. */
export function eachOf(
  { noun, isComplete }: Table,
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
    const noun = nounFor(fact, lexicon);
    return noun ? `the ${noun}` : `“${labelFor(fact, lexicon)}”`;
  };
  const valueOf = ({ object }: Fact): string => valueWords(object);
  const where = conditions.map((fact) => `${subjectFor(fact)} is ${valueOf(fact)}`).join(' and ');
  const comma = least.object.text.includes(', ') ? ',' : '';
  const range = `${subjectFor(least)} ranges from ${valueOf(least)}${comma} to ${valueOf(greatest)}.`;
  return capitalised(where ? `where ${where}, ${range}` : range);
}
