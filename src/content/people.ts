import type { Gender } from './fact';
import people from './people.json';

/** Whether only a person can be the subject of this predicate. */
export function impliesPerson(predicate: string): boolean {
  return people.subjectOf.includes(predicate.toLowerCase().replace(/^has /, ''));
}

export function isPersonClass(iri: string, words: string): boolean {
  return people.classIris.includes(iri) || people.classes.includes(words.toLowerCase());
}

/** The gender that a triple states, given its predicate's words and its object's text or local name. */
export function statedGender(predicate: string, value: string): Gender | undefined {
  if (!people.genderPredicates.includes(predicate.toLowerCase())) return undefined;
  return (['male', 'female'] as const).find((gender) => people.genders[gender].includes(value.toLowerCase()));
}
