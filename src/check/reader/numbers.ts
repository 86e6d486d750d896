import english from './english.json';
import type { Token } from './tokens';
import { unitAt, unitOf, type Unit } from './units';

export interface Amount {
  value: number;
  /** Every digit, where there are more than a double holds. */
  key: string;
  /** Tokens, the last one excluded. */
  from: number;
  to: number;
  /** "One" and "second" are often no numbers at all. */
  inWords: boolean;
  unit?: Unit;
  /** The token after the unit. */
  end: number;
  /** What its last digit stands for: 0.1 in "2.5", and 100,000 in "1.2 million". */
  step: number;
  /** The words before it that make it less exact. */
  hedge?: { kind: keyof typeof HEDGES; from: number };
}

const numbered = (words: string, value: (i: number) => number): [string, number][] =>
  words.split(' ').map((word, i) => [word, value(i)]);

const WORDS = new Map([
  ...numbered(english.numbers, (i) => i),
  ...numbered(english.ordinals, (i) => i),
  ...numbered(english.tens, (i) => 20 + 10 * i),
]);
const SCALES = new Map(Object.entries(english.scales));

/** For each kind of hedge: its words, and the least and the most that the true value may be, as a share of the written one. */
const HEDGES = {
  about: { words: /(about|around|approximately|roughly|some|close to|circa)$/, least: 0.95, most: 1.05 },
  nearly: { words: /(nearly|almost|(just|a little|slightly) (under|below|short of))$/, least: 0.85, most: 1 },
  over: { words: /((just|a little|slightly|well) )?(over|above|more than|upwards of)$/, least: 1, most: 1.5 },
  under: { words: /(under|below|(less|fewer) than)$/, least: 0.7, most: 1 },
};

function hedgeBefore(tokens: readonly Token[], at: number): Amount['hedge'] {
  const before = tokens.slice(Math.max(0, at - 4), at).map(({ word }) => word);
  for (const [kind, { words }] of Object.entries(HEDGES)) {
    const found = words.exec(before.join(' '))?.[0].split(' ');
    if (found && before.at(-found.length) === found[0])
      return { kind: kind as keyof typeof HEDGES, from: at - found.length };
  }
  return undefined;
}

/** The number that starts at a token, with its sign, its scale and its unit. */
export function amountAt(tokens: readonly Token[], at: number): Amount | undefined {
  const token = tokens[at];
  const inWords = !/^\d/.test(token?.key ?? '');
  let value = inWords ? WORDS.get(token?.word ?? '') : Number(token?.key);
  if (!token || value === undefined || Number.isNaN(value)) return undefined;
  let [from, to] = [at, at + 1];
  const next = (): string => tokens[to]?.word ?? '';
  const ones = WORDS.get(tokens[next() === '-' ? to + 1 : to]?.word ?? '');
  if (inWords && value >= 20 && ones && ones < 10)
    [value, to] = [value + ones, to + (next() === '-' ? 2 : 1)];
  if (!inWords && /^(st|nd|rd|th)$/.test(next()) && tokens[to]?.start === token.end) to++;
  let step = 10 ** -(token.word.split('.')[1]?.trim().length ?? 0);
  for (let scale; (scale = SCALES.get(next())); to++)
    [value, step] = [Number((value * scale).toPrecision(15)), step * scale];
  const [earlier, sign] = [tokens[at - 2], tokens[at - 1]];
  const isSigned =
    sign &&
    /^[-−]$/.test(sign.word) &&
    sign.end === token.start &&
    !(earlier?.key && earlier.end === sign.start);
  if (isSigned || sign?.word === 'minus') [value, from] = [-value, at - 1];
  const key = token.key.length > 15 && !inWords ? `${value < 0 ? '-' : ''}${token.key}` : String(value);
  const currency = /^\p{Sc}$/u.test(sign?.word ?? '') ? unitOf(sign?.word) : undefined;
  const { unit = currency, to: end = to } = unitAt(tokens, /^[-(]$/.test(next()) ? to + 1 : to) ?? {};
  const hedge = hedgeBefore(tokens, from - Number(currency !== undefined));
  return { value, key, from, to, inWords, unit, end, step, hedge };
}

/** Whether two amounts have one number, and no units that differ. */
export function isSameAmount(a: Amount, b: Amount): boolean {
  return a.key === b.key && (!a.unit || !b.unit || a.unit.name === b.unit.name);
}

/** Whether a written amount is the data's, converted or honestly rounded: "25 km" for 25,000 m, "over 12,000" for 12,480. */
export function standsFor(written: Amount, actual: Amount): boolean {
  const [own, other] = [written.unit, actual.unit];
  if (own && other && own.dimension !== other.dimension) return false;
  const isShare = own?.dimension === 'share' && !other && actual.value <= 1;
  const factor = own && (other ?? isShare) ? (other?.size ?? 1) / own.size : 1;
  const value = actual.value * factor;
  const ratio = value / written.value;
  // A small count or a year is either right or wrong.
  const isExactKind =
    factor === 1 &&
    Number.isInteger(value) &&
    (value < 20 || (!other && /^(1\d|20)\d\d$/.test(written.key) && !written.key.endsWith('00')));
  if (isExactKind) return false;
  // A kilobyte has 1,000 or 1,024 bytes.
  const slack = factor === 1 ? 0 : own?.dimension === 'data' ? 0.075 : 0.005;
  const isRounded = Math.abs(value - written.value) <= written.step / 2 + slack * Math.abs(value);
  const { kind } = written.hedge ?? {};
  if (!kind) return isRounded && Math.abs(ratio - 1) < 0.15;
  const { least, most } = HEDGES[kind];
  // In "filed under 683.1" no number is rounded.
  if (String(written.value).replace(/^[0.]+|\.|0+$/g, '').length > 3) return kind === 'about' && isRounded;
  return (kind === 'about' && isRounded) || (ratio >= least && ratio <= most && ratio !== 1);
}
