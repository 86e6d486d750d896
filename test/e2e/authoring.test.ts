import { existsSync } from 'node:fs';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { cli } from '../support/cli';
import { Editor, eventually, lacksEditor, screenshotFailures } from '../support/editor';
import { PREFIXES } from '../support/examples';

const FILES = {
  'ada.ttl': `${PREFIXES}
:Ada :birthPlace :York ;
    :birthDate "1815-12-10"^^xsd:date .

:Bob :zorb :Q1234 .

:Cy rdfs:comment "Cy was born in Paris." ;
    :birthPlace :Leeds ;
    :motto "Yes"@en, "Oui"@fr .
`,
  'towns.ttl': `${PREFIXES}${Array.from({ length: 10_000 }, (_, i) => `:Town${i} :${i === 7777 ? 'blick' : 'country'} :Peru .`).join('\n')}\n`,
  'club.ttl': `${PREFIXES}
:Club a :Organization ; :query "SELECT * # all\\nWHERE { ?s ?p ?o }" ;
    :motto ${Array.from({ length: 10 }, (_, i) => `"Say ${i}, and go"`).join(', ')} .

:Big :member ${Array.from({ length: 300 }, (_, i) => `:M${i + 100}`).join(', ')} .
`,
  'faults.ttl': `${PREFIXES}:Ann :blick :Peru .\n:Ben :country :Peru .\n:Col :country :Peru ; :size x:y .\n`,
  'empty.ttl': '',
  '.vscode/settings.json': '{}',
};

const MINE = 'Ada was born on December 10, 1815, in York.';

describe.skipIf(lacksEditor('the authoring tests'))('an author', () => {
  let editor;
  const find = (selector, options) => editor.panel.locator(selector, options);
  const act = (action) => find(`[data-action=${action}]`).first().click();
  const press = (key) => editor.page.keyboard.press(key);
  const box = () => editor.page.locator('.quick-input-box input');
  const preview = () => editor.page.locator('.quick-input-message').innerText();

  async function goTo(text, title) {
    await editor.click(text);
    await eventually(() => find('h1').innerText()).toBe(title);
  }

  beforeAll(async () => {
    editor = await Editor.start(FILES, { 'rdfProse.engine': 'grammar' });
  });
  afterAll(() => editor?.stop());
  screenshotFailures(() => editor);

  it('finds an example from an empty panel', async () => {
    await editor.run('RDF Prose: Open Panel to the Side');
    await eventually(() => find('.notice').innerText()).toContain('Open an RDF file');
    await editor.screenshot('state-no-file');
    await act('example');
    await eventually(() => find('h1').innerText()).toBe('Skerry Light');
  });

  it('keeps a sentence that was written before the data had a file', async () => {
    await find('#edit-0').click();
    await find('#draft').fill('Skerry Light is mine.');
    await press('Enter');
    await eventually(() => find('main').innerText()).toContain('once you save the data');
    await editor.click('Scotland');
    await press('Control+s');
    await eventually(() => box().inputValue()).toContain(editor.folder);
    await box().fill(editor.path('saved.ttl'));
    await press('Enter');
    await eventually(() => existsSync(editor.path('saved.ttl.prose.json'))).toBe(true);
    expect(editor.read('saved.ttl.prose.json')).toContain('Skerry Light is mine.');
  });

  it('finds the walkthrough', async () => {
    await editor.run('RDF Prose: Get Started');
    await editor.page.getByText('Make the text your own').first().waitFor();
    await editor.screenshot('walkthrough');
    await editor.run('View: Close All Editors');
  });

  it('is told what to do with an empty file', async () => {
    await editor.open('empty.ttl');
    await editor.run('RDF Prose: Open Panel to the Side');
    await eventually(() => find('.state').innerText()).toMatch(/no triples here[^]*Type a statement/);
  });

  it('chooses another wording of a sentence, and undoes it', async () => {
    await editor.open('ada.ttl');
    await eventually(() => editor.text()).toContain('York');
    const generated = await editor.text();
    expect(await find('.engine').first().innerText()).toBe('by the grammar');
    await find('#edit-0').click();
    const other = await find('.wording .text').first().innerText();
    await find('.wording').first().click();
    await act('save');
    await eventually(() => editor.text()).toContain(other);
    expect(await find('.engine').first().innerText()).toBe('by you');
    await act('undo');
    await eventually(() => editor.text()).toBe(generated);
  });

  it('rewrites a sentence, with the checker reading along, and exports it', async () => {
    await find('#edit-0').click();
    await find('#draft').fill('Ada was born in Paris on December 10, 1815.');
    await eventually(() => find('#verdict').innerText()).toMatch(/York|Paris/);
    await editor.screenshot('editing');
    await find('#draft').fill(MINE);
    await eventually(() => find('#verdict:not([aria-busy])').innerText()).toContain('It says its 2 facts');
    await press('Enter');
    await eventually(() => editor.text()).toBe(MINE);
    expect(await find('#sentence-form').count()).toBe(0);
    expect(cli(editor.folder, 'describe ada.ttl --engine grammar').stdout).toContain(MINE);
    await act('export');
    await editor.pick('This subject');
    await editor.pick('Clipboard, as plain text');
    await eventually(() => editor.page.evaluate('navigator.clipboard.readText()')).toContain(MINE);
  });

  it.each([
    ['Ada was born on December 10, 1815.', 'warning', 'missing', /York/],
    ['Ada was born in York on December 10, 1816.', 'error', 'wrong', /1816/],
  ])(
    'sees the finding on “%s” on the sentence, the graph and the triple',
    async (text, severity, verdict, message) => {
      await find('#edit-0').click();
      await find('#draft').fill(text);
      await press('Enter');
      await eventually(() => find(`.prose.${severity} .edit`).getAttribute('title')).toMatch(message);
      expect(await find('.finding').first().innerText()).toMatch(message);
      await find(`.edge.${verdict}`).waitFor();
      await editor.page.locator(`.squiggly-${severity}`).first().waitFor();
      await editor.screenshot(`finding-${verdict}`);
      await press('Control+z');
      await eventually(() => editor.text()).toBe(MINE);
    },
  );

  it('updates a stale sentence with one click', async () => {
    await editor.replaceIn('ada.ttl', ':York', ':Bath');
    await eventually(() => find('.stale li').allInnerTexts()).toEqual(['birth place was York, is now Bath']);
    expect(await editor.text()).toBe(MINE);
    await editor.screenshot('stale');
    expect(await editor.violationsOfAccessibility()).toEqual([]);
    await act('update');
    await eventually(() => editor.text()).toBe(MINE.replace('York', 'Bath'));
    expect(await find('.stale, .finding').count()).toBe(0);
  });

  it('keeps a sentence whose triples are gone until it is discarded', async () => {
    await editor.replaceIn('ada.ttl', /:birthPlace :Bath[^]*?date/, ':employer :Acme');
    await eventually(() => find('.orphan q').innerText()).toBe(MINE.replace('York', 'Bath'));
    expect(await editor.text()).not.toContain('Bath');
    await editor.screenshot('orphan');
    expect(await editor.violationsOfAccessibility()).toEqual([]);
    await act('discard');
    await eventually(() => find('.orphan').count()).toBe(0);
    expect(existsSync(editor.path('ada.ttl.prose.json'))).toBe(false);
  });

  it('changes a wording from a quick fix, with a live preview', async () => {
    await goTo(':zorb', 'Bob');
    await editor.page.locator('.squiggly-hint').first().waitFor();
    await editor.page.locator('.lightBulbWidget:visible, [class*=gutter-lightbulb]').first().waitFor();
    await press('Control+.');
    await editor.page
      .locator('.action-widget .monaco-list-row.focused', { hasText: 'Change Wording' })
      .waitFor();
    await press('Enter');
    await eventually(() => box().inputValue()).toContain('zorb');
    await box().fill('{subject} of {object}');
    await eventually(preview).toContain('cannot be used');
    await box().fill('{subject} is mentored by {object}');
    await eventually(preview).toBe('Preview: Bob is mentored by Q1234.');
    await editor.screenshot('change-wording');
    await press('Enter');
    await eventually(() => editor.text()).toBe('Bob is mentored by Q1234.');
  });

  it('sets a name from the panel, where markup stays text', async () => {
    await act('fix');
    await eventually(() => box().inputValue()).toBe('Q1234');
    await box().fill('[a](command:b) $(zap)');
    await eventually(async () => (await preview()).replace(/\u200b/g, '')).toContain('[a](command:b) $(zap)');
    await box().fill('Mary Somerville');
    await press('Enter');
    await eventually(() => editor.text()).toBe('Bob is mentored by Mary Somerville.');
    expect(JSON.parse(editor.read('rdf-prose.json')).names).toEqual({
      'http://ex.org/Q1234': 'Mary Somerville',
    });
  });

  it('changes a wording from the hover and from the plan', async () => {
    await editor.hover(':zorb');
    await editor.page.locator('.monaco-hover:visible a', { hasText: 'Change Wording' }).click();
    await eventually(() => box().inputValue()).toBe('{subject} is mentored by {object}');
    await box().fill('{subject} admires {object}');
    await press('Enter');
    await eventually(() => editor.text()).toBe('Bob admires Mary Somerville.');
    await find('#edit-0').click();
    await find('.fact').hover();
    await find('.fact [data-action=wording]').click();
    await eventually(() => box().inputValue()).toBe('{subject} admires {object}');
    await box().fill('{subject} knows {object}');
    await press('Enter');
    await eventually(() => find('#draft').inputValue()).toBe('Bob knows Mary Somerville.');
    await act('cancel');
  });

  it('checks a comment against its triples', async () => {
    await goTo(':Leeds', 'Cy');
    await find('.check').click();
    await eventually(() => find('.comment-check').innerText()).toMatch(/Paris/);
    await editor.screenshot('comment');
    // The outcome outlasts a new view.
    await editor.replaceIn('ada.ttl', '"Yes"', '"Aye"');
    await eventually(() => editor.text()).toContain('Aye');
    await eventually(() => find('.comment-check').innerText()).toMatch(/Paris/);
    await editor.replaceIn('ada.ttl', '"Aye"', '"Yes"');
    await eventually(() => editor.text()).toContain('Yes');
  });

  it('opens what is left out, and brings it in', async () => {
    expect(await find('#fold-left-out').innerText()).toBe('3 of 4 triples said or shown');
    await find('#fold-left-out').click();
    await eventually(() => find('#left-out').innerText()).toMatch(/it is in another language\s+motto Oui/);
    await editor.screenshot('left-out');
    await act('bring-in');
    await eventually(() => editor.text()).toContain('Oui');
    expect(await find('#coverage').innerText()).toBe('4 of 4 triples said or shown');
    await act('undo');
    await eventually(() => editor.text()).not.toContain('Oui');
  });

  it("sees the passage's graph in the plan's order, and the engines side by side", async () => {
    const labels = await find('.edge.confirmed .label').evaluateAll((all) =>
      all.sort((a, b) => a.getBBox().y - b.getBBox().y).map((one) => one.textContent),
    );
    expect(labels).toEqual((await editor.plan()).flat().filter((predicate) => predicate !== 'comment'));
    await find('#compare').click();
    for (const engine of ['grammar', 'dualenc'])
      await eventually(async () =>
        (await find(`.pair [data-engine=${engine}] .text`).allInnerTexts()).join(),
      ).toContain('Leeds');
  });

  it('finds the subject, the open parts and a half-typed sentence again after a reload', async () => {
    await find('#edit-0').click();
    await find('#draft').fill('Cy, who');
    await eventually(() => find('#verdict:not([aria-busy])').innerText()).toContain('Leeds');
    const reloaded = editor.page.waitForEvent('load');
    await editor.run('Developer: Reload Window');
    await reloaded;
    await eventually(() => find('#draft').inputValue()).toBe('Cy, who');
    expect(await find('h1').innerText()).toBe('Cy');
    await find('.pair').first().waitFor();
    await find('#left-out .row').waitFor();
  });

  it.each([
    ['Default Dark Modern', 'vscode-dark'],
    ['Default Light Modern', 'vscode-light'],
    ['Default High Contrast', 'vscode-high-contrast'],
    ['Default High Contrast Light', 'vscode-high-contrast-light'],
  ])('meets no serious violation of accessibility in %s', async (theme, kind) => {
    editor.configure({ 'workbench.colorTheme': theme });
    await find(`body[data-vscode-theme-kind=${kind}]`).waitFor();
    if (await find('#subjects').isHidden()) await find('#subjects-opener').click();
    await find('[role=option]').first().waitFor();
    await editor.page.setViewportSize({ width: 1360, height: 1400 });
    await eventually(() => find('[aria-busy]').count()).toBe(0);
    await editor.page.mouse.move(5, 400);
    await editor.screenshot(`theme-${kind}`);
    expect(await editor.violationsOfAccessibility()).toEqual([]);
  });

  it('needs no sideways scrolling at 300 pixels', async () => {
    editor.configure({ 'workbench.colorTheme': 'Default Light Modern' });
    const { x, width } = await editor.page.locator('iframe.webview.ready').boundingBox();
    await editor.page.mouse.move(x - 1, 700);
    await editor.page.mouse.down();
    await editor.page.mouse.move(x + width - 301, 700, { steps: 4 });
    await editor.page.mouse.up();
    await eventually(() => find('html').evaluate(() => innerWidth)).toBeLessThanOrEqual(302);
    await eventually(() => find('html').evaluate((page) => page.scrollWidth - page.clientWidth)).toBe(0);
    await find('body.vscode-light').waitFor();
    await editor.screenshot('narrow');
    await act('cancel');
    await find('#compare').click();
    await editor.screenshot('narrow-plan');
  });

  it('sees lists, code and details as an export has them', async () => {
    await editor.open('club.ttl');
    await editor.openPanel();
    await eventually(() => find('#text pre').innerText()).toBe('SELECT * # all\nWHERE { ?s ?p ?o }');
    const items = await find('#text .prose li').allInnerTexts();
    expect(items).toEqual(Array.from({ length: 10 }, (_, i) => `Say ${i}, and go`));
    expect(await find('.fact').first().innerText()).toBe('is an organization');
    await editor.screenshot('blocks');
    expect(await editor.violationsOfAccessibility()).toEqual([]);
    await goTo(':Big', 'Big');
    const value = await find('#details li').first().innerText();
    await find('#details').scrollIntoViewIfNeeded();
    await editor.screenshot('details');
    expect(await editor.violationsOfAccessibility()).toEqual([]);
    await find('#details .bring-in').first().click();
    await eventually(() => editor.text()).toContain(value);
  });

  it('lists the subjects with the worst findings first, or only those', async () => {
    const listed = () => find('[role=option] .name').allInnerTexts();
    await editor.open('faults.ttl');
    await eventually(listed).toEqual([':Ann', ':Ben', ':Col']);
    await find('#with-findings').click();
    await eventually(listed).toEqual([':Col', ':Ann']);
    await editor.screenshot('severity');
    expect(await editor.violationsOfAccessibility()).toEqual([]);
    await find('#severity').selectOption('Errors only');
    await eventually(listed).toEqual([':Col']);
    await find('#severity').selectOption('Any severity');
    await find('#with-findings').click();
    await eventually(listed).toHaveLength(3);
  });

  it('searches 10,000 subjects, cancels their check, and then lists those with findings', async () => {
    // So many code lenses would keep the editor itself busy.
    editor.configure({ 'rdfProse.inline.openingSentence': false });
    // The panel has the focus, and the file must not open over it.
    await editor.open('towns.ttl');
    await eventually(() => find('.tally').innerText()).toBe('10,000 subjects');
    expect(await find('[role=option]').count()).toBeLessThan(20);
    await find('#subject-search').fill('town9876');
    await eventually(() => find('.tally').innerText()).toBe('1 of 10,000 subjects');
    await press('Enter');
    await eventually(() => find('h1').innerText()).toMatch(/9876/);
    await find('#subject-search').fill('');
    await find('#with-findings').click();
    await find('progress').waitFor();
    await act('cancel-survey');
    await eventually(() => find('.tally').innerText()).toBe('10,000 subjects');
    editor.configure({ 'rdfProse.useModels': false });
    await editor.status.filter({ hasText: 'models off' }).waitFor();
    await find('#with-findings').click();
    await find('.tally', { hasText: /^1 of/ }).waitFor({ timeout: 120_000 });
    expect(await find('[role=option]').innerText()).toContain(':Town7777');
    await editor.screenshot('subjects');
  });

  it('cancels a long export', async () => {
    await act('export');
    await editor.pick('This file');
    await editor.pick('Markdown');
    const toast = editor.page.locator('.notification-toast', { hasText: /Writing the text.*\d+%/ });
    await toast.getByRole('button', { name: 'Cancel' }).click();
    await toast.waitFor({ state: 'detached' });
    await find('[data-action=next]').click();
    await eventually(() => find('h1').innerText()).toMatch(/9877/);
    expect(await editor.page.locator('.quick-input-widget:visible, .notification-toast').count()).toBe(0);
  });

  it('is told why there is no text, and gets it back', async () => {
    editor.configure({ 'rdfProse.engine': 'dualenc' });
    await eventually(() => find('[role=alert]').innerText()).toContain('needs the models');
    await editor.screenshot('state-error');
    expect(await editor.violationsOfAccessibility()).toEqual([]);
    editor.configure({ 'rdfProse.engine': 'grammar' });
    await eventually(() => editor.text()).toContain('Peru');
    expect(editor.violations).toEqual([]);
  });
});
