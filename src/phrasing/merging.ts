// Neighbouring facts about one subject that can be said with one verb, or with one value.
import { enclosureOf } from '../content/predicates';
import { auxiliaryOf, isPassive, sameVerb, withoutVerb } from './aggregation';
import type { Worded } from './links';
import { asEnclosing } from './objects';
import { aside, joined, words, type Part } from './parts';

/** The first with more words after it, and so ending as the second does. */
function extended(first: Worded, second: Worded, ...more: Part[]): Worded {
  const { object, objects, enclosure } = second;
  return {
    ...first,
    rest: [...first.rest, ...more],
    facts: [...first.facts, ...second.facts],
    object,
    objects,
    enclosure,
  };
}

/** "is in Aarhus" and "is in Denmark" make "is in Aarhus, Denmark". */
function withOuterPlace(first: Worded, second: Worded): Worded | undefined {
  const [inner, outer] = [first.object?.entity, second.object?.entity];
  if (!first.enclosure || !second.enclosure || !first.objects || !second.objects || !inner || !outer)
    return undefined;
  // "in Haputale, Sri Lanka" says "in Sri Lanka" already.
  if (inner.text.endsWith(`, ${outer.text}`)) {
    if (second.objects.hasRelative()) return undefined;
    first.objects.share(second.facts);
    return { ...extended(first, second), objects: first.objects };
  }
  if (second.enclosure > Math.max(first.enclosure, enclosureOf('municipality')))
    return extended(first, second, asEnclosing(second.objects.phrase, outer));
  // Two places that may not nest are each said of the subject: "in Adams County, in Gettysburg".
  return first.frame.lead === 'located' ? extended(first, second, ...second.rest.map(aside)) : undefined;
}

function isTime({ objects }: Worded): boolean {
  return objects?.entities.some(({ kind, isSpan }) => isSpan || kind === 'date' || kind === 'year') ?? false;
}

/** "was born in Ulm on March 14", "was made in 1990 by Ann", "runs from 1901 to 1950". */
function withOneVerb(first: Worded, second: Worded): Worded | undefined {
  const [one, other] = [first.frame, second.frame];
  const isSame =
    [first, second].every(({ frame, objects, owned }) => frame.preposition && objects && !owned) &&
    sameVerb(first, second) &&
    one.lead === other.lead &&
    (one.lead !== '' || one.verb.lex !== 'be');
  // "transferred custody of the vase to Ann", whichever comes first.
  if (isSame && one.preposition === 'to' && other.preposition === 'of' && !second.objects?.hasRelative())
    return extended(second, first, ...first.rest);
  const differ =
    isTime(first) !== isTime(second) ||
    (one.preposition === 'by') !== (other.preposition === 'by') ||
    /^(from to|of to|of from)$/.test(`${one.preposition} ${other.preposition}`);
  return isSame && differ ? extended(first, second, ...second.rest) : undefined;
}

/** Equal for wordings that end in the same values. */
export function valuesOf({ objects }: Worded): string | undefined {
  return objects?.entities.map(({ key }) => key).join() || undefined;
}

/** "is developed by Ann" and "is maintained by Ann" make "is developed and maintained by Ann". */
function withOneValue(group: readonly Worded[]): Worded {
  const [first, last] = [group[0], group.at(-1)] as [Worded, Worded];
  if (group.length === 1) return first;
  last.objects?.share(group.slice(0, -1).flatMap(({ facts }) => facts));
  const participles = group.map((one) => withoutVerb(one === last ? one : { ...one, rest: [] }));
  return {
    ...last,
    verb: auxiliaryOf(last.verb),
    lead: undefined,
    rest: [joined(participles)],
    isParticipial: true,
    facts: group.flatMap(({ facts }) => facts),
  };
}

/** "belongs to and is located in A and B", where these are the only verbs. */
function withOneList(said: Worded[]): Worded[] {
  const [first, second] = said;
  const preposition = first?.frame.preposition;
  if (said.length !== 2 || !first || !preposition || !second?.objects?.several) return said;
  const isPlain = ({ frame, owned, verb, isParticipial }: Worded): boolean =>
    !frame.noun && !owned && !verb.negative && verb.lex !== 'have' && !isParticipial;
  if (valuesOf(first) !== valuesOf(second) || first.rest.length > 1 || !said.every(isPlain)) return said;
  second.objects.share(first.facts);
  return [{ ...first, rest: [words(preposition)], objects: undefined }, second];
}

/** `isTenseless` says that they will stand after a noun, where a participle shows no tense. */
export function merged(said: readonly Worded[], isTenseless = false): Worded[] {
  const sharesValue = (a: Worded, b: Worded): boolean =>
    [a, b].every((one) => isPassive(one) && !one.owned && !one.frame.noun && one.rest.length === 1) &&
    valuesOf(a) !== undefined &&
    valuesOf(a) === valuesOf(b) &&
    a.frame.preposition === b.frame.preposition &&
    (isTenseless || sameVerb(a, b));
  const groups: Worded[][] = [];
  for (const one of said) {
    const group = groups.at(-1) ?? [];
    const last = group.at(-1);
    const both = last && group.length === 1 && (withOuterPlace(last, one) ?? withOneVerb(last, one));
    if (both) group[0] = both;
    else if (last && sharesValue(last, one)) group.push(one);
    else groups.push([one]);
  }
  return withOneList(groups.map(withOneValue));
}
