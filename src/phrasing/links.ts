import type { Entity } from '../content/fact';
import type { Link } from '../content/meaning';
import { enclosureOf } from '../content/predicates';
import { headOf } from '../content/word-classes';
import { singularOf } from '../grammar/morphology/noun';
import type { Frame } from '../lexicon/frame';
import type { Wording } from '../lexicon/lexicon';
import { isCoarse, kindNoun, needsClosingComma } from './entities';
import type { Mark } from './marks';
import names from './names.json';
import { be, followed, have, joined, noun, words, type Part, type Predication } from './parts';
import { asideOf, periodOf, phraseOf } from './values';
import { itemsOf, valueNoun, wordingFor, type Context } from './wordings';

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
  /** Whether its values are times. */
  isTime?: boolean;
  facts: number[];
}

export interface Circumstances {
  subject?: Entity;
  /** The property has values besides these. */
  partial?: boolean;
  /** A verb is wanted, not a possessive. */
  asVerb?: boolean;
}

function tenseOf(frame: Frame, wording: Wording, link: Link, { subject }: Circumstances): Frame['verb'] {
  const { verb, lead } = frame;
  const over =
    link.period?.to ?? itemsOf(link.value).every((item) => item.is === 'entity' && item.period?.to);
  const lasts =
    ['links', 'identifiers', 'record'].includes(wording.topic) ||
    wording.object === 'link' ||
    names.timeless.some((start) => lead.startsWith(start)) ||
    /^notable /.test(frame.owned?.noun ?? '');
  return (!verb.modal || verb.modal === 'can') &&
    (over || (subject?.ended && !lasts) || (verb.perfect && link.period?.at))
    ? { ...verb, tense: 'past', perfect: false }
    : verb;
}

/** "has no children", "date of death is unknown", "has an address whose…": values that no frame has a slot for. */
function wordWithoutFrame(
  { property, value }: Link,
  frame: Frame,
  context: Context,
  enclosed: boolean,
): (Predication & Pick<Worded, 'owned'>) | undefined {
  const own = (): string => valueNoun(property, context);
  if (value.is === 'none')
    return have(
      noun(own(), { determiner: 'no', number: /^(child|sibling)$/.test(own()) ? 'plural' : 'singular' }),
    );
  if (value.is === 'unknown') return { ...be(words('unknown')), owned: { ...noun(own()), cat: 'common' } };
  if (value.is !== 'node' || !(frame.owned ?? (frame.verb.lex === 'have' && (frame.noun ?? frame.tail))))
    return undefined;
  const repeats =
    value.noun === undefined ||
    value.noun.toLowerCase().includes(headOf(own())) ||
    own().includes(headOf(value.noun));
  const name = repeats && (value.noun?.length ?? 0) < own().length ? own() : value.noun;
  if (repeats) return have(phraseOf({ ...value, noun: name }, 'thing', context, { enclosed }));
  return frame.owned
    ? undefined
    : have(words(`as its ${own()}`), phraseOf(value, 'thing', context, { enclosed }));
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
    (circumstances.asVerb && wording.frame.owned && wording.other && !wording.other.owned && wording.other) ||
    wording.frame;
  const asPredicate = facts.map((fact): Mark => ({ fact, role: 'predicate' }));
  const verb: Predication['verb'] = { ...tenseOf(frame, wording, link, circumstances) };

  const inner = { ...context, inside: facts[0] ?? context.inside };
  const special = wordWithoutFrame(link, frame, inner, enclosed);
  if (special) {
    const rest = special.rest.map((part) =>
      marks.on(
        part,
        facts.map((fact) => ({ fact, role: 'object' })),
      ),
    );
    return {
      ...special,
      verb: { ...special.verb, tense: circumstances.subject?.ended && !special.owned ? 'past' : undefined },
      rest,
      frame,
      facts,
    };
  }
  if (
    !/^(be|have)$/.test(verb.lex) ||
    !(frame.lead || frame.owned || frame.noun || frame.tail || frame.preposition)
  )
    verb.id = marks.idFor(asPredicate);
  const lead = frame.lead ? marks.on(words(frame.lead), asPredicate) : undefined;
  if (!frame.hasObject) {
    const negative = link.value.is === 'entity' && link.value.entity.text === 'false';
    const owned = frame.owned && { ...noun(frame.owned.noun), cat: 'common' as const };
    return {
      verb: { ...verb, negative },
      lead:
        lead &&
        marks.on(
          lead,
          facts.map((fact) => ({ fact, role: 'object' })),
        ),
      rest: [],
      owned,
      frame,
      facts,
    };
  }

  const items = run.flatMap(({ link: own, fact }) =>
    itemsOf(own.value).map((item) => ({ item, fact, ...(item.is === 'entity' && item.triple ? item : own) })),
  );
  const more = link.value.is === 'list' ? (link.value.more ?? 0) : 0;
  const several = items.length > 1 || more > 0;
  const phrases = items.map(({ item, fact, period, notes }) => {
    const [entity, triple] = item.is === 'entity' ? [item.entity, item.triple?.index] : [];
    const isCommon = item.is === 'entity' && names.commonValues.includes(link.property.words);
    const phrase = phraseOf(
      isCommon ? { ...item, entity: { ...item.entity, text: kindNoun(item.entity) } } : item,
      wording.object,
      item.is === 'entity' ? context : inner,
      { bare: frame.noun !== undefined, enclosed: enclosed || (several && item !== items.at(-1)?.item) },
    );
    const marked = marks.on(
      phrase,
      fact === undefined
        ? []
        : [
            {
              fact,
              role: 'object',
              ...(triple !== undefined && { triple }),
              ...(entity?.kind === 'code' && { code: true }),
            },
          ],
    );
    const closes =
      entity && needsClosingComma(entity) && items.length <= 2 && !period && !notes?.length && !frame.tail;
    return followed(
      closes ? { ...marked, setOff: 'comma', setOffSide: 'after' } : marked,
      several && asideOf(period, notes, inner),
    );
  });
  const alternatives = (link.value.is === 'list' && link.value.or) || /Includes$/.test(link.property.iri);
  const hasCommas =
    items.length > 2 && items.some(({ item }) => item.is === 'entity' && item.entity.text.includes(', '));
  const coordinated = joined(
    more > 0 ? [...phrases, words(`${more.toLocaleString('en-US')} more`)] : phrases,
    alternatives ? 'or' : 'and',
    context.locale === 'en-GB' ? false : undefined,
  );
  // Others copy the outer phrase as they place it. The inner one stays the same object, so a clause can be attached later.
  const holder: Part = {
    cat: 'fragment',
    head:
      hasCommas && coordinated.cat === 'coordination'
        ? { ...coordinated, separator: 'semicolon', serial: true }
        : coordinated,
  };
  const objects: Part = { cat: 'fragment', head: holder };

  const partial = circumstances.partial && !frame.preposition && !frame.lead && verb.lex === 'be';
  const isMass = names.massNouns.includes(headOf(frame.owned?.noun ?? frame.noun ?? ''));
  const number =
    !isMass && (several || (frame.owned && (frame.owned.plural || partial))) ? 'plural' : 'singular';
  const counted = (text: string, plural = false): Part & { cat: 'common' } =>
    marks.on({ ...noun(plural ? singularOf(text) : text, { number }), cat: 'common' }, asPredicate);
  // "has the birth name X" reads well of a string, but "has the country Spain" does not.
  const isText = items.every(
    ({ item }) => item.is === 'entity' && /^(text|code)$/.test(item.entity.kind) && !item.entity.statement,
  );
  const asVerb =
    circumstances.asVerb && isText && frame.owned && !frame.preposition && !frame.lead && !frame.tail
      ? frame.owned
      : undefined;
  const apposed = asVerb
    ? counted(asVerb.noun, asVerb.plural)
    : link.value.is !== 'node' && frame.noun && counted(frame.noun);
  const entities = items.flatMap(({ item }) => (item.is === 'entity' ? item.entity : []));
  const prep =
    frame.preposition === 'on' &&
    wording.object !== 'place' &&
    entities.length > 0 &&
    entities.every(isCoarse)
      ? 'in'
      : frame.preposition;
  const tail =
    !several && entities[0]?.text === '1' && wording.object === 'number'
      ? frame.tail.replace(/^(?:\S+ )*?\S+s\b/, singularOf)
      : frame.tail;
  const after = [
    ...(tail ? [marks.on(words(tail), asPredicate)] : []),
    ...(!several && link.period ? periodOf(link.period, verb.tense !== 'past') : []),
  ];
  const aside = several ? undefined : asideOf(undefined, link.notes, inner);
  const rest = [
    ...(prep ? [marks.on(words(prep), asPredicate)] : []),
    ...(apposed ? [{ ...apposed, definite: true }] : []),
    objects,
    ...after,
    ...(aside ? [aside] : []),
  ];

  const [entity] = entities;
  const attach = (relative: Part): void =>
    void Object.assign(holder, {
      modifier: { cat: 'fragment', head: relative, position: 'end', setOff: 'comma' },
    });
  return {
    verb: asVerb ? { ...verb, lex: 'have' } : frame.owned && partial ? { ...verb, lex: 'include' } : verb,
    lead,
    rest,
    owned: frame.owned && !asVerb ? counted(frame.owned.noun, frame.owned.plural) : undefined,
    enclosure:
      verb.lex === 'be' && prep === 'in' && !several && !frame.owned ? enclosureOf(link.property.words) : 0,
    isTime:
      rest.at(-1) === objects ? entities.some(({ kind }) => kind === 'date' || kind === 'year') : undefined,
    object: entity && !several && rest.at(-1) === objects ? { entity, attach } : undefined,
    frame,
    facts,
  };
}
