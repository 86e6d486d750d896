import { linesIn } from '../../markup/flow';
import { fromText } from '../../markup/from-text';
import { hasOnlyTextTags, isFormattedLine } from '../../markup/tags';
import { RDF } from '../../rdf/vocabulary';
import { textOfHtml } from './markup';

/** Longer JSON is a document, not a wrapper. */
const LONGEST_WRAPPER = 10_000;
const BOOKKEEPING = /^@?(id|type|lang|language)$/;

/** The text of a literal such as `{"id": "7", "value": "Find"}`, in which some exports wrap their strings. Else the literal. */
function unwrapped(literal: string): string {
  if (!/^\s*\{\s*"/.test(literal) || literal.length > LONGEST_WRAPPER) return literal;
  try {
    const fields = Object.entries(JSON.parse(literal) as Record<string, unknown>);
    const [[key, text] = [], other] = fields.filter(([name]) => !BOOKKEEPING.test(name));
    return !other && /^@?(value|text|label)$/.test(key ?? '') && typeof text === 'string' && text.trim()
      ? text
      : literal;
  } catch {
    return literal;
  }
}

interface Literal {
  value: string;
  datatype?: { value: string };
}

/** Whether a literal that is not `rdf:HTML` has HTML's tags round its words all the same. */
export function isFormatted({ value, datatype }: Literal): boolean {
  return datatype?.value === `${RDF}XMLLiteral` ? hasOnlyTextTags(value) : isFormattedLine(value);
}

function wordsIn(formatted: string): string {
  const lines = linesIn(fromText(formatted));
  return lines.map((runs) => runs.map(({ text, plain }) => plain ?? text).join('')).join('\n\n');
}

/** A literal's text for a quotation, which draws the tags and the Markdown of a string itself. */
export function quotedTextIn({ value, datatype }: Literal): string {
  return (datatype?.value === `${RDF}HTML` && textOfHtml(value)) || unwrapped(value);
}

/** A literal's text, without the HTML or the JSON that only wraps it. */
export function textIn(literal: Literal): string {
  const hasTags = literal.datatype?.value !== `${RDF}HTML` && isFormatted(literal);
  return (hasTags && wordsIn(literal.value)) || quotedTextIn(literal);
}
