// Nodes that hold a value, or a range of values, and its unit.
import type { Triple } from '../../rdf/graph';
import { localName } from '../../rdf/vocabulary';
import type { Entity } from '../fact';
import nodes from '../folding/nodes.json';
import { among, isFlat } from '../folding/fields';
import { objectOf } from './objects';
import type { Reading } from '../reading';
import { qudtSymbol, symbolOfCode, withSymbol } from './units';

function withUnit(amount: string, unit: Triple, name: Entity): string {
  const { predicate, object } = unit;
  const code = localName(object.value);
  const symbol = qudtSymbol(object.value) ?? symbolOfCode(code);
  if (symbol !== undefined && (object.termType === 'NamedNode' || !predicate.value.endsWith('Text')))
    return withSymbol(amount, symbol);
  const isCode = predicate.value.endsWith('Code') && /^[A-Z\d]{2,3}$/.test(code);
  const isUnknown = isCode || (object.value.includes('qudt.org/') && name.text.replace(/ /g, '_') === code);
  return isUnknown ? `${amount} (unit ${code})` : withSymbol(amount, name.text);
}

const SIGNS = new Map(Object.entries(nodes.signs));

/** "less than" for a comparator whose value is "<". */
export function signIn(field: Triple): string | undefined {
  return among(nodes.comparators)(field) ? SIGNS.get(field.object.value) : undefined;
}

/** "5 kg", "between 5 and 7 kg", or just the value of a node that wraps one. It uses the triples that it tells. */
export function amountOf(links: readonly Triple[], reading: Reading): Entity | undefined {
  const { data } = reading;
  const [values, units, least, most] = [nodes.values, nodes.units, nodes.minima, nodes.maxima].map((names) =>
    links.filter((link) => among(names)(link) && isFlat(link, reading)),
  ) as [Triple[], Triple[], Triple[], Triple[]];
  // Of two values or two units, it is not known which belong together.
  const isAmbiguous = [values, units, least, most].some(
    (own) => new Set(own.map(({ predicate }) => predicate)).size < own.length,
  );
  const parts = values.length > 0 ? values.slice(0, 1) : units.length > 0 ? [...least, ...most] : [];
  const [first, second] = parts.map((part) => objectOf(part, data));
  if (!first || isAmbiguous) return undefined;
  const unit = units.find((link) => qudtSymbol(link.object.value) ?? objectOf(link, data).kind !== 'code');
  const [comparator, otherComparator] = values.length > 0 ? links.filter(signIn) : [];
  if (otherComparator) return undefined;
  reading.use(...parts, unit, comparator);
  const text = second
    ? `between ${first.text} and ${second.text}`
    : values.length > 0
      ? `${comparator ? `${signIn(comparator)} ` : ''}${first.text}`
      : `at ${least.length > 0 ? 'least' : 'most'} ${first.text}`;
  return unit
    ? { key: first.key, kind: 'number', text: withUnit(text, unit, objectOf(unit, data)) }
    : { ...first, text, ...(comparator && { key: `${first.key} ${comparator.object.key}` }) };
}

/** A number with the unit that a field gives. Undefined where the unit has no readable name. */
export function withUnitField(
  amount: Entity,
  unit: Triple,
  { data }: Pick<Reading, 'data'>,
): Entity | undefined {
  const name = objectOf(unit, data);
  const isReadable = qudtSymbol(unit.object.value) ?? name.kind !== 'code';
  return isReadable
    ? { key: amount.key, kind: 'number', text: withUnit(amount.text, unit, name) }
    : undefined;
}
