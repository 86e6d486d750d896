// The values of one property as one phrase: "York", "Ann and Bo", "Stockholm, Sweden".
import type { Entity } from '../content/fact';
import { summaryOf, type Link, type Value } from '../content/meaning';
import { singularOf } from '../grammar/morphology/noun';
import type { Frame } from '../lexicon/frame';
import type { Wording } from '../lexicon/lexicon';
import { isCountry, kindNoun, nameOf, needsClosingComma } from './entities';
import type { Told } from './links';
import type { Mark } from './marks';
import names from './names.json';
import { asideOf } from './modifiers';
import { aside, followed, joined, noun, pp, words, type Part } from './parts';
import { rounded } from '../content/values/values';
import { isShownAsCode, isTitleLike, isString, needsArticle, needsQuotes } from './quoting';
import { phraseOf } from './values';
import { isMassNoun, itemsOf, type Context } from './wordings';

/** More values than this are a list, whose items stand apart without quotation marks. */
const MOST_QUOTED_STRINGS = 9;

const REGION =
  /^(County|(Province|Community|Canton|State) of) | (County|Province|Prefecture|District|Region|Oblast|Department|Governorate)(,|$)/;

export interface Objects {
  phrase: Part;
  entities: Entity[];
  /** Whether there are several, as the reader counts them. */
  several: boolean;
  /** The qualifiers of the only value. Those of several are in the phrase. */
  qualifiers: Pick<Link, 'period' | 'notes'>;
  /** Adds a relative clause after them. */
  attach: (relative: Part) => void;
  hasRelative: () => boolean;
  /** Puts adjectives before the noun of "a ticket". False where they are no such phrase. */
  describe: (adjectives: Part[]) => boolean;
  /** Makes them the values of further facts. */
  share: (facts: readonly number[]) => void;
}

interface Item extends Pick<Link, 'period' | 'notes'> {
  item: Value;
  fact?: number;
}

function entityOf({ item }: Item): Entity | undefined {
  return item.is === 'entity' ? item.entity : undefined;
}

function keyOfNote({ property, value, period, notes, denied }: Link): unknown {
  return [property.words, summaryOf(value), period, notes?.map(keyOfNote), denied];
}

function extentOf(one: Item): number {
  const name = entityOf(one)?.text ?? '';
  return isCountry(name) ? 2 : Number(names.regions.includes(name) || REGION.test(name));
}

/** One event has one place, and so has a building, so a country or a state beside another place is around it. */
function nested(
  items: readonly Item[],
  { lead, verb, preposition }: Frame,
  isFixed: boolean,
): Item[] | undefined {
  const isEvent =
    preposition === 'in' &&
    ((isFixed && lead === 'located') || names.eventsInOnePlace.includes(lead || verb.lex));
  const isPlain = items.every((one) => entityOf(one) && !one.period && !one.notes?.length);
  return isEvent && isPlain && items.length > 1 && new Set(items.map(extentOf)).size === items.length
    ? items.toSorted((a, b) => extentOf(a) - extentOf(b))
    : undefined;
}

/** ", Sweden", but ", in the United States". */
export function asEnclosing(head: Part, place: Entity | undefined): Part {
  const isLong = place && ('definite' in nameOf(place) || place.text.includes(', '));
  return aside(isLong ? pp('in', head) : head);
}

/** A list's items that have no class take the noun of its property, so as not to be "something". */
function withItemNouns(value: Value, { owned, noun: apposed }: Frame): Value {
  const own = owned?.noun ?? apposed;
  if (value.is !== 'list' || !own) return value;
  const noun = singularOf(own.replace(/ list$/, ''));
  return {
    ...value,
    items: value.items.map((item) => (item.is === 'node' ? { ...item, noun: item.noun ?? noun } : item)),
  };
}

export function objectsOf(
  run: readonly Told[],
  { frame, object: kind }: Pick<Wording, 'frame' | 'object'>,
  context: Context,
  { enclosed, apposed, subject }: { enclosed: boolean; apposed: boolean; subject?: Entity },
): Objects {
  const [{ link }] = run as [Told];
  const inner = { ...context, inside: run[0]?.fact ?? context.inside };
  const all = run.flatMap(({ link: own, fact }) =>
    itemsOf(withItemNouns(own.value, frame)).map((item): Item => {
      const inList = item.is === 'entity' && own.value.is === 'list' ? item : undefined;
      return {
        item,
        fact,
        period: inList?.period ?? own.period,
        notes: inList ? [...(inList.notes ?? []), ...(own.notes ?? [])] : own.notes,
      };
    }),
  );
  const isFixed =
    (subject?.sort === 'place' && frame.lead === 'located') ||
    run.some((told) => /\b(city|country)$/.test(told.link.property.words));
  const places = nested(all, frame, isFixed);
  const arePlaces = kind === 'place' && run.length > 1 && all.every(({ period }) => !period);
  const items = places ?? (arePlaces ? all.toSorted((a, b) => extentOf(a) - extentOf(b)) : all);
  const more = link.value.is === 'list' ? (link.value.more ?? 0) : 0;
  const several = !places && (items.length > 1 || more > 0);

  // "Its brand is the brand Acme" would say it twice.
  const own = (frame.owned?.noun ?? frame.noun)?.toLowerCase();
  const nounOf = (item: Value): string | undefined =>
    item.is === 'entity' && item.noun?.toLowerCase() !== own ? item.noun : undefined;
  // "the materials Ink and Paper" says their kind once.
  const kinds = new Set(items.map(({ item }) => nounOf(item)));
  const [shared] = several && !apposed && kinds.size === 1 ? kinds : [];

  // Of several strings, all are quoted or none.
  const isAdjective = kind === 'text' && frame.wording === '{subject} is {object}';
  const areQuoted =
    !isAdjective &&
    items.length <= MOST_QUOTED_STRINGS &&
    items.flatMap((one) => entityOf(one) ?? []).some((one) => needsQuotes(one, link.property, apposed));
  const areTitles = items.some((one) => entityOf(one)?.quoted);
  const written = (entity: Entity): Entity => {
    if (entity.kind === 'number') return rounded(entity, link.property.words);
    if (entity.kind === 'name' && !entity.quoted && names.commonValues.includes(link.property.words))
      return { ...entity, text: kindNoun(entity) };
    // Its own passage calls it "the unnamed item", once this has brought it up.
    if (entity.text.startsWith('the unnamed ') && !apposed)
      return { ...entity, text: entity.text.replace('the', 'an') };
    // In "of type print", the last word would not stand out as a value.
    const isType = frame.lead === 'of type' && entity.kind === 'name' && /^\p{Ll}+$/u.test(entity.text);
    const quoted =
      isType ||
      (areQuoted && isString(entity)) ||
      ((areTitles || areQuoted) && kind !== 'class' && isTitleLike(entity));
    return quoted ? { ...entity, quoted } : entity;
  };
  const isPresent = !frame.verb.tense && !frame.verb.perfect && !subject?.ended;
  // What qualifies every value is said once, after the last.
  const sharesNotes =
    several &&
    more === 0 &&
    items.every((one) => entityOf(one) && !one.period && one.notes?.length) &&
    new Set(items.map(({ notes }) => JSON.stringify(notes?.map(keyOfNote)))).size === 1;
  const quantifier = items.length > 2 ? 'all' : 'both';
  const phrases = items.map((one, i) => {
    const { item, fact, period, notes } = one;
    const own = entityOf(one);
    const entity = own && written(own);
    // A class is marked with its "an instance of", which is no code.
    const code = entity && kind !== 'class' && isShownAsCode(entity, link.property);
    const triple = item.is === 'entity' ? item.triple?.index : undefined;
    const number = fact ?? (code ? context.inside : undefined);
    const marks: Mark[] =
      number === undefined
        ? []
        : [{ fact: number, role: 'object', ...(triple !== undefined && { triple }), ...(code && { code }) }];
    // Before the frame's own noun, a value is a modifier: "a manual transmission".
    const modifies = entity && kind === 'class' && frame.tail !== '';
    const phrase = modifies
      ? noun(entity.text, { definite: false })
      : phraseOf(
          item.is === 'entity' && entity
            ? { ...item, entity, noun: shared ? undefined : nounOf(item) }
            : item,
          entity && !entity.quoted && !apposed && kind === 'thing' && needsArticle(entity, link.property)
            ? 'class'
            : kind,
          entity ? { ...context, inside: undefined } : inner,
          {
            bare: apposed || /\bthe$/.test(frame.lead),
            enclosed: enclosed || (several && i < items.length - 1),
          },
        );
    // "a project and software" would set a thing beside a stuff.
    const isStuff = kind === 'class' && phrase.cat === 'common' && isMassNoun(phrase.lex ?? '') && several;
    const marked = context.marks.on(
      isStuff ? noun('piece', { definite: false, qualifier: pp('of', phrase) }) : phrase,
      marks,
    );
    const closes =
      entity &&
      needsClosingComma(entity) &&
      items.length <= 2 &&
      !period &&
      !notes?.length &&
      /^(as |$)/.test(frame.tail);
    return followed(
      closes ? { ...marked, setOff: 'comma', setOffSide: 'after' } : marked,
      sharesNotes
        ? i === items.length - 1 && asideOf(period, notes, inner, isPresent, quantifier)
        : several && asideOf(period, notes, inner, isPresent),
    );
  });

  const entities = items.flatMap((one) => entityOf(one) ?? []);
  const [place, ...around] = phrases;
  // "in Lyon and France" would set them side by side. Each with its own "in", one may lie in the other.
  const mayNest =
    arePlaces && frame.preposition === 'in' && items.length === 2 && new Set(items.map(extentOf)).size === 2;
  const spaced = mayNest ? phrases.map((one, i) => (i > 0 ? pp('in', one) : one)) : phrases;
  const coordinated =
    places && place
      ? followed(place, ...around.map((head, i) => asEnclosing(head, entities[i + 1])))
      : joined(
          more > 0 ? [...phrases, words(`${more.toLocaleString('en-US')} more`)] : spaced,
          areAlternatives(link) ? 'or' : 'and',
          context.locale === 'en-GB' ? false : undefined,
        );
  const hasCommas = items.length > 2 && entities.some(({ text, quoted }) => !quoted && text.includes(', '));
  // Others copy the outer phrase as they place it. The inner one stays the same object, so a clause can be attached later.
  const holder: Part = {
    cat: 'fragment',
    head:
      hasCommas && coordinated.cat === 'coordination'
        ? { ...coordinated, separator: 'semicolon', serial: true }
        : coordinated,
  };
  return {
    phrase: shared
      ? followed(noun(shared, { definite: true, number: 'plural' }), { cat: 'fragment', head: holder })
      : { cat: 'fragment', head: holder },
    entities,
    several,
    qualifiers: several ? {} : (items[0] ?? {}),
    attach: (relative) =>
      void Object.assign(holder, {
        modifier: { ...aside(relative), position: 'end' },
      }),
    hasRelative: () => 'modifier' in holder,
    describe: (describer) => {
      if (coordinated.cat !== 'common' || /\bof\b/.test(coordinated.lex ?? '')) return false;
      const { definite, ...head } = coordinated;
      return Boolean(Object.assign(holder, { head: { cat: 'common', definite, describer, head } }));
    },
    share: (facts) =>
      void Object.assign(
        holder,
        context.marks.on(
          holder,
          facts.map((fact) => ({ fact, role: 'object' })),
        ),
      ),
  };
}

/** Whether "or" joins the values, as it does after "not". */
export function areAlternatives({ property, value, denied }: Link): boolean {
  return denied || (value.is === 'list' && value.or) || /Includes$/.test(property.iri);
}
