import { expect, it } from 'vitest';
import { createProse, render } from '../../src';
import { textOf } from '../support/describing';
import { PREFIXES } from '../support/examples';
import { openInServer } from '../support/language-client';

const LINES = ['Bolts', 'Nuts', 'Pins', 'Rivets'].map(
  (name, i) => `[ a :Line; :product :${name}; :quantity ${71 + i} ]`,
);
const BODY = `:Delivery$0 :carrier :Acme; :line ${LINES.join(', ')} .`;

async function opened() {
  const client = await openInServer(PREFIXES + BODY, { settings: { engine: 'grammar' } });
  const { result } = await client.view();
  const [carrier, count] = ['Acme', 'four'].map(
    (word) => result.facts.find(({ words }) => words.object.includes(word)).triples[0],
  );
  const exported = async () =>
    render([await createProse({ models: false }).openFile(client.path).describe()], 'text');
  return { client, result, carrier, count, exported };
}

const tableIn = ({ descriptions }) => descriptions[0].blocks.find(({ kind }) => kind === 'table');

it('keeps a table of parts when the author moves or rewrites the sentence that counts them', async () => {
  const { client, carrier, count } = await opened();
  const moved = await client.save({ passages: [[[count]], [[carrier]]], hidden: [] });
  expect(moved.result.descriptions[0].blocks.map(({ kind }) => kind)).toEqual([
    'paragraph',
    'table',
    'paragraph',
  ]);
  const { result } = await client.save({ facts: [count], text: 'Delivery has four lines in all.' });
  expect([textOf(result), tableIn(result).rows.length]).toEqual([
    expect.stringContaining('four lines in all.'),
    4,
  ]);
});

it('hides the whole table with that sentence', async () => {
  const { client, carrier, count, exported } = await opened();
  await client.save({ passages: [[[carrier]]], hidden: [count] });
  expect(await exported()).toContain('Acme');
  expect(await exported()).not.toMatch(/Bolts|Nuts|Pins|Rivets|7\d/);
});

it('hides one cell, and no other', async () => {
  const { client, result, exported } = await opened();
  const cell = tableIn(result)
    .rows.flatMap(({ cells }) => cells)
    .find(({ text }) => text === '72');
  await client.save({ hideDetail: cell.triples });
  expect((await exported()).match(/\b7\d\b|Nuts/g)).toEqual(['71', 'Nuts', '73', '74']);
});
