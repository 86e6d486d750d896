import type { Entity } from '../content/fact';
import { enclosureOf } from '../content/predicates';
import { isParticiple } from '../lexicon/frame';
import type { Worded } from './links';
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
    first.rest.push({ cat: 'fragment', head: outer, setOff: 'comma' });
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

/** Leaves out a repeated verb: "was written by Ann and directed by Bo", "has 12 floors and a height of 40". */
export function withSharedVerbs(predications: readonly Predication[]): Predication[] {
  const groups: Predication[][] = [];
  for (const one of predications) {
    const last = groups.at(-1)?.at(-1);
    const shares =
      last &&
      last.rest.at(-1)?.cat !== 'pp' &&
      sameVerb(last, one) &&
      (one.verb.lex === 'be'
        ? isPassive(last) === isPassive(one) && one.lead && last.lead
        : !one.verb.negative && (one.verb.lex === 'have' || !(one.lead ?? last.lead)));
    if (shares) groups.at(-1)?.push(one);
    else groups.push([one]);
  }
  // A list inside a list would need two "and"s.
  if (groups.length > 1) return [...predications];
  return groups.flatMap(([first, ...more]) =>
    first && more.length > 0
      ? [{ verb: first.verb, rest: [joined([first, ...more].map(withoutVerb))] }]
      : (first ?? []),
  );
}

/** Whether a predication can stand after a noun without its verb. */
export function isReducible(worded: Worded, subject: Entity): boolean {
  const { verb, lead, frame, owned } = worded;
  // A state that is over keeps its tense.
  if (
    owned ||
    verb.modal ||
    verb.negative ||
    verb.perfect ||
    verb.also ||
    (verb.tense !== frame.verb.tense && !subject.ended)
  )
    return false;
  return isPassive(worded) || (verb.lex === 'be' && !lead && frame.preposition !== undefined);
}

function withoutVerb(predication: Predication): Part {
  const [head = words('so'), ...more] = complementOf(predication);
  return followed(head, ...more);
}

/** What follows the opening's noun: "written by Ann and dated 1963", "with 212 pages", "that serves York", "whose length is 125". */
export function asQualifier(all: readonly Worded[], subject: Entity): Part {
  const [worded] = all as [Worded];
  const { verb, frame, owned } = worded;
  if (owned) return clause({ ...owned, possessor: pronoun('who') }, worded);
  if (isReducible(worded, subject))
    return worded.lead || all.length === 1
      ? joined(all.map(withoutVerb))
      : followed(withoutVerb(worded), {
          cat: 'fragment',
          head: joined(all.slice(1).map(withoutVerb)),
          setOff: 'comma',
        });
  const isMeasure =
    verb.tense === frame.verb.tense && (frame.tail || frame.preposition === 'of' || frame.owned);
  if (verb.lex === 'have' && !verb.negative && isMeasure && all.length === 1)
    return followed(words('with'), withoutVerb(worded));
  return sharing(pronoun(subject.person ? 'who' : 'that'), withSharedVerbs(all));
}
