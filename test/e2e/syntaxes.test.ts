import { createServer } from 'node:http';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { cli } from '../support/cli';
import { Editor, eventually, lacksEditor, screenshotFailures } from '../support/editor';
import { ISLAND } from '../support/syntaxes';

/** Each file has a namespace of its own, so that none lends to another. */
const FILES = Object.fromEntries(
  Object.entries({
    'a.rdf': 'rdf',
    'b.jsonld': 'jsonld',
    'c.trig': 'trig',
    'd.nq': 'nq',
    'e.owl': 'ttl',
  }).map(([name, syntax]) => [name, ISLAND[syntax].replaceAll('isles.example', `${name[0]}.ex`)]),
);

describe.skipIf(lacksEditor('the tests of the syntaxes'))('every syntax in the editor', () => {
  let editor, server;
  const title = () => editor.panel.locator('h1').innerText();
  const toast = (words) => editor.page.locator('.notification-toast', { hasText: words }).waitFor();

  beforeAll(async () => {
    server = createServer((_, response) => response.end('{"@context": {"@vocab": "http://ex.org/"}}'));
    await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
    const remote = {
      '@context': `http://127.0.0.1:${server.address().port}/terms`,
      name: 'Bo Lind',
      birthPlace: 'Leeds',
    };
    editor = await Editor.start(
      { ...FILES, 'plain.json': '{ "a": 1 }', 'remote.json': JSON.stringify(remote, null, 2) },
      { 'rdfProse.engine': 'grammar', 'editor.wordWrap': 'on' },
    );
  });
  afterAll(async () => {
    server?.close();
    await editor?.stop();
  });
  screenshotFailures(() => editor);

  it('starts no server for JSON that is not RDF', async () => {
    await editor.page
      .locator('.explorer-folders-view .monaco-list-row', { hasText: 'plain.json' })
      .dblclick();
    await editor.run('RDF Prose: Open Panel to the Side');
    await eventually(() => editor.panel.locator('.notice').innerText()).toContain('Open an RDF file');
    expect(editor.processes().filter(({ args }) => args.includes('dist/server.js'))).toEqual([]);
  });

  it.each([
    ['a.rdf', 'XML'],
    ['b.jsonld', 'JSON'],
    ['c.trig', 'TriG'],
    ['d.nq', 'N-Quads'],
    ['e.owl', 'XML'],
  ])('describes %s, whose language is %s, at the cursor, in lenses and on hover', async (name, language) => {
    await editor.open(name);
    await eventually(() => editor.page.locator('[id="status.editor.mode"]').innerText()).toContain(language);
    await eventually(async () =>
      (await editor.page.locator('.codelens-decoration').allInnerTexts()).sort(),
    ).toEqual(['Ann Reed was born in York.', expect.stringMatching(/^Sula Mór is an island/)]);
    await editor.click('York');
    await eventually(title).toBe('Ann Reed');
    await editor.click('12480');
    await eventually(title).toBe('Sula Mór');
    expect(await (await editor.hover('York')).innerText()).toContain('Ann Reed was born in York');
    await editor.screenshot(`syntax-${name}`);
  });

  it.each(['a.rdf', 'b.jsonld', 'c.trig', 'd.nq'])(
    "keeps the author's sentence for %s, and exports it",
    async (name) => {
      const mine = "York is Ann Reed's birthplace.";
      await editor.open(name);
      await editor.click('York');
      await eventually(title).toBe('Ann Reed');
      await editor.panel.locator('#edit-0').click();
      await editor.panel.locator('#draft').fill(mine);
      await editor.panel.locator('#draft').press('Enter');
      await eventually(() => cli(editor.folder, `describe ${name} --no-models`).stdout).toContain(mine);
      await editor.click('York');
      await editor.run('RDF Prose: Export…');
      for (const choice of ['This file', 'Clipboard, as plain text']) await editor.pick(choice);
      await eventually(() => editor.page.evaluate(() => navigator.clipboard.readText())).toContain(mine);
    },
  );

  it('says where descriptions cannot be inserted', async () => {
    await editor.open('a.rdf');
    await editor.run('RDF Prose: Insert or Refresh All Descriptions');
    await toast('only into Turtle');
  });

  it('downloads a missing context by a quick fix', async () => {
    await editor.open('remote.json');
    await editor.page.locator('.squiggly-error').first().waitFor();
    await editor.click('127.0.0.1');
    await editor.page.keyboard.press('Control+.');
    await editor.page
      .locator('.action-widget .monaco-list-row', { hasText: 'Download http://127.0.0.1' })
      .waitFor();
    await editor.page.keyboard.press('Enter');
    await toast('rdf-prose.json');
    await eventually(() => editor.text()).toBe('Bo Lind was born in Leeds.');
  });
});
