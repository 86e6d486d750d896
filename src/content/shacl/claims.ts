// What SHACL's shapes mean.
import type { Entity } from '../fact';
import type { Bounds, Property } from '../meaning';
import type { Facet } from '../rules/terms';

export type Path =
  | { is: 'property'; property: Property }
  | { is: 'inverse' | 'zeroOrMore' | 'oneOrMore' | 'zeroOrOne'; of: Path }
  | { is: 'sequence' | 'alternative'; of: Path[] }
  /** Not understood, and so kept as Turtle. */
  | { is: 'verbatim'; code: Entity };

export type Target =
  | { is: 'class'; noun: string }
  | { is: 'node'; node: Entity }
  | { is: 'subjects' | 'objects'; property: Property };

/** How many values a path has, and what each of them is like. */
export interface Values extends Bounds {
  is: 'values';
  path: Path;
  each: Requirement[];
}

/** What is required of the values of a path taken together. */
export type PathRequirement =
  | Values
  | { is: 'includes'; path: Path; value: Entity }
  /** Counts only the values that meet `shape`. */
  | ({ is: 'qualified'; path: Path; shape: Requirement } & Bounds)
  | { is: 'unique-language'; path: Path }
  | { is: 'equals'; path: Path; other: Property }
  /** A constraint that is not understood. A SPARQL constraint has no `code`, since its query is told apart. */
  | { is: 'verbatim-on-path'; path: Path; code?: Entity };

/** What a node must be like. */
export type Requirement =
  | PathRequirement
  /** An instance of one of these classes, datatypes or node kinds. */
  | { is: 'kind'; nouns: string[] }
  | { is: 'in'; items: Entity[] }
  | { is: 'facet'; facet: Facet; flags?: Entity }
  | { is: 'language'; tags: Entity[] }
  /** Compares a value with each value that its owner has for another property. */
  | { is: 'pair'; relation: 'lessThan' | 'lessThanOrEquals' | 'disjoint'; other: Property }
  /** `sh:equals` and `sh:disjoint` without a path compare the node itself. */
  | { is: 'self'; relation: 'equals' | 'disjoint'; other: Property }
  /** With `andListed`, the properties of the shape's own property shapes are allowed too, without being named. */
  | { is: 'closed'; allowed: Property[]; andListed: boolean }
  /** Fits one of these shapes. Everything fits one that is switched off. */
  | { is: 'fits'; shapes: Entity[]; off?: boolean }
  /** `one` is exactly one. Everything meets `all` of no requirements, and nothing meets `any` of them. */
  | { is: 'all' | 'any' | 'one'; of: Requirement[] }
  | { is: 'not'; of: Requirement }
  /** Stands for the rules in the table of a shape or a class, which are on `count` properties. */
  | { is: 'tabled'; by: 'shape' | 'class'; count: number; required: Path[] }
  | { is: 'verbatim'; code: Entity };

export interface Rule {
  /** The severity of breaking it, unless it is deactivated. */
  force: 'violation' | 'warning' | 'info' | 'off';
  /** A severity that SHACL does not define. */
  severity?: Entity;
  requirement: Requirement;
}

export interface Constraint {
  is: 'constraint';
  /** What the shape applies to. `listed`: its targets are too many or too complex, and are told apart. */
  targets: Target[] | 'listed';
  /** A property shape inside another has a severity of its own, and so may need a rule of its own. */
  rules: [Rule, ...Rule[]];
}

export const ALWAYS: Requirement = { is: 'all', of: [] };
export const NEVER: Requirement = { is: 'any', of: [] };

export function isNever(requirement: Requirement): boolean {
  return requirement.is === 'any' && requirement.of.length === 0;
}

/** Whether a requirement only mentions a path, and so is always met. */
export function isIdle(requirement: Requirement): boolean {
  return (
    requirement.is === 'values' &&
    !requirement.min &&
    requirement.max === undefined &&
    requirement.each.length === 0
  );
}

/** The requirements that must all be met for one to be. */
export function conjunctsOf(requirement: Requirement): Requirement[] {
  return requirement.is === 'all' ? requirement.of : [requirement];
}

/** The requirement of a constraint that only counts or limits the values of one path, as most do. */
export function soleValuesOf({ rules: [{ requirement }, other] }: Constraint): Values | undefined {
  return requirement.is === 'values' && !other ? requirement : undefined;
}

/** The classes that a constraint only forbids, as `sh:not [ sh:class … ]` does. */
export function forbiddenKindsOf({ rules: [{ requirement }, other] }: Constraint): string[] | undefined {
  return !other && requirement.is === 'not' && requirement.of.is === 'kind'
    ? requirement.of.nouns
    : undefined;
}

/** The requirements directly inside another. */
export function partsOf(requirement: Requirement): Requirement[] {
  if (requirement.is === 'values') return requirement.each;
  if (requirement.is === 'qualified') return [requirement.shape];
  return 'of' in requirement ? [requirement.of].flat() : [];
}

/** Every name and literal that a requirement holds. */
export function entitiesInRequirement(requirement: Requirement): Entity[] {
  switch (requirement.is) {
    case 'in':
      return requirement.items;
    case 'language':
      return requirement.tags;
    case 'fits':
      return requirement.shapes;
    case 'includes':
      return [requirement.value];
    case 'facet':
      return [requirement.facet.value, requirement.flags ?? []].flat();
    case 'verbatim':
    case 'verbatim-on-path':
      return [requirement.code ?? []].flat();
    default:
      return partsOf(requirement).flatMap(entitiesInRequirement);
  }
}

function summaryOfPath(path: Path): string {
  if (path.is === 'property') return path.property.words;
  if (path.is === 'verbatim') return path.code.text;
  return [path.of]
    .flat()
    .map(summaryOfPath)
    .join(path.is === 'sequence' ? ' / ' : ' or ');
}

/** What a requirement is about, for a plan's row or a message. */
export function summaryOfRequirement(requirement: Requirement): string {
  if ('path' in requirement) return summaryOfPath(requirement.path);
  if (requirement.is === 'kind') return requirement.nouns.join(' or ');
  if ('other' in requirement) return requirement.other.words;
  const parts = partsOf(requirement).map(summaryOfRequirement);
  const words = parts.length > 0 ? parts : entitiesInRequirement(requirement).map(({ text }) => text);
  return [...new Set(words)].join(', ') || requirement.is;
}
