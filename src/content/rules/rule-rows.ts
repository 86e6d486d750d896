// The rules of a shape or a class, property by property.
import type { Triple } from '../../rdf/graph';
import type { Fact } from '../fact';
import type { Bounds, Claim } from '../meaning';
import { boundsOf, isPlainClass, valueIn } from '../owl/claims';
import { conjunctsOf, type Path } from '../shacl/claims';

/** All that is asked of one property, at one severity. */
export interface RuleRow {
  path: Path;
  rules: Fact[];
  /** The `sh:description` triples of its property shapes. */
  descriptions: Triple[];
  /** What else the data says of those shapes. */
  notes: Fact[];
}

/** The one path that a rule is about. Undefined for a rule that no row can hold. */
export function rowPathOf(claim: Claim): Path | undefined {
  if (claim.is === 'subclass') {
    const { subject, expression } = claim;
    if (!isPlainClass(subject) || expression.is !== 'restriction') return undefined;
    const path: Path = { is: 'property', property: expression.property };
    return expression.inverse ? { is: 'inverse', of: path } : path;
  }
  if (claim.is !== 'constraint' || claim.rules.length > 1) return undefined;
  const paths = conjunctsOf(claim.rules[0].requirement).map((part) =>
    'path' in part ? part.path : undefined,
  );
  return paths.every((path) => path === paths[0]) ? paths[0] : undefined;
}

/** What one rule implies for the number of all the values. A limit on values of some kind leaves others free. */
function boundsIn(claim: Claim): Bounds[] {
  if (claim.is === 'constraint')
    return conjunctsOf(claim.rules[0].requirement).map((part) =>
      part.is === 'values'
        ? part
        : { min: part.is === 'qualified' ? part.min : Number(part.is === 'includes') },
    );
  if (claim.is !== 'subclass' || claim.expression.is !== 'restriction') return [];
  const { expression } = claim;
  if (valueIn(expression) || expression.demand === 'self') return [{ min: 1 }];
  const { min, max } = boundsOf(expression) ?? {};
  return [expression.filler.is === 'anything' ? { min, max } : { min }];
}

/** How many values a row's rules allow together. */
export function boundsOfRow({ rules }: RuleRow): Bounds {
  const all = rules.flatMap(({ claim }) => boundsIn(claim));
  const maxima = all.flatMap(({ max }) => max ?? []);
  return {
    min: Math.max(0, ...all.map(({ min = 0 }) => min)),
    max: maxima.length > 0 ? Math.min(...maxima) : undefined,
  };
}

/** Whether having no value breaks a rule, and not only a recommendation. */
export function isRequired(row: RuleRow): boolean {
  const isBinding = ({ claim }: Fact): boolean =>
    claim.is !== 'constraint' || (claim.rules[0].force === 'violation' && !claim.rules[0].severity);
  return Boolean(boundsOfRow(row).min) && row.rules.every(isBinding);
}
