// What a fact's subject and values are, as far as the choice of its wording depends on it.
import type { Entity } from '../content/fact';
import type { Property, Value } from '../content/meaning';
import { isLanguageName } from '../content/names/iri-names';
import { rememberedFor } from '../remembered';
import { kindsOfValue } from '../lexicon/lexicon';
import { kindsOfNoun } from '../lexicon/noun-verbs';
import { isCountable, isCountry, shapeOf } from './entities';

/** A longer value is a remark, which reads badly after a verb. */
const LONGEST_NAME = 80;

/** The kinds that a number is of by its unit. */
const MEASURES = ['distance', 'duration', 'weight'];

/** Without a class of its own, a subject is taken to be of its property's domain. */
export function kindsOfSubject(subject: Entity | undefined, { domain = [] }: Property): string[] {
  if (subject?.person) return ['person'];
  const nouns = subject?.noun ? [subject.noun] : (subject?.classes ?? (domain.length === 1 ? domain : []));
  const kinds = nouns.flatMap(kindsOfNoun);
  // The superclasses tell only where the class itself does not: to schema.org, software is a creative work.
  return [
    ...(kinds.length > 0 ? kinds : (subject?.classes ?? []).flatMap(kindsOfNoun)),
    ...(subject?.sort ? [subject.sort] : []),
  ];
}

const kindsOfEntity = rememberedFor((entity: Entity): readonly string[] => {
  const { text, kind, unit, noun, person, sort, quoted } = entity;
  const shape = shapeOf(entity, false);
  const byNoun = kindsOfNoun(noun ?? '');
  const isNamed =
    /^(name|text)$/.test(kind) &&
    /^(other|demonym)$/.test(shape) &&
    !unit &&
    !entity.placeholder &&
    text.length <= LONGEST_NAME;
  const isFullName = !noun && !quoted && /^\p{Lu}\S*( \p{Lu}\S*)+$/u.test(text);
  const tests = {
    noun: /^[\p{Ll}\d][^\p{Lu}]*$/u.test(text) && isCountable(text),
    named: isNamed,
    agent:
      isNamed &&
      (person === true || sort === 'organization' || byNoun.includes('organization') || isFullName),
    area: isNamed && (isCountry(text) || byNoun.includes('area')),
    language: isLanguageName(text),
  };
  return [
    ...kindsOfValue(text).filter((one) => !quoted || !/^(condition|format)$/.test(one)),
    ...(unit ? kindsOfValue(`${text} ${unit}`).filter((one) => MEASURES.includes(one)) : []),
    isCountry(text) ? 'country' : shape,
    ...Object.entries(tests).flatMap(([name, holds]) => (holds ? name : [])),
  ];
});

/** The kinds that all of some values are of. */
export function kindsOfValues(items: readonly Value[]): string[] {
  const [first = [], ...more] = items.map((item) =>
    item.is === 'entity' && !item.entity.statement ? kindsOfEntity(item.entity) : [],
  );
  // Nothing "weighs 5 kg and 6 kg".
  return first.filter((kind) =>
    more.every((own) => own.includes(kind) && ![...MEASURES, 'number'].includes(kind)),
  );
}
