// Units as people write them. A unit that is not known keeps the name that the data gives it.
import { localName } from '../../rdf/vocabulary';
import type { Entity } from '../fact';
import { wordsOfIdentifier } from '../names/iri-names';
import units from './units.json';

const PREFIXES = new Map(Object.entries(units.prefixes));
const QUDT = new Map(Object.entries(units.qudt));
const CODES = new Map(Object.entries(units.codes));
const POWERS = ['', '', '²', '³', '⁴'];

/** "mm²" for `MilliM2`. */
function qudtFactor(name: string): string | undefined {
  const [, prefix = '', base = '', power = '1'] = /^([A-Z][a-z]+(?=[A-Z]))?(.+?)([2-4])?$/.exec(name) ?? [];
  const [start, symbol] = [prefix && PREFIXES.get(prefix), QUDT.get(base)];
  const built = start !== undefined && symbol ? `${start}${symbol}${POWERS[Number(power)]}` : undefined;
  return QUDT.get(name) ?? built;
}

/** The symbol for a unit of QUDT, whose names are built from parts: "km/h" for `KiloM-PER-HR`. */
export function qudtSymbol(iri: string): string | undefined {
  const name = /^https?:\/\/qudt\.org\/(?:[\d.]+\/)?vocab\/unit[/#](.+)$/.exec(iri)?.[1];
  const sides = name?.split(/(?:^|-)PER-/).map((side) => (side ? side.split('-').map(qudtFactor) : []));
  if (!sides || sides.length > 2 || sides.flat().includes(undefined)) return undefined;
  const [above = '', below] = sides.map((side) => side.join('·').replace(/(?<=[WA])·h/, 'h'));
  if (below === undefined) return above;
  const divisor = below.includes('·') ? `(${below})` : below;
  return above ? `${above}/${divisor}` : `per ${divisor}`;
}

/** The symbol for one of UN/CEFACT's codes, which schema.org uses. It is empty for a plain count. */
export function symbolOfCode(code: string): string | undefined {
  return CODES.get(code);
}

export function withSymbol(amount: string, symbol: string): string {
  const unit = amount === '1' ? symbol.replace(/(?<=^[a-z]{3,})s$/, '') : symbol;
  return /^(%.*|°|)$/.test(unit) ? amount + unit : `${amount} ${unit}`;
}

/** Whether some words name a common unit: "kilogram", "degree Celsius", "miles per hour". */
function namesUnit(words: string): boolean {
  const [, head = ''] =
    /^(?:square |cubic |US )?(?:milli|centi|kilo|mega|giga|micro|nano)? ?(\p{L}+?)s?(?: |$)/u.exec(words) ??
    [];
  return units.names.includes(head);
}

/** A number whose datatype is not one of XSD's. DBpedia, QUDT and many in-house vocabularies give the unit there. */
export function withUnitOf(amount: string, datatype: string, label?: string): Pick<Entity, 'text' | 'unit'> {
  const name = label ?? localName(datatype);
  const symbol = qudtSymbol(datatype) ?? (units.symbols.includes(name) ? name : undefined);
  if (symbol !== undefined) return { text: withSymbol(amount, symbol) };
  const words = wordsOfIdentifier(name)
    .replace(/^us /, 'US ')
    .replace(/\b(celsius|fahrenheit)\b/, (scale) => scale.charAt(0).toUpperCase() + scale.slice(1));
  if (/^(degrees? )?(Celsius|Fahrenheit)$/.test(words))
    return { text: withSymbol(amount, words.endsWith('Celsius') ? '°C' : '°F') };
  if (words === 'percent') return { text: withSymbol(amount, '%') };
  if (datatype.startsWith('http://dbpedia.org/datatype/') || (namesUnit(words) && !/s\b/.test(words)))
    return { text: amount, unit: words };
  if (namesUnit(words)) return { text: `${amount} ${words}` };
  const isPlainNumber = /\b(number|numeric|integer|int|float|decimal|double|real|text|string|literal|type)$/;
  return { text: isPlainNumber.test(words) ? amount : `${amount} (${name})` };
}
