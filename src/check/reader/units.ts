import type { Entity } from '../../content/fact';
import english from './english.json';
import type { Token } from './tokens';

export interface Unit {
  name: string;
  /** Units of one dimension can be converted: "length", "length²", "length/time". */
  dimension: string;
  /** In the base unit of its dimension. */
  size: number;
}

const UNITS = new Map(
  Object.entries(english.units).flatMap(([dimension, units]) =>
    Object.entries(units).flatMap(([spellings, size]) =>
      spellings.split(' ').map((word, _, [name = '']) => [word, { name, dimension, size }] as [string, Unit]),
    ),
  ),
);

export function unitOf(word = ''): Unit | undefined {
  const plain = word.replace(/^[µμ]/, 'u');
  return UNITS.get(plain) ?? UNITS.get(plain.replace(/s$/, ''));
}

/** The unit that starts at a token, and the token after it: "km", "square miles", "m²", "km/h", "°C". */
export function unitAt(tokens: readonly Token[], at: number): { unit: Unit; to: number } | undefined {
  const wordAt = (offset: number): string => tokens[at + offset]?.word ?? '';
  const isDegree = /^(°|degrees?)$/.test(wordAt(0));
  const lead = Number(isDegree || /^(square|sq|cubic)$/.test(wordAt(0)));
  const base = (isDegree ? unitOf(`°${wordAt(1)}`) : undefined) ?? unitOf(wordAt(lead));
  if (!base) return undefined;
  const isRaised = /^[²³]$/.test(wordAt(lead + 1));
  const power = isRaised
    ? wordAt(lead + 1)
    : lead > 0 && !isDegree
      ? wordAt(0) === 'cubic'
        ? '³'
        : '²'
      : '';
  const next = lead + 1 + Number(isRaised);
  const divisor = /^(\/|per)$/.test(wordAt(next)) && unitOf(wordAt(next + 1).replace(/^s$/, 'sec'));
  const unit = {
    name: base.name + power + (divisor ? `/${divisor.name}` : ''),
    dimension: base.dimension + power + (divisor ? `/${divisor.dimension}` : ''),
    size: base.size ** (power === '³' ? 3 : power ? 2 : 1) / (divisor ? divisor.size : 1),
  };
  return { unit, to: at + next + (divisor ? 2 : 0) };
}

/** The unit of a bare number whose label ends in one: "resolution in meters". */
export function unitInLabel({ kind, unit, text }: Entity, label: string): Unit | undefined {
  return kind === 'number' && !unit && /\d$/.test(text)
    ? unitOf(/ in (\p{L}+)$/u.exec(label)?.[1])
    : undefined;
}
