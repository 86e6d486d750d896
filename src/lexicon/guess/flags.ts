// Labels of true-or-false values. Each wording is for `true`, and must stay right when its verb is denied.
import { canBe, isAdjective, isPluralNoun } from '../../content/words/word-classes';
import { isParticiple, isPreposition } from '../frame';
import {
  auxiliaryFor,
  indefinite,
  isAdverb,
  isNounPhrase,
  isParticle,
  isThirdPerson,
  lastPart,
  mayBeParticiple,
  predicative,
  readsAsAdjective,
  type Words,
} from './phrases';
import lists from './words.json';

/** "bikes allowed", "logging enabled": a noun and what holds of it. */
function guessFromState(noun: string, state: string): string | undefined {
  const some = /(ing|ion|ment|ance|ence|al)$/.test(noun) ? noun : indefinite(noun);
  if (/^(required|needed)$/.test(state)) return `{subject} requires ${some}`;
  if (/^(allowed|permitted)$/.test(state)) return `{subject} allows ${noun}`;
  if (state === 'supported') return `{subject} supports ${noun}`;
  if (/^(attached|available)$/.test(state)) return `{subject} has ${some} ${state}`;
  return lists.switchStates.includes(state) ? `{subject} has ${noun} ${state}` : undefined;
}

/** "eligible for rehire", "publicly traded", "in liquidation": what can follow "is" as it stands. */
function guessFromDescription(words: Words): string | undefined {
  const [first = '', second] = isAdverb(words[0]) && words.length > 1 ? words.slice(1) : words;
  const label = words.join(' ');
  if (/^(in|on|under)$/.test(first)) return words.length === 2 ? `{subject} is ${label}` : undefined;
  if (second !== undefined && !isParticle(second)) return undefined;
  if (second && lists.activeParticiples.includes(first)) return `{subject} ${label}`;
  const isDescription =
    readsAsAdjective(first) ||
    isParticiple(lastPart(first)) ||
    (second
      ? mayBeParticiple(first)
      : canBe(first, 'adjective') || (mayBeParticiple(first) && /ed$/.test(first)));
  return isDescription
    ? `{subject} ${second ? auxiliaryFor(first, second, 'flag') : 'is'} ${label}`
    : undefined;
}

/** "active" for "active flag". In "has flag" and "show indicator" the word is meant. */
function withoutSuffix(words: Words): Words {
  const [first = '', before = '', last = ''] = [words[0], words.at(-2), words.at(-1)];
  const describes = readsAsAdjective(before) || mayBeParticiple(before);
  return lists.flagSuffixes.includes(last) && describes && first !== 'has' ? words.slice(0, -1) : words;
}

export function guessFlag(all: Words): string | undefined {
  const words = withoutSuffix(all);
  const [first = '', ...rest] = words;
  const last = words.at(-1) ?? '';
  // Denying a denial, as for "has no children" set to false, would be hard to read.
  if (words.some((word) => /^(no|not|non|never|without)(-|$)/.test(word))) return undefined;
  const object = isPreposition(last) && !/^(on|in|over)$/.test(last) ? ' something' : '';
  const isAsked = /^(is|was|are|has)$/.test(first);
  const noun = words.slice(Number(isAsked), -1);
  const state =
    isNounPhrase(noun) &&
    (isAsked || !isThirdPerson(first, rest[0])) &&
    first !== 'was' &&
    guessFromState(noun.join(' '), last);
  if (state) return state;
  if (/^(is|was)$/.test(first) && rest.length > 0)
    return `{subject} ${first} ${lists.flagStates.includes(last) ? rest.join(' ') : predicative(rest)}${object}`;
  if (/^(has|had)$/.test(first) && rest.length > 0) {
    const isBare = isPluralNoun(rest.join(' ')) || rest[0] === 'been';
    return `{subject} ${first} ${isBare ? rest.join(' ') : predicative(rest)}${object}`;
  }
  if ((/^(can|must|may|should)$/.test(first) && rest.length > 0) || isThirdPerson(first, rest[0]))
    return `{subject} ${words.join(' ')}${object}`;
  if (words.length === 2 && /^(presumed|considered|deemed|normally)$/.test(first))
    return `{subject} is ${words.join(' ')}`;
  if (words.length === 2 && lists.compoundEndings.includes(last)) return `{subject} is ${words.join('-')}`;
  if (rest.length > 0 && lists.settingVerbs.includes(first) && !mayBeParticiple(last) && !isParticle(rest[0]))
    return `{subject} is set to ${words.join(' ')}`;
  const described = object ? undefined : guessFromDescription(words);
  const endsInState =
    rest.length > 0 &&
    ((isAdjective(last) && !canBe(last, 'noun')) || (isParticiple(last) && !canBe(last, 'noun')));
  return described ?? (endsInState ? `{subject} is marked as “${words.join(' ')}”` : undefined);
}
