import type { Entity, Locale } from '../content/fact';
import type { Link, Property, Value } from '../content/meaning';
import { rememberedFor } from '../remembered';
import { headOf } from '../content/words/word-classes';
import { wordsOf } from '../content/words/words';
import { singularOf } from '../grammar/morphology/noun';
import english from '../lexicon/english.json';
import { holdsCounts, isVerbOrNoun, type ValueShape } from '../lexicon/guess';
import type { Lexicon, Wording } from '../lexicon/lexicon';
import { shapeOf } from './entities';
import { kindsOfSubject, kindsOfValues } from './kinds';
import type { wordRun } from './links';
import type { Marks } from './marks';
import names from './names.json';
import type { objectsOf } from './objects';
import type { restrictionFor } from './owl/restrictions';
import {
  forCuisine,
  forFlags,
  forFuture,
  forPlaceholders,
  forTentative,
  forVersion,
  withBareNumber,
  withoutRepeatedNoun,
} from './special-wordings';

export interface Context {
  lexicon: Lexicon;
  marks: Marks;
  locale: Locale;
  /** The fact whose value is being worded, where that value has parts of its own. */
  inside?: number;
  /** A value may hold a clause, which has values in turn. Inner phrases reach the outer ones' functions through this. */
  nested: { wordRun: typeof wordRun; objectsOf: typeof objectsOf; restrictionFor: typeof restrictionFor };
}

export function isMassNoun(noun: string): boolean {
  return [names.massNouns, english.nounsWithoutPlural].some((list) => list.includes(headOf(noun)));
}

/** The objects that a value amounts to. */
export function itemsOf(value: Value): Value[] {
  return value.is === 'list' ? value.items : [value];
}

/** A link whose wording a pattern has already chosen. */
export type WordedLink = Link & { wording?: Wording };

/** The wording for a link's value. `others` are the values that share its verb. */
export function wordingFor(
  link: WordedLink,
  { lexicon }: Pick<Context, 'lexicon'>,
  others: readonly Value[] = [],
  subject?: Entity,
): Wording {
  if (link.wording) return link.wording;
  // One link is worded many times while its sentence is planned, and mostly by itself.
  if (others.some((value) => value !== link.value)) return chosenWording(link, lexicon, others, subject);
  const known = chosenFor(link);
  const old = known.find(
    (one) => one.lexicon === lexicon && one.subject === subject && one.count === others.length,
  );
  const wording = old?.wording ?? chosenWording(link, lexicon, others, subject);
  if (!old) known.push({ lexicon, subject, count: others.length, wording });
  return wording;
}

const chosenFor = rememberedFor<
  Link,
  { lexicon: Lexicon; subject?: Entity; count: number; wording: Wording }[]
>(() => []);

function chosenWording(link: Link, lexicon: Lexicon, others: readonly Value[], subject?: Entity): Wording {
  const values = [link.value, ...others];
  const wording = withBareNumber(
    withoutRepeatedNoun(usualWording(link, lexicon, others, subject), values),
    values,
  );
  return (
    forFlags(wording, link, values, lexicon) ??
    forPlaceholders(wording, link, values, lexicon) ??
    forTentative(wording, subject) ??
    forVersion(wording, link, values, subject) ??
    forFuture(wording, link, subject) ??
    forCuisine(wording, values) ??
    wording
  );
}

/** Whether a value shows that its label is a plural noun: a cluster has hosts, but a server hosts a site. */
function isNamesake(property: Property, value: Value): boolean {
  const words = property.short ?? property.words;
  if (!isVerbOrNoun(words) || (value.is !== 'entity' && value.is !== 'node')) return false;
  const names = value.is === 'node' ? [value.noun] : [value.noun, value.entity.noun, value.entity.text];
  return wordsOf([...names, ...(property.range ?? [])].join(' ')).includes(singularOf(words));
}

function usualWording(
  { property, value }: Link,
  lexicon: Lexicon,
  others: readonly Value[],
  subject?: Entity,
): Wording {
  const sort = subject?.person ? 'person' : subject?.sort;
  const items = [...new Set([value, ...others])].flatMap(itemsOf);
  const special = lexicon.specialWordingOf(property, () => kindsOfValues(items), sort);
  if (special) return special;
  const counts = lexicon.senses(property).object === 'number' || holdsCounts(property);
  const [shape = 'other', differing] = new Set(
    items.map((item): ValueShape =>
      isNamesake(property, item) ? 'namesake' : item.is === 'entity' ? shapeOf(item.entity, counts) : 'other',
    ),
  );
  const wording = lexicon.withVerb(property, lexicon.wordingOf(property, differing ? 'other' : shape, sort), {
    subjectNoun: subject?.noun,
    subjectKinds: kindsOfSubject(subject, property),
    valueKinds: () => kindsOfValues(items),
  });
  // An occupation may be given as the work, not the worker: nobody "is a farming".
  const isWork = (item: Value): boolean =>
    item.is === 'entity' && /^\S{3,}ing$/.test(headOf(item.entity.text));
  return wording.object === 'class' && wording.other?.owned && subject?.person && itemsOf(value).some(isWork)
    ? { ...wording, frame: wording.other, object: 'thing' }
    : wording;
}

/** The noun for a property's values: "author", else its label in quotation marks. */
export function valueNoun(property: Property, context: Pick<Context, 'lexicon'>): string {
  const { frame, other } = context.lexicon.wordingOf(property, 'other');
  const own = [frame, other, context.lexicon.guessed(property)].find(
    (one) => one?.owned && !one.inverse,
  )?.owned;
  return own
    ? own.plural
      ? singularOf(own.noun)
      : own.noun
    : ((frame.verb.lex === 'have' ? frame.noun : undefined) ?? `“${property.words}” value`);
}
