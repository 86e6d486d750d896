// Labels that have a preposition or a participle and no verb of their own: "managed by", "member of", "units sold".
import { canBe, isAdjective, isPluralNoun, namesPeople, tagsOf } from '../../content/words/word-classes';
import { inflectVerb } from '../../grammar/morphology/verb';
import { isParticiple, isPreposition } from '../frame';
import {
  auxiliaryFor,
  indefinite,
  isAdverb,
  isNounPhrase,
  isParticle,
  lastPart,
  mayBeParticiple,
  possessive,
  predicative,
  readsAsAdjective,
  verbal,
  type ValueShape,
  type Words,
} from './phrases';
import lists from './words.json';

/** "managed by", "last seen at", "traced back to", "paid tribute to". */
function guessFromOpeningParticiple(words: Words, shape: ValueShape): string | undefined {
  const [participle = '', ...rest] = isAdverb(words[0]) ? words.slice(1) : words;
  const [next = '', preposition = ''] = [rest[0], rest.at(-1)];
  if (!isParticle(next) && !isAdverb(next)) {
    const hasObject =
      lists.actingPasts.includes(words[0] ?? '') &&
      !/^(by|of|for)$/.test(preposition) &&
      !mayBeParticiple(next);
    return hasObject ? verbal(words, shape) : undefined;
  }
  if (!rest.includes('by') && lists.activeParticiples.includes(participle))
    return participle === words[0] ? verbal(words, shape) : undefined;
  // "set of" and "cut in" are nouns.
  if (!mayBeParticiple(participle) || (!isParticiple(lastPart(participle)) && next === 'of'))
    return undefined;
  return verbal([auxiliaryFor(participle, preposition, shape), ...words], shape);
}

/** "permit granted on", "filter last replaced by": something of the subject's, and what was done to it. */
function guessFromOwnedPassive(words: Words, shape: ValueShape): string | undefined {
  const at = words.findLastIndex((word, i) => isParticiple(word) && words.slice(i + 1).every(isParticle));
  const start = isAdverb(words[at - 1]) ? at - 1 : at;
  const [noun, passive] = [words.slice(0, start), words.slice(start)];
  const preposition = words.at(-1) ?? '';
  if (start < 1 || !isNounPhrase(noun) || noun.some(isPreposition) || isAdjective(noun.at(-1) ?? ''))
    return undefined;
  // In "city born in", "user created by" and "books written by", the noun may be the object's.
  const isOwned =
    shape === 'date'
      ? /^(on|at|in)$/.test(preposition) && !/^(date|year|time|day)$/.test(noun.at(-1) ?? '')
      : preposition === 'by' && lists.ownedNouns.includes(noun.at(-1) ?? '');
  if (!isOwned || lists.activeParticiples.includes(words[at] ?? '')) return undefined;
  const auxiliary = auxiliaryFor(words[at] ?? '', preposition, shape);
  const verb = isPluralNoun(noun.join(' ')) ? (auxiliary === 'is' ? 'are' : 'were') : auxiliary;
  return verbal([verb, ...passive], shape).replace('{subject}', `{subject}'s ${noun.join(' ')}`);
}

/** For a label that ends in a preposition. */
export function guessFromPreposition(words: Words, shape: ValueShape): string | undefined {
  const [first = '', second] = words;
  const preposition = words.at(-1) ?? '';
  const head = words[words.findIndex((word, i) => i > 0 && isParticle(word)) - 1] ?? '';
  if (words.length === 1 && lists.looseRelations.includes(first)) return undefined;
  if (words.some((word) => word.endsWith(','))) return undefined;
  if (isPreposition(first) || (/ly$/.test(first) && isAdverb(first) && words.length === 2))
    return verbal(['is', ...words], 'other');
  const passive = guessFromOpeningParticiple(words, shape) ?? guessFromOwnedPassive(words, shape);
  if (passive) return passive;
  if (
    tagsOf(first)[0]?.match(/^VBP?$/) &&
    isPreposition(second) &&
    !(second === 'of' && canBe(first, 'noun'))
  )
    return verbal([inflectVerb(first, 'third'), ...words.slice(1)], shape);
  if (
    head !== first &&
    isParticiple(head) &&
    (preposition !== 'of' || !canBe(head, 'noun')) &&
    !isAdjective(first)
  )
    return undefined;
  // "tested positive for" and "records proceedings of" open with a verb.
  if (
    head !== first &&
    ((isParticiple(first) && isAdjective(head)) || (/s$/.test(first) && isPluralNoun(head)))
  )
    return undefined;
  const noun = words.slice(0, -1).join(' ');
  const describesSubject =
    readsAsAdjective(head) ||
    (preposition === 'to' && canBe(head, 'adjective')) ||
    (preposition === 'within' && words.length === 2 && !isPluralNoun(head)) ||
    (preposition === 'in' && namesPeople(head) === 'always');
  if (describesSubject || /ing$/.test(first) || preposition === 'of' || first === 'same') {
    return `{subject} is ${preposition === 'to' && words.length === 2 ? words.join(' ') : predicative(words)} {object}`;
  }
  // With "for" or "in", the noun may be what the subject is or what it has.
  const isOwned =
    /^(by|at|with|on)$/.test(preposition) &&
    words.filter(isParticle).length === 1 &&
    canBe(head.replace(/s$/, ''), 'noun') &&
    !words.some(isParticiple);
  return isOwned
    ? `{subject} has ${preposition === 'by' ? noun : indefinite(noun)} ${preposition} {object}`
    : undefined;
}

/** "located in country": a phrase that ends in its object's kind. */
export function guessFromInnerPreposition(words: Words, shape: ValueShape): string | undefined {
  const joins = (word = ''): boolean => isPreposition(word) || /^(or|next)$/.test(word);
  const at = words.findIndex((word, i) => isPreposition(word) && !joins(words[i + 1]));
  const start = Number(isAdverb(words[0]) && isParticiple(words[1]));
  const first = words[start] ?? '';
  const isDescription =
    isParticiple(lastPart(first)) ||
    isAdjective(first) ||
    lists.activeParticiples.includes(first) ||
    (mayBeParticiple(first) && words[at] === 'by');
  if (
    at < 0 ||
    words[at] === 'of' ||
    words[at] === 'per' ||
    !words.slice(start + Number(isDescription), at).every(joins)
  )
    return undefined;
  const rest = words.slice(at + 1);
  const namesTime = shape === 'date' && /^(date|time|year)$/.test(rest.join(' '));
  const opening = guessFromPreposition(words.slice(0, at + 1), namesTime ? 'date' : 'other');
  if (!opening || namesTime) return opening;
  // "on time rate" and "in stock quantity" are nouns.
  if (at === 0 && shape === 'number') return possessive(`${first}-${rest.join(' ')}`, shape);
  // "body of water" is one noun.
  if (rest.includes('of'))
    return opening.replace('{object}', `the ${rest.join(' ').replace(/^(the|an?) /, '')} {object}`);
  return verbal([...opening.split(/\s+/).slice(1, -1), ...rest], 'other');
}

/** "railway line served", "units sold": a noun with its participle. Alone, a participle seldom shows who did it to whom. */
export function guessFromClosingParticiple(words: Words, shape: ValueShape): string | undefined {
  const label = words.join(' ');
  if (label.startsWith('number of ')) return possessive(label, 'other');
  if (words.length === 1 || /^(first|last|date)$/.test(words[0] ?? '')) return undefined;
  const noun = words.slice(0, -1).findLast((word) => !/ly$/.test(word) || canBe(word, 'noun')) ?? '';
  if (shape === 'date') return canBe(noun, 'noun') ? possessive(`“${label}” date`, shape) : undefined;
  const at = words.indexOf(noun);
  if (isPluralNoun(noun) && !words.some(isPreposition)) {
    if (shape === 'number')
      return lists.amountsOfMoney.includes(noun)
        ? `{subject}'s ${label} are {object}`
        : `{subject}'s number of ${label} is {object}`;
    return `{subject}'s ${[...words.slice(at + 1), ...words.slice(0, at + 1)].join(' ')} include {object}`;
  }
  return canBe(noun, 'noun') ? possessive(label, shape) : undefined;
}
