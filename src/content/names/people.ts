import { remembered } from '../../remembered';
import type { Gender } from '../fact';
import people from './people.json';
import givenNames from './given-names.json';
import { canBe, headOf, isPluralNoun, isTechnicalWord, namesPeople, tagsOf } from '../words/word-classes';

const GIVEN_NAMES = new Set(givenNames.given);

/** Whether only a person can be the subject of this predicate. */
export const impliesPerson = remembered((predicate: string): boolean =>
  people.subjectOf.includes(predicate.toLowerCase().replace(/^has /, '')),
);

/** What else a predicate shows its subject to be: something with a position, something that is made, a body, or just no person. */
export const impliedSort = remembered(
  (predicate: string): 'place' | 'product' | 'organization' | 'thing' | undefined => {
    const words = predicate.toLowerCase().replace(/^has | in (metres|feet)$/g, '');
    if (people.placeSubjectOf.includes(words)) return 'place';
    if (people.organizationSubjectOf.includes(words)) return 'organization';
    return people.productSubjectOf.includes(words)
      ? 'product'
      : people.notSubjectOf.includes(words)
        ? 'thing'
        : undefined;
  },
);

/** Whether a predicate is said of what is sold. */
export const impliesMerchandise = remembered((predicate: string): boolean =>
  people.merchandiseSubjectOf.includes(predicate.toLowerCase().replace(/^has /, '')),
);

/** Whether a name says that it is a place's: "Ampara Hospital", "University of York". */
export function namesPlace(name: string): boolean {
  return people.placeNameEndings.some(
    (word) => name.endsWith(` ${word}`) || ` ${name}`.includes(` ${word} of `),
  );
}

/** Whether a name is made of common words, none of them for people: "Data Service 1", "water supply", but not "Mark Price". */
export function namesNoPerson(name: string): boolean {
  const words = name.split(/[ -]+/).filter((word) => /^\p{L}\p{Ll}+$/u.test(word) || /^\p{Ll}/u.test(word));
  const isCommon = (word: string): boolean =>
    (tagsOf(word.toLowerCase()).length > 0 || isTechnicalWord(word.toLowerCase())) && !GIVEN_NAMES.has(word);
  const last = words.at(-1)?.toLowerCase() ?? '';
  const isThing =
    (canBe(last, 'noun') || isTechnicalWord(last) || isPluralNoun(last)) &&
    !mayBePeople(last.replace(/(?<!s)s$/, ''));
  // A single capitalised word may be a family name, and a title may come before one.
  const isPhrase =
    /[ ]|^\p{Ll}/u.test(name) &&
    arePeople('', words[0]?.toLowerCase()) !== true &&
    !/^(Mrs?|Ms|Miss|Dr|Sir|Lady|Lord|\p{Lu})\.? /u.test(name);
  return isPhrase && isThing && words.every(isCommon);
}

/** Whether a name such as "Berg, Bo" is a person's, given a class of its bearer. */
export function isInvertedName(name: string, classIri: string, noun: string | undefined): boolean {
  const given = /, (\p{L}+)/u.exec(name)?.[1] ?? '';
  return arePeople(classIri, noun) ?? (noun !== undefined && mayBePeople(noun) && GIVEN_NAMES.has(given));
}

/** Whether no person can be the object of this predicate. */
export const impliesThing = remembered((predicate: string): boolean =>
  people.notObjectOf.includes(predicate.toLowerCase().replace(/^has /, '')),
);

/** Whether a predicate is from a vocabulary that describes documents, data or software, and no people. */
export const isOnlySaidOfThings = remembered((iri: string): boolean =>
  people.thingVocabularies.some((start) => iri.startsWith(start)),
);

export function mayBePeople(noun = ''): boolean {
  return namesPeople(noun) !== 'never' && !people.thingClasses.includes(headOf(noun));
}

/** Whether a class's members are people; undefined where some may be, as agents are. */
export function arePeople(iri: string, noun: string | undefined): boolean | undefined {
  if (people.classIris.includes(iri)) return true;
  const head = headOf(noun ?? '');
  if (people.classes.includes(head) || namesPeople(head) === 'always') return true;
  if (people.thingClasses.includes(head)) return false;
  return noun === undefined ||
    namesPeople(head) === 'sometimes' ||
    /^(thing|entity|resource|individual)$/.test(head)
    ? undefined
    : false;
}

export const givesFamilyName = remembered((predicate: string): boolean =>
  people.familyNamePredicates.includes(predicate.toLowerCase()),
);

/** The gender that a triple states, given its predicate's words and its object's text or local name. */
export function statedGender(predicate: string, value: string): Gender | undefined {
  if (!people.genderPredicates.includes(predicate.toLowerCase().replace(/^has /, ''))) return undefined;
  return (['male', 'female'] as const).find((gender) => people.genders[gender].includes(value.toLowerCase()));
}
