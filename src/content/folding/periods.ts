import type { Triple } from '../../rdf/graph';
import type { Entity } from '../fact';
import type { Period } from '../meaning';
import type { Reading } from '../reading';
import { among, fieldsOf } from './fields';
import nodes from './nodes.json';
import { plainEntityOf } from './plain-values';

interface Signs {
  subject: Entity;
  /** Whether the relation is a state, which holds until it is ended. */
  lasting: boolean;
  /** Something other than an end date shows that it is over. */
  isOver?: boolean;
}

/** When a relation holds, with what that means for today. Undefined where the data tells nothing of it. */
export function periodWith(dates: Period, { subject, lasting, isOver }: Signs): Period | undefined {
  const { from, to, at } = dates;
  if ((from ?? at)?.future) return { ...dates, state: 'upcoming' };
  if (to ? !to.future : isOver) return { ...dates, state: 'over' };
  if (from && !to && !at && lasting && !subject.ended) return { ...dates, state: 'ongoing' };
  return (from ?? to ?? at) ? dates : undefined;
}

/** When the relation holds that a triple's object stands for. Undefined where it has a bound that is no date. */
export function periodIn(
  triple: Triple,
  lasting: boolean,
  reading: Reading,
  depth: number,
): { period?: Period } | undefined {
  const fields = fieldsOf(triple.object, reading);
  const dates: Period = {};
  for (const [end, names] of [
    ['from', nodes.starts],
    ['to', nodes.ends],
  ] as const) {
    const [bound, other] = fields.filter(among(names));
    if (!bound) continue;
    const date = plainEntityOf(bound, reading, depth);
    // An outer bound is not when the relation began or ended.
    if (other || among(nodes.outerBounds)(bound) || !date || !/^(date|year)$/.test(date.kind))
      return undefined;
    dates[end] = date;
  }
  const period = periodWith(dates, { subject: reading.data.entities.of(triple.subject), lasting });
  return period ? { period } : {};
}
