import type { Entity } from '../content/fact';
import type { Link, Period, Topic, Value } from '../content/meaning';
import { enclosureOf } from '../content/predicates';
import { headOf, isPluralNoun } from '../content/words/word-classes';
import { singularOf } from '../grammar/morphology/noun';
import { complementOf, isPreposition, type Frame } from '../lexicon/frame';
import type { Wording } from '../lexicon/lexicon';
import { turned } from '../lexicon/turn';
import { classNoun, isCoarse } from './entities';
import type { Mark } from './marks';
import names from './names.json';
import { afterValue } from './modifiers';
import { areAlternatives, objectsOf, type Objects } from './objects';
import { be, followed, have, noun, pp, words, type Part, type Predication } from './parts';
import { phraseOf } from './values';
import { withHave } from './variants';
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
  /** Its values, where they end it. */
  objects?: Objects;
  /** The one value that ends it. */
  object?: { entity: Entity };
  topic: Topic;
  /** Where its value is a place around the subject: see `enclosureOf`. */
  enclosure?: number;
  /** Whether it says what its subject is: "is a poet", but not "is retired". */
  isKind?: boolean;
  /** Its `rest` is a list of participles, after "be". */
  isParticipial?: boolean;
  /** "has as part the unnamed item" cannot become "with…". */
  needsVerb?: boolean;
  facts: number[];
}

export interface Circumstances {
  subject?: Entity;
  /** The property has values besides these. */
  partial?: boolean;
  /** An inverse wording is turned round, where it can be. */
  subjectFirst?: boolean;
  /** Takes the place of the lexicon's wording. */
  frame?: Frame;
  /** Takes the place of the value: a pronoun, or a relative clause's gap. */
  standIn?: Part;
  /** A verb is wanted, not a possessive: where the lexicon has one, where "has the…" reads well too, or wherever it can be had. */
  asVerb?: boolean | 'listed' | 'always';
}

function tenseOf(frame: Frame, wording: Wording, link: Link, { subject }: Circumstances): Frame['verb'] {
  const { lead } = frame;
  const { verb } = frame.syntax;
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

/** "has a baseline", where the value has no name but its kind: "its baseline is the baseline" would say nothing. */
function wordByKind({ value, denied }: Link, frame: Frame): ReturnType<typeof wordWithoutFrame> {
  if (value.is !== 'entity' || denied || frame.inverse || frame.lead || frame.tail) return undefined;
  const { isUnnamed, text, noun: kind } = value.entity;
  const own = frame.owned?.noun ?? (frame.verb.lex === 'have' ? frame.noun : undefined);
  // "Its former owner is the owner" needs all its words.
  const saysAll = own && kind && ` ${kind} `.toLowerCase().includes(` ${own.toLowerCase()} `);
  return isUnnamed && saysAll && [`the ${kind}`, `an unnamed ${kind}`].includes(text)
    ? have(classNoun(kind, { definite: false }, true))
    : undefined;
}

function frameFor({ frame, other }: Wording, values: readonly Value[], circumstances: Circumstances): Frame {
  const { asVerb, subjectFirst } = circumstances;
  if (circumstances.frame) return circumstances.frame;
  if (frame.inverse) return (subjectFirst && turned(frame)) || frame;
  if (!asVerb || !frame.owned) return frame;
  if (other && !other.owned && !other.inverse) return other;
  return (asVerb !== 'listed' && withHave(frame, values, asVerb === 'always')) || frame;
}

/** Whether a link is worded "its X is Y" in these circumstances. */
export function isOwned(
  link: Link,
  { lexicon }: Pick<Context, 'lexicon'>,
  circumstances: Circumstances,
): boolean {
  if (link.value.is === 'unknown') return !valueNoun(link.property, { lexicon }).startsWith('“');
  const wording = wordingFor(link, { lexicon }, [], circumstances.subject);
  return link.value.is !== 'none' && frameFor(wording, [link.value], circumstances).owned !== undefined;
}

/** The number of the noun for a link's values. `partial` says that they are some of several. */
function numberOf(
  link: Link,
  frame: Frame,
  { several, entities }: Objects,
  partial: boolean,
): 'singular' | 'plural' {
  const own = frame.owned?.noun ?? frame.noun ?? '';
  const isPlural =
    (several && link.value.is !== 'class' && (link.denied === true || !areAlternatives(link))) ||
    (link.value.is === 'node' && link.value.plural) ||
    // A string such as "rice, beans, and eggs" is several values to its reader.
    (frame.owned && (frame.owned.plural || partial || (entities[0]?.kind === 'text' && entities[0].plural)));
  const isCollective = link.value.is === 'list' && names.collectiveNouns.includes(headOf(own));
  return isPlural && !isMassNoun(own) && !isCollective ? 'plural' : 'singular';
}

/** "in 1990" for a wording's "on {object}". */
function prepositionFor(
  { preposition }: Frame,
  { object }: Wording,
  entities: readonly Entity[],
): string | undefined {
  // "from 1889 to 1890", or "at some time between 1889 and 1890"
  if (entities[0]?.isSpan && /^(on|in|at|during)$/.test(preposition ?? ''))
    return entities[0].text.startsWith('at ') ? undefined : 'from';
  const areCoarse = object !== 'place' && entities.length > 0 && entities.every(isCoarse);
  return preposition === 'on' && areCoarse ? 'in' : preposition;
}

/** One or more values of one property as a verb and what follows it. */
export function wordRun(
  run: readonly Told[],
  context: Context,
  circumstances: Circumstances = {},
  enclosed = false,
): Worded {
  const [{ link }] = run as [Told];
  const { subject } = circumstances;
  const facts = run.flatMap(({ fact }) => fact ?? []);
  const marksAs = (role: Mark['role']): Mark[] => facts.map((fact) => ({ fact, role }));
  const marked = <P extends Part>(part: P, role: Mark['role'] = 'predicate'): P =>
    context.marks.on(part, marksAs(role));
  const values = run.map((told) => told.link.value);
  const wording = wordingFor(link, context, values, subject);
  const frame = frameFor(wording, values, circumstances);
  const inner = { ...context, inside: facts[0] ?? context.inside };
  const common = { frame, facts, topic: wording.topic };

  const isAlone =
    run.length === 1 && !circumstances.partial && !circumstances.standIn && !circumstances.frame;
  const special =
    (isAlone && wordByKind(link, frame)) ||
    wordWithoutFrame(link, frame, inner, enclosed, circumstances.partial);
  if (special) {
    const state = link.period?.state;
    const isPast = state === 'over' || (subject?.ended && !special.owned);
    const verb = {
      ...special.verb,
      tense: isPast ? ('past' as const) : undefined,
      perfect: state === 'ongoing',
    };
    const rest = [...special.rest.map((part) => marked(part, 'object')), ...afterValue(link, inner, !isPast)];
    return { ...special, ...common, verb, rest };
  }

  const verb: Predication['verb'] = {
    ...tenseOf(frame, wording, link, circumstances),
    negative: link.denied,
  };
  const { complement } = frame.syntax;
  const isBare = !(complement ?? frame.owned ?? frame.noun ?? frame.preposition) && !frame.tail;
  if (!/^(be|have)$/.test(verb.lex) || isBare)
    verb.id = context.marks.idFor([
      ...marksAs('predicate'),
      ...(frame.hasObject || complement ? [] : marksAs('object')),
    ]);
  if (!frame.hasObject) {
    const negative = link.value.is === 'entity' && link.value.entity.text === 'false';
    const denied = negative && frame.lead.endsWith('something') && complement && 'lex' in complement;
    const lead = denied
      ? { ...complement, lex: complement.lex?.replace(/something$/, 'anything') ?? '' }
      : complement;
    const owned = frame.owned && { ...noun(frame.owned.noun), cat: 'common' as const };
    return {
      ...common,
      verb: { ...verb, negative },
      lead: lead && marked(marked(lead), 'object'),
      rest: [],
      owned,
    };
  }

  const apposed = link.value.is !== 'node' ? frame.noun : undefined;
  const objects = objectsOf(run, { frame, object: wording.object }, context, {
    enclosed,
    apposed: apposed !== undefined,
    subject,
  });
  const { entities, several } = objects;
  const [entity, outermost] = [entities[0], entities.at(-1)];
  const partial = Boolean(
    circumstances.partial && frame.owned && !frame.preposition && !frame.lead && verb.lex === 'be',
  );
  const number = numberOf(link, frame, objects, partial);
  const counted = (text: string): Part & { cat: 'common' } =>
    marked({ ...noun(text, { number }), cat: 'common' });
  const prep = prepositionFor(frame, wording, entities);

  let phrase = circumstances.standIn ?? objects.phrase;
  const isMadeName = entity && (entity.isUnnamed === true || entity.key.startsWith('_:'));
  // "has the part the first unnamed item" has an article too many.
  const needsVerb = Boolean(apposed && !prep && isMadeName && entity.text.startsWith('the '));
  if (apposed && needsVerb) phrase = followed(pp('as', counted(apposed)), phrase);
  else if (apposed && !circumstances.standIn)
    phrase = {
      cat: 'common',
      head: counted(apposed),
      definite: true,
      apposition: { ...phrase, setOff: 'none' },
    };
  // A gap leaves its preposition alone in its phrase.
  if (prep && phrase.cat === 'gap') phrase = marked(pp(prep, phrase));
  else if (prep) {
    const marks = marksAs('predicate').map((mark) => ({ ...mark, preposition: prep }));
    phrase = pp(prep, context.marks.on({ cat: 'fragment', head: phrase }, marks));
  }
  const isOne = !several && entity?.text === '1' && (wording.object === 'number' || wording.guessed);
  const after = [
    ...(frame.tail ? [marked(words(isOne ? inSingular(frame.tail) : frame.tail))] : []),
    ...afterValue(objects.qualifiers, inner, verb.tense !== 'past'),
  ];
  // "in the genres of jazz and blues"
  const isCounted = several && prep === 'of' && /^(in|during|to|with) the \w+$/.test(frame.lead);
  const { owned } = frame;
  return {
    ...common,
    verb: partial ? { ...verb, lex: 'include' } : verb,
    lead: complement && marked(isCounted ? complementOf(`${frame.lead}s`) : complement),
    rest: [phrase, ...after],
    needsVerb,
    closed: several && !frame.lead && !apposed,
    isKind: frame.wording === '{subject} is {object}' && wording.object === 'class',
    owned: owned && counted(owned.plural && !isMassNoun(owned.noun) ? singularOf(owned.noun) : owned.noun),
    enclosure:
      frame.verb.lex === 'be' && prep === 'in' && !several && !owned
        ? enclosureOf(link.property.words, entity?.text)
        : 0,
    ...(after.length === 0 && { objects, object: outermost && !several ? { entity: outermost } : undefined }),
  };
}
