import { writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';
import { turtleOf } from '../../bench/scale/shapes';
import { textOf } from '../support/describing';
import { openInServer } from '../support/language-client';

const PREFIX = '@prefix : <http://ex.org/> .\n';
const open = (text, files) => openInServer(text, { settings: { useModels: false }, files });
const messages = (client) =>
  expect.poll(() => client.diagnostics?.map(({ message }) => message), { timeout: 60_000 });

it('refuses a text past the limit, and reads it again once it is shorter', async () => {
  const text = `${PREFIX}:Ada :knows :Bob .\n`;
  const client = await open(`$0${text}`);
  await client.change(text + ' '.repeat(50 * 2 ** 20));
  expect((await client.view()).result.findings).toMatchObject([
    { code: 'limit-exceeded', message: expect.stringContaining('50 MB') },
  ]);
  await client.change(text);
  expect(textOf((await client.view()).result)).toBe('Ada knows Bob.');
});

it('names the encoding as the cause of a lost character', async () => {
  const client = await open(`${PREFIX}$0:Ada :name "Zo\ufffd" .\n`);
  await messages(client).toEqual([]);
  writeFileSync(client.path, Buffer.from(client.text().replace('\ufffd', 'ë'), 'latin1'));
  await client.change(`${client.text()}\n`);
  await messages(client).toEqual([expect.stringContaining('Latin-1')]);
});

it('sees a change to a file that lends labels at the next edit', async () => {
  const label = (name) => `${PREFIX}:b :name "${name}" .`;
  const client = await open(`${PREFIX}$0:Ada :knows :b .\n`, {
    'rdf-prose.json': '{ "with": ["b.ttl"] }',
    'b.ttl': label('Bob'),
  });
  expect(textOf((await client.view()).result)).toBe('Ada knows Bob.');
  writeFileSync(join(dirname(client.path), 'b.ttl'), label('Bertha'));
  await client.change(`${client.text()}\n`);
  expect(textOf((await client.view()).result)).toBe('Ada knows Bertha.');
});

it('exports the anonymous subject at the cursor after another was put before it', async () => {
  const rest = '\n[] :size 2 .\n$0[] :size 3 .\n';
  const client = await open(`${PREFIX}:Ada :knows :Bob .${rest}`);
  await client.view();
  await client.change(`${PREFIX}[] :size 1 .${rest.replace('$0', '')}`);
  const { content } = await client.send('rdfProse/export', {
    uri: client.uri,
    at: client.position,
    format: 'text',
    sources: false,
  });
  expect(content.replace(/\(#\d\)/, '').match(/\d/g)).toEqual(['3']);
});

it("lists a large file's subjects only once the typing pauses", async () => {
  const client = await open(`$0${turtleOf('chain', 1200)}`);
  const overtaken = client.ask('documentSymbol');
  await client.change(`${client.text()}:last :size 1 .\n`);
  await expect(overtaken).rejects.toMatchObject({ code: -32801 });
  expect((await client.ask('documentSymbol')).at(-1).name).toBe('Last');
});
