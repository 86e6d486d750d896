import { expect, it } from 'vitest';
import { intent, savedTarget } from '../../src/protocol/panel';
import { PREFIXES } from '../support/examples';
import { openInServer } from '../support/language-client';

const place = { id: 1, uri: 'file:///a.ttl', version: 1 };
const plan = (change) => ({ kind: 'plan', ...place, subject: '<a:Ada>', change });
const ask = (question) => ({ kind: 'ask', ...place, question });

const BAD_CHANGES = [
  'delete',
  { facts: [-1], text: 'Ada.' },
  { facts: [0], text: ' ' },
  { facts: [0], text: 'a'.repeat(10_001) },
  { passages: [[0]], hidden: [] },
];

it.each([
  [{ kind: 'run', command: 'restart' }, { command: 'workbench.action.quit' }],
  [{ kind: 'step', to: 'next' }, { to: 'constructor' }],
  [{ kind: 'reveal', triple: 0 }, { triple: 'length' }],
  [{ kind: 'go', to: { line: 1, column: 1 } }, { to: { line: 0, column: 1 } }],
  [{ kind: 'entry', field: 'names', at: { line: 1, column: 1 } }, { field: 'with' }],
  [{ kind: 'export' }, { kind: 'open' }],
  [ask({ about: 'engines' }), { question: { about: 'files' } }],
  ...BAD_CHANGES.map((change) => [plan('undo'), { change }]),
])('takes the panel’s message %# only while it is whole and known', (good, spoilt) => {
  expect(intent.parse({ ...good, path: '/elsewhere' })).toEqual(good);
  expect(intent.safeParse({ ...good, ...spoilt }).success).toBe(false);
});

it('takes nothing that is no message, nor such a saved state', () => {
  for (const value of [null, 'ready', [], { target: { uri: 1 } }])
    expect([intent.safeParse(value).success, savedTarget.safeParse(value).success]).toEqual([false, false]);
});

it('is checked again by the server, which changes only files that are open', async () => {
  const client = await openInServer(`${PREFIXES}$0:Ada :birthPlace :York .`, {
    settings: { useModels: false },
  });
  for (const change of BAD_CHANGES)
    await expect(client.save(change)).rejects.toThrow('not one that RDF Prose knows');
  await expect(client.question({ about: 'files' })).rejects.toThrow(/question/);
  await expect(client.send('rdfProse/plan', plan('undo'))).rejects.toThrow('not an open');
});
