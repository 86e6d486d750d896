import type { Entity } from '../content/fact';
import names from '../content/names/given-names.json';
import { tagsOf } from '../content/words/word-classes';

const GIVEN = new Set(names.given);
const NAME = /^\p{Lu}\p{Ll}+(?:[-']?\p{Lu}\p{Ll}+)?$/u;

/** Whether a name starts as a person's does. */
export function hasGivenName(name: string): boolean {
  const [first = '', second] = name.split(' ');
  return GIVEN.has(first) && second !== undefined;
}

/**
 * The family name that a triple gives. Else the last word of a person's name, but not where that is likely to be the
 * wrong word, as in "Mao Zedong", "Gabriel García Márquez" or "Ice Cube".
 */
export function familyNameOf({ shortName, person, kind, text }: Entity): string | undefined {
  if (shortName !== undefined || !person || kind !== 'name') return shortName;
  const [first = '', ...middle] = text.split(' ');
  const last = middle.pop() ?? '';
  const isGiven =
    GIVEN.has(first) ||
    (NAME.test(first) && !names.notGiven.includes(first) && tagsOf(first.toLowerCase()).length === 0);
  const isPlain = isGiven && middle.every((word) => GIVEN.has(word) || /^\p{Lu}\.$/u.test(word));
  // "See died" would be read as an order.
  const isVerb = /^(VB|MD|IN)/.test(tagsOf(last.toLowerCase())[0] ?? '');
  return isPlain && NAME.test(last) && !isVerb ? last : undefined;
}
