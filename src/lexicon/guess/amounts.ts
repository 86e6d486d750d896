// Labels of numbers: those that name a unit, and those that count something.
import type { Measure } from '../../content/meaning';
import { canBe, headOf, isPluralNoun, isTechnicalWord } from '../../content/words/word-classes';
import { isFunctionWord, wordsOf } from '../../content/words/words';
import { pluralOf } from '../../grammar/morphology/noun';
import { isPreposition } from '../frame';
import { isNounPhrase, isThirdPerson, mayBeParticiple, type Words } from './phrases';
import units from './units.json';
import lists from './words.json';

interface Unit {
  /** A symbol, or a singular noun. */
  text: string;
  /** The nouns after which a label's word is this unit: "m" after "height". Undefined where it can be nothing else. */
  quantities?: string[];
}

const UNITS = new Map(
  units.flatMap(({ quantities, afterQuantity, afterAnyNoun }) => [
    ...Object.entries<string | undefined>(afterQuantity).map(([word, text = '']): [string, Unit] => [
      word,
      { text, quantities },
    ]),
    ...Object.entries<string | undefined>(afterAnyNoun).map(([word, text = '']): [string, Unit] => [
      word,
      { text },
    ]),
  ]),
);

/** Words that change the unit after them, or the number: "nautical miles", "million USD". */
const SCALES =
  /\b(thousands?|millions?|billions?|k|m|bn|mn|kilo|milli|centi|mega|giga|micro|sq|square|cubic|metric|nautical|fluid|log|per|business|working)\b/i;

/** "net weight" and "kg" for "net weight kg", "net weight in kg" or "net weight (kg)". */
export function measureOf(words: Words): Measure | undefined {
  const label = words
    .join(' ')
    .replace(/^has /, '')
    .replace(/\bk (wh?|va?|hz|pa)$/i, 'k$1')
    .replace(/\b(k?m) ([23])$/i, '$1$2');
  const [, phrase = '', divisor] =
    /^(.+?)( per \S+)?$/.exec(label.replace(/ [([](?:in )?([^()[\]]+)[)\]]$/, ' in $1')) ?? [];
  const all = phrase.split(' ');
  const length = [2, 1].find((count) => UNITS.has(all.slice(-count).join(' ').toLowerCase())) ?? 0;
  const written = all.slice(-length).join(' ');
  const unit = length > 0 ? UNITS.get(written.toLowerCase()) : undefined;
  const isMarked = all.at(-length - 1) === 'in';
  const before = all.slice(0, isMarked ? -length - 1 : -length);
  const noun = before.join(' ').replace(/\btemp$/, 'temperature');
  if (!unit || !isNounPhrase(before) || SCALES.test(noun) || UNITS.has(before.at(-1) ?? '')) return undefined;
  // "orders in days" and "offices in GB" measure nothing, and "total hours" counts hours.
  const isOfQuantity = unit.quantities?.includes(before.at(-1)?.toLowerCase() ?? '') ?? !isPluralNoun(noun);
  const isSpelledOut = isMarked && written.length > 3 && !isPluralNoun(noun);
  if (
    (!isOfQuantity && !isSpelledOut) ||
    (!unit.quantities && before.every((word) => lists.statistics.includes(word)))
  )
    return undefined;
  if (isThirdPerson(before[0] ?? '', before[1])) return undefined;
  return { noun, unit: unit.text + (divisor ?? '') };
}

/** "CPU cores" for "CPU core count" and "number of CPU cores". */
function countedIn(label: string): string | undefined {
  const plural = /^(?:total )?number of (.+)$/.exec(label)?.[1];
  if (plural)
    return (isPluralNoun(plural) || /[^siu]s$/.test(headOf(plural))) && !/\b(of|or|times)\b/.test(plural)
      ? plural
      : undefined;
  const noun = /^(?:total )?(.+) count$/.exec(label)?.[1];
  const words = noun?.split(' ') ?? [];
  const last = words.at(-1) ?? '';
  if (!noun || words.some(isPreposition) || lists.statistics.includes(words[0] ?? '')) return undefined;
  if (isPluralNoun(noun)) return noun;
  const isCountable =
    (canBe(last, 'noun') || isTechnicalWord(last) || /^\p{Lu}{2,}$/u.test(last)) &&
    !mayBeParticiple(last) &&
    ![lists.measuredCounts, lists.uncounted, lists.statistics].some((list) => list.includes(last));
  return isCountable && pluralOf(noun) !== noun && !/ing$/.test(last) ? pluralOf(noun) : undefined;
}

/** "has 4 sails", for a number under a label that counts. */
export function guessCount(words: Words): string | undefined {
  const label = words.join(' ').replace(/^has /, '');
  const counted = countedIn(label);
  if (counted) return `{subject} has {object} ${counted}`;
  const [first = '', ...rest] = label.split(' ');
  if (
    /^percent(age)?$/.test(first) &&
    rest.length === 1 &&
    (rest[0] === 'complete' || mayBeParticiple(rest[0]))
  )
    return `{subject} is {object} percent ${rest.join(' ')}`;
  const noun = label.replace(/ per .*/, '');
  const head = headOf(noun);
  const isCount =
    isPluralNoun(noun) &&
    // In "length words" and "repeated every months" the plural is a unit.
    !wordsOf(noun.slice(0, noun.toLowerCase().indexOf(head))).some(
      (word, i, all) =>
        isFunctionWord(word) ||
        isPreposition(word) ||
        (i === all.length - 1 && /^(length|height|width|size)$/.test(word)),
    ) &&
    isNounPhrase([first, ...rest]) &&
    !mayBeParticiple(rest.at(-1)) &&
    !lists.pluralNouns.includes(head) &&
    !lists.amountsOfMoney.includes(head);
  if (!isCount || (rest.length > 0 && first !== head && isThirdPerson(first, rest[0]))) return undefined;
  if (first === 'total' && rest.length > 0) return `{subject} has a total of {object} ${rest.join(' ')}`;
  if (lists.statistics.includes(first)) return `{subject}'s ${first} number of ${rest.join(' ')} is {object}`;
  return /\b(to|since|until|before|after)\b/.test(label) ? undefined : `{subject} has {object} ${label}`;
}
