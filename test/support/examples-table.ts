import { expect, it } from 'vitest';
import { written } from './describing';
import { MORE_PREFIXES } from './examples';

/** Each example is a few triples and the text that the grammar should give for them. */
export function itWrites(examples, options) {
  it.each(examples)('%s', async (body, text) => {
    expect(await written(MORE_PREFIXES + body, options)).toBe(text);
  });
}
