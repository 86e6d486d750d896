// The same relation with its other end as the grammatical subject: "A founded B" and "B was founded by A".
import { canBe, headOf, isPluralNoun } from '../content/words/word-classes';
import { indefiniteArticle } from '../grammar/morphology/article';
import { pluralOf, singularOf } from '../grammar/morphology/noun';
import { inflectVerb } from '../grammar/morphology/verb';
import { frameOf, isPreposition, WordingError, type Frame, type Verb } from './frame';
import lists from './turn.json';

const INVERSES = new Map(Object.entries(lists.inverses));
const WITHOUT_PASSIVE = new Set(lists.withoutPassive.split(' '));
/** After these, "by" brings a means or a key, and no agent. */
const WITHOUT_AGENT = new Set(lists.withoutAgent.split(' '));
/** What belongs to one of these is included in it. What belongs to a customer is not. */
const WHOLES = new Set(lists.wholes.split(' '));
/** These tell how or when, so the value does nothing: French does not describe what "is described in the language French". */
const MANNERS = new Set(lists.manners.split(' '));

function spaced(...words: (string | undefined)[]): string {
  return words.filter(Boolean).join(' ');
}

function inActive({ lex, tense, perfect, modal, adverb, particle }: Verb): string {
  if (lex === 'be' && !perfect && !modal) return tense ? 'was' : 'is';
  const form = perfect ? 'participle' : tense ? 'past' : 'third';
  return spaced(modal ?? (perfect ? 'has' : ''), adverb, modal ? lex : inflectVerb(lex, form), particle);
}

function inPassive({ lex, tense, perfect, modal, adverb, particle }: Verb): string {
  const auxiliary = inActive({ lex: 'be', tense, perfect, modal });
  return spaced(auxiliary, adverb, inflectVerb(lex, 'participle'), particle, 'by');
}

/** A few plain words that end in a noun, and so can stand between "the" and "of". */
function isRole(noun: string): boolean {
  const words = noun.split(' ');
  return (
    /^[\p{L} -]+$/u.test(noun) &&
    words.length <= 3 &&
    !words.some(isPreposition) &&
    canBe(singularOf(headOf(noun)), 'noun')
  );
}

/** The words that go between the slots once these have changed places. */
function turnedWords(frame: Frame, isOnlyValue: boolean): string | undefined {
  const { owned, noun, lead, preposition, syntax } = frame;
  const { verb, complement } = syntax;
  const be = inActive({ lex: 'be', tense: verb.tense, perfect: verb.perfect, modal: verb.modal });
  const role = owned?.noun ?? (verb.lex === 'have' ? noun : undefined);
  if (role) {
    if (lead || preposition || !/^(be|have|include)$/.test(verb.lex) || !isRole(role)) return undefined;
    const one = owned?.plural || isPluralNoun(role) ? singularOf(role) : role;
    return ` ${be} ${isOnlyValue && verb.lex !== 'include' ? 'the' : indefiniteArticle(one)} ${one} of`;
  }
  const words = spaced(inActive(frame.verb), lead, preposition);
  const head = headOf(noun ?? '');
  if (words === 'belongs to') return WHOLES.has(head) ? ' includes' : undefined;
  if (preposition === 'in' && MANNERS.has(head)) return undefined;
  const known = INVERSES.get(words);
  if (known) return ` ${isOnlyValue ? known : known.replace(/^is the (?!main )/, 'is a ')}`;
  if (verb.voice)
    return preposition === 'by' && !complement && !WITHOUT_AGENT.has(verb.lex)
      ? ` ${inActive(verb)}`
      : undefined;
  if (!complement && !preposition) return WITHOUT_PASSIVE.has(verb.lex) ? undefined : ` ${inPassive(verb)}`;
  // "is a member of", "is the capital of"
  const [, article, held = ''] = /^(an?|the) (.+)$/.exec(lead) ?? [];
  if (be !== 'is' || verb.lex !== 'be' || preposition !== 'of' || !article || !isRole(held)) return undefined;
  return `'s ${pluralOf(held)} include`;
}

/**
 * The frame with its other slot first, where English has a natural way. `isOnlyValue` allows "is the publisher of",
 * where "is a publisher of" is always true.
 */
export function turned(frame: Frame, isOnlyValue = false): Frame | undefined {
  if (!frame.hasObject || frame.opening || frame.tail || frame.verb.also) return undefined;
  const words = turnedWords(frame, isOnlyValue);
  try {
    return words
      ? frameOf(frame.inverse ? `{subject}${words} {object}` : `{object}${words} {subject}`)
      : undefined;
  } catch (error) {
    if (error instanceof WordingError) return undefined;
    throw error;
  }
}

/** The same words for the opposite property, whose subject is this one's object. */
export function swapped(frame: Frame): Frame {
  const wording = frame.wording.replace(/\{(subject|object)\}/g, (slot) =>
    slot === '{subject}' ? '{object}' : '{subject}',
  );
  return { ...frame, wording, inverse: !frame.inverse };
}
