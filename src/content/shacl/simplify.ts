// Builds requirements in their plainest equivalent form.
import { ALWAYS, conjunctsOf, isIdle, isNever, NEVER, type Requirement, type Values } from './claims';

export function allOfThese(parts: readonly Requirement[]): Requirement {
  const all = parts.flatMap(conjunctsOf);
  const of = all.every(isIdle) ? all : all.filter((part) => !isIdle(part));
  return of.length === 1 && of[0] ? of[0] : { is: 'all', of };
}

/** Alternatives of one kind become one requirement: "a string or an integer". */
export function anyOfThese(parts: readonly Requirement[]): Requirement {
  const of = parts.flatMap((part) => (part.is === 'any' ? part.of : part));
  if (of.length <= 1) return of[0] ?? NEVER;
  if (of.every((part) => part.is === 'kind')) return { is: 'kind', nouns: of.flatMap(({ nouns }) => nouns) };
  if (of.every((part) => part.is === 'in')) return { is: 'in', items: of.flatMap(({ items }) => items) };
  if (of.every((part) => part.is === 'fits' && !part.off))
    return { is: 'fits', shapes: of.flatMap((part) => (part.is === 'fits' ? part.shapes : [])) };
  return { is: 'any', of };
}

export function oneOfThese(of: Requirement[]): Requirement {
  return of.length > 1 ? { is: 'one', of } : anyOfThese(of);
}

export function negated(requirement: Requirement): Requirement {
  if (requirement.is === 'not') return requirement.of;
  if (isNever(requirement)) return ALWAYS;
  if (conjunctsOf(requirement).length === 0) return NEVER;
  const isBareCount =
    requirement.is === 'qualified' || (requirement.is === 'values' && requirement.each.length === 0);
  if (isBareCount && requirement.min === 1 && requirement.max === undefined)
    return { ...requirement, min: undefined, max: 0 };
  if (isBareCount && !requirement.min && requirement.max === 0)
    return { ...requirement, min: 1, max: undefined };
  return { is: 'not', of: requirement };
}

/** Where no value could meet the requirements, there may be none. Where there may be none, their requirements are moot. */
export function counted(values: Values): Values {
  const allowsNone = values.max === 0 || (values.each.some(isNever) && !values.min);
  return allowsNone ? { ...values, max: 0, each: [] } : values;
}
