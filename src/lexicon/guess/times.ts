// Labels of dates and times.
import { canBe } from '../../content/words/word-classes';
import { isParticiple } from '../frame';
import {
  isAdverb,
  isNounPhrase,
  isParticle,
  isThirdPerson,
  mayBeParticiple,
  possessive,
  predicative,
  type Words,
} from './phrases';
import lists from './words.json';

const EVENTS = new Map(Object.entries(lists.eventsOfParticiples));
const DATES_OF_VERBS = new Map(Object.entries(lists.datesOfVerbs));

const TIME_NOUN = /^(date|time|timestamp|year|when)$/;

/** "start time" for "start date time". */
export function withPlainTime(words: Words): Words {
  return words
    .join(' ')
    .replace(/^date ?time$/, 'date and time')
    .replace(/\bdate ?time\b/, 'time')
    .split(' ');
}

/** "was last audited on", for "last audited". */
function happened(words: Words): string | undefined {
  const [participle = '', ...more] = isAdverb(words[0]) ? words.slice(1) : words;
  if (!mayBeParticiple(participle) || !more.every(isParticle)) return undefined;
  return `{subject} ${lists.activeParticiples.includes(participle) && !lists.activeOrPassive.includes(participle) ? '' : 'was '}${words.join(' ')} on {object}`;
}

/** "member since", "deprecated since". */
function guessFromSince(words: Words): string | undefined {
  const [first = '', ...rest] = words[0] === 'is' ? words.slice(1) : words;
  if (rest.at(-1) !== 'since' || /^(has|was)$/.test(first) || isThirdPerson(first, rest[0])) return undefined;
  const isState = rest.length === 1 || /^(in|on|under)$/.test(first);
  // An "owner since" may be how long the subject has had its owner.
  const isRole = /^(member|customer|client|employee|resident|user)$/.test(first);
  const state = predicative([first, ...rest.slice(0, -1)]);
  return isState && (isRole || !/^(an?|the) /.test(state))
    ? `{subject} has been ${state} since {object}`
    : undefined;
}

export function guessTime(all: Words): string | undefined {
  const words = all[0] === 'has' && TIME_NOUN.test(all.at(-1) ?? '') ? all.slice(1) : all;
  const [first = '', last = ''] = [words[0], words.at(-1)];
  // The "date depicted" is the date that a picture shows, and an "expected date" is no day of expecting.
  if (TIME_NOUN.test(first) && lists.stateParticiples.includes(last))
    return possessive(words.join(' '), 'date');
  const isEvent = (word = ''): boolean =>
    lists.datedParticiples.includes(word) ||
    (lists.eventParticiples.includes(word) && !lists.dateAdjectives.includes(word));
  if (TIME_NOUN.test(last) && words.length > 1)
    return isEvent(words.at(-2)) || first === 'last' ? happened(words.slice(0, -1)) : undefined;
  if (TIME_NOUN.test(first) && /^(due|expected|planned|scheduled|required|needed)$/.test(last))
    return words.length === 2 ? possessive(`${last} ${first}`, 'date') : undefined;
  const bare = words.slice(Number(TIME_NOUN.test(first)), /^(on|at|in)$/.test(last) ? -1 : undefined);
  const verb = bare.at(-1) ?? '';
  const noun = bare.slice(0, -1);
  const date = DATES_OF_VERBS.get(verb);
  if (date && noun.length === 0) return `{subject} ${verb} on {object}`;
  if (date && isNounPhrase(noun)) return possessive(`${noun.join(' ')} ${date} date`, 'date');
  if (verb === 'due')
    return noun.length === 0
      ? '{subject} is due on {object}'
      : isNounPhrase(noun)
        ? possessive(`${noun.join(' ')} due date`, 'date')
        : undefined;
  if (/^(on|at|in)$/.test(last) || !isParticiple(verb) || canBe(verb, 'noun')) return guessFromSince(words);
  const event = EVENTS.get(verb);
  const order = isAdverb(noun.at(-1)) ? [...noun.slice(-1), ...noun.slice(0, -1)] : noun;
  return (
    happened(bare) ??
    (event && noun.length <= 2 && canBe(noun[0] ?? '', 'noun')
      ? possessive(`${order.join(' ')} ${event} date`, 'date')
      : undefined)
  );
}
