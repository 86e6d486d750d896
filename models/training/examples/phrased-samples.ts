import type { Random } from '../../../bench/random';
import type { Entity, Fact } from '../../../src/content/fact';
import { wordsFromIri } from '../../../src/content/names/iri-names';
import { entityValue, type Property } from '../../../src/content/meaning';
import type { WrittenSentence } from '../../../src/content/sentence';
import { isFunctionWord } from '../../../src/content/words/words';
import { withPlurals } from '../../../src/write/model-facts';
import { BUILT_IN } from '../../../src/lexicon/built-in';
import { Lexicon } from '../../../src/lexicon/lexicon';
import { OBJECT_PLACE } from '../../../src/neural/passage-input';
import { modelPhraseOf } from '../../../src/phrasing/model-phrase';
import { isPossessive, phrase } from '../../../src/phrasing/phrase';
import { shortSentences } from '../../../src/plan/short-sentences';
import type { AlignedSample, Piece } from './alignment';
import type { SampleFact } from './sources';

const lexicon = new Lexicon();

/** A longer sentence of the grammar's is nothing to learn from. */
const MOST_FACTS_IN_A_SENTENCE = 3;

const CHANCE = {
  /** The first fact says what its subject is. */
  type: 0.25,
  /** A fact becomes another value of the one before it. */
  run: 0.3,
  /** The sentences break where the reference's do, as an author's plan may have it. */
  referenceBreaks: 0.3,
};

function propertyOf(iri: string, words = wordsFromIri(iri)): Property {
  return { iri, words, equivalents: [], parents: [] };
}

function claimOf(property: Property, object: Entity): Fact['claim'] {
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

/** The grammar may take another wording than the one that the model is given, which it could not copy. */
function usesPhrases(facts: readonly SampleFact[], pieces: readonly Piece[]): boolean {
  const given = facts.flatMap(({ phrase: words = [] }) => words.map((word) => word.toLowerCase()));
  return pieces.every(
    (piece) =>
      typeof piece !== 'string' || isFunctionWord(piece.toLowerCase()) || given.includes(piece.toLowerCase()),
  );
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
  const isLeaf = ({ object }: SampleFact): boolean => !subjects.has(object.key) && object.kind === 'name';
  const reworded = (fact: SampleFact, i: number): (SampleFact & Fact) | undefined => {
    const isType = i === 0 && isLeaf(fact) && random.chance(CHANCE.type);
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
    if (!claim || !worded) return undefined;
    const run = `${subject.key} ${property.iri}`;
    const { topic } = lexicon.senses(property);
    const sourced = { claim, run, bundle: run, runLength: 1, prose: false, topic, triples: [{ index: i }] };
    return {
      subject,
      predicate: property.words,
      object: worded.object,
      phrase: worded.words,
      ...sourced,
    } as SampleFact & Fact;
  };
  // WebNLG's train set seldom gives a predicate several values.
  const order: SampleFact[] = [];
  for (const fact of shape.flat()) {
    const before = order.at(-1);
    const joins =
      before?.subject.key === fact.subject.key && isLeaf(before) && isLeaf(fact) && random.chance(CHANCE.run);
    order.push(joins ? { ...fact, predicate: before.predicate } : fact);
  }
  const facts = order.flatMap((fact, i) => reworded(fact, i) ?? []);
  if (facts.length < order.length) return undefined;
  const plan = (
    random.chance(CHANCE.referenceBreaks)
      ? shape.flatMap(({ length }) => {
          const own = facts.splice(0, length);
          return length > MOST_FACTS_IN_A_SENTENCE ? [own.slice(0, 2), own.slice(2, 5)] : [own];
        })
      : shortSentences(facts, (fact) => isPossessive(fact, lexicon))
  ).map(withPlurals);
  const sentences = phrase(plan, lexicon, 'en-US').map((one, i) => piecesOf(one, plan[i] ?? []));
  return sentences.every((pieces) => pieces !== undefined) &&
    plan.every((own, i) => usesPhrases(own, sentences[i] ?? []))
    ? { ...sample, plan, sentences, mentions: [] }
    : undefined;
}
