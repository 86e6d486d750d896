// Values for which a predicate's usual wording would be false or clumsy. Each `for…` gives undefined for any other.
import type { Entity } from '../content/fact';
import type { Link, Value } from '../content/meaning';
import { isPluralNoun } from '../content/words/word-classes';
import { wordsOf } from '../content/words/words';
import { OWL } from '../rdf/vocabulary';
import { isEmptyNoun, plainest } from '../lexicon/guess';
import { eventOf, type Frame } from '../lexicon/frame';
import { frameOf, type Lexicon, type Wording } from '../lexicon/lexicon';

function entitiesOf(values: readonly Value[]): Entity[] {
  return values.flatMap((value) =>
    value.is === 'list' ? entitiesOf(value.items) : value.is === 'entity' ? value.entity : [],
  );
}

/** "Is active" has room for one truth value and nothing else, and "must not sign" is not the denial of "must sign". */
export function forFlags(
  { frame }: Wording,
  { property, value, notes, period }: Link,
  values: readonly Value[],
  lexicon: Lexicon,
): Wording | undefined {
  const entities = entitiesOf(values);
  const truths = new Set(entities.flatMap(({ kind, text }) => (kind === 'flag' ? text : [])));
  if (truths.size === 0) return undefined;
  const isSequence = value.is === 'list' && value.items.some((item) => item.is === 'entity' && !item.triple);
  const areAllFlags = entities.every(({ kind }) => kind === 'flag');
  if (truths.size > 1 && areAllFlags && !isSequence) return lexicon.settingOf(property, true);
  const isPlain =
    value.is === 'entity' &&
    !notes?.length &&
    !period &&
    !(truths.has('false') && /^(must|may|should)$/.test(frame.verb.modal ?? ''));
  const fits = frame.hasObject ? areAllFlags || frame.owned : isPlain;
  return fits ? undefined : lexicon.settingOf(property);
}

/** "Cake's allergens are given as “none”", where "include none" or "is managed by none" would take the word for a thing. */
export function forPlaceholders(
  wording: Wording,
  { property }: Link,
  values: readonly Value[],
  lexicon: Lexicon,
): Wording | undefined {
  if (!entitiesOf(values).some(({ placeholder }) => placeholder)) return undefined;
  const { owned } = lexicon.guessed(property);
  const frame = frameOf(
    owned
      ? `{subject}'s ${owned.noun} ${owned.plural ? 'are' : 'is'} given as {object}`
      : plainest(property.words),
  );
  return { ...wording, frame, other: undefined, object: 'thing' };
}

/** "is mounted in Rack 12", where "the rack Rack 12" would say it twice. Any other wording is given back as it is. */
export function withoutRepeatedNoun(wording: Wording, values: readonly Value[]): Wording {
  const { frame, isOwn } = wording;
  if (isOwn || !frame.noun) return wording;
  const noun = wordsOf(frame.noun).join(' ');
  const repeats = (value: Value): boolean => {
    if (value.is === 'list') return value.items.every(repeats);
    if (value.is !== 'entity' || value.entity.kind === 'code' || value.entity.quoted) return false;
    const { text } = value.entity;
    const name = wordsOf(text.replace(/^the | \(.*\)$/g, '')).join(' ');
    if (`${name} `.startsWith(`${noun} `)) return true;
    // After "has" the noun is all that is said of the relation, and in "the broader concept" so is the adjective.
    if (frame.verb.lex === 'have') return false;
    if (wording.guessed && isEmptyNoun(noun) && value.entity.kind === 'name') return true;
    return name.endsWith(` ${noun}`) || (text.startsWith('the ') && !noun.includes(' '));
  };
  if (!values.every(repeats)) return wording;
  return { ...wording, frame: frameOf(frame.wording.replace(` the ${frame.noun} {object}`, ' {object}')) };
}

/** "serves Punjabi cuisine", for "serves the cuisine Punjabi". */
export function forCuisine(wording: Wording, values: readonly Value[]): Wording | undefined {
  const { frame, guessed } = wording;
  if (!guessed || frame.noun !== 'cuisine') return undefined;
  const [name = '', other] = new Set(entitiesOf(values).map(({ text }) => text));
  return !other && /^\p{Lu}[\p{L} -]+$/u.test(name) && !/cuisine|food/i.test(name)
    ? { ...wording, frame: frameOf(frame.wording.replace('the cuisine {object}', '{object} cuisine')) }
    : undefined;
}

/** "in version 3" and "by 12 minutes", for "in the version 3" and "by the minutes 12". Any other wording is given back as it is. */
export function withBareNumber(wording: Wording, values: readonly Value[]): Wording {
  const { frame, guessed } = wording;
  const [entity, ...more] = new Set(entitiesOf(values));
  if (!guessed || !frame.noun || !frame.preposition || more.length > 0) return wording;
  if (!/^\d[\d.]*$/.test(entity?.text ?? '') || entity?.unit || entity?.kind === 'year') return wording;
  const phrase = isPluralNoun(frame.noun) ? `{object} ${frame.noun}` : `${frame.noun} {object}`;
  return { ...wording, frame: frameOf(frame.wording.replace(`the ${frame.noun} {object}`, phrase)) };
}

/** "Boat Ontology is at version 1.2". Its name says what it is, so the version may have to open its article. */
export function forVersion(
  wording: Wording,
  { property }: Link,
  values: readonly Value[],
  subject?: Entity,
): Wording | undefined {
  if (wording.isOwn || property.iri !== `${OWL}versionInfo` || !/ontology$/i.test(subject?.text ?? ''))
    return undefined;
  const [version, other] = new Set(entitiesOf(values).map(({ text }) => text));
  return !other && /^\d+(\.\d+)+$/.test(version ?? '')
    ? { ...wording, frame: frameOf('{subject} is at version {object}'), other: undefined }
    : undefined;
}

/** "is to be published on", for "was published on". */
function scheduled(frame: Frame): Frame {
  if (frame.verb.modal) return frame;
  if (frame.owned && frame.verb.lex === 'be' && !frame.lead)
    return frameOf(frame.wording.replace(/ was /, ' is ').replace(/ were /, ' are '));
  const lead = `to ${frame.verb.lex} ${frame.lead}`.trim();
  const slots = frame.inverse ? ['{object}', '{subject}'] : ['{subject}', '{object}'];
  const words = [frame.owned ? `${slots[0]}'s ${frame.owned.noun}` : slots[0], 'is', lead, frame.preposition];
  const wording = [...words, frame.noun && `the ${frame.noun}`, slots[1], frame.tail]
    .filter(Boolean)
    .join(' ');
  const verb = { lex: 'be' };
  return { ...frame, wording, verb, lead, syntax: { verb, complement: { cat: 'word', lex: lead } } };
}

/** What has a date in the future has not happened, and neither have the other facts of that event. */
export function forFuture(wording: Wording, { value, period }: Link, subject?: Entity): Wording | undefined {
  const { frame, other, object, guessed } = wording;
  const isPast = frame.verb.tense === 'past' || frame.verb.perfect === true;
  const isDated = (object === 'date' || guessed) && entitiesOf([value]).some(({ future }) => future);
  const isUpcoming =
    (value.is === 'list' ? value.items : []).some(
      (item) => item.is === 'entity' && item.period?.state === 'upcoming',
    ) ||
    period?.state === 'upcoming' ||
    (isPast && (isDated || subject?.upcoming?.includes(eventOf(frame))));
  if (!isUpcoming || !frame.hasObject) return undefined;
  // "is to die on" would be a death sentence.
  const usable = frame.verb.lex !== 'be' && other?.owned && !period ? other : frame;
  return { ...wording, frame: scheduled(usable), other: undefined };
}

/** "Its release date is", where "was released on" could be false of something that is planned or canceled. */
export function forTentative(wording: Wording, subject?: Entity): Wording | undefined {
  const { frame, other, object, isOwn } = wording;
  if (!subject?.isTentative || isOwn || frame.verb.tense !== 'past' || !other?.owned) return undefined;
  // Even a plan has been created and changed.
  if (/\b(created|modified|updated)\b/.test(frame.wording)) return undefined;
  const claimsEvent = object === 'date' || frame.wording.includes(' published in ');
  return claimsEvent ? { ...wording, frame: other, other: undefined } : undefined;
}
