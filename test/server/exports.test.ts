import { renameSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { PREFIXES } from '../support/examples';
import { openInServer } from '../support/language-client';

const DATA = `${PREFIXES}:Ada$0 :birthPlace :York ; :birthDate "1815-12-10"^^xsd:date .`;

async function into(client, text, more) {
  const document = { path: join(dirname(client.path), 'guide.md'), text };
  const change = await client.send('rdfProse/region', { uri: client.uri, document, sources: false, ...more });
  const { start = 0, end = 0, text: region = '' } = change.splice ?? {};
  return { ...change, text: text.slice(0, start) + region + text.slice(end) };
}

const optionsOf = ({ text }) => JSON.parse(/begin (.*) -->/.exec(text)[1]).options;

describe('a region', () => {
  it('records the settings, and is switched back from each unless that is kept', async () => {
    const client = await openInServer(DATA, { settings: { locale: 'en-GB', useModels: false, all: true } });
    const first = await into(client, '', { sources: true });
    expect(optionsOf(first)).toEqual({ sources: true, locale: 'en-GB', models: false, all: true });
    expect(first.text).toContain('10 December 1815');

    await client.notify('workspace/didChangeConfiguration', { settings: { rdfProse: {} } });
    const back = await into(client, first.text);
    expect(optionsOf(back)).toEqual({});
    expect(back.text).toContain('December 10, 1815');
    expect(back.text).not.toContain('birthPlace');
    const keep = back.overridden.map(({ setting }) => setting);
    expect(keep).toEqual(['export.sources', 'locale', 'all', 'useModels']);
    expect(await into(client, first.text, { keep })).toMatchObject({ isFresh: true, text: first.text });
  });

  it('is not called fresh once an edit has made it false', async () => {
    const client = await openInServer(DATA, { settings: { useModels: false } });
    const { text } = await into(client, '');
    expect(await into(client, text.replace('1815', '1816'))).toMatchObject({
      isFresh: false,
      edited: true,
      objections: expect.arrayContaining([expect.objectContaining({ severity: 'error' })]),
    });
  });

  it('follows its data to a new name, and keeps its edits', async () => {
    const client = await openInServer(DATA, { settings: { useModels: false } });
    const edited = (await into(client, '')).text.replace('Ada was', 'Ada, you see, was');
    renameSync(client.path, client.path.replace('a.ttl', 'b.ttl'));
    const change = await into(client, edited, { uri: client.uri.replace('a.ttl', 'b.ttl') });
    expect(change.text).toBe(edited.replace('"a.ttl"', '"b.ttl"'));
  });
});

it.each(['', '<html><body>Not found</body></html>'])('exports nothing from %j', async (text) => {
  const client = await openInServer(text, { settings: { useModels: false } });
  const exported = client.send('rdfProse/export', { uri: client.uri, format: 'markdown', sources: false });
  await expect(exported).rejects.toThrow('No triple could be read');
  await expect(into(client, '')).rejects.toThrow('No triple could be read');
});
