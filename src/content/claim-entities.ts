// The names and values that a claim holds, however deep.
import type { Entity } from './fact';
import type { Claim, Link, Value } from './meaning';
import { entitiesInClass } from './owl/claims';
import { entitiesInRule } from './rules/rules';

export function qualifiersOf({ period = {}, notes = [] }: Pick<Link, 'period' | 'notes'>): Entity[] {
  return [
    ...[period.from, period.to, period.at].flatMap((time) => time ?? []),
    ...notes.flatMap(entitiesInLink),
  ];
}

export function entitiesInEntity(entity: Entity): Entity[] {
  const { statement, kind } = entity;
  if (statement?.axiom) return entitiesIn(statement.axiom);
  return statement ? [statement.subject, ...entitiesInLink(statement.link)] : kind === 'flag' ? [] : [entity];
}

export function entitiesInValue(value: Value): Entity[] {
  if (value.is === 'entity') return [...entitiesInEntity(value.entity), ...qualifiersOf(value)];
  if (value.is === 'list') return value.items.flatMap(entitiesInValue);
  if (value.is === 'node') return value.links.flatMap(entitiesInLink);
  return value.is === 'class' ? entitiesInClass(value.expression) : [];
}

function entitiesInLink(link: Link): Entity[] {
  return [...entitiesInValue(link.value), ...qualifiersOf(link)];
}

export function entitiesIn(claim: Claim): Entity[] {
  return claim.is === 'link' ? entitiesInLink(claim) : entitiesInRule(claim).flatMap(entitiesInEntity);
}
