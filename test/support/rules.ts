import { expect, it } from 'vitest';
import { textOf } from './describing';
import { resultFor } from './published';

/** The library's text for some triples. */
export async function stated(body) {
  return textOf(await resultFor(body));
}

/** Each row is some axioms or shapes and their text, on which the checker must find nothing. */
export function itStates(rows) {
  it.each(rows)('%s', async (body, text) => {
    const result = await resultFor(body);
    expect(textOf(result)).toBe(text);
    expect(result.findings.filter(({ severity }) => severity !== 'hint')).toEqual([]);
  });
}
