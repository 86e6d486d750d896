import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { schema } from '../../src/grammar/english/schema';
import { says } from './phrases';

const page = readFileSync('docs/grammar.md', 'utf8').replaceAll('\r\n', '\n');
const examples = [...page.matchAll(/```json\n([^`]*)```\n\n> (.*)/g)];

says(Object.fromEntries(examples.map(([, json, sentence]) => [sentence, JSON.parse(json)])));

test('every example has its sentence', () => {
  expect(examples).toHaveLength(page.split('```json').length - 1);
});

test('every feature is documented', () => {
  const names = (types) =>
    Object.entries(types).flatMap(([name, type]) => [name, ...names(type.features ?? {})]);
  const missing = Object.values(schema)
    .flatMap(names)
    .filter((name) => !new RegExp(`[\`.]${name}[\`:]`).test(page));
  expect(missing).toEqual([]);
});
