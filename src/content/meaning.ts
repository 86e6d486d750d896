// What a fact means, in no words yet. `phrasing` turns it into a functional description.
import type { Triple } from '../rdf/graph';
import type { Entity } from './fact';

/** In the order in which a description takes them up. */
export const TOPICS = [
  'identity',
  'origin',
  'place',
  'relations',
  'activity',
  'parts',
  'ending',
  'features',
  'links',
  'identifiers',
  'record',
] as const;
export type Topic = (typeof TOPICS)[number];

export const OBJECT_KINDS = [
  'thing',
  'person',
  'place',
  'country',
  'date',
  'number',
  'text',
  'link',
  'class',
  'flag',
  'prose',
] as const;
export type ObjectKind = (typeof OBJECT_KINDS)[number];

export interface Property {
  iri: string;
  /** Its label. */
  words: string;
  equivalents: string[];
  /** Its super-properties, nearest first. */
  parents: string[];
}

/** What `content` asks of the lexicon. */
export type Senses = (property: Property) => {
  topic: Topic;
  object: ObjectKind;
  /** Equal for properties that are worded alike. */
  identity: string;
  /** Equal for properties that tell of one event, as "born in" and "born on" do. */
  event?: string;
  /** Whether it tells of a state, which holds from its start until it is ended. */
  lasting: boolean;
  /** The noun for its values, where its entry has one. */
  noun?: string;
};

export type Value =
  /** `noun` is its type, where that is said with it. The other optional fields are for an item of a list that has a triple of its own. */
  | { is: 'entity'; entity: Entity; noun?: string; triple?: Triple; period?: Period; notes?: Link[] }
  /** `more` counts the items that are left out. */
  | { is: 'list'; items: Value[]; more?: number; or?: boolean }
  /** Something without a name, told by what it is and has. A `plural` one stands for several that differ in one value. */
  | { is: 'node'; noun: string | undefined; links: Link[]; plural?: boolean }
  | { is: 'class'; expression: ClassExpression }
  | { is: 'unknown' }
  | { is: 'none' };

export interface Period {
  from?: Entity;
  to?: Entity;
  at?: Entity;
  /** `over` may be known without a date. `ongoing` needs a start, and no sign of an end. */
  state?: 'over' | 'ongoing' | 'upcoming';
}

export interface Link {
  property: Property;
  value: Value;
  period?: Period;
  /** Other qualifiers. */
  notes?: Link[];
  /** The data says that the subject lacks this value. */
  denied?: boolean;
}

export interface Bounds {
  min?: number;
  max?: number;
}

export type ClassExpression =
  | { is: 'named'; noun: string }
  | { is: 'anything' }
  | { is: 'and' | 'or'; of: ClassExpression[] }
  | { is: 'not'; of: ClassExpression }
  | { is: 'one-of'; items: Entity[] }
  | Restriction;

export interface Restriction {
  is: 'restriction';
  property: Property;
  inverse: boolean;
  /** How many values must be of the filler; or that all are; or the one that must be among them. */
  demand: Bounds | 'only' | 'self' | { value: Entity };
  filler: ClassExpression;
}

export interface Axiom {
  /** `exclusive`: the parts of the expression are disjoint in pairs, or its items are all different. */
  is: 'subclass' | 'equivalent' | 'disjoint' | 'exclusive';
  noun: string;
  expression: ClassExpression;
}

/** A SHACL shape's demand on the values of one property or, without a `path`, on what fits the shape. */
export interface Constraint extends Bounds {
  is: 'constraint';
  /** The class that the shape applies to. */
  target: string | undefined;
  strict: boolean;
  path?: { property: Property; inverse: boolean };
  demands: Link[];
  /** From `sh:or` and its kin: other shapes, and how many of them must be met. */
  conditions?: { met: 'all' | 'at least one' | 'exactly one' | 'none'; of: Constraint[] };
}

export type Claim = ({ is: 'link' } & Link) | Axiom | Constraint;

/** More values than this are set out as a list, in a block of their own. */
const LONGEST_INLINE_LIST = 9;

export function isLongList(claim: Claim): boolean {
  return claim.is === 'link' && claim.value.is === 'list' && claim.value.items.length > LONGEST_INLINE_LIST;
}

export function entityValue(entity: Entity): Value {
  return { is: 'entity', entity };
}

/** A subject, a predicate and an object, with nothing more to it: all that a model can be asked to word. */
export function isSimple(claim: Claim): boolean {
  if (
    claim.is !== 'link' ||
    claim.value.is !== 'entity' ||
    claim.value.noun ||
    claim.period ||
    claim.denied ||
    claim.notes?.length
  )
    return false;
  const { statement, unit, kind, future, placeholder } = claim.value.entity;
  return !statement && !unit && !future && !placeholder && kind !== 'flag';
}

/** Whether an axiom says what every member is or has, so that others can follow "Every A". A denial needs "No A". */
export function sharesSubject(claim: Claim): boolean {
  if (claim.is !== 'subclass') return false;
  const { expression } = claim;
  if (expression.is !== 'restriction') return expression.is === 'named';
  return !(
    typeof expression.demand === 'object' &&
    'max' in expression.demand &&
    expression.demand.max === 0
  );
}

/** A value as a few plain words, for a plan's row or a message. */
export function summaryOf(value: Value | ClassExpression): string {
  const all = (parts: readonly (Value | ClassExpression)[], word: string): string =>
    parts.map(summaryOf).join(word);
  switch (value.is) {
    case 'entity':
      return [value.entity.text, value.entity.unit].filter(Boolean).join(' ');
    case 'list':
      return all(value.items, value.or ? ' or ' : ', ') + (value.more ? ` and ${value.more} more` : '');
    case 'node':
      return `${value.noun ?? ''} (${value.links.map((link) => `${link.property.words}: ${summaryOf(link.value)}`).join('; ')})`.trim();
    case 'class':
      return summaryOf(value.expression);
    case 'named':
      return value.noun;
    case 'and':
    case 'or':
      return all(value.of, ` ${value.is} `);
    case 'not':
      return `not ${summaryOf(value.of)}`;
    case 'one-of':
      return value.items.map(({ text }) => text).join(' or ');
    case 'restriction':
      return `${value.property.words} ${typeof value.demand === 'object' && 'value' in value.demand ? value.demand.value.text : summaryOf(value.filler)}`;
    default:
      return value.is;
  }
}
