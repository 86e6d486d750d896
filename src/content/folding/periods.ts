import type { Entity } from '../fact';
import type { Period } from '../meaning';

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
