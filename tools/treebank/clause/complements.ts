import type { Context } from '../context';
import { CLAUSE, hasTag, is, isAdverbial, onlyWord, type Phrase, wordsOf } from '../phrase';
import { firstVerb } from './verb-chain';
import words from '../words.json';

/** The phrases after the verb, sorted into the roles that the grammar knows how to order. */
export interface Complements {
  particle?: string;
  /** Modifiers between the verb and its object or attribute. */
  inner: Phrase[];
  recipient?: Phrase;
  object?: Phrase;
  attribute?: Phrase;
  circumstances: Phrase[];
  agent?: Phrase;
  clause?: Phrase;
  adverbials: Phrase[];
}

export interface Verb {
  readonly lex: string;
  readonly passive: boolean;
}

function isObject(phrase: Phrase | undefined, context: Context): phrase is Phrase {
  if (!phrase || !is(phrase, /^(?:NP|NNP?S?|PRP)$/) || hasTag(phrase, 'PRD') || isAdverbial(phrase))
    return false;
  return !context.isBracketed(phrase) && !context.marksAt(phrase.start).some((mark) => mark.name === 'comma');
}

function isAttribute(phrase: Phrase | undefined, context: Context): phrase is Phrase {
  return (
    phrase !== undefined &&
    (hasTag(phrase, 'PRD') ||
      (is(phrase, /^(?:ADJP|JJ)$/) && !context.isSetOff(phrase) && !context.isBracketed(phrase)))
  );
}

function isComplementClause(phrase: Phrase, context: Context): boolean {
  if (
    !(is(phrase, CLAUSE) || is(phrase, /^(?:SBAR|VP)$/)) ||
    isAdverbial(phrase) ||
    context.isBracketed(phrase)
  )
    return false;
  const opener = phrase.label === 'SBAR' ? phrase.children[0] : undefined;
  return opener?.label !== 'IN' || /^(?:that|whether|if|for)$/.test(opener.word ?? '');
}

/** The noun phrase of a by-phrase that names the agent. */
function agentOf(phrase: Phrase, context: Context): Phrase | undefined {
  const [by, noun, more] = phrase.children;
  if (phrase.label !== 'PP' || by?.word !== 'by' || noun?.label !== 'NP' || more) return undefined;
  return isAdverbial(phrase) || context.marksAt(phrase.start).length ? undefined : noun;
}

/** "made [it easy]": a clause without a verb is an object and its attribute. */
function openSmallClause(phrases: readonly Phrase[], context: Context): Phrase[] {
  const [first, ...rest] = phrases;
  const small =
    first?.label === 'S' && !firstVerb(first) && !isAdverbial(first) && !context.marksAt(first.start).length;
  return small && !first.children.some((child) => is(child, /^(?:VP|CC)$/))
    ? [...first.children, ...rest]
    : [...phrases];
}

function takeCore(rest: Phrase[], verb: Verb, found: Complements, context: Context): void {
  const linking = words.processTypes.ascriptive.includes(verb.lex);
  let at = rest.findIndex((phrase) => isObject(phrase, context) || isAttribute(phrase, context));
  if (at < 0 && verb.lex === 'be')
    at = rest.findIndex((phrase) => phrase.label === 'PP' && !context.isSetOff(phrase));
  const earlier = rest.slice(0, Math.max(at, 0));
  if (
    at < 0 ||
    earlier.some(
      (phrase) => isComplementClause(phrase, context) || (verb.passive && agentOf(phrase, context)),
    )
  )
    return;
  found.inner = rest.splice(0, at);
  const takesObject = !linking && (!verb.passive || words.dativeVerbs.includes(verb.lex));
  if (takesObject && isObject(rest[0], context)) {
    found.object = rest.shift();
    if (!verb.passive && words.dativeVerbs.includes(verb.lex) && isObject(rest[0], context)) {
      [found.recipient, found.object] = [found.object, rest.shift()];
    }
    if (!isAttribute(rest[0], context) && !isObject(rest[0], context)) return;
  }
  found.attribute = rest.shift();
}

export function sortComplements(phrases: readonly Phrase[], verb: Verb, context: Context): Complements {
  const found: Complements = { inner: [], circumstances: [], adverbials: [] };
  const rest = openSmallClause(phrases, context);
  const [first] = rest;
  if (
    first &&
    onlyWord(first)?.label === 'RP' &&
    !context.marksAt(first.start).length &&
    !context.hasMark(first.end, 'link')
  ) {
    // Before a pronoun, the grammar would move it.
    if (!is(onlyWord(rest[1]), /^(?:PRP|DT)$/)) found.particle = wordsOf(rest.shift() ?? first)[0]?.word;
  }
  takeCore(rest, verb, found, context);

  const agent = verb.passive ? rest.findIndex((phrase) => agentOf(phrase, context)) : -1;
  const clause = rest.findIndex((phrase) => isComplementClause(phrase, context));
  const close = rest.findIndex(
    (phrase) => !hasTag(phrase, 'CLR', 'PUT', 'DIR', 'DTV') && phrase.label !== 'PRT',
  );
  const anchor = agent >= 0 ? agent : clause >= 0 ? clause : close >= 0 ? close : rest.length;
  found.circumstances = rest.splice(0, anchor);
  if (agent >= 0 && rest[0]) found.agent = agentOf(rest.shift() ?? rest[0], context);
  if (rest[0] && isComplementClause(rest[0], context)) found.clause = rest.shift();
  found.adverbials = rest;
  return found;
}
