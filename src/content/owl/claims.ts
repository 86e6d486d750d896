// What OWL's expressions and axioms mean.
import type { Entity } from '../fact';
import type { Bounds, Property } from '../meaning';
import type { Facet } from '../rules/terms';

/** A property, or its inverse. */
export interface Step {
  property: Property;
  inverse: boolean;
}

/** A class or a data range. */
export type ClassExpression =
  /** `noun` is for its members, and `term` names the class itself. */
  | { is: 'named'; noun: string; term?: Entity; isDatatype?: boolean; facets?: Facet[] }
  | { is: 'anything' }
  | { is: 'nothing' }
  | { is: 'and' | 'or'; of: ClassExpression[] }
  | { is: 'not'; of: ClassExpression }
  | { is: 'one-of'; items: Entity[] }
  /** Not understood, and so kept as Turtle. */
  | { is: 'verbatim'; code: Entity }
  | Restriction;

export interface Restriction extends Step {
  is: 'restriction';
  /** How many values must be of the filler; or that all are; or the one that must be among them. */
  demand: Bounds | 'only' | 'self' | { value: Entity };
  filler: ClassExpression;
}

/** `partition`: the subject is the union in `expression`, whose parts do not overlap. */
export interface ClassAxiom {
  is: 'subclass' | 'equivalent' | 'disjoint' | 'partition';
  subject: ClassExpression;
  expression: ClassExpression;
}

/** One condition or conclusion of a SWRL rule, on the variables and values in `of`. */
export type Atom = { of: Entity[] } & (
  | { is: 'member'; expression: ClassExpression }
  | { is: 'link'; property: Property }
  | { is: 'built-in'; name: string }
);

export type Axiom =
  | { is: 'rule'; body: Atom[]; head: Atom[] }
  | ClassAxiom
  | { is: 'instance'; individual: Entity; expression: ClassExpression }
  | { is: 'all-disjoint'; classes: ClassExpression[] }
  | { is: 'all-different'; individuals: Entity[] }
  | { is: 'key'; subject: ClassExpression; steps: Step[] }
  | { is: 'chain'; property: Step; steps: Step[] }
  /** `property` is disjoint with each of `steps`. Without it, the steps are disjoint with each other. */
  | { is: 'disjoint-properties'; property?: Step; steps: Step[] };

export const ANYTHING: ClassExpression = { is: 'anything' };
export const NOTHING: ClassExpression = { is: 'nothing' };

/** The bounds of an expression that counts values. */
export function boundsOf(expression: ClassExpression): Bounds | undefined {
  if (expression.is !== 'restriction') return undefined;
  const { demand } = expression;
  return typeof demand === 'object' && !('value' in demand) ? demand : undefined;
}

/** The value that an expression asks for by name. */
export function valueIn(expression: ClassExpression): Entity | undefined {
  const demand = expression.is === 'restriction' && expression.demand;
  return typeof demand === 'object' && 'value' in demand ? demand.value : undefined;
}

/** Whether an expression asks for at least one value, as `owl:someValuesFrom` does. */
export function isExistential(expression: ClassExpression): boolean {
  const bounds = boundsOf(expression);
  return bounds?.min === 1 && bounds.max === undefined;
}

/** Whether an expression counts values but allows any number, which is how a class lists an optional property. */
export function isOptional(expression: ClassExpression): boolean {
  const bounds = boundsOf(expression);
  return bounds !== undefined && !bounds.min && bounds.max === undefined;
}

/** Whether an expression is a class with a name and nothing more. */
export function isPlainClass(expression: ClassExpression): boolean {
  return expression.is === 'named' && !expression.facets;
}

/** The expressions directly inside another. */
export function partsOf(expression: ClassExpression): ClassExpression[] {
  if (expression.is === 'restriction') return [expression.filler];
  return 'of' in expression ? [expression.of].flat() : [];
}

/** Every individual and literal that an expression names. */
export function entitiesInClass(expression: ClassExpression): Entity[] {
  if (expression.is === 'one-of') return expression.items;
  if (expression.is === 'verbatim') return [expression.code];
  if (expression.is === 'named') return expression.facets?.map(({ value }) => value) ?? [];
  const value = valueIn(expression);
  return value ? [value] : partsOf(expression).flatMap(entitiesInClass);
}

export function summaryOfStep({ property, inverse }: Step): string {
  return inverse ? `inverse ${property.words}` : property.words;
}

function summaryOfDemand({ demand, filler }: Restriction): string {
  if (demand === 'self') return 'itself';
  if (demand !== 'only' && 'value' in demand) return demand.value.text;
  const kind = filler.is === 'anything' ? '' : ` ${summaryOfPart(filler)}`;
  if (demand === 'only') return `only${kind}`;
  const { min, max } = demand;
  if (max === undefined) return min === 1 ? `some${kind}` : `min ${min ?? 0}${kind}`;
  return `${min === max ? 'exactly' : min ? `min ${min} max` : 'max'} ${max}${kind}`;
}

function summaryOfPart(part: ClassExpression): string {
  return partsOf(part).length > 0 ? `(${summaryOfClass(part)})` : summaryOfClass(part);
}

/** An expression in a few words, after OWL's Manchester syntax, for a plan's row or a message. */
export function summaryOfClass(expression: ClassExpression): string {
  switch (expression.is) {
    case 'named':
      return [
        expression.noun,
        ...(expression.facets ?? []).map(({ name, value }) => `${name} ${value.text}`),
      ].join(' ');
    case 'and':
    case 'or':
      return expression.of.map(summaryOfPart).join(` ${expression.is} `);
    case 'not':
      return `not ${summaryOfPart(expression.of)}`;
    case 'one-of':
      return expression.items.map(({ text }) => text).join(' or ');
    case 'verbatim':
      return expression.code.text;
    case 'restriction':
      return `${summaryOfStep(expression)} ${summaryOfDemand(expression)}`;
    default:
      return expression.is;
  }
}
