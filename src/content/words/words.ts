import { remembered } from '../../remembered';
import functionWords from './function-words.json';

const FUNCTION_WORDS = new Set(functionWords);

/** Words, possessive endings and single marks. */
export function tokenise(text: string): string[] {
  return text.replace(/’/g, "'").match(/(?<=[\p{L}\p{N}.)] ?)'s\b|[\p{L}\p{N}\p{M}]+|\S/gu) ?? [];
}

/** A label's or a name's words in lower case, without marks. */
export const wordsOf = remembered((text: string): readonly string[] =>
  tokenise(text.toLowerCase()).filter((token) => /^[\p{L}\p{N}]/u.test(token)),
);

/** Words that join facts and state no relation by themselves. */
export function isFunctionWord(word: string): boolean {
  return FUNCTION_WORDS.has(word);
}

export function contentWordsOf(text: string): string[] {
  return wordsOf(text).filter((word) => !isFunctionWord(word));
}

/** Crude on purpose: "director", "directed" and "directs" should meet. */
export const stem = remembered((word: string): string => {
  const cut = word.replace(/(?<=...)(ations?|ions?|ings?|ers?|ors?|ed|ies|es|s)$/, '');
  return cut.replace(/(?<=...)(at)?[ey]?$/, '').replace(/(.)\1$/, '$1');
});

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Whether a name would look like a slip at the start of a sentence. Its own article just takes a capital there. */
export function opensInLowerCase(name: string): boolean {
  return /^(?!the |an )\p{Ll}+\b/u.test(name);
}

const ORDINAL_ENDINGS = { one: 'st', two: 'nd', few: 'rd' } as Partial<Record<string, string>>;
const ordinalRules = new Intl.PluralRules('en', { type: 'ordinal' });

/** "21st" for 21. */
export function ordinalNumber(number: number): string {
  return `${number}${ORDINAL_ENDINGS[ordinalRules.select(number)] ?? 'th'}`;
}

const ORDINALS = [
  'first',
  'second',
  'third',
  'fourth',
  'fifth',
  'sixth',
  'seventh',
  'eighth',
  'ninth',
  'tenth',
];

/** "third" for 3, and "21st" for 21. */
export function ordinal(number: number): string {
  return ORDINALS[number - 1] ?? ordinalNumber(number);
}

const SMALL_NUMBERS = 'zero one two three four five six seven eight nine'.split(' ');

/** A count as it stands in a sentence: "three", "1,200". */
export function numberText(count: number): string {
  return SMALL_NUMBERS[count] ?? count.toLocaleString('en-US');
}
