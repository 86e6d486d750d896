import { expect, it } from 'vitest';
import { expectAccountedFor } from './accounting';
import { HEAD, prose } from './authoring';
import { textOf } from './describing';

async function resultOf(body) {
  const result = await prose.open({ text: HEAD + body, file: '/data/a.ttl' }).describe();
  expectAccountedFor(result);
  return result;
}

/** The library's text for some triples. */
export async function stated(body) {
  return textOf(await resultOf(body));
}

/** Each row is some axioms or shapes and their text, on which the checker must find nothing. */
export function itStates(rows) {
  it.each(rows)('%s', async (body, text) => {
    const result = await resultOf(body);
    expect(textOf(result)).toBe(text);
    expect(result.findings.filter(({ severity }) => severity !== 'hint')).toEqual([]);
  });
}
