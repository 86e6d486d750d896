import { expect, it } from 'vitest';
import { createProse, render } from '../../src';
import { expectAccountedFor } from '../support/accounting';

const prose = createProse({ models: false });
const described = (body, options) =>
  prose.open({ text: `@prefix : <http://ex.org/> .\n${body}`, file: 'a.ttl' }, options).describe();
const numbers = (count) => Array.from({ length: count }, (_, i) => `"v${i + 1}"`);
const listed = ({ descriptions }) =>
  descriptions.flatMap(({ blocks }) =>
    blocks.flatMap(({ rows = [] }) => rows.flatMap(({ cells }) => cells.map(({ text }) => text))),
  );

it('names the first 10,000 items of a list, and lists the rest in the details', async () => {
  const result = await described(`:Tour :stop ( ${numbers(10_003).join(' ')} ) .`);
  expect(result.descriptions[0].sentences.map(({ text }) => text.slice(-40))).toEqual([
    expect.stringMatching(/v10000,? and 3 (more|others)\.$/),
  ]);
  expect(listed(result)).toEqual(['v10001', 'v10002', 'v10003']);
  expect(result.triples.filter(({ status }) => status === 'said').length).toBe(20_001);
});

it('says a very long run between its neighbours, and exports each of its values', async () => {
  const result = await described(`:Tour a :Trip ; :stop ${numbers(400).join(', ')} ; :weight 7 .`, {
    all: true,
  });
  expectAccountedFor(result);
  expect([listed(result), result.facts.map(({ verdict }) => verdict)]).toEqual([
    [],
    Array(3).fill('confirmed'),
  ]);
  expect((await render([result], 'markdown')).match(/^- `?v\d+`?$/gm)).toHaveLength(400);
});
