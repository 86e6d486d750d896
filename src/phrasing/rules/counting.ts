import type { Bounds } from '../../content/meaning';
import { headOf } from '../../content/words/word-classes';
import type { NounPhrase } from '../../grammar';
import { classNoun } from '../entities';
import { followed, noun, words, type Part } from '../parts';
import { isMassNoun } from '../wordings';
import lists from './words.json';

export type Determiner = Omit<NounPhrase, 'cat'>;

export const A: Determiner = { definite: false };
export const PLURAL: Determiner = { number: 'plural' };

const COUNTERS = new Map(Object.entries(lists.counters));

/** "at least one", "exactly two", "between 2 and 20". */
export function counting({ min, max }: Bounds): Determiner {
  const count = (value: number): Part => ({
    cat: 'number',
    value,
    format: value <= 10 ? 'words' : 'grouped',
  });
  if (max === undefined)
    return min
      ? { predeterminer: 'at least', quantifier: count(min) }
      : { predeterminer: 'zero or more', ...PLURAL };
  if (!min) return max === 0 ? { determiner: 'no' } : { predeterminer: 'at most', quantifier: count(max) };
  if (min === max) return { predeterminer: 'exactly', quantifier: count(max) };
  const before =
    min > max
      ? followed(words('at least'), count(min), words('and at most'))
      : max === min + 1
        ? followed(count(min), words('or'))
        : followed(words('between'), count(min), words('and'));
  return { predeterminer: before, quantifier: count(max) };
}

export function isPlural({ number, quantifier }: Determiner): boolean {
  return (
    number === 'plural' ||
    (typeof quantifier === 'object' && quantifier.cat === 'number' && quantifier.value !== 1)
  );
}

/** "piece" for "evidence": the word by which a mass noun is counted. */
export function counterOf(name: string): string | undefined {
  const head = headOf(name);
  return name.toLowerCase().endsWith(head)
    ? (COUNTERS.get(head) ?? (isMassNoun(name) ? 'piece' : undefined))
    : undefined;
}

/** A noun with a determiner that may count it: "two toppings", "two pieces of evidence", "no evidence". */
export function countedNoun(name: string, determiner: Determiner): Part {
  const counter = counterOf(name);
  if (!counter) return noun(name, determiner);
  const isUncounted =
    determiner.determiner === 'no' || determiner.determiner === 'any' || determiner.predeterminer === 'only';
  return isUncounted
    ? noun(name, { ...determiner, number: 'singular' })
    : noun(`${counter} of ${name}`, determiner);
}

/** The same for a class, whose name may be no noun at all. */
export function countedClass(name: string, determiner: Determiner): Part {
  const counter = counterOf(name);
  return counter ? noun(`${counter} of ${name}`, determiner) : classNoun(name, determiner);
}

/** "as a topping", "as toppings", "as evidence". */
export function inRole(name: string, plural: boolean): Part {
  return { cat: 'pp', prep: 'as', np: noun(name, counterOf(name) ? {} : plural ? PLURAL : A) };
}
