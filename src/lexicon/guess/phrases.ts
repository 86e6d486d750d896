// The pieces that the rules build their wordings from.
import {
  canBe,
  headOf,
  isAdjective,
  isPluralNoun,
  namesConcreteThings,
  namesPeople,
  tagsOf,
} from '../../content/words/word-classes';
import { isParticiple, isPreposition, lemmaOf } from '../frame';
import lists from './words.json';

/**
 * What the object is, as far as it bears on the wording. Under a label such as "hosts", which may be a verb or a
 * plural noun, `namesake` is a value that is itself a host.
 */
export type ValueShape = 'flag' | 'date' | 'number' | 'demonym' | 'namesake' | 'other';

export type Words = readonly string[];

/** "written" in "co-written". */
export function lastPart(word: string): string {
  return word.slice(word.lastIndexOf('-') + 1);
}

/** Also true of "set" and "fed", which are participles only where the words round them show it. */
export function mayBeParticiple(word = ''): boolean {
  const part = lastPart(word);
  return (
    isParticiple(part) ||
    lists.irregularParticiples.includes(part) ||
    (/...ed$/.test(part) && !canBe(part, 'noun'))
  );
}

/** "publicly", "first", "last". */
export function isAdverb(word = ''): boolean {
  return (
    /^(first|last|also|often)$/.test(word) ||
    (/...ly$/.test(word) && !canBe(word, 'noun') && !canBe(word, 'verb'))
  );
}

/** A preposition, or a word such as "back" in "traced back to". */
export function isParticle(word = ''): boolean {
  return isPreposition(word) || lists.particles.includes(word);
}

/** Also true of "dimmable" and "waterproof", which the dictionary may lack. */
export function readsAsAdjective(word: string): boolean {
  return (
    isAdjective(word) ||
    (word.includes('-') && lists.compoundEndings.includes(lastPart(word))) ||
    (/.{3}([ai]ble|less|ous|ful|proof|free|ic|ent|al)$/.test(word) && !canBe(word, 'noun'))
  );
}

/** Whether a label's first word is a verb such as "owns". `next` is the word after it. */
export function isThirdPerson(word: string, next: string | undefined): boolean {
  const verb = lastPart(word);
  const lemma = lemmaOf(verb, 'third');
  if (!lemma || next === 'per' || lists.pluralNouns.includes(verb)) return false;
  if (next === undefined && lists.loneVerbs.includes(verb)) return true;
  if (next && next !== 'of' && lists.labelVerbs.includes(verb))
    return !/^(count|number|total|list)$/.test(next);
  const tags = tagsOf(verb);
  if (tags[0] === 'VBZ' || !(canBe(verb, 'noun') || canBe(lemma, 'noun'))) return true;
  if (next === undefined || next === 'of') return false;
  if (next === 'for') return lists.verbsWithFor.includes(verb);
  if (next === 'at') return lists.verbsWithAt.includes(verb);
  // Before these, as in "reports to" and "flows into", a word that can be a verb is one.
  if (/^(to|with|on|in|from|into|onto|under|through|via|across|towards?|as|up|out)$/.test(next))
    return tags.length === 0 || tags.includes('VBZ');
  // "measures property", but "imports directory".
  return (
    (lists.loneVerbs.includes(verb) ||
      (lists.verbsBeforeNouns.includes(verb) &&
        !isPluralNoun(next) &&
        canBe(next, 'noun') &&
        !next.endsWith('ment') &&
        !lists.nounsAfterPlurals.includes(next))) &&
    !isPreposition(next) &&
    !lists.amountsOfMoney.includes(verb) &&
    !mayBeParticiple(next) &&
    !lists.attributeNouns.includes(next) &&
    namesPeople(next) !== 'always'
  );
}

/** A noun with "a" or "an", unless it is plural or cannot be counted. */
export function indefinite(noun: string): string {
  if (
    /^(an?|the) /.test(noun) ||
    isPluralNoun(noun) ||
    /[^asiu]s$/.test(headOf(noun)) ||
    lists.uncounted.includes(headOf(noun))
  )
    return noun;
  const startsWithVowel =
    /^(?:[aeio](?!ne\b|u[rc])|u(?!ni|[st][aeiu]|r[il])|hour|hono|heir|[AEFHILMNORSX](?:\p{Lu}{1,2}\b|[^AEIOU\p{Ll}]+\b)|[AEIO])/u;
  return `${startsWithVowel.test(noun) ? 'an' : 'a'} ${noun}`;
}

/** What may follow "is": "located in", "adjacent to", "a member of". */
export function predicative(words: Words): string {
  const [first = '', phrase] = [words[0], words.join(' ')];
  const end = words.findIndex((word, i) => i > 0 && isParticle(word));
  const before = end < 0 ? words : words.slice(0, end);
  const head = before.findLast((word) => !/ly$|^only$/.test(word) || !isAdverb(word)) ?? first;
  // After another word and before "of" or "for", "ground" and "specialist" are nouns.
  const isNoun =
    head !== first &&
    !isAdverb(first) &&
    /^(of|for)$/.test(words[end] ?? '') &&
    canBe(head, 'noun') &&
    !/ed$/.test(head);
  if (lists.nounsBeforeOf.includes(first) && words[1] === 'of') return indefinite(phrase);
  const isBare =
    /^(an?|the|not)$/.test(first) ||
    isPreposition(first) ||
    (!isNoun && (/ing$/.test(head) || mayBeParticiple(head) || readsAsAdjective(head))) ||
    (head === first && lists.withoutArticle.includes(first));
  const isUnique =
    (lists.uniqueRoles.includes(first) && words.length <= 2) ||
    (!isBare &&
      end > 1 &&
      (lists.uniqueModifiers.includes(first) || /most$/.test(first) || tagsOf(first)[0] === 'JJS'));
  return isUnique ? `the ${phrase}` : isBare ? phrase : indefinite(phrase);
}

/** Labels leave out articles: "specifies layout of", "is on left bank of". */
function withArticles(words: Words): string {
  const last = words.at(-1);
  const start = words.findLastIndex(
    (word, i) =>
      i < words.length - 1 &&
      (i === 0 ||
        isParticle(word) ||
        /^(an?|the|be|been)$/.test(word) ||
        (i === 1 && !/^(has|had)$/.test(words[0] ?? '') && mayBeParticiple(word))),
  );
  const [opening, noun] = [words.slice(0, start + 1).join(' '), words.slice(start + 1, -1).join(' ')];
  const head = headOf(noun);
  const isBareNoun =
    isPreposition(last) && canBe(head, 'noun') && !readsAsAdjective(head) && !mayBeParticiple(head);
  if (
    !isBareNoun ||
    /(^| )(an?|the|is|was|are|be|been|has|had|can|may|must)$/.test(opening) ||
    /^(can|may|must) /.test(opening) ||
    /stream$/.test(noun)
  )
    return words.join(' ');
  if (last === 'of') return `${opening} ${lists.bareBeforeOf.includes(noun) ? '' : 'the '}${noun} of`;
  return `${opening} ${namesConcreteThings(noun) ? indefinite(noun) : noun} ${last}`;
}

/** A verb's words, then the object: in apposition where the label ends in a noun, as "serves dataset" does. */
export function verbal(words: Words, shape: ValueShape): string {
  if (shape === 'date')
    return `{subject} ${withArticles(words).replace(/ (at|in|on)( date| time| year)?$/, ' on')} {object}`;
  const isInfinitive = (word: string, i: number): boolean =>
    words[i - 1] === 'to' &&
    (tagsOf(word)[0] === 'VB' ||
      (canBe(word, 'verb') && lists.takingInfinitive.includes(words[i - 2] ?? '')));
  const last = words.findLastIndex(
    (word, i) =>
      i === 0 ||
      isParticle(word) ||
      /^(an?|the)$/.test(word) ||
      (i === 1 &&
        isParticiple(word) &&
        (words.length === 2 || /^(is|was|has|had|are)$/.test(words[0] ?? ''))) ||
      isInfinitive(word, i),
  );
  const noun = words.slice(last + 1).join(' ');
  if (!noun) return `{subject} ${withArticles(words)} {object}`;
  const head = words.slice(0, last + 1).filter((word, i) => i < last || !/^(an?|the)$/.test(word));
  return `{subject} ${withArticles(head)} the ${noun} {object}`;
}

/** Whether a noun phrase takes "are": "copies", but not "data" or "time to fill orders". */
function isPlural(noun: string): boolean {
  const head = headOf(noun.replace(/ (to|between|per|on) .*/, ''));
  const hasLongEnding = /(ie|sse|xe|[cs]he)s$/.test(head) && !canBe(head, 'noun');
  return head !== 'data' && (isPluralNoun(head) || hasLongEnding);
}

/** The present is the safer tense: the past would say that a state is over. */
export function auxiliaryFor(participle: string, preposition: string, shape: ValueShape): string {
  const isEvent =
    lists.eventParticiples.includes(lastPart(participle)) &&
    !lists.statesWithPreposition.includes(`${participle} ${preposition}`) &&
    (preposition !== 'of' || participle === 'convicted');
  return (shape === 'date' && !/^(until|from|through|to|for)$/.test(preposition)) || isEvent ? 'was' : 'is';
}

/** "{subject}'s colour is {object}". */
export function possessive(noun: string, shape: ValueShape): string {
  if (shape === 'date' && lists.eventNouns.includes(headOf(noun)))
    return `{subject}'s ${noun} was on {object}`;
  if (!isPlural(noun)) return `{subject}'s ${noun} is {object}`;
  const isWhole = shape !== 'other' || lists.pluralNouns.includes(headOf(noun));
  return `{subject}'s ${noun} ${isWhole ? 'are' : 'include'} {object}`;
}

/** Whether words can stand after "its": "mild", "declare" and "managed by" cannot. */
export function isNounPhrase(words: Words): boolean {
  const head = headOf(words.join(' '));
  const isOtherWord =
    isAdjective(head) ||
    /^(VB[PZ]?|RB|CC|DT|WRB)$/.test(tagsOf(head)[0] ?? '') ||
    (head === words[0] && isParticiple(head));
  return (
    head !== '' &&
    !isPreposition(words[0]) &&
    !isPreposition(words.at(-1)) &&
    !/^(or|and|see|when|where|how|whether)$/.test(words[0] ?? '') &&
    !words.some((word) => /^(is|are|has|have|was)$/.test(word)) &&
    (!isOtherWord || canBe(head, 'noun') || isPluralNoun(head))
  );
}
