import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { Editor, eventually, lacksEditor, screenshotFailures } from '../support/editor';
import { LIGHTHOUSE } from '../support/examples';

const PLAIN = '@prefix : <http://ex.org/> .\n\n:Ada :birthPlace :London .\n\n:Leeds :country :England .\n';
const TRIPLES = '<http://ex.org/Ada> <http://ex.org/birthPlace> <http://ex.org/London> .\n';

describe.skipIf(lacksEditor('the inline and hover tests'))('in the editor', () => {
  let editor, keyboard;
  const lenses = () => editor.page.locator('.codelens-decoration').allInnerTexts();
  beforeAll(async () => {
    editor = await Editor.start(
      { 'lighthouse.ttl': LIGHTHOUSE, 'plain.ttl': PLAIN, 'ada.nt': TRIPLES },
      { 'rdfProse.engine': 'grammar' },
    );
    keyboard = editor.page.keyboard;
    await editor.open('lighthouse.ttl');
  });
  afterAll(() => editor?.stop());
  screenshotFailures(() => editor);

  it('shows each opening sentence above its statement', async () => {
    await eventually(async () => (await lenses()).sort()).toEqual(
      [/^Ines Moura is an engineer/, /^Port Ellery is a town/, /^Skerry Light is a lighthouse/].map((one) =>
        expect.stringMatching(one),
      ),
    );
  });

  it('says a triple on hover, with its words in bold in its sentence, and its verdict', async () => {
    const hover = await editor.hover(':birthPlace');
    expect(await hover.locator('p').first().innerText()).toMatch(/^Ines Moura .*Porto\.$/);
    expect(await hover.locator('blockquote strong').allInnerTexts()).toContain('Porto');
    expect(await hover.innerText()).toContain('Confirmed');
    await editor.screenshot('hover');
    expect(await (await editor.hover('"Skerry Light"')).innerText()).toContain('Shown as a name');
  });

  it('describes a subject on hover', async () => {
    expect(await (await editor.hover(':SkerryLight')).innerText()).toMatch(
      /lighthouse[^]*Northern Harbour Trust/,
    );
  });

  it('lists subjects by name in the outline', async () => {
    await editor.click(':Town');
    await keyboard.press('Control+Shift+o');
    await eventually(() => editor.page.locator('.quick-input-list .label-name').allInnerTexts()).toEqual(
      ['Skerry Light', 'Ines Moura', 'Port Ellery'].map((one) => expect.stringContaining(one)),
    );
    await keyboard.press('Escape');
  });

  it('offers the description as ghost text, and does not describe it in turn', async () => {
    await editor.click(':Scotland');
    await keyboard.press('End');
    await keyboard.press('Enter');
    await keyboard.type('rdfs:comment "', { delay: 30 });
    await eventually(async () =>
      (await editor.page.locator('.ghost-text-decoration, .ghost-text').allInnerTexts())
        .join('')
        .replace(/\s/g, ' '),
    ).toContain('Port Ellery is a town');
    await editor.screenshot('ghost-text');
    await keyboard.press('Tab');
    await keyboard.press('End');
    await keyboard.type(' ;');
    expect(await editor.save('lighthouse.ttl')).toMatch(
      /rdfs:comment "Port Ellery is a town[^"]*12,480[^"]*" ;\n/,
    );
    expect(await (await editor.hover('"Port Ellery is')).innerText()).toContain(
      'a description that RDF Prose inserted',
    );
  });

  it('inserts all descriptions and their prefix as one undo step', async () => {
    await editor.open('plain.ttl');
    await editor.click(':London');
    // Until the bulb shows, the editor may drop this request for its own.
    await editor.page.locator('.lightBulbWidget:visible, [class*=gutter-lightbulb]').first().waitFor();
    await keyboard.press('Control+.');
    await editor.page.locator('.action-widget .monaco-list-row', { hasText: 'all subjects' }).waitFor();
    await keyboard.press('ArrowDown');
    await keyboard.press('Enter');
    await editor.pointOf('England."');
    expect(await editor.save('plain.ttl')).toMatch(
      /^@prefix : .*\n@prefix rdfs: .*\n\n:Ada :birthPlace :London ;\n {4}rdfs:comment "Ada .*London\."@en \.\n\n:Leeds .* ;\n {4}rdfs:comment ".*Leeds/,
    );
    await keyboard.press('Control+z');
    expect(await editor.save('plain.ttl')).toBe(PLAIN);
    await keyboard.press('Control+y');
  });

  it('follows the typing with its opening sentence, and refreshes the literal', async () => {
    await editor.click(':London');
    await keyboard.press('End');
    for (const key of ['ArrowLeft', 'ArrowLeft']) await keyboard.press(key);
    await keyboard.type('derry');
    await eventually(async () => (await lenses())[0]).toContain('Londonderry');
    await editor.run('RDF Prose: Insert or Refresh Description');
    await editor.pointOf('Londonderry."');
    expect((await editor.save('plain.ttl')).match(/rdfs:comment/g)).toHaveLength(2);
  });

  it('inserts into N-Triples', async () => {
    await editor.open('ada.nt');
    await editor.click('birthPlace');
    await editor.run('RDF Prose: Insert or Refresh Description');
    await editor.pointOf('#comment');
    expect(await editor.save('ada.nt')).toMatch(
      /^<.*London> \.\n<http:\/\/ex.org\/Ada> <http:\S+#comment> "Ada .*London\."@en \.\n$/,
    );
  });

  it('describes a selection across subjects together', async () => {
    await editor.open('lighthouse.ttl');
    await editor.page.mouse.move(...(await editor.pointOf(':owner')));
    await editor.page.mouse.down();
    await editor.page.mouse.move(...(await editor.pointOf(':Porto')), { steps: 4 });
    await editor.page.mouse.up();
    await editor.run('RDF Prose: Describe Selection');
    await eventually(() => editor.panel.locator('h1').innerText()).toBe('Selection');
    expect((await editor.plan()).flat().sort()).toEqual(['birth place', 'is an', 'owner']);
    expect(await editor.text()).not.toContain('1874');
  });

  it('switches the opening sentences off', async () => {
    await editor.run('RDF Prose: Toggle Opening Sentences');
    await eventually(lenses).toEqual([]);
  });
});
