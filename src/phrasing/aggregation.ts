import type { Entity } from '../content/fact';
import { enclosureOf } from '../content/predicates';
import { isParticiple } from '../lexicon/frame';
import type { Worded } from './links';
import type { Mark, Marks } from './marks';
import { asEnclosing } from './objects';
import {
  clause,
  complementOf,
  followed,
  joined,
  pronoun,
  sharing,
  words,
  type Part,
  type Predication,
} from './parts';

function isPassive({ verb, lead }: Predication): boolean {
  return (
    verb.lex === 'be' &&
    !verb.modal &&
    !verb.negative &&
    !verb.perfect &&
    isParticiple(lead?.lex.split(' ')[0])
  );
}

function sameVerb(a: Predication, b: Predication): boolean {
  return (['lex', 'tense', 'perfect', 'modal', 'negative'] as const).every(
    (feature) => (a.verb[feature] ?? false) === (b.verb[feature] ?? false),
  );
}

/** "was born in Ulm" and "was born on March 14" share their verb, if one says when and the other does not. */
export function mergeVerbs(first: Worded, second: Worded): boolean {
  // "in Aarhus" and "in Denmark" make "in Aarhus, Denmark".
  const outer = second.rest.at(-1);
  if (
    first.enclosure &&
    second.enclosure &&
    second.enclosure > Math.max(first.enclosure, enclosureOf('municipality')) &&
    first.object &&
    second.object &&
    outer
  ) {
    first.rest.push(asEnclosing(outer, second.object.entity));
    Object.assign(first, {
      facts: [...first.facts, ...second.facts],
      object: second.object,
      enclosure: second.enclosure,
    });
    return true;
  }
  // Two places that may not nest are each said of the subject: "in Adams County, in Gettysburg".
  if (
    first.enclosure &&
    second.enclosure &&
    first.object &&
    second.object &&
    first.frame.lead === 'located'
  ) {
    first.rest.push({ cat: 'fragment', head: withoutVerb({ ...second, lead: undefined }), setOff: 'comma' });
    Object.assign(first, {
      facts: [...first.facts, ...second.facts],
      object: second.object,
      enclosure: second.enclosure,
    });
    return true;
  }
  const prepositional = [first, second].every(
    ({ frame, isTime, owned }) => frame.preposition && isTime !== undefined && !owned,
  );
  if (
    !prepositional ||
    !sameVerb(first, second) ||
    first.lead?.lex !== second.lead?.lex ||
    !(first.lead ?? first.verb.lex !== 'be')
  )
    return false;
  const hasOneAgent = [first, second].filter(({ frame }) => frame.preposition === 'by').length === 1;
  if (first.isTime === second.isTime && !hasOneAgent) return false;
  first.rest.push(...second.rest);
  first.facts.push(...second.facts);
  first.object = second.object;
  return true;
}

/** "is developed by Ann" and "is maintained by Ann" make "is developed and maintained by Ann". */
export function mergeValues(first: Worded, second: Worded, marks: Marks): boolean {
  const [objects, lead] = [first.rest.at(-1), first.lead];
  const isAlike =
    first.values !== undefined &&
    first.values === second.values &&
    first.frame.preposition === second.frame.preposition &&
    sameVerb(first, second) &&
    [first, second].every((one) => isPassive(one) && !one.owned && one.rest.length === 2);
  if (!isAlike || !objects || !lead || !second.lead) return false;
  const as = (role: Mark['role']): Mark[] => second.facts.map((fact) => ({ fact, role }));
  const lex = `${lead.lex.replace(' and ', ', ')} and ${second.lead.lex}`;
  first.lead = marks.on({ ...lead, lex }, as('predicate'));
  first.rest.splice(-1, 1, marks.on(objects, as('object')));
  first.facts.push(...second.facts);
  return true;
}

/** "in Haputale, Sri Lanka" says "in Sri Lanka" too. */
export function mergeEnclosed(first: Worded, second: Worded, marks: Marks): boolean {
  const [objects, inner, outer] = [first.rest.at(-1), first.object, second.object?.entity];
  if (
    !first.enclosure ||
    !second.enclosure ||
    !objects ||
    !outer ||
    !inner?.entity.text.endsWith(`, ${outer.text}`)
  )
    return false;
  first.rest.splice(
    -1,
    1,
    marks.on(
      objects,
      second.facts.map((fact) => ({ fact, role: 'object' })),
    ),
  );
  first.facts.push(...second.facts);
  first.enclosure = second.enclosure;
  second.object = { ...inner, entity: outer };
  return true;
}

type Said = Predication & Partial<Worded>;

/** Whether it says what its subject is: "is a tower", "is the inverse of X". */
export function isNominal({ verb, lead, isKind, owned }: Said): boolean {
  const isNoun = lead ? /^(an?|the) /.test(lead.lex) : isKind === true;
  return verb.lex === 'be' && !verb.negative && !verb.also && !owned && isNoun;
}

function sharesVerb(last: Said, one: Said): boolean {
  const endsInPhrase = ({ rest }: Said): boolean => rest.at(-1)?.cat === 'pp';
  const isNamed = ({ frame, rest: [first] }: Said): boolean =>
    Boolean(frame) && first?.cat === 'common' && first.definite === true;
  // "has the name X and 20 members" would yoke two senses of the verb.
  const yokes = [last, one].some(({ frame }) => frame?.tail) && [last, one].some(isNamed);
  if (!sameVerb(last, one) || last.closed || one.closed || (endsInPhrase(last) && !endsInPhrase(one)))
    return false;
  // In "is not A and B", the denial could be of either or of both.
  if (one.verb.negative) return false;
  // In "has a width of 5 and 4 doors", the 4 would start as another width.
  if (one.frame?.tail && !one.lead && !last.frame?.tail) return false;
  // A quoted label may read as a verb itself, so it keeps its own.
  if ([last, one].some(({ lead }) => lead?.lex.startsWith('“'))) return false;
  // A flag's words may hold a clause or a "no", which would seem to reach over what follows.
  if (one.verb.lex === 'have' && last.frame?.hasObject === false) return false;
  // "has roots in blues and a subgenre" would put the subgenre among the roots.
  if (
    one.verb.lex === 'have' &&
    last.lead &&
    /^(in|by)$/.test(last.frame?.preposition ?? '') &&
    !one.frame?.preposition
  )
    return false;
  if (one.verb.lex === 'be') {
    const isPlace = last.lead?.lex === 'located' && !one.lead && one.frame?.preposition === 'in';
    const areAlike =
      last.lead && one.lead && isPassive(last) === isPassive(one) && !isNominal(last) && !isNominal(one);
    return isPlace || Boolean(areAlike) || [last, one].every(isNominal);
  }
  // "served under President Ann and under Governor Bo"
  if ([one, last].every(({ lead }) => lead?.lex.startsWith('under '))) return true;
  const areParallel =
    [one, last].every(({ lead }) => (lead?.lex ?? 'the') === 'the') &&
    one.frame?.preposition === last.frame?.preposition;
  return one.verb.lex === 'have' ? !yokes : areParallel;
}

/** Leaves out a repeated verb: "was written by Ann and directed by Bo", "has 12 floors and a height of 40". */
export function withSharedVerbs(predications: readonly Predication[]): Predication[] {
  const groups: Predication[][] = [];
  for (const one of predications) {
    const last = groups.at(-1)?.at(-1);
    if (last && sharesVerb(last, one)) groups.at(-1)?.push(one);
    else groups.push([one]);
  }
  // A list inside a list would need two "and"s.
  const endsInPair =
    groups.length === 2 &&
    groups[0]?.length === 1 &&
    groups[1]?.length === 2 &&
    predications.at(-1)?.verb.lex !== 'be';
  if (groups.length > 1 && !endsInPair) return [...predications];
  return groups.flatMap(([first, ...more]) =>
    first && more.length > 0
      ? [{ verb: first.verb, rest: [joined([first, ...more].map(withoutVerb))] }]
      : (first ?? []),
  );
}

/** Whether a predication can stand after a noun without its verb. */
export function isReducible(worded: Worded, subject?: Entity): boolean {
  const { verb, lead, frame, owned } = worded;
  // A state that is over keeps its tense.
  if (
    owned ||
    verb.modal ||
    verb.negative ||
    verb.perfect ||
    verb.also ||
    (verb.tense !== frame.verb.tense && !subject?.ended)
  )
    return false;
  return isPassive(worded) || (verb.lex === 'be' && !lead && frame.preposition !== undefined);
}

export function withoutVerb(predication: Predication): Part {
  const [head = words('so'), ...more] = complementOf(predication);
  return followed(head, ...more);
}

/** What follows the opening's noun: "written by Ann and dated 1963", "with 212 pages", "that serves York", "whose length is 125". */
export function asQualifier(all: readonly Worded[], subject: Entity): Part {
  const [worded] = all as [Worded];
  const { owned } = worded;
  if (owned) {
    // "a family whose members", not "whose family members".
    const own =
      subject.noun && owned.lex?.startsWith(`${subject.noun} `)
        ? owned.lex.slice(subject.noun.length + 1)
        : '';
    const lex = /^\p{L}+$/u.test(own) ? own : owned.lex;
    return clause({ ...owned, lex, possessor: pronoun('who') }, worded);
  }
  if (all.every((one, i) => isReducible(one, subject) && (i === 0 || one.lead)))
    return worded.lead || all.length === 1
      ? joined(all.map(withoutVerb))
      : followed(withoutVerb(worded), {
          cat: 'fragment',
          head: joined(all.slice(1).map(withoutVerb)),
          setOff: 'comma',
        });
  const isMeasure = ({ verb, frame }: Worded): boolean =>
    verb.lex === 'have' &&
    !verb.negative &&
    verb.tense === frame.verb.tense &&
    Boolean(frame.tail || frame.preposition === 'of' || (frame.owned ?? frame.noun));
  if (all.every(isMeasure)) return followed(words('with'), joined(all.map(withoutVerb)));
  return sharing(pronoun(subject.person ? 'who' : 'that'), withSharedVerbs(all));
}
