import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { cli } from '../support/cli';
import { Editor, eventually, lacksEditor, screenshotFailures } from '../support/editor';
import { LIGHTHOUSE, PREFIXES } from '../support/examples';

// Mixed line endings, which an editor would even out on saving.
const GUIDE = '# Guide\n\nOur coast.  \r\nMore to come.\n';

describe.skipIf(lacksEditor('the export tests'))('export', () => {
  let editor;
  const dialog = () => editor.page.locator('.monaco-dialog-box');
  const check = () =>
    spawnSync(process.execPath, [
      'dist/cli.js',
      'export',
      editor.path('lighthouse.ttl'),
      '--into',
      editor.path('guide.md'),
      '--check',
    ]).status;

  async function run(command, ...choices) {
    await editor.run(command);
    for (const choice of choices) await editor.pick(choice);
  }

  async function saveAs(name) {
    await eventually(() => editor.page.locator('.quick-input-box input').inputValue()).toContain(name);
    await editor.page.keyboard.press('Enter');
    await editor.page.locator('.notification-toast', { hasText: `Exported to ${name}` }).waitFor();
  }

  beforeAll(async () => {
    const broken = `${PREFIXES}:Leeds :country :England .\n:York :country what .\n`;
    editor = await Editor.start({
      'lighthouse.ttl': LIGHTHOUSE,
      'more/broken.ttl': broken,
      'guide.md': GUIDE,
      'triples.md': LIGHTHOUSE,
    });
    await editor.open('lighthouse.ttl');
  });
  afterAll(() => editor?.stop());
  screenshotFailures(() => editor);

  it('copies a subject to the clipboard', async () => {
    await editor.click(':Porto');
    await run('RDF Prose: Export…', 'This subject', 'Clipboard, as plain text');
    await eventually(() => editor.page.evaluate(() => navigator.clipboard.readText())).toMatch(
      /^Ines Moura\n-+\n\nInes Moura is an engineer[^]*Coimbra/,
    );
  });

  it('saves a file as Markdown and as Word', async () => {
    await run('RDF Prose: Export…', 'This file', 'Markdown');
    await saveAs('lighthouse.md');
    expect(editor.read('lighthouse.md')).toMatch(/## Skerry Light\n\n.*\[Ines Moura\]\(#ines-moura-/);
    await run('RDF Prose: Export…', 'This file', 'Word');
    await saveAs('lighthouse.docx');
    expect(readFileSync(editor.path('lighthouse.docx'), 'latin1')).toMatch(/^PK[^]*word\/document\.xml/);
  });

  it('asks before it exports a folder with an error in it', async () => {
    await run('RDF Prose: Export…', 'This folder', 'HTML');
    expect(await dialog().innerText()).toMatch(/1 error[^]*broken\.ttl:5/);
    await dialog().getByRole('button', { name: 'Cancel' }).click();
    expect(existsSync(editor.path('work.html'))).toBe(false);
    await run('RDF Prose: Export…', 'This folder', 'HTML');
    await dialog().getByRole('button', { name: 'Export Anyway' }).click();
    await saveAs('work.html');
    expect(editor.read('work.html')).toMatch(/<h3>Skerry Light<\/h3>[^]*<h3>Leeds<\/h3>/);
  });

  it('adds a region that the command line finds fresh, and touches nothing else', async () => {
    await run('RDF Prose: Export into Document…', 'This file', 'guide.md');
    await eventually(() => editor.read('guide.md')).toContain('## Port Ellery');
    expect(editor.read('guide.md').startsWith(GUIDE)).toBe(true);
    expect(check()).toBe(0);
  });

  it('discards an edit inside the region only after a yes', async () => {
    const edited = editor.read('guide.md').replace('is a town', 'is a lovely town');
    editor.write('guide.md', edited);
    await editor.click('12480', { clickCount: 2 });
    await editor.page.keyboard.type('13000');
    await editor.save('lighthouse.ttl');
    expect(check()).toBe(1);
    await run('RDF Prose: Export into Document…', 'This file', 'guide.md');
    await dialog().getByRole('button', { name: 'Cancel' }).click();
    expect(editor.read('guide.md')).toBe(edited);
    await run('RDF Prose: Export into Document…', 'This file', 'guide.md');
    await dialog().getByRole('button', { name: 'Discard Edits' }).click();
    await eventually(() => editor.read('guide.md')).toContain('13,000');
    expect(check()).toBe(0);
  });

  it('asks before it takes a region back to the default settings', async () => {
    const flags = '--sources --locale en-GB --no-models';
    expect(cli(editor.folder, `export lighthouse.ttl --into guide.md ${flags}`).status).toBe(0);
    const british = editor.read('guide.md');
    expect(british).toContain('12 June 1874');
    await run('RDF Prose: Export into Document…', 'This file', 'guide.md');
    await eventually(() => dialog().innerText()).toMatch(
      /sources is true[^]*locale is en-GB[^]*useModels is false/,
    );
    await editor.screenshot('region-settings');
    await dialog().getByRole('button', { name: 'Keep the Region' }).click();
    await editor.page.locator('.notification-toast', { hasText: 'guide.md is up to date' }).waitFor();
    expect(editor.read('guide.md')).toBe(british);
    await run('RDF Prose: Export into Document…', 'This file', 'guide.md');
    await dialog().getByRole('button', { name: 'Use My Settings' }).click();
    await eventually(() => editor.read('guide.md')).toContain('June 12, 1874');
    expect(editor.read('guide.md')).toContain('"options":{}');
    expect(check()).toBe(0);
  });

  it.each([
    ['guide.md', 'holds a marked region'],
    // The dialog adds the format's ending to any other name.
    ['triples.md', 'is RDF data'],
  ])('does not replace %s', async (name, why) => {
    const box = editor.page.locator('.quick-input-box input');
    const before = editor.read(name);
    await run('RDF Prose: Export…', 'This file', 'Markdown');
    await eventually(() => box.inputValue()).toContain('lighthouse.md');
    await box.fill(editor.path(name));
    await editor.page.keyboard.press('Enter');
    await editor.page.locator('.quick-input-widget', { hasText: 'already exists' }).waitFor();
    await editor.page.keyboard.press('Enter');
    await editor.page.locator('.notification-toast', { hasText: why }).waitFor();
    expect(editor.read(name)).toBe(before);
  });
});
