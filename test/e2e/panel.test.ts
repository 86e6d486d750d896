import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { Editor, eventually, lacksEditor, screenshotFailures } from '../support/editor';
import { LIGHTHOUSE, PREFIXES } from '../support/examples';

const DOUBTFUL = `${PREFIXES}:Kestrel :hullLength 14 .\n`;
const LENGTH =
  '<http://ex.org/Kestrel> <http://ex.org/hullLength> "14"^^<http://www.w3.org/2001/XMLSchema#integer>';
// A stored sentence without its fact draws a warning, whatever the engines would write.
const SILENT = {
  subject: '<http://ex.org/Kestrel>',
  edits: [
    {
      text: 'Kestrel.',
      facts: [LENGTH],
      triples: [{ triple: LENGTH, words: { subject: 'Kestrel', predicate: 'hull length', object: '14' } }],
    },
  ],
  plan: [],
  hidden: [],
  automatic: [],
  orphans: [],
  nodes: {},
};
const MARKUP = `${PREFIXES}:x rdfs:label "<img src=x onerror=alert(1)> $(zap) [a](javascript:b)" ; :location :Leeds .\n`;
const ARTICLE = `${PREFIXES}@prefix skos: <http://www.w3.org/2004/02/skos/core#> .
:Pier a :Structure ; :location :Oban ;
  rdfs:comment "A *stone* pier, with <a href='https://pier.example/'>a chart</a>.\\n## Rules\\n1. Slow\\n2. No \`anchors\` <script>x()</script>" ;
  skos:example "Ferries.", "Yachts." ;
  :homepage <https://www.pier.example/north/> ;
  :berth ${[1, 2, 3, 4, 5, 6, 7, 8].map((i) => `[ :width 1${i} ; :depth 2${i} ]`).join(', ')} .
`;

const skip = lacksEditor('the panel tests');

describe.skipIf(skip)('the panel', () => {
  let editor;
  beforeAll(async () => {
    editor = await Editor.start(
      {
        'lighthouse.ttl': LIGHTHOUSE,
        'doubtful.ttl': DOUBTFUL,
        'doubtful.ttl.prose.json': JSON.stringify({ version: 2, descriptions: [SILENT], inserted: [] }),
        'markup.ttl': MARKUP,
        'article.ttl': ARTICLE,
      },
      { 'rdfProse.engine': 'dualenc' },
    );
    await editor.open('lighthouse.ttl');
    await editor.openPanel();
  });
  afterAll(() => editor?.stop());
  screenshotFailures(() => editor);

  it('shows the first subject: its text, and its plan as triples by sentence', async () => {
    expect(await editor.panel.locator('h1').innerText()).toBe('Skerry Light');
    const text = await editor.text();
    for (const words of ['is a lighthouse', 'Port Ellery', 'Ines Moura', 'June 12, 1874'])
      expect(text).toContain(words);
    expect((await editor.plan()).flat().sort()).toEqual([
      'architect',
      'completion date',
      'is a',
      'location',
      'owner',
    ]);
    expect(editor.violations).toEqual([]);
  });

  it('runs the models in a process below the server, and says on which device', async () => {
    expect(editor.processes().filter(({ args }) => /dist\/(server|worker)\.js/.test(args))).toHaveLength(2);
    expect(await editor.status.innerText()).toBe('RDF Prose: CPU');
  });

  it('follows the cursor, and steps between subjects', async () => {
    await editor.click(':Porto');
    await eventually(() => editor.panel.locator('h1').innerText()).toBe('Ines Moura');
    await editor.panel.locator('[data-action=next]').click();
    await eventually(() => editor.text()).toContain('12,480');
  });

  it('changes its text as a triple is typed over', async () => {
    await editor.click('Scotland', { clickCount: 1 });
    await editor.page.keyboard.press('End');
    for (let i = 0; i < 'Scotland ;'.length; i++) await editor.page.keyboard.press('Backspace');
    await editor.page.keyboard.type('Norway ;', { delay: 30 });
    await eventually(() => editor.text()).toContain('Norway');
    expect(await editor.text()).not.toContain('Scotland');
  });

  it('marks a syntax error and still describes the rest', async () => {
    await editor.page.keyboard.type(' oops:x :y ;');
    await eventually(() => editor.panel.locator('.finding').allInnerTexts()).toEqual([
      expect.stringContaining('“oops:” is not declared'),
    ]);
    await editor.page.locator('.squiggly-error').waitFor();
    await editor.click(':Porto');
    await eventually(() => editor.text()).toContain('February 3, 1831');
  });

  it('warns of a triple that the text does not say, in the panel and on the triple', async () => {
    await editor.open('doubtful.ttl');
    await eventually(() => editor.panel.locator('.finding').allInnerTexts()).toEqual([
      expect.stringMatching(/The text .*hull length/),
    ]);
    await editor.page.locator('.squiggly-warning').waitFor();
    await editor.screenshot('warning');
  });

  it('keeps markup in the data as text, in the panel, the lens and the hover', async () => {
    await editor.open('markup.ttl');
    const label = '<img src=x onerror=alert(1)> $(zap) [a](javascript:b)';
    await eventually(() => editor.text()).toContain(label);
    expect(await editor.panel.locator('img, a').count()).toBe(0);
    await eventually(() => editor.page.locator('.codelens-decoration').innerText()).toContain(label);
    const hover = await editor.hover(':x ');
    expect(await hover.innerText()).toContain(label);
    expect(await hover.locator('img, a, .codicon').count()).toBe(0);
  });

  it('draws an article as exports do, and hides a cell of its table', async () => {
    await editor.open('article.ttl');
    const texts = (selector) => editor.panel.locator(`#text ${selector}`).allInnerTexts();
    await eventually(() => texts('blockquote ol li')).toEqual(['Slow', 'No anchors <script>x()</script>']);
    expect(await texts('blockquote :is(em, strong, code)')).toEqual([
      'stone',
      'Rules',
      'anchors',
      'Examples:',
    ]);
    expect(await texts('.address')).toEqual(['a chart', 'pier.example/north']);
    expect(await texts(':is(a, script)')).toEqual([]);
    expect(await editor.violationsOfAccessibility()).toEqual([]);
    await editor.screenshot('article');
    const cell = editor.panel.locator('#text .wide td', { hasText: '27' });
    await cell.locator('.hide-detail').click();
    await eventually(() => cell.count()).toBe(0);
  });
});

describe.skipIf(skip)('with runIn set to extension-host', () => {
  let editor;
  beforeAll(async () => {
    editor = await Editor.start(
      { 'lighthouse.ttl': LIGHTHOUSE },
      { 'rdfProse.runIn': 'extension-host', 'rdfProse.engine': 'dualenc' },
    );
  });
  afterAll(() => editor?.stop());
  screenshotFailures(() => editor);

  it('describes and follows an edit with no process of its own', async () => {
    await editor.open('lighthouse.ttl');
    await editor.openPanel();
    await editor.click('1874', { clickCount: 1 });
    await editor.page.keyboard.press('End');
    await editor.page.keyboard.type(' :country :Norway ;');
    await eventually(() => editor.text()).toContain('Norway');
    expect(editor.processes().filter(({ args }) => /extensionHost/.test(args))).toHaveLength(1);
    expect(editor.processes().filter(({ args }) => /dist\/(server|worker)\.js/.test(args))).toEqual([]);
  });
});
