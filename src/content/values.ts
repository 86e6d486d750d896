import type { Literal } from '../rdf/terms';
import { XSD } from '../rdf/vocabulary';
import { dateText, durationText } from './dates';
import type { Entity, Locale } from './fact';
import { quantityText, withoutExponent } from './quantities';
import { isEnglishWord } from './word-classes';
import { wordsOf } from './words';
import { unwrapped } from './wrapped-text';
import { wordsOfIdentifier } from './iri-names';

type Value = Pick<Entity, 'text' | 'kind' | 'unit'>;

const INTEGER_TYPE =
  /^((non)?(Positive|Negative|positive|negative)Integer|integer|(unsigned)?(long|int|short|byte))$/i;
const TEMPORAL_TYPE = /^(date|dateTime|dateTimeStamp|time|gYear|gYearMonth|gMonthDay)$/;

/** Numbers that count nothing are written without separators, and so are those whose label is not plain English. */
const IDENTIFYING =
  /\b(id|identifier|code|year|number(?! of)|no|isbn|issn|zip|port|version|revision|index|key)\b/i;

/** Geometry, markup and encoded data, which nobody reads to the end. */
const CODE_TYPE = /(wktLiteral|gmlLiteral|geoJSONLiteral|#JSON|#XMLLiteral|Binary)$/;
const CODE =
  /^(?!https?:)\S{100,}$|^(POINT|LINESTRING|(MULTI)?POLYGON) ?\(|^[[{]\s*["{]|^<(div|html|svg|\?xml)\b/i;
const LONGEST_CODE = 48;

/** A query says what it selects at its end, so it is cut much later. */
const QUERY = /\bWHERE\s*\{/i;
const LONGEST_QUERY = 400;

function shortened(code: string, most: number): string {
  const characters = [...code.slice(0, 4 * most).replace(/\s+/g, ' ')];
  return characters.length > most ? `${characters.slice(0, most).join('')}…` : characters.join('');
}

function numberValue(lexical: string, predicate: string): Value | undefined {
  const parts = /^([+-]?)(\d*)(\.\d*)?([eE][+-]?\d+)?$/.exec(lexical);
  if (!parts || !/\d/.test(`${parts[2]}${parts[3] ?? ''}`)) return undefined;
  const [, sign, before = '', after = '.', power = ''] = parts;
  const shifted = power ? withoutExponent(before, after.slice(1), Number(power.slice(1))) : undefined;
  const [whole, decimals] = shifted ?? [before, after.slice(1)];
  const exponent = shifted ? '' : power;
  // A datatype's ".0" is no digit of the amount, but it is part of a version.
  const fraction =
    decimals === '' || (decimals === '0' && !IDENTIFYING.test(predicate)) ? '' : `.${decimals}`;
  if (/^[12]\d{3}$/.test(lexical)) return { text: lexical, kind: 'year' };
  const plain =
    whole.length < 5 ||
    whole.startsWith('0') ||
    IDENTIFYING.test(predicate) ||
    /^[\p{Lu} ]+$/u.test(predicate) ||
    !wordsOf(predicate).every(isEnglishWord);
  const digits = plain ? whole || '0' : BigInt(whole).toLocaleString('en-US');
  return {
    text: `${sign === '-' ? '-' : ''}${digits}${fraction}${exponent}`,
    kind: 'number',
  };
}

/** A date in a plain string, where a space may stand for the T, and the seconds or the zone's colon may be missing. */
function looseDateText(lexical: string, locale: Locale): string | undefined {
  const strict = lexical
    .replace(/^(\S{10}) (?=\d\d:)/, '$1T')
    .replace(/(?<=T\d\d:\d\d)(?!:)/, ':00')
    .replace(/Z[+-]00:?00$/, 'Z')
    .replace(/(?<=T\S+) ?([+-]\d\d)(\d\d)$/, '$1:$2');
  return dateText(strict, strict.includes('T') ? 'dateTime' : 'date', locale);
}

function stringValue(lexical: string): Value {
  const text = lexical.replace(/\s+/g, ' ').trim();
  if (text === '') return { text: '“”', kind: 'text' };
  if (/^(https?:\/\/|mailto:)\S+$/.test(text)) return { text, kind: 'code' };
  const quantity = quantityText(text);
  if (quantity) return { text: quantity, kind: 'number' };
  if (/^[12]\d{3}$/.test(text)) return { text, kind: 'year' };
  return { text, kind: /^-?[\d.,]+$/.test(text) ? 'number' : 'text' };
}

/** A literal as people write it. Nothing is rounded, and an ill-typed value is quoted as it is. */
export function valueOf(
  literal: { value: string; datatype: Pick<Literal['datatype'], 'value'> },
  predicate: string,
  locale: Locale,
): Value {
  const type = literal.datatype.value.startsWith(XSD) ? literal.datatype.value.slice(XSD.length) : '';
  const lexical = unwrapped(literal.value).trim();
  const illTyped: Value = { text: `“${lexical.replace(/\s+/g, ' ')}”`, kind: 'text' };
  if (INTEGER_TYPE.test(type))
    return (/^[+-]?\d+$/.test(lexical) && numberValue(lexical, predicate)) || illTyped;
  if (/^(decimal|double|float)$/.test(type)) return numberValue(lexical, predicate) ?? illTyped;
  if (TEMPORAL_TYPE.test(type)) {
    const text = dateText(lexical, type, locale);
    return text
      ? { text, kind: type.startsWith('gYear') ? 'year' : type === 'time' ? 'text' : 'date' }
      : illTyped;
  }
  if (/duration$/i.test(type)) {
    const text = durationText(lexical);
    return text ? { text, kind: 'number' } : illTyped;
  }
  if (type === 'boolean') {
    const truth = ['false', 'true', '0', '1'].indexOf(lexical);
    return truth < 0 ? illTyped : { text: String(truth % 2 === 1), kind: 'flag' };
  }
  if (CODE_TYPE.test(literal.datatype.value) || CODE.test(lexical))
    return { text: shortened(lexical, LONGEST_CODE), kind: 'code' };
  if (QUERY.test(lexical)) return { text: shortened(lexical, LONGEST_QUERY), kind: 'code' };
  const duration =
    literal.datatype.value.endsWith('/Duration') || /\b(time|duration)$/.test(predicate)
      ? durationText(lexical)
      : undefined;
  if (duration) return { text: duration, kind: 'number' };
  const date =
    /^\d{4}-\d\d-\d\d/.test(lexical) && !IDENTIFYING.test(predicate)
      ? looseDateText(lexical, locale)
      : undefined;
  if (date) return { text: date, kind: 'date' };
  // DBpedia gives a quantity's unit as its datatype.
  const unit = /^http:\/\/dbpedia\.org\/datatype\/(\w+)$/.exec(literal.datatype.value)?.[1];
  const amount = unit && numberValue(lexical, '');
  return amount
    ? { text: amount.text, kind: 'number', unit: wordsOfIdentifier(unit).replace(/^us /, 'US ') }
    : stringValue(lexical);
}
