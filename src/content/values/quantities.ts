// Numbers and their units as people write them. Nothing is rounded.
import { wordsOfIdentifier } from '../names/iri-names';

/** A longer run of zeros is harder to read than an exponent. */
const MOST_SHIFT = 15;

/** "1.52e8" as "152000000". */
export function withoutExponent(
  whole: string,
  fraction: string,
  exponent: number,
): [string, string] | undefined {
  if (exponent > MOST_SHIFT || exponent < -6) return undefined;
  const point = whole.length + exponent;
  const digits = '0'.repeat(Math.max(0, 1 - point)) + (whole + fraction).padEnd(point, '0');
  const at = Math.max(point, 1);
  return [digits.slice(0, at).replace(/^0+(?=\d)/, ''), digits.slice(at)];
}

/** "kilometres per second" for `kilometrePerSeconds`. */
function unitWords(unit: string): string {
  const words = /^\p{Ll}+(\p{Lu}\p{Ll}+)+$/u.test(unit) ? wordsOfIdentifier(unit) : unit;
  return words.replace(/^(.*[^s]) per (.*[^s])s$/, '$1s per $2');
}

/** A number and its unit in one string, as DBpedia has them: "18.0 (kilograms)", "110 million (dollars)", "4.0 g". */
export function quantityText(text: string): string | undefined {
  const [, sign, whole = '', fraction = '', scale = '', bracketed, bare] =
    /^"?(-?)(\d[\d,]*)(\.\d+)?"?( [mb]illion)?(?: ?\((\p{L}[\p{L} /]*)\)| (k?g|[ck]?m|mm))$/u.exec(text) ??
    [];
  const unit = bracketed ?? bare;
  if (!unit) return undefined;
  const digits = /^[1-9]\d{4,}$/.test(whole) ? BigInt(whole).toLocaleString('en-US') : whole;
  const amount = `${sign}${digits}${fraction.replace(/^\.0$/, '')}${scale}`;
  const words = unitWords(unit);
  return `${amount} ${amount === '1' ? words.replace(/(?<=\p{Ll}{3})s(?= per |$)/u, '') : words}`;
}
