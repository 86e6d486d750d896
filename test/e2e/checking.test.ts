import { afterAll, beforeAll, describe, it } from 'vitest';
import { Editor, eventually, lacksEditor, screenshotFailures } from '../support/editor';
import { PREFIXES } from '../support/examples';

const FILES = {
  'sula.ttl': `${PREFIXES}:Sula a :Island ; :population 12480 ; :ferryOperator :Northline ; :harbor :Oban .\n`,
  'answer.md':
    '# Sula\n\nSula is an island that is home to over 12,000 people.\n\nNorthline runs its ferry. Its harbor is Uig.\n\nSula is famous for its sandy beaches.\n',
};

describe.skipIf(lacksEditor('the tests of checking a text'))('checking a text against data', () => {
  let editor;
  const problems = () => editor.page.locator('.markers-panel .marker-message').allInnerTexts();
  const check = async () => {
    await editor.run('RDF Prose: Check Text Against Data…');
    await editor.pick('sula.ttl');
  };

  beforeAll(async () => {
    editor = await Editor.start(FILES);
  });
  afterAll(() => editor?.stop());
  screenshotFailures(() => editor);

  it('lists what is false in Problems, though no data was open', async () => {
    await editor.page.locator('.explorer-folders-view .monaco-list-row', { hasText: 'answer.md' }).dblclick();
    await editor.page.locator('.view-line', { hasText: 'Northline' }).waitFor();
    await check();
    await eventually(async () => (await problems()).join('\n')).toMatch(/Uig.*Oban[^]*beaches/);
    await editor.screenshot('check-text');
  });

  it('checks again as the text is mended', async () => {
    await editor.page.mouse.dblclick(...(await editor.pointOf('Uig')));
    await editor.page.keyboard.type('Oban');
    await eventually(problems).toHaveLength(1);
  });

  it('checks only a selection', async () => {
    await editor.click('home');
    for (const key of ['Home', 'Shift+End']) await editor.page.keyboard.press(key);
    await check();
    await editor.page.locator('.notification-toast', { hasText: 'says 2 facts of sula.ttl' }).waitFor();
    await eventually(problems).toEqual([]);
  });
});
