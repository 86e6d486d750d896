// Builds class expressions in their plainest equivalent form: "only nothing" becomes "none", and "not some" too.
import { ANYTHING, boundsOf, isPlainClass, NOTHING, type ClassExpression, type Restriction } from './claims';

/** An intersection or a union. */
export function combined(is: 'and' | 'or', parts: readonly ClassExpression[]): ClassExpression {
  const [neutral, decisive] = is === 'and' ? [ANYTHING, NOTHING] : [NOTHING, ANYTHING];
  const of = parts.flatMap((part) => (part.is === is ? part.of : part.is === neutral.is ? [] : part));
  if (of.some((part) => part.is === decisive.is)) return decisive;
  return of.length > 1 ? { is, of } : (of[0] ?? neutral);
}

export function restricted(restriction: Restriction): ClassExpression {
  const { demand, filler } = restriction;
  if (demand === 'only') {
    if (filler.is === 'anything') return ANYTHING;
    const isDenial = filler.is === 'nothing' || filler.is === 'not';
    return isDenial ? { ...restriction, demand: { max: 0 }, filler: negated(filler) } : restriction;
  }
  const bounds = boundsOf(restriction);
  if (!bounds) return restriction;
  if (filler.is === 'nothing') return bounds.min ? NOTHING : ANYTHING;
  return bounds.max === 0 && !bounds.min ? { ...restriction, demand: { max: 0 } } : restriction;
}

export function negated(expression: ClassExpression): ClassExpression {
  if (expression.is === 'anything') return NOTHING;
  if (expression.is === 'nothing') return ANYTHING;
  if (expression.is === 'not') return expression.of;
  if (expression.is === 'or' && !expression.of.every(isPlainClass))
    return combined('and', expression.of.map(negated));
  if (expression.is === 'and' && !expression.of.some(isPlainClass))
    return combined('or', expression.of.map(negated));
  if (expression.is !== 'restriction') return { is: 'not', of: expression };
  if (expression.demand === 'only')
    return restricted({ ...expression, demand: { min: 1 }, filler: negated(expression.filler) });
  const bounds = boundsOf(expression);
  if (!bounds || (bounds.min && bounds.max !== undefined)) return { is: 'not', of: expression };
  if (bounds.max !== undefined) return { ...expression, demand: { min: bounds.max + 1 } };
  return bounds.min ? { ...expression, demand: { max: bounds.min - 1 } } : NOTHING;
}
