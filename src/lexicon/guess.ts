import type { Topic } from '../content/meaning';
import {
  asCompound,
  canBe,
  headOf,
  isAcronym,
  isAdjective,
  isPluralNoun,
  namesPeople,
  tagsOf,
} from '../content/word-classes';
import { inflectVerb } from '../grammar/morphology/verb';
import english from './english.json';
import { isParticiple, isPreposition, lemmaOf } from './frame';

/**
 * What the object is, as far as it bears on the wording. Under a label such as "hosts", which may be a verb or a
 * plural noun, `namesake` is a value that is itself a host.
 */
export type ValueShape = 'flag' | 'date' | 'number' | 'demonym' | 'namesake' | 'other';

export interface Guess {
  wording: string;
  /** Whether the label's shape settles the frame. If not, the wording only quotes the label. */
  sure: boolean;
}

const CLIPPINGS = new Map(Object.entries(english.clippings));
const EVENTS = new Map(Object.entries(english.eventsOfParticiples));

function isThirdPerson(word: string, next: string | undefined): boolean {
  if (!lemmaOf(word, 'third') || next === 'per' || english.pluralNouns.includes(word)) return false;
  const [commonest] = tagsOf(word);
  if (next === undefined && english.loneVerbs.includes(word)) return true;
  if (english.labelVerbs.includes(word) && next !== 'of' && next)
    return !/^(count|number|total|list)$/.test(next ?? '');
  const couldBeNoun = canBe(word, 'noun') || canBe(word.replace(/s$/, ''), 'noun');
  // Before a preposition other than "of", as in "reports to", a word that can be a verb is one.
  return (
    commonest === 'VBZ' ||
    !couldBeNoun ||
    (next === 'for' && english.verbsWithFor.includes(word)) ||
    (/^(to|with|on|in|from)$/.test(next ?? '') && (!commonest || tagsOf(word).includes('VBZ')))
  );
}

function possessive(noun: string, shape: ValueShape): string {
  const counted = /^number of (?!.*\b(?:of|or|per|in|for|at|on)\b)(.+)$/.exec(noun)?.[1];
  if (shape === 'number' && counted && isPluralNoun(counted)) return `{subject} has {object} ${counted}`;
  if (shape === 'date' && english.eventNouns.includes(headOf(noun)))
    return `{subject}'s ${noun} was on {object}`;
  if (!isPluralNoun(noun)) return `{subject}'s ${noun} is {object}`;
  if (
    shape === 'number' &&
    !/^(total|max|min|average)|\b(of|per)\b/.test(noun) &&
    !english.pluralNouns.includes(headOf(noun))
  )
    return `{subject} has {object} ${noun}`;
  return `{subject}'s ${noun} ${shape !== 'other' || english.pluralNouns.includes(headOf(noun)) ? 'are' : 'include'} {object}`;
}

/** What may follow "is": "located in", "adjacent to", "a member of". */
function predicative(words: readonly string[]): string {
  const [first = ''] = words;
  const head = words[words.findIndex(isPreposition) - 1] ?? words.at(-1) ?? '';
  const bare =
    /^(an?|the)$/.test(first) ||
    isPreposition(first) ||
    /ing$/.test(head) ||
    isParticiple(head) ||
    /^(up|out|off|down)$/.test(head) ||
    readsAsAdjective(head) ||
    english.withoutArticle.includes(first);
  if (english.uniqueRoles.includes(first) && words.length <= 2) return `the ${words.join(' ')}`;
  return bare ? words.join(' ') : `${/^[aeio]|^u(?!ni|s[ae])/i.test(first) ? 'an' : 'a'} ${words.join(' ')}`;
}

/** A verb's words, then the object: in apposition where the label ends in a noun, as "serves dataset" does. */
function verbal(words: readonly string[], shape: ValueShape): string {
  const last = words.findLastIndex(
    (word, i) =>
      i === 0 ||
      isPreposition(word) ||
      /^(an?|the)$/.test(word) ||
      (i === 1 && isParticiple(word)) ||
      (words[i - 1] === 'to' && tagsOf(word)[0] === 'VB'),
  );
  const noun = words.slice(last + 1).join(' ');
  const head = words.slice(0, last + 1).filter((word, i) => !noun || i < last || !/^(an?|the)$/.test(word));
  if (shape === 'date') return `{subject} ${words.join(' ').replace(/ (at|in|on)$/, ' on')} {object}`;
  return `{subject} ${head.join(' ')} ${noun && `the ${noun}`} {object}`;
}

/** "dimmable" and "waterproof", which the dictionary may lack. */
function readsAsAdjective(word: string): boolean {
  return isAdjective(word) || (/.{3}([ai]ble|less|ous|ful|proof|free)$/.test(word) && !canBe(word, 'noun'));
}

function guessFlag(words: readonly string[]): string | undefined {
  const [first = '', ...rest] = words;
  const last = words.at(-1) ?? '';
  // Denying a denial, as for "has no children" set to false, would be hard to read.
  if (words.some((word) => /^(no|not|non|never|without)$/.test(word))) return undefined;
  const object = isPreposition(last) && !/^(on|in|over)$/.test(last) ? ' something' : '';
  if (/^(is|was)$/.test(first) && rest.length > 0)
    return `{subject} ${first} ${english.flagStates.includes(last) ? rest.join(' ') : predicative(rest)}${object}`;
  if (/^(has|had)$/.test(first) && rest.length > 0) {
    const isBare = isPluralNoun(rest.join(' ')) || rest[0] === 'been' || english.uncounted.includes(last);
    return `{subject} ${first} ${isBare ? rest.join(' ') : predicative(rest)}${object}`;
  }
  if ((/^(can|must|may)$/.test(first) && rest.length > 0) || isThirdPerson(first, rest[0]))
    return `{subject} ${words.join(' ')}${object}`;
  if (words.length === 2 && /^(free|friendly|compliant|compatible|ready)$/.test(last))
    return `{subject} is ${words.join('-')}`;
  if (words.length === 2 && /^(in|on)$/.test(first)) return `{subject} is ${words.join(' ')}`;
  return words.length === 1 && (canBe(first, 'adjective') || readsAsAdjective(first) || isParticiple(first))
    ? `{subject} is ${first}`
    : undefined;
}

function guessFromPreposition(words: readonly string[], shape: ValueShape): string | undefined {
  const [first = '', second] = words;
  const preposition = words.at(-1) ?? '';
  const head = words[words.findIndex(isPreposition) - 1] ?? '';
  if (words.length === 1 && english.looseRelations.includes(first)) return undefined;
  if (words.some((word) => word.endsWith(','))) return undefined;
  if (isPreposition(first)) return `{subject} is ${words.join(' ')} {object}`;
  if (isParticiple(head) && (head === first || /ly$|^(first|last)$/.test(first))) {
    if (preposition !== 'by' && english.activeParticiples.includes(head)) return verbal(words, shape);
    // The present is the safer tense: the past would say that a state is over.
    return verbal(
      [
        shape === 'date' ||
        (english.eventParticiples.includes(head) && (preposition !== 'of' || head === 'convicted'))
          ? 'was'
          : 'is',
        ...words,
      ],
      shape,
    );
  }
  if (tagsOf(first)[0]?.match(/^VBP?$/) && isPreposition(second))
    return verbal([inflectVerb(first, 'third'), ...words.slice(1)], shape);
  const noun = words.slice(0, -1).join(' ');
  const describesSubject =
    isAdjective(head) ||
    (preposition === 'to' && canBe(head, 'adjective')) ||
    (preposition === 'within' && words.length === 2 && !isPluralNoun(head)) ||
    (preposition === 'in' && namesPeople(head) === 'always');
  if (describesSubject || /ing$/.test(first) || preposition === 'of' || first === 'same') {
    return `{subject} is ${preposition === 'to' && words.length === 2 ? words.join(' ') : predicative(words)} {object}`;
  }
  // With "for" or "in", the noun may be what the subject is or what it has.
  const isOwned =
    /^(by|at|with|on)$/.test(preposition) &&
    words.filter(isPreposition).length === 1 &&
    canBe(head.replace(/s$/, ''), 'noun') &&
    !words.some(isParticiple);
  return isOwned
    ? `{subject} has ${/[^s]s$/.test(noun) || preposition === 'by' ? noun : predicative(words.slice(0, -1))} ${preposition} {object}`
    : undefined;
}

/** "railway line served", "units sold": a noun with its participle. Alone, a participle seldom shows who did it to whom. */
function guessFromParticiple(words: readonly string[], shape: ValueShape): string | undefined {
  const [first = '', last = '', label] = [words[0], words.at(-1), words.join(' ')];
  if (label.startsWith('number of ')) return possessive(label, 'other');
  if (words.length === 1 || /^(first|last|date)$/.test(first)) {
    if (shape !== 'date') return undefined;
    // The "date depicted" is the date that a picture shows.
    return first === 'date' && english.stateParticiples.includes(last)
      ? possessive(label, shape)
      : `{subject} was ${label.replace(/^date /, '')} on {object}`;
  }
  const noun = words.slice(0, -1).findLast((word) => !/ly$/.test(word) || canBe(word, 'noun')) ?? '';
  const event = EVENTS.get(last);
  if (shape === 'date' && event && words.length <= 3 && canBe(first, 'noun')) {
    const order = /^(first|last)$/.test(noun) ? [noun, first] : words.slice(0, -1);
    return possessive(`${order.join(' ')} ${event} date`, shape);
  }
  if (shape === 'date') return canBe(noun, 'noun') ? possessive(`“${label}” date`, shape) : undefined;
  const at = words.indexOf(noun);
  if (isPluralNoun(noun) && !words.some(isPreposition))
    return shape === 'number'
      ? `{subject}'s number of ${label} is {object}`
      : `{subject}'s ${[...words.slice(at + 1), ...words.slice(0, at + 1)].join(' ')} include {object}`;
  return canBe(noun, 'noun') ? possessive(label, shape) : undefined;
}

/** Labels whose first words settle the frame, whatever follows. */
function guessFromOpening(words: readonly string[], shape: ValueShape): string | undefined {
  const [first = '', second = '', ...more] = words;
  const label = words.join(' ');
  if (shape !== 'other') return undefined;
  if (english.transitivePasts.includes(label)) return `{subject} ${label} {object}`;
  const [, state, role] = /^((?:in|at|on) \S+) while (.+)$/.exec(label) ?? [];
  if (state) return `{subject} was ${state} with {object} as ${role}`;
  if (english.takingTo.includes(label)) return `{subject} is ${label} to {object}`;
  if (first === 'does' && second === 'not' && more.length > 0)
    return verbal(more, shape).replace('{subject}', '{subject} does not');
  // "member of sports team" names the object's kind, where "head of state" names the object's role.
  if (english.memberRoles.includes(first) && second === 'of' && more.length > 0 && label !== 'part of speech')
    return verbal(['is', ...predicative(words).split(' ')], shape);
  // "The part of Kit is Peg" would be read the other way round.
  if (label === 'has part') return '{subject} has the part {object}';
  if (/^has \S+s (in|at|on) the \S+$/.test(label)) return verbal(words, shape);
  if (/ly$/.test(first) && more.length === 1 && isPreposition(more[0]) && isThirdPerson(second, more[0]))
    return verbal([second, first, ...more], shape);
  return undefined;
}

function guessWording(words: readonly string[], shape: ValueShape): string | undefined {
  const [first = '', ...rest] = words;
  const [last = '', endsInPreposition] = [words.at(-1), isPreposition(words.at(-1))];
  if (shape === 'flag') return guessFlag(words);
  const settled = guessFromOpening(words, shape);
  if (settled) return settled;
  // A label that is a clause by itself has no place for the subject.
  const endsInVerb =
    rest.length === 1 &&
    first !== 'has' &&
    !isThirdPerson(first, last) &&
    (english.closingVerbs.includes(last) || (tagsOf(last)[0] === 'VBZ' && !canBe(last.slice(0, -1), 'noun')));
  if (
    endsInVerb ||
    rest.some((word) => /^(is|are|has|have|was)$/.test(word)) ||
    (/ly$/.test(first) && isAdjective(rest[0] ?? '') && isPreposition(rest[1]) && !endsInPreposition) ||
    (/ly$/.test(first) && isThirdPerson(rest[0] ?? '', rest[1]))
  )
    return undefined;
  if (/^(is|was|are)$/.test(first)) {
    if (endsInPreposition) return verbal([first, ...predicative(rest).split(' ')], shape);
    return rest.some(isPreposition) ? verbal([first, ...predicative(rest).split(' ')], shape) : undefined;
  }
  if (/^(has|had)$/.test(first) && rest.length > 0) {
    const isPerfect =
      rest[0] === 'been' || (isParticiple(rest[0]) && (rest.length === 1 || endsInPreposition));
    if (isPerfect || (endsInPreposition && !isPreposition(rest[0])))
      return verbal(isPerfect ? words : [first, ...predicative(rest).split(' ')], shape);
    const noun = rest.join(' ').replace(/^(an?|the) /, '');
    return isPreposition(rest[0])
      ? `{subject} ${first} {object} ${noun}`
      : isAdjective(last) && !canBe(last, 'noun')
        ? undefined
        : possessive(noun, shape).replace(/ is /, first === 'had' ? ' was ' : ' is ');
  }
  if (/^(can|must|may)$/.test(first) && rest.length > 0)
    return verbal(words, shape).replace(/^(\S+ \S+) the (\S+)/, '$1 $2');
  const isVerb = isThirdPerson(first, rest[0]);
  if (isVerb && shape === 'number' && rest.length === 1 && isPluralNoun(last))
    return `{subject} ${first} {object} ${last}`;
  if (isVerb && shape !== 'number' && (shape === 'other' || endsInPreposition)) return verbal(words, shape);
  if (last === 'with' && words.length === 3 && tagsOf(first).includes('VBZ'))
    return `{subject} ${first} ${predicative(rest.slice(0, 1))} with {object}`;
  if (endsInPreposition) return guessFromPreposition(words, shape);
  if (isParticiple(last) && !canBe(last, 'noun')) return guessFromParticiple(words, shape);
  // "located in country": a phrase that ends in its object's kind.
  const joins = (word: string): boolean => isPreposition(word) || /^(or|next)$/.test(word);
  const preposition = words.findIndex((word, i) => isPreposition(word) && !joins(words[i + 1] ?? ''));
  if (
    preposition >= 0 &&
    words.slice(Number(isParticiple(first) || isAdjective(first)), preposition).every(joins) &&
    words[preposition] !== 'of'
  ) {
    const phrase = guessFromPreposition(words.slice(0, preposition + 1), 'other');
    return phrase?.replace(
      '{object}',
      `the ${words
        .slice(preposition + 1)
        .join(' ')
        .replace(/^(the|an?) /, '')} {object}`,
    );
  }
  const head = headOf(words.join(' '));
  // "mild", "declare" and "not" are no nouns.
  const isNoNoun =
    (isAdjective(head) || /^(VBP?|RB|CC|DT|WRB)$/.test(tagsOf(head)[0] ?? '')) && !canBe(head, 'noun');
  return isNoNoun ? undefined : possessive(words.join(' '), shape);
}

/** Whether a label of one word may be a verb or a plural noun. */
export function isVerbOrNoun(label: string): boolean {
  return english.loneVerbs.includes(label);
}

/** A wording from the shape of a predicate's label. */
export function guess(label: string, shape: ValueShape): Guess {
  if (shape === 'namesake') return { wording: possessive(label, 'other'), sure: true };
  // Of alternatives such as "director / manager", only both together are sure to be true.
  const words = label
    .replace(/[{}]/g, '')
    .replace(/^(?:has )?(?:num|nb|nr) (?:of )?(?=.*s$)/, 'number of ')
    .replace(/(?<=\S) no\.$/i, ' number')
    // These words stand for the subject, which the sentence names.
    .replace(/^(?:subject|this \S+) (?=(?:is|has) \S)|(?<=\S) (?:of|for) this \p{Ll}+$/u, '')
    .replace(/^alt (?=label|name|title)/, 'alternative ')
    .replace(/(?<=^|^has )\p{Ll}+(?= )/u, (word) => CLIPPINGS.get(word) ?? word)
    .replace(/(?<=\p{Ll})\s*\/\s*(?=\p{Ll})/gu, ' or ')
    .replace(/\b\p{Ll}{6,}\b/gu, (word) => asCompound(word) ?? word)
    .trim()
    .split(/\s+/)
    .map((word) => (isAcronym(word) ? word.toUpperCase() : word));
  const wording = guessWording(
    words.map((word, i) =>
      i === 0 && /^\p{Lu}\p{Ll}+$/u.test(word) && (words.length === 1 || isPreposition(words.at(-1)))
        ? word.toLowerCase()
        : word,
    ),
    shape,
  );
  if (wording) return { wording, sure: true };
  const isValue = english.takingFlags.includes(words.at(-1) ?? '');
  if (shape === 'flag' && isValue) return { wording: possessive(words.join(' '), shape), sure: true };
  return { wording: shape === 'flag' ? setting(label) : plainest(label), sure: false };
}

/** True of any flag, or of `both` truth values. */
export function setting(label: string, both = false): string {
  return `{subject} has “${label.replace(/[{}]/g, '').trim()}” set to ${both ? 'both ' : ''}{object}`;
}

/** True of any triple. */
export function plainest(label: string): string {
  return `{subject}'s “${label.replace(/[{}]/g, '').trim()}” value is {object}`;
}

export function guessTopic(label: string): Topic {
  const last = label.toLowerCase().split(' ').at(-1) ?? '';
  return (Object.entries(english.topicWords).find(([, words]) => words.includes(last))?.[0] ??
    'features') as Topic;
}
