import type { Entity } from '../content/fact';
import type { Link, Period, Value } from '../content/meaning';
import { enclosureOf } from '../content/predicates';
import { headOf, isPluralNoun } from '../content/words/word-classes';
import { singularOf } from '../grammar/morphology/noun';
import { isPreposition, type Frame } from '../lexicon/frame';
import type { Wording } from '../lexicon/lexicon';
import { isCoarse } from './entities';
import type { Mark } from './marks';
import names from './names.json';
import { afterValue } from './modifiers';
import { areAlternatives, objectsOf } from './objects';
import { be, have, noun, words, type Part, type Predication } from './parts';
import { phraseOf } from './values';
import { isMassNoun, itemsOf, valueNoun, wordingFor, type Context } from './wordings';

/** A link, and the number of its fact within the sentence. A link inside a value has none. */
export interface Told {
  link: Link;
  fact?: number;
}

/** Values of one property, worded with one verb. */
export interface Worded extends Predication {
  frame: Frame;
  /** In a possessive wording, what the subject has. It is the clause's subject. */
  owned?: Part & { cat: 'common' };
  /** The last object, where something can be attached to it. */
  object?: { entity: Entity; attach(relative: Part): void };
  /** Where its value is a place around the subject: see `enclosureOf`. */
  enclosure?: number;
  /** Whether it says what its subject is: "is a poet", but not "is retired". */
  isKind?: boolean;
  /** Whether its values are times. */
  isTime?: boolean;
  /** Equal for wordings whose values are the same and end them. */
  values?: string;
  facts: number[];
}

export interface Circumstances {
  subject?: Entity;
  /** The property has values besides these. */
  partial?: boolean;
  /** Another fact of the sentence has its wording's noun. */
  clashes?: boolean;
  /** A verb is wanted, not a possessive: where the lexicon has one, where "has the…" reads well too, or wherever it can be had. */
  asVerb?: boolean | 'listed' | 'always';
}

function tenseOf(frame: Frame, wording: Wording, link: Link, { subject }: Circumstances): Frame['verb'] {
  const { verb, lead } = frame;
  const stateIs = (state: Period['state']): boolean =>
    link.period?.state === state ||
    itemsOf(link.value).every((item) => item.is === 'entity' && item.period?.state === state);
  const over = stateIs('over');
  if (stateIs('ongoing') && !verb.modal) return { ...verb, tense: undefined, perfect: true };
  if (stateIs('upcoming')) return verb;
  // What lasts until a day to come holds now.
  if (link.period?.to?.future && !subject?.ended) return { ...verb, tense: undefined, perfect: false };
  const lasts =
    ['links', 'identifiers', 'record'].includes(wording.topic) ||
    wording.object === 'link' ||
    names.timeless.some((start) => lead.startsWith(start)) ||
    (link.value.is === 'entity' && names.timeless.includes(link.value.entity.text)) ||
    /^notable /.test(frame.owned?.noun ?? '');
  // A book was published once, but a journal goes on appearing.
  const recurs =
    lead === 'published' &&
    frame.preposition === 'by' &&
    names.periodicals.includes(headOf(subject?.noun ?? ''));
  if (recurs && !over && !subject?.ended) return { ...verb, tense: undefined };
  return (!verb.modal || verb.modal === 'can') &&
    (over || (subject?.ended && !lasts) || (verb.perfect && link.period?.at))
    ? { ...verb, tense: 'past', perfect: false }
    : verb;
}

/** The words after "1": "sales order" for "sales orders". A unit's symbol and a quoted label stay as they are. */
function inSingular(tail: string): string {
  const all = tail.split(' ');
  const end = all.findIndex((word) => isPreposition(word) || word === 'per');
  const at = all.findLastIndex(
    (word, i) =>
      (end < 0 || i < end) && (/\p{Lu}s$/u.test(word) || (/[aeiouy]/.test(word) && isPluralNoun(word))),
  );
  return all.map((word, i) => (i === at ? singularOf(word) : word)).join(' ');
}

/** Whether a node's own noun adds nothing to its property's: "a postal address" as an address. */
export function restates(kind: string | undefined, own: string): boolean {
  return kind === undefined || kind.toLowerCase().includes(headOf(own)) || own.includes(headOf(kind));
}

/** Whether a frame has a noun for its values. */
export function hasNoun({ owned, verb, noun: apposed, tail }: Frame): boolean {
  return Boolean(owned ?? (verb.lex === 'have' && (apposed ?? tail)));
}

/** "has no children", "date of death is unknown", "has an address whose…": values that no frame has a slot for. */
function wordWithoutFrame(
  { property, value }: Link,
  frame: Frame,
  context: Context,
  enclosed: boolean,
  partial = false,
): (Predication & Pick<Worded, 'owned'>) | undefined {
  const own = (): string => valueNoun(property, context);
  if (value.is === 'none')
    return have(
      noun(own(), {
        determiner: 'no',
        number: /^(child|sibling)$/.test(own()) || isPluralNoun(property.words) ? 'plural' : 'singular',
      }),
    );
  if (value.is === 'unknown' && own().startsWith('“'))
    return have(noun(`unknown ${own()}`, { definite: false }));
  if (value.is === 'unknown') return { ...be(words('unknown')), owned: { ...noun(own()), cat: 'common' } };
  // Not "has contributions from a contribution".
  if (value.is === 'node' && value.noun && frame.verb.lex === 'have' && frame.lead === `${value.noun}s`)
    return have(phraseOf(value, 'thing', context, { enclosed }));
  if (value.is !== 'node' || !hasNoun(frame)) return undefined;
  const repeats = restates(value.noun, own());
  const name = repeats && (value.noun?.length ?? 0) < own().length ? own() : value.noun;
  if (repeats) return have(phraseOf({ ...value, noun: name }, 'thing', context, { enclosed }));
  if (frame.owned) return undefined;
  const several = partial || value.plural;
  return {
    verb: { lex: partial ? 'include' : 'be' },
    rest: [phraseOf(value, 'thing', context, { enclosed })],
    owned: { ...noun(own(), { number: several ? 'plural' : 'singular' }), cat: 'common' },
  };
}

/** "has the birth name X" reads well of a string or a number, but "has the country Spain" does not. */
function turnsIntoVerb(frame: Frame, values: readonly Value[], asVerb: Circumstances['asVerb']): boolean {
  const fits = (item: Value): boolean =>
    item.is === 'entity' &&
    !item.entity.statement &&
    // "has the owner the first unnamed firm" has an article too many.
    !(item.entity.key.startsWith('_:') && item.entity.text.startsWith('the ')) &&
    (asVerb === 'always' || !/^(name|flag|year)$/.test(item.entity.kind));
  const isPlain =
    frame.owned && !frame.preposition && !frame.lead && !frame.tail && !frame.noun && frame.hasObject;
  return Boolean(asVerb && asVerb !== 'listed' && isPlain) && values.flatMap(itemsOf).every(fits);
}

/** Whether a link is worded "its X is Y" in these circumstances. */
export function isOwned(
  link: Link,
  { lexicon }: Pick<Context, 'lexicon'>,
  circumstances: Circumstances,
): boolean {
  const { frame, other } = wordingFor(link, { lexicon }, [], circumstances.subject);
  if (link.value.is === 'unknown') return !valueNoun(link.property, { lexicon }).startsWith('“');
  if (!frame.owned || link.value.is === 'none') return false;
  if (circumstances.asVerb && other && !other.owned) return false;
  return !turnsIntoVerb(frame, [link.value], circumstances.asVerb);
}

/** One or more values of one property as a verb and what follows it. */
export function wordRun(
  run: readonly Told[],
  context: Context,
  circumstances: Circumstances = {},
  enclosed = false,
): Worded {
  const [{ link }] = run as [Told];
  const { marks } = context;
  const facts = run.flatMap(({ fact }) => fact ?? []);
  const wording = wordingFor(
    link,
    context,
    run.map((told) => told.link.value),
    circumstances.subject,
  );
  const frame =
    (circumstances.clashes && wording.other) ||
    (circumstances.asVerb && wording.frame.owned && wording.other && !wording.other.owned && wording.other) ||
    wording.frame;
  const asPredicate = facts.map((fact): Mark => ({ fact, role: 'predicate' }));
  const verb: Predication['verb'] = {
    ...tenseOf(frame, wording, link, circumstances),
    ...(link.denied && { negative: true }),
  };

  const inner = { ...context, inside: facts[0] ?? context.inside };
  const special = wordWithoutFrame(link, frame, inner, enclosed, circumstances.partial);
  if (special) {
    const rest = special.rest.map((part) =>
      marks.on(
        part,
        facts.map((fact) => ({ fact, role: 'object' })),
      ),
    );
    const state = link.period?.state;
    const isPast = state === 'over' || (circumstances.subject?.ended && !special.owned);
    return {
      ...special,
      verb: { ...special.verb, tense: isPast ? 'past' : undefined, perfect: state === 'ongoing' },
      rest: [...rest, ...afterValue(link, inner, !isPast)],
      frame,
      facts,
    };
  }
  if (
    !/^(be|have)$/.test(verb.lex) ||
    !(frame.lead || frame.owned || frame.noun || frame.tail || frame.preposition)
  )
    verb.id = marks.idFor(asPredicate);
  // "in the genres of jazz and blues"
  const isCounted = frame.preposition === 'of' && /^(in|during|to|with) the \w+$/.test(frame.lead);
  const hasSeveral = run.length > 1 || itemsOf(link.value).length > 1;
  const leading = isCounted && hasSeveral ? `${frame.lead}s` : frame.lead;
  const lead = leading ? marks.on(words(leading), asPredicate) : undefined;
  if (!frame.hasObject) {
    const negative = link.value.is === 'entity' && link.value.entity.text === 'false';
    const owned = frame.owned && { ...noun(frame.owned.noun), cat: 'common' as const };
    return {
      verb: { ...verb, negative },
      lead:
        lead &&
        marks.on(
          negative ? { ...lead, lex: lead.lex.replace(/\bsomething$/, 'anything') } : lead,
          facts.map((fact) => ({ fact, role: 'object' })),
        ),
      rest: [],
      owned,
      frame,
      facts,
    };
  }

  const asVerb = turnsIntoVerb(
    frame,
    run.map((told) => told.link.value),
    circumstances.asVerb,
  )
    ? frame.owned
    : undefined;
  const hasApposition = link.value.is !== 'node' && (asVerb ?? frame.noun) !== undefined;
  const objects = objectsOf(run, { frame, object: wording.object }, context, {
    enclosed,
    apposed: hasApposition,
    subject: circumstances.subject,
  });
  const { entities, several, qualifiers } = objects;
  const [entity, outermost] = [entities[0], entities.at(-1)];

  const partial = circumstances.partial && !frame.preposition && !frame.lead && verb.lex === 'be';
  const own = frame.owned?.noun ?? frame.noun ?? '';
  // A string such as "rice, beans, eggs" is several values to its reader.
  const listsSeveral =
    entity?.kind === 'text' &&
    (entity.plural ?? (names.listedValues.includes(headOf(own)) && entity.text.includes(', ')));
  const isPlural =
    (several && link.value.is !== 'class' && (link.denied === true || !areAlternatives(link))) ||
    (link.value.is === 'node' && link.value.plural) ||
    (frame.owned && (frame.owned.plural || partial || listsSeveral));
  const number =
    isPlural && !isMassNoun(own) && !(link.value.is === 'list' && names.collectiveNouns.includes(headOf(own)))
      ? 'plural'
      : 'singular';
  const counted = (text: string, plural = false): Part & { cat: 'common' } =>
    marks.on(
      { ...noun(plural && !isMassNoun(text) ? singularOf(text) : text, { number }), cat: 'common' },
      asPredicate,
    );
  const apposed = hasApposition && counted(frame.noun ?? own, asVerb?.plural);
  // "a width of 4", but "the version 4".
  const isAmount =
    asVerb &&
    number === 'singular' &&
    entity?.kind === 'number' &&
    !names.labellingNumbers.includes(headOf(own)) &&
    !own.startsWith('“');
  const span =
    entity?.isSpan && /^(on|in|at|during)$/.test(frame.preposition ?? '') ? entity.text : undefined;
  const prep = span
    ? !span.startsWith('at ') && 'from'
    : frame.preposition === 'on' &&
        wording.object !== 'place' &&
        entities.length > 0 &&
        entities.every(isCoarse)
      ? 'in'
      : frame.preposition;
  const tail =
    !several && entity?.text === '1' && (wording.object === 'number' || wording.guessed)
      ? inSingular(frame.tail)
      : frame.tail;
  // "has the part the first unnamed item" has an article too many.
  const isDescribed = !prep && entity?.key.startsWith('_:') && entity.text.startsWith('the ');
  const rest = [
    ...(prep ? [marks.on(words(prep), asPredicate)] : []),
    ...(apposed ? (isDescribed ? [words('as'), apposed] : [{ ...apposed, definite: !isAmount }]) : []),
    ...(isAmount ? [words('of')] : []),
    objects.phrase,
    ...(tail ? [marks.on(words(tail), asPredicate)] : []),
    ...afterValue(qualifiers, inner, verb.tense !== 'past'),
  ];

  const endsInObject = rest.at(-1) === objects.phrase;
  return {
    verb: asVerb ? { ...verb, lex: 'have' } : frame.owned && partial ? { ...verb, lex: 'include' } : verb,
    lead,
    rest,
    closed: several && !lead,
    isKind: frame.wording === '{subject} is {object}' && wording.object !== 'text',
    owned: frame.owned && !asVerb ? counted(frame.owned.noun, frame.owned.plural) : undefined,
    enclosure:
      verb.lex === 'be' && prep === 'in' && !several && !frame.owned
        ? enclosureOf(link.property.words, entity?.text)
        : 0,
    isTime: endsInObject
      ? entities.some(({ kind, isSpan }) => isSpan || kind === 'date' || kind === 'year')
      : undefined,
    object: outermost && !several && endsInObject ? { entity: outermost, attach: objects.attach } : undefined,
    values:
      endsInObject && entity && link.value.is === 'entity'
        ? entities.map(({ key }) => key).join()
        : undefined,
    frame,
    facts,
  };
}
