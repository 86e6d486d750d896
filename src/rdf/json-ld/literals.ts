import canonicalize from 'canonicalize';
import { taggedLiteral, typedLiteral, type Literal } from '../terms';
import { RDF, XSD } from '../vocabulary';

/** A value object of JSON-LD's expanded form. */
export interface ValueObject {
  '@value': unknown;
  '@type'?: string;
  '@language'?: string;
}

/** "1.5E0", with the fewest digits that give the number back. */
function canonicalDouble(value: number): string {
  return value
    .toExponential()
    .replace(/^(-?\d)e/, '$1.0e')
    .replace(/e\+?/, 'E');
}

/** `written` is a number as the text has it. It keeps the digits that a JavaScript number would round away. */
function numberLiteral(value: number, datatype: string | undefined, written = ''): Literal {
  const isInteger = /^-?\d+$/.test(written) || (Number.isInteger(value) && Math.abs(value) < 1e21);
  if (isInteger && datatype !== `${XSD}double`)
    return typedLiteral(
      Number.isSafeInteger(value) || !/^-?\d+$/.test(written) ? value.toFixed(0) : written,
      datatype ?? `${XSD}integer`,
    );
  return typedLiteral(Number.isFinite(value) ? canonicalDouble(value) : written, datatype ?? `${XSD}double`);
}

export function literalOf(
  { '@value': value, '@type': datatype, '@language': language }: ValueObject,
  written?: string,
): Literal {
  if (datatype === '@json') return typedLiteral(canonicalize(value) ?? 'null', `${RDF}JSON`);
  if (typeof value === 'number') return numberLiteral(value, datatype, written);
  if (typeof value === 'boolean') return typedLiteral(String(value), datatype ?? `${XSD}boolean`);
  return language ? taggedLiteral(String(value), language) : typedLiteral(String(value), datatype);
}
