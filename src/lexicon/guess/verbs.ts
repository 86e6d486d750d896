// Labels that open with a verb: "is part of", "has owner", "can run on", "feeds".
import { canBe, headOf, isAdjective, isPluralNoun, tagsOf } from '../../content/words/word-classes';
import { singularOf } from '../../grammar/morphology/noun';
import { inflectVerb } from '../../grammar/morphology/verb';
import { isParticiple, isPreposition, lemmaOf } from '../frame';
import {
  indefinite,
  isAdverb,
  isNounPhrase,
  isParticle,
  isThirdPerson,
  possessive,
  predicative,
  verbal,
  type ValueShape,
  type Words,
} from './phrases';
import lists from './words.json';

/** "is or was part of", "affects or affected". The perfect is true of both tenses. */
function guessFromBothTenses([present = '', or, past = '', ...rest]: Words): string | undefined {
  if (or !== 'or') return undefined;
  if (present === 'has' && past === 'had' && rest.length > 0 && !rest.some(isPreposition))
    return possessive(`current or former ${rest.join(' ')}`, 'other');
  if (present === 'is' && past === 'was' && isPreposition(rest.at(-1)))
    return `{subject} has been ${predicative(rest)} {object}`;
  const lemma = lemmaOf(present, 'third');
  return lemma && lemma !== 'have' && inflectVerb(lemma, 'past') === past
    ? `{subject} has ${[inflectVerb(lemma, 'participle'), ...rest].join(' ')} {object}`
    : undefined;
}

/** Labels whose first words settle the frame, whatever follows. */
export function guessFromOpening(words: Words): string | undefined {
  const [first = '', second = '', ...more] = words;
  const label = words.join(' ');
  if (lists.transitivePasts.includes(label)) return `{subject} ${label} {object}`;
  const [, state, role] = /^((?:in|at|on) \S+) while (.+)$/.exec(label) ?? [];
  if (state) return `{subject} was ${state} with {object} as ${role}`;
  if (lists.takingTo.includes(label)) return `{subject} is ${label} to {object}`;
  if (first === 'does' && second === 'not' && more.length > 0)
    return verbal(more, 'other').replace('{subject}', '{subject} does not');
  if (/^not to be \S+ed \S+$/.test(label)) return `{subject} is ${label} {object}`;
  // "member of sports team" names the object's kind, where "head of state" names the object's role.
  if (lists.memberRoles.includes(first) && second === 'of' && more.length > 0 && label !== 'part of speech')
    return verbal(['is', ...predicative(words).split(' ')], 'other');
  // "The part of Kit is Peg" would be read the other way round, and "its feature is" as if it had no other.
  if (first === 'has' && (label === 'has part' || (more.length === 0 && lists.partNouns.includes(second))))
    return `{subject} has the ${second} {object}`;
  if (/^has \S+s (in|at|on) the \S+$/.test(label)) return verbal(words, 'other');
  if (/ly$/.test(first) && isAdverb(first) && more.length === 0 && isThirdPerson(second, undefined))
    return `{subject} ${second} {object} ${first}`;
  if (words.length > 1 && words.at(-1) === 'includes' && isNounPhrase(words.slice(0, -1)))
    return `{subject}'s ${words.join(' ')} {object}`;
  if (/ly$/.test(first) && more.length === 1 && isPreposition(more[0]) && isThirdPerson(second, more[0]))
    return verbal([second, first, ...more], 'other');
  if (
    lists.plainPasts.includes(first) &&
    first !== 'made' &&
    words.length === 2 &&
    !isParticle(second) &&
    canBe(second, 'noun')
  )
    return verbal(words, 'other');
  return guessFromBothTenses(words);
}

/** Whether a label is a clause by itself, and so has no place for the subject: "territory overlaps". */
export function isClause(words: Words): boolean {
  const [first = '', second = '', third] = words;
  const isVerb =
    lists.closingVerbs.includes(second) ||
    (tagsOf(second)[0] === 'VBZ' && !canBe(second.slice(0, -1), 'noun'));
  const last = words.at(-1) ?? '';
  const endsInVerb =
    words.length === 2
      ? isVerb
      : words.length > 2 && tagsOf(last)[0] === 'VBZ' && !canBe(singularOf(last), 'noun');
  return (
    (endsInVerb && !/^(has|is)$/.test(first) && !isThirdPerson(first, second)) ||
    words.slice(1).some((word) => /^(is|are|has|have|was|must)$/.test(word)) ||
    (/ly$/.test(first) && isAdjective(second) && isPreposition(third) && !isPreposition(last)) ||
    (/ly$/.test(first) && isAdverb(first) && isThirdPerson(second, third))
  );
}

/** For a label that ends in "than": "older than", "starts no later than". */
export function guessComparison(words: Words): string | undefined {
  const [first = ''] = words;
  const label = words.join(' ');
  if (/^(is|was|has)$/.test(first) || (words.length > 2 && lemmaOf(first, 'third')))
    return `{subject} ${label} {object}`;
  return /^(\S+er|(more|less)( \S+)?|worse) than$/.test(label) ? `{subject} is ${label} {object}` : undefined;
}

/** For a label that opens with "is" or "was". */
export function guessFromBe([verb = '', ...rest]: Words, shape: ValueShape): string | undefined {
  return rest.some(isPreposition) ? verbal([verb, ...predicative(rest).split(' ')], shape) : undefined;
}

/** For a label that opens with "has" or "had". */
export function guessFromHave(words: Words, shape: ValueShape): string | undefined {
  const [verb = '', ...rest] = words;
  const last = words.at(-1) ?? '';
  const isPerfect =
    rest[0] === 'been' ||
    (isParticiple(rest[0]) && (rest.length === 1 || (isPreposition(last) && isParticle(rest[1]))));
  if (isPerfect) return verbal(words, shape);
  const noun = rest.join(' ').replace(/^(an?|the) /, '');
  if (isPreposition(rest[0])) return `{subject} ${verb} {object} ${noun}`;
  if (isPreposition(last))
    return verbal([verb, ...indefinite(rest.slice(0, -1).join(' ')).split(' '), last], shape);
  if (isAdjective(last) && !canBe(last, 'noun') && !canBe(headOf(noun), 'noun')) return undefined;
  return possessive(noun, shape).replace(/ is /, verb === 'had' ? ' was ' : ' is ');
}

/** For a label that opens with any other verb. */
export function guessFromVerb(words: Words, shape: ValueShape): string | undefined {
  const [first = '', ...rest] = words;
  const last = words.at(-1) ?? '';
  if (/^(can|must|may|should)$/.test(first) && rest.length > 0)
    return verbal(words, shape).replace(/^(\S+ \S+) the (\S+)/, '$1 $2');
  // "steps to reproduce"
  if (
    rest[0] === 'to' &&
    rest.length === 2 &&
    canBe(last, 'verb') &&
    !canBe(last, 'noun') &&
    isPluralNoun(first)
  )
    return `{subject}'s ${words.join(' ')} are {object}`;
  const isVerb = isThirdPerson(first, rest[0]);
  if (isVerb && shape === 'number' && rest.length === 1 && isPluralNoun(last))
    return `{subject} ${first} {object} ${last}`;
  if (isVerb && shape !== 'number' && (shape === 'other' || isPreposition(last))) return verbal(words, shape);
  // "delegates authority to": a plural noun would hardly stand before another noun and its preposition.
  const hasObject =
    words.length === 3 &&
    shape === 'other' &&
    /^(to|with|from|through|into|towards?)$/.test(last) &&
    lemmaOf(first, 'third') !== undefined &&
    !lists.amountsOfMoney.includes(first) &&
    canBe(rest[0] ?? '', 'noun') &&
    !isParticiple(rest[0]) &&
    !isAdjective(rest[0] ?? '') &&
    !lists.attributeNouns.includes(rest[0] ?? '');
  if (!hasObject) return undefined;
  return verbal(
    [first, ...(last === 'with' ? indefinite(rest[0] ?? '') : (rest[0] ?? '')).split(' '), last],
    shape,
  );
}
