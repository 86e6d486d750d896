/** Longer JSON is a document, not a wrapper. */
const LONGEST_WRAPPER = 10_000;
const BOOKKEEPING = /^@?(id|type|lang|language)$/;

/** The text of a literal such as `{"id": "7", "value": "Find"}`, in which some exports wrap their strings. Else the literal. */
export function unwrapped(literal: string): string {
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
