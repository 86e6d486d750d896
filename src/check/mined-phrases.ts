import type { Said } from './patterns';

/** The keys of the phrases that the training texts use for each predicate, by its label in lower case. */
export type PhrasesFile = Partial<Record<string, string[]>>;

/** ">is in:bear" for "was born in". It starts with "<" where the fact's object is the sentence's subject. */
export function phraseKey(
  { roots, spare, possessive, stative, preposition }: Said,
  isBackward: boolean,
): string {
  const form = possessive ? 'has' : `${stative === false ? 'does' : 'is'} ${preposition ?? ''}`.trim();
  const own = new Set(roots.filter((root) => !spare.includes(root)));
  return `${isBackward ? '<' : '>'}${form}:${[...own].sort().join(' ')}`;
}
