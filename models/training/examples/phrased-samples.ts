import type { Random } from '../../../bench/random';
import type { Entity } from '../../../src/content/fact';
import { wordsFromIri } from '../../../src/content/iri-names';
import { entityValue, type Property } from '../../../src/content/meaning';
import type { SourcedFact } from '../../../src/content/selection';
import type { WrittenSentence } from '../../../src/content/sentence';
import { isFunctionWord } from '../../../src/content/words';
import { BUILT_IN } from '../../../src/lexicon/built-in';
import { Lexicon } from '../../../src/lexicon/lexicon';
import { OBJECT_PLACE } from '../../../src/neural/passage-input';
import { modelPhraseOf } from '../../../src/phrasing/model-phrase';
import { phrase } from '../../../src/phrasing/phrase';
import type { AlignedSample, Piece } from './alignment';
import type { SampleFact } from './sources';

const lexicon = new Lexicon();

/** A longer sentence of the grammar's is nothing to learn from. */
const MOST_FACTS_IN_A_SENTENCE = 3;

function propertyOf(iri: string, words = wordsFromIri(iri)): Property {
  return { iri, words, equivalents: [], parents: [] };
}

function claimOf(property: Property, object: Entity): SourcedFact['claim'] {
  return { is: 'link', property, value: entityValue(object) };
}

/** A reference with the lexicon's phrase for each fact that it says in those very words, by the given chance. */
export function withPhrases(sample: AlignedSample, chance: number, random: Random): AlignedSample {
  const plan = sample.plan.map((facts, i) => {
    const said =
      sample.sentences[i]?.flatMap((piece) => (typeof piece === 'string' ? piece.toLowerCase() : [])) ?? [];
    return facts.map((fact): SampleFact => {
      const claim = claimOf(propertyOf(fact.iri ?? '', fact.predicate), fact.object);
      const own = [false, true]
        .map((second) => modelPhraseOf({ ...fact, claim }, lexicon, second)?.words)
        .find((words) => {
          const needed =
            words?.filter((word) => !/^(is|was|are|has|an?|the|'s)$/.test(word) && word !== OBJECT_PLACE) ??
            [];
          return (
            needed.some((word) => !isFunctionWord(word)) &&
            needed.every((word) => said.includes(word.toLowerCase()))
          );
        });
      return own && random.chance(chance) ? { ...fact, phrase: own } : fact;
    });
  });
  return { ...sample, plan };
}

const KINDS: Partial<Record<Entity['kind'], RegExp>> = {
  date: /^date$/,
  year: /^date$/,
  number: /^number$/,
  text: /^(text|thing)$/,
};

/** The lexicon's properties, by the kind of object that they take. */
const PROPERTIES = new Map(
  (['name', 'date', 'year', 'number', 'text'] as const).map((kind) => [
    kind as Entity['kind'],
    [...BUILT_IN]
      .filter(
        ([iri, { object = 'thing' }]) =>
          !/\/property\/|^https:/.test(iri) &&
          (KINDS[kind] ?? /^(thing|person|place|country|class)$/).test(object),
      )
      .map(([iri]) => (iri.includes(':') ? propertyOf(iri) : propertyOf(`urn:label:${iri}`, iri))),
  ]),
);
const TYPE = propertyOf('http://www.w3.org/1999/02/22-rdf-syntax-ns#type', 'is a');

/** The grammar's sentence with entities in the place of their names. Undefined where it shortens one. */
function piecesOf({ text, spans }: WrittenSentence, facts: readonly SampleFact[]): Piece[] | undefined {
  const names = new Map<number, { end: number; entity: Entity }>();
  for (const { fact, role, start, end } of spans) {
    const entity = role === 'predicate' ? undefined : facts[fact]?.[role];
    const at = text.slice(start, end).indexOf(entity?.text ?? '');
    if (entity && at >= 0) names.set(start + at, { end: start + at + entity.text.length, entity });
    else if (entity && !/^(its?|who|whose|which|that)$/i.test(text.slice(start, end))) return undefined;
  }
  const wordsIn = (stretch: string): string[] =>
    stretch.replace(/^'(?= )/, "'s").match(/'s\b|,|[^\s,.“”]+/g) ?? [];
  const pieces: Piece[] = [];
  let from = 0;
  for (const [start, { end, entity }] of [...names].sort(([a], [b]) => a - b)) {
    pieces.push(...wordsIn(text.slice(from, start)), entity);
    from = end;
  }
  return [...pieces, ...wordsIn(text.slice(from))];
}

/** A reference's plan and entities, with other relations from anywhere in the lexicon, in the grammar's words. */
export function madeUp({ plan: shape, ...sample }: AlignedSample, random: Random): AlignedSample | undefined {
  const pick = <T>(items: readonly T[]): T | undefined => items[Math.floor(random.next() * items.length)];
  const [properties, entities] = [new Map<string, Property | undefined>(), new Map<string, Entity>()];
  const entityOf = (one: Entity): Entity =>
    entities.get(one.key) ??
    (entities
      .set(one.key, { ...one, person: one.person ?? (random.chance(0.8) ? false : undefined) })
      .get(one.key) as Entity);
  const subjects = new Set(shape.flat().map(({ subject }) => subject.key));
  const plan = shape
    .flatMap((facts) =>
      facts.length > MOST_FACTS_IN_A_SENTENCE ? [facts.slice(0, 2), facts.slice(2, 5)] : [facts],
    )
    .map((facts, sentence) =>
      facts.flatMap((fact, i) => {
        const isType =
          sentence + i === 0 &&
          !subjects.has(fact.object.key) &&
          fact.object.kind === 'name' &&
          random.chance(0.25);
        const key = `${fact.predicate} ${fact.object.kind} ${isType}`;
        if (!properties.has(key))
          properties.set(key, isType ? TYPE : pick(PROPERTIES.get(fact.object.kind) ?? []));
        const property = properties.get(key);
        const [subject, object] = [
          entityOf(fact.subject),
          entityOf(isType ? { ...fact.object, text: fact.object.text.toLowerCase() } : fact.object),
        ];
        const claim = property && claimOf(property, object);
        const worded = claim && modelPhraseOf({ claim, subject, object }, lexicon);
        if (!claim || !worded) return [];
        const run = `${subject.key} ${property.iri}`;
        const sourced = {
          claim,
          run,
          bundle: run,
          runLength: 1,
          prose: false,
          topic: lexicon.senses(property).topic,
          triples: [{ index: i }],
        };
        return {
          subject,
          predicate: property.words,
          object: worded.object,
          phrase: worded.words,
          ...sourced,
        };
      }),
    );
  if (plan.some((facts) => facts.length === 0)) return undefined;
  const sentences = phrase(plan as unknown as SourcedFact[][], lexicon, 'en-US').map((one, i) =>
    piecesOf(one, plan[i] ?? []),
  );
  return sentences.every((pieces) => pieces !== undefined)
    ? { ...sample, plan, sentences, mentions: [] }
    : undefined;
}
