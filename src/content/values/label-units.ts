// A unit that a predicate's label or definition names belongs to its number: `weightKg 5` is a weight of 5 kg.
import type { Entity } from '../fact';
import type { Link, Senses, Value } from '../meaning';

/** A plain number with the unit, or a value that has it already. Undefined for any other. */
function measured(entity: Entity, unit: string): Entity | undefined {
  if (entity.unit) return entity.unit === unit ? entity : undefined;
  if (entity.text.endsWith(` ${unit}`)) return entity;
  // 1850 reads as a year until its unit is known.
  const isNumber = /^(number|year)$/.test(entity.kind) && /^-?[\d,]*\.?\d+$/.test(entity.text);
  return isNumber ? { ...entity, kind: 'number', unit } : undefined;
}

function measuredValue(value: Value, unit: string): Value | undefined {
  if (value.is === 'list') {
    const items = value.items.flatMap((item) => measuredValue(item, unit) ?? []);
    return items.length === value.items.length ? { ...value, items } : undefined;
  }
  const entity = value.is === 'entity' && measured(value.entity, unit);
  return entity ? { ...value, entity } : undefined;
}

function inNodes(value: Value, senses: Senses): Value {
  if (value.is === 'list') return { ...value, items: value.items.map((item) => inNodes(item, senses)) };
  return value.is === 'node'
    ? { ...value, links: value.links.map((link) => withLabelUnits(link, senses)) }
    : value;
}

/** Moves the unit from the label to the value, in a link and in those inside its value. */
export function withLabelUnits<T extends Link>(link: T, senses: Senses): T {
  const { measure } = senses(link.property);
  const value = measure && measuredValue(link.value, measure.unit);
  return value
    ? { ...link, property: { ...link.property, short: measure.noun }, value }
    : { ...link, value: inNodes(link.value, senses) };
}
