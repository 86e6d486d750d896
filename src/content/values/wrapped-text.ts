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

/** A literal's text, without the HTML or the JSON that only wraps it. */
export function textIn({ value, datatype }: { value: string; datatype?: { value: string } }): string {
  return (datatype?.value === `${RDF}HTML` && textOfHtml(value)) || unwrapped(value);
}
