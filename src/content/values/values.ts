import type { Literal } from '../../rdf/terms';
import { XSD } from '../../rdf/vocabulary';
import { dateText, durationText, inIsoForm, isDateType, isFuture, type DateStyle } from './dates';
import type { Entity } from '../fact';
import lists from './literals.json';
import { quantityText, withoutExponent } from './quantities';
import { withUnitOf } from './units';
import { isKnownWord } from '../words/word-classes';
import { wordsOf } from '../words/words';
import { isFormatted, textIn } from './wrapped-text';

type Value = Pick<Entity, 'text' | 'kind' | 'unit' | 'future'>;

const INTEGER_TYPE =
  /^((non)?(Positive|Negative|positive|negative)Integer|integer|(unsigned)?(long|int|short|byte))$/i;
const INFINITIES = new Map(Object.entries({ INF: 'infinity', '+INF': 'infinity', '-INF': 'minus infinity' }));

/** The W3C's own datatypes, and other vocabularies' types for dates. */
const NO_UNIT = /^http:\/\/www\.w3\.org\/|(Date|DateTime|Year|W3CDTF)$|\/edtf/;

/** Numbers that count nothing are written without separators, and so are those whose label is not plain English. */
const IDENTIFYING =
  /\b(id|identifier|code|year|number(?! of)|no|isbn|issn|zip|port|version|revision|index|key|phone|telephone|mobile|fax|pin|serial|postcode|timestamp|ean|gtin|sku|upc)\b/i;

/** Words that show a number to be a quantity, whatever else its label has. */
const COUNTING =
  /\b(total|count|amount|price|cost|size|quantity|salary|revenue|budget|capacity|number of)\b/i;

/** Geometry, markup, queries and encoded data. */
const CODE_TYPE = /(wktLiteral|gmlLiteral|geoJSONLiteral|#JSON|#XMLLiteral|Binary)$/;
const CODE =
  /^(?!https?:)[!-~]{100,}$|^(<\S+> )?(MULTI)?(POINT|LINESTRING|POLYGON) ?\(|^[[{]\s*["{]|^<(div|html|svg|\?xml)\b|^#!\/|\bWHERE\s*\{/i;
/** A line that ends or starts as a statement of a program does, and as no sentence would. */
const LINE_OF_CODE =
  /([{}]|\);?|[\w"']\):)[ \t]*$|^[ \t]*(@prefix|PREFIX|SELECT|FROM|import|def|return|\/\/|--) /gm;

/** A longer string is no number, date or name, and is shown apart from the sentences. */
export const LONGEST_INLINE_TEXT = 250;

function isCode(text: string, datatype: string, predicate: string): boolean {
  if (CODE_TYPE.test(datatype) || CODE.test(text)) return true;
  if (/\b(pattern|regexp?|expression)$/.test(predicate) && /[\\^$*+[{]/.test(text)) return true;
  if (!text.includes('\n')) return false;
  const isNamedCode = lists.codeNouns.includes(wordsOf(predicate).at(-1) ?? '') && /[=(){};<>$]/.test(text);
  return isNamedCode || (text.match(LINE_OF_CODE)?.length ?? 0) > text.split('\n').length / 3 + 1;
}

/** A whole number may be a year or a count: "built 1990", but "sold 1990". */
function readsAsYear(lexical: string, predicate: string): boolean {
  if (!/^[12]\d{3}$/.test(lexical)) return false;
  if (/\b(year|date)\b/i.test(predicate)) return true;
  return (
    Number(lexical) <= 2100 &&
    !COUNTING.test(predicate) &&
    !lists.countedParticiples.includes(wordsOf(predicate).at(-1) ?? '')
  );
}

/** "12,480". It is many times as quick as `toLocaleString`. */
function inThousands(digits: string): string {
  const first = digits.length % 3 || 3;
  return digits.slice(0, first) + digits.slice(first).replace(/\d{3}/g, ',$&');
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
  if (readsAsYear(lexical, predicate)) return { text: lexical, kind: 'year' };
  const counts = COUNTING.test(predicate);
  const plain =
    whole.length < (counts ? 4 : 5) ||
    whole.startsWith('0') ||
    IDENTIFYING.test(predicate) ||
    // A count of seconds since 1970.
    (whole.length >= 10 && /\b(time|date|at|created|modified|updated)$/.test(predicate)) ||
    (!counts && (/^[\p{Lu} ]+$/u.test(predicate) || !wordsOf(predicate).every(isKnownWord)));
  const digits = plain ? whole || '0' : inThousands(whole);
  return {
    text: `${sign === '-' ? '-' : ''}${digits}${fraction}${exponent}`,
    kind: 'number',
  };
}

const SIGNIFICANT_DIGITS = 6;

/** A number as a sentence gives it: "about 69.3782" where it has more than six decimals. */
export function rounded(entity: Entity, predicate: string): Entity {
  const { kind, text } = entity;
  const [, digits, unit = ''] = /^(-?[\d,]{1,15}\.\d{7,})( \D+)?$/.exec(text) ?? [];
  if (kind !== 'number' || !digits || IDENTIFYING.test(predicate)) return entity;
  const number = Number(digits.replace(/,/g, ''));
  const near = number.toLocaleString('en-US', {
    ...(Math.abs(number) < 10_000
      ? { maximumSignificantDigits: SIGNIFICANT_DIGITS }
      : { maximumFractionDigits: 2 }),
    useGrouping: digits.includes(','),
  });
  return Number(near.replace(/,/g, '')) === number ? entity : { ...entity, text: `about ${near}${unit}` };
}

/** A date in a plain string, where a space may stand for the T, and the seconds or the zone's colon may be missing. */
function looseDateText(lexical: string, style: DateStyle): string | undefined {
  const strict = lexical
    .replace(/ UTC$/, 'Z')
    .replace(/^(\S{10}) (?=\d\d:)/, '$1T')
    .replace(/(?<=T\d\d:\d\d)(?!:)/, ':00')
    .replace(/Z[+-]00:?00$/, 'Z')
    .replace(/(?<=T\S+) ?([+-]\d\d)(\d\d)$/, '$1:$2');
  return dateText(strict, strict.includes('T') ? 'dateTime' : 'date', style);
}

function stringValue(lexical: string, predicate: string): Value {
  // A catalogue's fields end in the marks that stood between them: "102 p. :".
  const text = lexical
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/(?<=[\p{L}\d.)\]]) [:;/]$/u, '');
  if (text === '') return { text: '“”', kind: 'text' };
  if (/^(https?:\/\/|mailto:)\S+$|^https?:\/\/\S+\/[^:]+\.[a-z]{3,4}$/.test(text))
    return { text, kind: 'code' };
  const quantity = quantityText(text);
  if (quantity) return { text: quantity, kind: 'number' };
  if (readsAsYear(text, predicate)) return { text, kind: 'year' };
  const scientific =
    /^-?\d(\.\d+)?e[+-]\d+$/i.test(text) && !IDENTIFYING.test(predicate) && numberValue(text, predicate);
  if (scientific) return scientific;
  return { text, kind: /^-?[\d.,]+$/.test(text) ? 'number' : 'text' };
}

function kindOfDate(type: string): Value['kind'] {
  return /^g(Year|YearMonth|Month)$/.test(type) ? 'year' : type === 'time' ? 'text' : 'date';
}

/** The value of a literal whose XSD type is not a string's. `null` where it is not of that type. */
function typedValue(
  lexical: string,
  type: string,
  predicate: string,
  style: DateStyle,
): Value | null | undefined {
  if (INTEGER_TYPE.test(type)) return (/^[+-]?\d+$/.test(lexical) && numberValue(lexical, predicate)) || null;
  if (/^(decimal|double|float)$/.test(type)) {
    const infinity = INFINITIES.get(lexical);
    return infinity ? { text: infinity, kind: 'number' } : (numberValue(lexical, predicate) ?? null);
  }
  if (isDateType(type)) {
    const iso = type.startsWith('date') ? inIsoForm(lexical) : lexical;
    const text = iso === lexical ? dateText(lexical, type, style) : looseDateText(iso, style);
    return text ? { text, kind: kindOfDate(type) } : null;
  }
  if (/duration$/i.test(type)) {
    const text = durationText(lexical);
    return text ? { text, kind: 'number' } : null;
  }
  if (type !== 'boolean') return undefined;
  const truth = ['false', 'true', '0', '1'].indexOf(lexical);
  return truth < 0 ? null : { text: String(truth % 2 === 1), kind: 'flag' };
}

/** The value of a literal that is a string, or whose datatype is not XSD's. */
function untypedValue(lexical: string, datatype: string, predicate: string, style: LiteralStyle): Value {
  if (lexical === '') return stringValue(lexical, predicate);
  if (isCode(lexical, datatype, predicate)) return { text: lexical, kind: 'code' };
  if (lexical.length > LONGEST_INLINE_TEXT)
    return { text: lexical.replace(/\s{2,}|[^\S ]/g, ' '), kind: 'text' };
  const duration =
    datatype.endsWith('/Duration') ||
    /\b(time|duration|period|interval|length|frequency|resolution|age|timeout)$/.test(predicate) ||
    /^P(\d+[YMD])*T\d|^P(\d+[YMD]){2}/.test(lexical)
      ? durationText(lexical)
      : undefined;
  if (duration) return { text: duration, kind: 'number' };
  const isIdentifier = IDENTIFYING.test(predicate) || /\bnotation$/.test(predicate);
  const iso = inIsoForm(lexical);
  const date = /^\d{4}-\d\d-\d\d/.test(iso) && !isIdentifier && looseDateText(iso, style);
  if (date) return { text: date, kind: 'date' };
  const month =
    /\b(date|month|issued|created|modified|published)$/.test(predicate) &&
    dateText(lexical, 'gYearMonth', style);
  // "2011-12" may be a season.
  if (month && Number(lexical.slice(5, 7)) !== (Number(lexical.slice(2, 4)) + 1) % 100)
    return { text: month, kind: 'year' };
  const amount =
    !NO_UNIT.test(datatype) &&
    !/\b(id|identifier|code|notation)$/.test(predicate) &&
    numberValue(lexical, '');
  return amount
    ? { ...withUnitOf(amount.text, datatype, style.datatypeLabel), kind: 'number' }
    : stringValue(lexical, predicate);
}

export interface LiteralStyle extends DateStyle {
  datatypeLabel?: string;
}

/** A literal as people write it. Nothing is rounded or cut, and an ill-typed value is quoted as it is. */
export function valueOf(
  literal: Pick<Literal, 'value' | 'datatype'>,
  predicate: string,
  style: LiteralStyle,
): Value {
  const isWords = literal.datatype.value.endsWith('#XMLLiteral') && isFormatted(literal);
  const datatype = isWords ? `${XSD}string` : literal.datatype.value;
  const lexical = textIn(literal).trim();
  const typed = typedValue(
    lexical,
    datatype.startsWith(XSD) ? datatype.slice(XSD.length) : '',
    predicate,
    style,
  );
  if (typed === null) return { text: `“${lexical.replace(/\s+/g, ' ')}”`, kind: 'text' };
  const value = typed ?? untypedValue(lexical, datatype, predicate, style);
  return /^(date|year)$/.test(value.kind) && isFuture(inIsoForm(lexical))
    ? { ...value, future: true }
    : value;
}
