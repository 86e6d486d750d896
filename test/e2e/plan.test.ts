import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { Editor, eventually, lacksEditor, screenshotFailures } from '../support/editor';
import { LIGHTHOUSE } from '../support/examples';

const VALUES = {
  'is a': 'lighthouse',
  location: 'Port Ellery',
  architect: 'Ines Moura',
  'completion date': '1874',
  owner: 'Northern Harbour Trust',
};

describe.skipIf(lacksEditor('the plan tests')).each(['grammar', 'dualenc'])(
  'the plan, written by %s',
  (engine) => {
    let editor, planned;
    const fact = (predicate) =>
      editor.panel.locator('.fact', { has: editor.panel.getByText(predicate, { exact: true }) });
    const card = (index) => editor.panel.locator('.sentence').nth(index);
    const press = (key) => editor.page.keyboard.press(key);

    /** Waits for a plan, and for a text whose sentences hold its values in its order. */
    async function expectPlan(plan) {
      await eventually(() => editor.plan()).toEqual(plan);
      const sentences = plan.map(
        (facts) => `${facts.map((predicate) => `[^.]*${VALUES[predicate]}`).join('')}[^.]*\\.`,
      );
      await eventually(() => editor.panel.locator('#text:not([aria-busy])').innerText()).toMatch(
        new RegExp(`^${sentences.join('')}$`),
      );
    }

    /** Drops at a height of the target: 0 is its top and 1 its bottom. */
    async function drag(from, to, height, offset = 0) {
      const [start, end] = [await from.boundingBox(), await to.boundingBox()];
      await editor.page.mouse.move(start.x + 60, start.y + start.height / 2);
      await editor.page.mouse.down();
      await editor.page.mouse.move(end.x + 80, end.y + end.height * height + offset, { steps: 6 });
      await editor.screenshot('dragging');
      await editor.page.mouse.up();
    }

    function store(plan, file = 'lighthouse.ttl') {
      const objects = {
        'is a': '<http://www.w3.org/1999/02/22-rdf-syntax-ns#type>',
        'completion date': '<https://example.org/coast/completionDate>',
      };
      // With another value, as after an edit to the data.
      const line = (predicate) =>
        `<https://example.org/coast/SkerryLight> ${objects[predicate] ?? `<https://example.org/coast/${predicate}>`} "old"`;
      const entry = {
        subject: '<https://example.org/coast/SkerryLight>',
        plan: [plan.map((facts) => facts.map(line))],
        hidden: [],
        automatic: [],
        orphans: [],
        nodes: {},
      };
      editor.write(`${file}.prose.json`, JSON.stringify({ version: 1, descriptions: [entry], inserted: [] }));
    }

    beforeAll(async () => {
      editor = await Editor.start({ 'lighthouse.ttl': LIGHTHOUSE }, { 'rdfProse.engine': engine });
      await editor.open('lighthouse.ttl');
      await editor.openPanel();
      planned = await editor.plan();
    });
    afterAll(() => editor?.stop());
    screenshotFailures(() => editor);

    it('lights a triple in the plan and the editor from its words, and jumps to it on a click', async () => {
      const words = editor.panel.locator('.words', { hasText: 'June 12, 1874' });
      await words.hover();
      await eventually(() => editor.panel.locator('.fact.lit .predicate').allInnerTexts()).toEqual([
        'completion date',
      ]);
      await eventually(() =>
        editor.page.locator('.view-overlays [class*=TextEditorDecorationType]').count(),
      ).toBe(2);
      await editor.screenshot(`panel-${engine}`);
      await words.click();
      await eventually(() => editor.page.locator('[id="status.editor.selection"]').innerText()).toMatch(
        /^Ln 9, .*22 selected/,
      );
    });

    it('lights the words from the plan and from the editor', async () => {
      await fact('owner').hover();
      await eventually(() => editor.panel.locator('.words.lit').allInnerTexts()).toContainEqual(
        expect.stringMatching(/^(the )?Northern Harbour Trust$/),
      );
      await editor.hover(':architect');
      await eventually(() => editor.panel.locator('.words.lit').allInnerTexts()).toContain('Ines Moura');
    });

    it('follows an outside change to the stored file', async () => {
      store([['is a', 'location'], ['architect', 'completion date'], ['owner']]);
      await expectPlan([['is a', 'location'], ['architect', 'completion date'], ['owner']]);
    });

    it('takes a fact dragged within a sentence, into another, and out on its own', async () => {
      await drag(fact('completion date'), fact('architect'), 0);
      await expectPlan([['is a', 'location'], ['completion date', 'architect'], ['owner']]);
      await drag(fact('location'), fact('owner'), 0.75);
      await expectPlan([['is a'], ['completion date', 'architect'], ['owner', 'location']]);
      await drag(fact('architect'), card(2), 1, 5);
      await expectPlan([['is a'], ['completion date'], ['owner', 'location'], ['architect']]);
    });

    it('takes a fact dragged to the details, and back into the text', async () => {
      // Near an edge of the panel, a drag scrolls it.
      const centre = (part) => part.evaluate((node) => node.scrollIntoView({ block: 'center' }));
      await centre(editor.panel.locator('#to-details'));
      await drag(fact('architect'), editor.panel.locator('#to-details'), 0.5);
      const value = editor.panel.locator('#details .words');
      await eventually(() => value.allInnerTexts()).toEqual([VALUES.architect]);
      await centre(value);
      await editor.screenshot('moved-to-details');
      await drag(value, editor.panel.locator('#text .prose').first(), 0.3);
      await eventually(() => fact('architect').count()).toBe(1);
      expect(await value.count()).toBe(0);
    });

    it('takes a dragged sentence', async () => {
      await drag(card(2).locator('.head'), card(1), 0, -2);
      await expectPlan([['is a'], ['owner', 'location'], ['completion date'], ['architect']]);
    });

    it('splits, merges, hides and brings back with the mouse', async () => {
      await fact('location').locator('[data-action=split]').click();
      await expectPlan([['is a'], ['owner'], ['location'], ['completion date'], ['architect']]);
      await card(4).locator('[data-action=merge]').click();
      await expectPlan([['is a'], ['owner'], ['location'], ['completion date', 'architect']]);
      await fact('owner').locator('[data-action=hide]').click();
      await expectPlan([['is a'], ['location'], ['completion date', 'architect']]);
      expect(await editor.text()).not.toContain('Trust');
      await editor.panel.locator('[data-action=bring-back]').click();
      await expectPlan([['is a'], ['location'], ['completion date', 'architect'], ['owner']]);
    });

    it('does all of it from the keyboard, and announces it', async () => {
      const announced = () => editor.panel.locator('[aria-live]').innerText();
      await press('Alt+ArrowUp');
      expect(await announced()).toBe('Moved owner Northern Harbour Trust: now sentence 3 of 3, fact 3 of 3.');
      await press('Alt+ArrowUp');
      await press('s');
      await expectPlan([['is a'], ['location'], ['completion date'], ['owner', 'architect']]);
      for (const key of ['ArrowUp', 'Alt+ArrowUp', 'Alt+ArrowUp']) await press(key);
      expect(await announced()).toBe('Moved the sentence: now sentence 2 of 4.');
      await expectPlan([['is a'], ['owner', 'architect'], ['location'], ['completion date']]);
      for (const key of ['End', 'm', 'ArrowUp', 'h']) await press(key);
      expect(await announced()).toBe('Hid location Port Ellery.');
      await expectPlan([['is a'], ['owner', 'architect'], ['completion date']]);
      for (const key of ['Tab', 'Enter']) await press(key);
      await expectPlan([['is a'], ['owner', 'architect'], ['completion date'], ['location']]);
    });

    it('undoes and redoes, and leaves the data alone', async () => {
      for (const key of ['Control+z', 'Control+z']) await press(key);
      await expectPlan([['is a'], ['owner', 'architect'], ['location', 'completion date']]);
      await editor.panel.locator('[data-action=redo]').click();
      await expectPlan([['is a'], ['owner', 'architect'], ['completion date']]);
      expect(await editor.page.locator('.tab.dirty').count()).toBe(0);
    });

    it('is used by the command line', async () => {
      const args = [
        'dist/cli.js',
        'describe',
        editor.path('lighthouse.ttl'),
        '--subject',
        ':SkerryLight',
        '--engine',
        engine,
      ];
      expect(execFileSync(process.execPath, args, { encoding: 'utf8' })).toContain(await editor.text());
    });

    it('survives a rename and a restart', async () => {
      await editor.page
        .locator('.explorer-folders-view .monaco-list-row', { hasText: /^lighthouse.ttl$/ })
        .click();
      await press('F2');
      await editor.page.locator('.explorer-folders-view input').fill('coast.ttl');
      await press('Enter');
      await eventually(() =>
        ['coast', 'lighthouse'].map((name) => existsSync(editor.path(`${name}.ttl.prose.json`))),
      ).toEqual([true, false]);
      await editor.quit();
      await editor.launch();
      await editor.open('coast.ttl');
      await editor.openPanel();
      await expectPlan([['is a'], ['owner', 'architect'], ['completion date']]);
    });

    it("resets to the planner's order, and then stores nothing", async () => {
      await editor.panel.locator('[data-action=bring-back]').click();
      await eventually(() => editor.text()).toContain('Port Ellery');
      await editor.panel.locator('[data-action=reset]').click();
      await expectPlan(planned);
      expect(existsSync(editor.path('coast.ttl.prose.json'))).toBe(false);
    });
  },
);
