// What a fact means, in no words yet. `phrasing` turns it into a functional description.
import type { Triple } from '../rdf/graph';
import type { Entity } from './fact';
import { summaryOfClass, type Axiom, type ClassExpression } from './owl/claims';
import type { Constraint } from './shacl/claims';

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
  /** Its label less what the subject's class or the value's unit says: "status" for a ticket's "ticket status". */
  short?: string;
  /** Its definition in English, on one line. */
  definition?: string;
  /** The nouns for the classes that its subjects, and its values, are declared to have. */
  domain?: string[];
  range?: string[];
  equivalents: string[];
  /** Its super-properties, nearest first. */
  parents: string[];
  /** For one that folding has made up: where its facts belong. */
  topic?: Topic;
  /** Its words are a row's label as they stand. */
  isLabel?: boolean;
  /** It is said of its value: "is used by" for "uses". The fact's object is the triple's subject. */
  isTurned?: boolean;
  /** For a turned one: each of the triples' subjects has no other value, so this is "the publisher of" them. */
  isOnlyValue?: boolean;
}

/** "net weight" and "kg". The unit is a symbol or a singular noun. */
export interface Measure {
  noun: string;
  unit: string;
}

/** What `content` asks of the lexicon. Only `isAwkward` depends on the kind of the value. */
export type Senses = (
  property: Property,
  kind?: Entity['kind'],
) => {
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
  /** Where its label or its definition names the unit of its numbers. */
  measure?: Measure;
  /** It has no entry, and its label makes no English sentence with a value of that kind, or of any if none is given. */
  isAwkward?: boolean;
  /** For a turned property: it has a natural wording that starts with the subject. */
  canTurn?: boolean;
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

export type Claim = ({ is: 'link' } & Link) | Axiom | Constraint;

/** More values than this, or more characters of them, are set out as a list, in a block of their own. */
const LONGEST_INLINE_LIST = 9;
const LONGEST_INLINE_TEXT = 200;

export function isLongList(claim: Claim): boolean {
  if (claim.is !== 'link' || claim.value.is !== 'list') return false;
  const { items } = claim.value;
  const hasOwnTriples = items.every((item) => item.is === 'entity' && item.triple);
  return (
    items.length > LONGEST_INLINE_LIST ||
    (hasOwnTriples && summaryOf(claim.value).length > LONGEST_INLINE_TEXT)
  );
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
    claim.property.isTurned ||
    claim.period ||
    claim.denied ||
    claim.notes?.length
  )
    return false;
  const { statement, unit, kind, future, placeholder, isSpan } = claim.value.entity;
  return !statement && !unit && !future && !placeholder && !isSpan && kind !== 'flag';
}

/** A value as a few plain words, for a plan's row or a message. */
export function summaryOf(value: Value): string {
  switch (value.is) {
    case 'entity':
      return [value.entity.text, value.entity.unit].filter(Boolean).join(' ');
    case 'list':
      return (
        value.items.map(summaryOf).join(value.or ? ' or ' : ', ') +
        (value.more ? ` and ${value.more} more` : '')
      );
    case 'node':
      return `${value.noun ?? ''} (${value.links.map((link) => `${link.property.words}: ${summaryOf(link.value)}`).join('; ')})`.trim();
    case 'class':
      return summaryOfClass(value.expression);
    default:
      return value.is;
  }
}
