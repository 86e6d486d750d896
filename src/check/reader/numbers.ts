import english from './english.json';
import type { Token } from './tokens';

export interface Amount {
  value: number;
  /** Every digit, where there are more than a double holds. */
  key: string;
  /** Tokens, the last one excluded. */
  from: number;
  to: number;
  /** "One" and "second" are often no numbers at all. */
  inWords: boolean;
  unit?: string;
}

const numbered = (words: string, value: (i: number) => number): [string, number][] =>
  words.split(' ').map((word, i) => [word, value(i)]);

const WORDS = new Map([
  ...numbered(english.numbers, (i) => i),
  ...numbered(english.ordinals, (i) => i),
  ...numbered(english.tens, (i) => 20 + 10 * i),
]);
const SCALES = new Map(Object.entries(english.scales));
const UNITS = new Map(
  english.units.flatMap((line) => line.split(' ').map((word, _, [unit = '']) => [word, unit] as const)),
);

export function unitOf(word = ''): string | undefined {
  return UNITS.get(word) ?? UNITS.get(word.replace(/s$/, ''));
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
  for (; SCALES.has(next()); to++) value = Number((value * (SCALES.get(next()) ?? 1)).toPrecision(15));
  const [earlier, sign] = [tokens[at - 2], tokens[at - 1]];
  const isSigned =
    sign && /^[-−]$/.test(sign.word) && sign.end === token.start && earlier?.end !== sign.start;
  if (isSigned || sign?.word === 'minus') [value, from] = [-value, at - 1];
  const key = token.key.length > 15 && !inWords ? `${value < 0 ? '-' : ''}${token.key}` : String(value);
  return { value, key, from, to, inWords, unit: unitOf(tokens[/^[-(]$/.test(next()) ? to + 1 : to]?.word) };
}
