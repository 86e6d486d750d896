import type { Entity, BareFact } from '../content/fact';
import { wordsOf } from '../content/words/words';
import { shapeOf, type Vocabulary } from './vocabulary';

/** Subject to predicate and back, object to predicate and back, and a node to itself. */
export const EDGE_TYPES = 5;

/** No node has more tokens. */
export const NODE_WIDTH = 8;

/** Words to treat as unknown. Training hides some, so that the models learn to do without. */
export interface Hidden {
  predicateWords: ReadonlySet<string>;
  /** Keys of entities. */
  entities: ReadonlySet<string>;
}

export const NOTHING_HIDDEN: Hidden = { predicateWords: new Set(), entities: new Set() };

/** The paper's graph (section 4.1). Node `i` is the predicate of fact `i`; the entities follow. */
export interface FactGraph {
  nodes: number[][];
  edges: [type: number, from: number, to: number][];
}

/** The distinct entities, in order of appearance. */
export function entitiesOf(facts: readonly BareFact[]): Entity[] {
  const all = facts.flatMap((fact) => [fact.subject, fact.object]);
  return all.filter((entity, i) => all.findIndex((other) => other.key === entity.key) === i);
}

function firstAndLast(words: string[], each: number): string[] {
  return words.length > 2 * each ? [...words.slice(0, each), ...words.slice(-each)] : words;
}

/** The words of an entity that the models see: the first two and the last two. */
export function mentionWords(entity: Entity): string[] {
  if (entity.kind === 'date' || entity.kind === 'year' || entity.kind === 'code') return [];
  return firstAndLast(
    wordsOf(entity.text).filter((word) => !/^\d/.test(word)),
    2,
  );
}

const KIND_TOKENS: Partial<Record<Entity['kind'], string>> = {
  date: '<date>',
  year: '<year>',
  number: '<num>',
  code: '<code>',
};

export function mentionIds(entity: Entity, vocabulary: Vocabulary, hidden: Hidden): number[] {
  const unknown = /^\p{Ll}/u.test(entity.text) ? '<unk>' : '<name>';
  const words = mentionWords(entity).map((word) =>
    vocabulary.has(word) && !hidden.entities.has(entity.key) ? word : unknown,
  );
  const marker = entity.gender ? '<gendered>' : entity.person ? '<person>' : KIND_TOKENS[entity.kind];
  const tokens = marker ? [marker, ...words] : words;
  return (tokens.length > 0 ? tokens : ['<code>']).map((token) => vocabulary.id(token));
}

export function predicateWordId(word: string, vocabulary: Vocabulary, hidden: Hidden): number {
  return vocabulary.id(hidden.predicateWords.has(word) ? shapeOf(word) : word);
}

export function predicateWords(label: string): string[] {
  const words = firstAndLast(wordsOf(label), NODE_WIDTH / 2);
  return words.length > 0 ? words : ['property'];
}

export function graphOf(
  facts: readonly BareFact[],
  vocabulary: Vocabulary,
  hidden = NOTHING_HIDDEN,
): FactGraph {
  const entities = entitiesOf(facts);
  const nodeOf = (entity: Entity): number =>
    facts.length + entities.findIndex(({ key }) => key === entity.key);
  const nodes = [
    ...facts.map((fact) =>
      predicateWords(fact.predicate).map((word) => predicateWordId(word, vocabulary, hidden)),
    ),
    ...entities.map((entity) => mentionIds(entity, vocabulary, hidden)),
  ];
  const edges: FactGraph['edges'] = nodes.map((_, node) => [4, node, node]);
  facts.forEach((fact, predicate) => {
    const [subject, object] = [nodeOf(fact.subject), nodeOf(fact.object)];
    edges.push(
      [0, subject, predicate],
      [1, predicate, subject],
      [2, object, predicate],
      [3, predicate, object],
    );
  });
  return { nodes, edges };
}
