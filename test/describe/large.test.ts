import { describe, expect, it, vi } from 'vitest';
import { createProse, render } from '../../src';
import { createWriter } from '../../src/describe/installation';
import { describeSource } from '../../src/describe/prose';
import { expectAccountedFor } from '../support/accounting';
import { source } from '../support/describing';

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
  expect((await render([result], 'markdown')).match(/\bv\d+\b/g)).toEqual(
    numbers(400).map((value) => JSON.parse(value)),
  );
});

describe('while a large document is outlined', () => {
  const orders = Array.from({ length: 800 }, (_, i) => `:order${i} a :Order ; :total ${i} .`).join('\n');

  it('progress is reported, and never goes back', async () => {
    const seen = [];
    await describeSource(createWriter({ models: false }), source(orders), {
      onProgress: (done) => seen.push(done),
    });
    expect(seen.filter((done) => done > 0 && done < 400).length).toBeGreaterThan(1);
    expect(seen).toEqual(seen.toSorted((a, b) => a - b));
    expect(seen.at(-1)).toBe(800);
  });

  it('the work can be cancelled before most subjects are read', async () => {
    const [opened, controller] = [source(orders), new AbortController()];
    const selecting = vi.spyOn(opened, 'select');
    const onProgress = (done) => done > 0 && controller.abort();
    await expect(
      describeSource(createWriter({ models: false }), opened, { signal: controller.signal, onProgress }),
    ).rejects.toThrow(/abort/);
    expect(selecting.mock.calls.length).toBeLessThan(400);
  });
});
