// A predicate's label often repeats the class of its subject, which a sentence about that subject does not need.
import { remembered } from '../../remembered';
import type { Link, Property, Value } from '../meaning';
import lists from './short-labels.json';
import { isFunctionWord, wordsOf } from '../words/words';

/** The ways in which a label may name a class, the longest first: "trouble ticket", "ticket". */
function namesOf(nouns: readonly string[]): string[] {
  return nouns
    .flatMap((noun) => wordsOf(noun).map((_, i, all) => all.slice(i).join(' ')))
    .sort((a, b) => b.length - a.length);
}

/** Whether what follows the class in a label means the same without it. */
function standsAlone(rest: string, name: string): boolean {
  const [first = '', second] = wordsOf(rest);
  if (/^(is|was|has|had)$/.test(first)) return second !== undefined;
  // A manager's "manager name" may be someone else's, a "part of" needs its noun, and a "time zone" is no zone.
  return (
    /^\p{L}{2}/u.test(first) &&
    !(lists.relationalClasses.includes(name) && /^(name|id|code|number)$/.test(first)) &&
    !isFunctionWord(first) &&
    !/^(no|nr|num|cnt|since|until|per)$/.test(first) &&
    !/^(of|for)$/.test(second ?? '') &&
    !lists.boundNouns.includes(first)
  );
}

const partsOf = remembered((label) => {
  const [, verb = '', phrase = ''] = /^((?:has|is) )?(.*)$/is.exec(label) ?? [];
  const [first = '', second] = phrase.toLowerCase().split(' ');
  return { verb, phrase, first, second };
});

/** "status" for "trouble ticket status", where `nouns` has "trouble ticket". */
function withoutClass(label: string, nouns: readonly string[]): string | undefined {
  const { verb, phrase, first, second } = partsOf(label);
  if (second === undefined) return undefined;
  const name = namesOf(nouns.filter((noun) => noun.toLowerCase().includes(first))).find((one) =>
    phrase.toLowerCase().startsWith(`${one} `),
  );
  const rest = name && phrase.slice(name.length + 1);
  if (!rest || !standsAlone(rest, name)) return undefined;
  // "is date associated with" loses its noun, but "is project member of" does not.
  return /^is/i.test(verb) && !/^\S+ed \S+$/.test(rest) ? undefined : verb + rest;
}

/** `siblings` gives the subject's properties. Where one of them has the shorter label already, the two must stay apart. */
function shortened(property: Property, nouns: readonly string[], siblings: () => Property[]): Property {
  const short = withoutClass(property.words, [...nouns, ...(property.domain ?? [])]);
  if (!short) return property;
  const bare = (label = ''): string => label.toLowerCase().replace(/^(has|is) /, '');
  const isTaken = siblings().some(
    ({ words, domain = [] }) =>
      words !== property.words && bare(withoutClass(words, [...nouns, ...domain]) ?? words) === bare(short),
  );
  return isTaken ? property : { ...property, short };
}

function inValue(value: Value): Value {
  if (value.is === 'list') return { ...value, items: value.items.map(inValue) };
  if (value.is !== 'node') return value;
  const siblings = (): Property[] => value.links.map(({ property }) => property);
  const nouns = value.noun ? [value.noun] : [];
  return { ...value, links: value.links.map((link) => withShortLabels(link, nouns, siblings)) };
}

/** Sets `short` on a link's property, and on those inside its value. `nouns` are the classes of its subject. */
export function withShortLabels<T extends Link>(
  link: T,
  nouns: readonly string[],
  siblings: () => Property[],
): T {
  return { ...link, property: shortened(link.property, nouns, siblings), value: inValue(link.value) };
}
