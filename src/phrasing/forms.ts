import { saysWhatItIs, type Entity, type Fact } from '../content/fact';
import { isLongList, type Link } from '../content/meaning';
import { rememberedFor } from '../remembered';
import { sharesSubject } from '../content/rules/rules';
import type { Form } from '../content/sentence';
import type { Frame } from '../lexicon/frame';
import type { Lexicon } from '../lexicon/lexicon';
import { isHad, isNominal, isPassive, isReducible } from './aggregation';
import { newContext } from './context';
import lists from './forms.json';
import { wordRun, type Worded } from './links';
import { asType, endOfPeriod, withHave } from './variants';

/** In characters. A longer value is a statement of its own. */
const LONGEST_SHARED_VALUE = 100;

export function isAlias({ lead, owned, verb }: Frame): boolean {
  return !owned && verb.lex === 'be' && lists.aliases.includes(lead);
}

/** Whether "is a unit of Acme" repeats the noun of "is an organizational unit". */
export function repeatsKind({ lead, preposition, verb }: Frame, kind: string | undefined): boolean {
  const own = /^(?:an?|the) (.+)$/.exec(lead)?.[1];
  return (
    verb.lex === 'be' && preposition !== undefined && own !== undefined && ` ${kind}`.endsWith(` ${own}`)
  );
}

/** Whether it says when, where or by whom a thing came to be, and so can open a sentence: "Built in 1901, it…". */
export function isOrigin(worded: Worded): boolean {
  const { topic, verb, frame, object } = worded;
  const isEvent =
    (topic === 'origin' || lists.makingVerbs.includes(verb.lex)) &&
    verb.tense === 'past' &&
    isPassive(worded) &&
    isReducible(worded);
  return (
    isEvent && object !== undefined && !object.entity.isSpan && /^(in|on|by)$/.test(frame.preposition ?? '')
  );
}

/** The one word of "is open" or "is Norwegian", which can go before a noun. */
export function adjectiveOf({ frame, verb, isKind, object }: Worded): string | undefined {
  const isBare = frame.verb.lex === 'be' && !frame.owned && !frame.tail && !frame.opening;
  const value = frame.wording === '{subject} is {object}' && !isKind ? object?.entity.text : undefined;
  const word = (frame.hasObject ? value : frame.lead) ?? '';
  const isPlain = isBare && !verb.negative && !verb.modal && !verb.perfect && !verb.also && !frame.verb.tense;
  return isPlain && /^[\p{L}-]+$/u.test(word) && !lists.notBeforeNouns.includes(word) ? word : undefined;
}

function mannerOf(worded: Worded, fact: Fact, link: Link): Form['manner'] {
  const { frame, owned } = worded;
  if (lists.warnings.includes(frame.lead)) return 'warning';
  if (frame.opening || frame.inverse) return 'apart';
  if (owned) return withHave(frame, [link.value]) ? 'attribute' : 'possessive';
  if (worded.isKind || saysWhatItIs(fact)) return 'kind';
  if (isReducible(worded, fact.subject)) return frame.lead ? 'participle' : 'preposition';
  return isHad(worded) ? 'having' : isNominal(worded) ? 'role' : 'verb';
}

function useOf(worded: Worded, subject: Entity, link: Link): Form['use'] {
  const { frame, verb } = worded;
  if (verb.negative || link.period || link.notes?.length) return undefined;
  if (isAlias(frame)) return 'alias';
  if (adjectiveOf(worded)) return 'adjective';
  if (frame.lead === 'of type' || asType(frame, [link.value]) || repeatsKind(frame, subject.noun))
    return 'type';

  if (verb.voice && lists.makingVerbs.includes(verb.lex) && verb.tense) return 'birth';
  if (isOrigin(worded)) return 'origin';
  return verb.lex === 'have' && frame.tail && !frame.lead ? 'count' : endOfPeriod(frame, link.value, subject);
}

/** How a fact would be worded beside others. */
export function formOf(fact: Fact, lexicon: Lexicon): Form {
  const { claim } = fact;
  if (fact.leadsTerm || claim.is === 'equivalent' || claim.is === 'partition')
    return { manner: 'definition' };
  if (claim.is === 'constraint' || 'steps' in claim) return { manner: 'apart' };
  if (claim.is !== 'link') return { manner: sharesSubject(claim) ? 'axiom' : 'denial' };
  if (!saysWhatItIs(fact) && (claim.denied || claim.value.is === 'node' || isLongList(claim)))
    return { manner: 'apart' };
  if (claim.value.is === 'entity' && fact.object.text.length > LONGEST_SHARED_VALUE)
    return { manner: 'apart' };
  return formsBy(lexicon)(fact);
}

const formsBy = rememberedFor((lexicon: Lexicon) => rememberedFor((fact: Fact) => formOfLink(fact, lexicon)));

function formOfLink(fact: Fact, lexicon: Lexicon): Form {
  const [claim, { subject }] = [fact.claim as Link, fact];
  const context = newContext({ lexicon, locale: 'en-US' });
  const worded = wordRun([{ link: claim }], context, { subject, asVerb: 'listed', subjectFirst: true });
  return {
    manner: mannerOf(worded, fact, claim),
    isPast: worded.verb.tense === 'past',
    use: useOf(worded, subject, claim),
  };
}
