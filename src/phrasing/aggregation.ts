// Predications that share a verb, or do without one after a noun.
import type { Entity } from '../content/fact';
import { isParticiple } from '../lexicon/frame';
import type { Worded } from './links';
import {
  aside,
  clause,
  complementOf,
  followed,
  joined,
  pp,
  pronoun,
  relative,
  words,
  type Part,
  type Predication,
} from './parts';

type Said = Predication & Partial<Worded>;

/** The verb that carries the tense: "be" for a passive. */
export function auxiliaryOf(verb: Predication['verb']): Predication['verb'] {
  const { tense, perfect, modal, negative, also } = verb;
  return verb.voice ? { lex: 'be', tense, perfect, modal, negative, also } : verb;
}

export function isPassive({ verb, lead, isParticipial }: Said): boolean {
  const hasParticiple = verb.lex === 'be' && (isParticipial ?? isParticiple(lead?.lex?.split(' ')[0]));
  return (verb.voice !== undefined || hasParticiple) && !verb.modal && !verb.negative && !verb.perfect;
}

export function sameVerb(a: Predication, b: Predication): boolean {
  const [one, other] = [auxiliaryOf(a.verb), auxiliaryOf(b.verb)];
  return (['lex', 'tense', 'perfect', 'modal', 'negative', 'adverb', 'particle'] as const).every(
    (feature) => (one[feature] ?? false) === (other[feature] ?? false),
  );
}

/** Whether it says what its subject is: "is a tower", "is the inverse of X". */
export function isNominal({ verb, lead, isKind, owned }: Said): boolean {
  const isNoun = lead ? lead.cat === 'common' || /^(an?|the) /.test(lead.lex ?? '') : isKind === true;
  return verb.lex === 'be' && !verb.negative && !verb.also && !owned && isNoun;
}

/** Whether "with" can take the place of its "has". */
export function canFollowWith({ verb, owned, needsVerb }: Worded): boolean {
  return verb.lex === 'have' && !owned && !needsVerb && !verb.negative && !verb.modal && !verb.perfect;
}

/** Whether it gives a count, a measure or a label, which can follow "with". */
export function isHad(one: Worded): boolean {
  const { frame } = one;
  return (
    canFollowWith(one) && frame.hasObject && Boolean(frame.tail || frame.preposition === 'of' || frame.noun)
  );
}

/** Whether it ends in a time or the like, which would seem to hold for what is joined to it. */
function isQualified({ frame, objects, rest }: Said): boolean {
  return !(frame && objects) && rest.at(-1)?.cat === 'pp';
}

function sharesVerb(last: Said, one: Said): boolean {
  if (!sameVerb(last, one) || last.closed || one.closed || (isQualified(last) && !isQualified(one)))
    return false;
  // In "is not A and B", the denial could be of either or of both.
  if (one.verb.negative) return false;
  // A quoted label may read as a verb itself, so it keeps its own.
  if ([last, one].some(({ lead }) => lead?.lex?.startsWith('“'))) return false;
  const { lex } = auxiliaryOf(one.verb);
  if (lex === 'be') {
    const isAdjective = (said: Said): boolean =>
      said.lead !== undefined && !isNominal(said) && !isPassive(said);
    const isParticipial = (said: Said): boolean => said.verb.voice !== undefined || isPassive(said);
    return [isParticipial, isNominal, isAdjective].some((test) => test(last) && test(one));
  }
  if (lex !== 'have')
    return (
      [one, last].every(({ lead }) => (lead?.lex ?? 'the') === 'the' && lead?.cat !== 'pp') &&
      one.frame?.preposition === last.frame?.preposition
    );
  // In "has a width of 5 and 4 doors", the 4 would start as another width.
  if (one.frame?.tail && !one.lead && !last.frame?.tail) return false;
  // A flag's words may hold a "no" that would seem to reach over what follows, and so may "roots in blues".
  return (
    last.frame?.hasObject !== false &&
    !(last.lead && /^(in|by)$/.test(last.frame?.preposition ?? '') && !one.frame?.preposition)
  );
}

/** Leaves out a repeated verb: "was written by Ann and directed by Bo", "has 12 floors and a height of 40". */
export function withSharedVerbs(predications: readonly Predication[]): Predication[] {
  const groups: Predication[][] = [];
  for (const one of predications) {
    const last = groups.at(-1)?.at(-1);
    if (last && sharesVerb(last, one)) groups.at(-1)?.push(one);
    else groups.push([one]);
  }
  // A list inside a list would need two "and"s, unless it is the second of two.
  const [, second, third] = groups;
  const endsInList =
    !third && groups[0]?.length === 1 && second?.[0] && auxiliaryOf(second[0].verb).lex !== 'be';
  if (second && !endsInList) return [...predications];
  return groups.flatMap(([first, ...more]) =>
    first && more.length > 0
      ? [{ verb: auxiliaryOf(first.verb), rest: [joined([first, ...more].map(withoutVerb))] }]
      : (first ?? []),
  );
}

/** Whether a predication can stand after a noun without its verb. */
export function isReducible(worded: Worded, subject?: Entity): boolean {
  const { verb, frame, owned } = worded;
  // A state that is over keeps its tense.
  const isOver = verb.tense !== frame.verb.tense && !subject?.ended;
  // A flag's participle would dangle: "a ticket approved".
  if (!frame.hasObject && !frame.lead.includes(' ')) return false;
  if (owned || verb.modal || verb.negative || verb.perfect || verb.also || isOver) return false;
  return isPassive(worded) || (verb.lex === 'be' && !frame.lead && frame.preposition !== undefined);
}

/** What is left without "is" or "has": "written by Ann", "in York", "4 doors". */
export function withoutVerb(predication: Predication): Part {
  const { lex, voice, adverb, particle, id } = predication.verb;
  const verb = { lex, voice, adverb, particle, id };
  if (voice) return { ...clause(undefined, { ...predication, verb }), form: 'past-participle' };
  const [head = words('so'), ...more] = complementOf(predication);
  return followed(head, ...more);
}

/** What follows the noun that says what a thing is: "written by Ann", "with 212 pages", "that serves York", "whose owner is Bo". */
export function asQualifier(all: readonly Worded[], subject: Entity): Part {
  const [first] = all as [Worded];
  const { owned } = first;
  if (owned) {
    // "a family whose members", not "whose family members".
    const prefix = `${subject.noun} `;
    const lex = owned.lex?.startsWith(prefix) ? owned.lex.slice(prefix.length) : owned.lex;
    return relative(
      { ...owned, lex: /^\p{L}+$/u.test(lex ?? '') ? lex : owned.lex, possessor: pronoun('who') },
      [first],
    );
  }
  const isMeasure = (one: Worded): boolean => isHad(one) && one.verb.tense === one.frame.verb.tense;
  const at = all.findLastIndex((one) => !isMeasure(one)) + 1;
  const [phrases, measures] = [all.slice(0, at), all.slice(at)];
  const having = measures.length > 0 && pp('with', joined(measures.map(withoutVerb)));
  if (having && at === 0) return having;
  const isTyped = /^\{subject\} is of (the )?type /.test(first.frame.wording);
  const [, ...participles] = phrases;
  if (
    (isTyped || isReducible(first, subject)) &&
    participles.every((one) => isReducible(one, subject) && isPassive(one))
  ) {
    const areAlike = isPassive(first) || participles.length === 0;
    return followed(
      areAlike ? joined(phrases.map(withoutVerb)) : withoutVerb(first),
      !areAlike && aside(joined(participles.map(withoutVerb))),
      having && aside(having),
    );
  }
  return relative(pronoun(subject.person ? 'who' : 'that'), withSharedVerbs(all));
}
