import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import MarkdownIt from 'markdown-it';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { findProgram } from '../../scripts/programs';
import { render } from '../../src';
import { pageOf } from '../../src/export/sections';
import { linesIn } from '../../src/markup/flow';
import { CHROMIUM, launchBrowser } from '../support/browser';
import { described, folderWith } from '../support/describing';
import { lacks } from '../support/requirements';

const LABELS = [
  '<script>alert(1)</script>',
  '[x](javascript:alert(1))',
  'a | b ~~c~~ *d*',
  '--> x &amp; `y`',
  '# 1. z',
  '<img src=x>',
];
const HOSTILE = `${LABELS.map((label, i) => `:s${i} rdfs:label "${label}" ; :location :s${(i + 1) % LABELS.length} .`).join('\n')}
:s0 :homepage <javascript:alert(1)>, <https://ex.org/?a=1&b=2> ; rdfs:comment "bell \\u0007" .`;

const SOFFICE = findProgram('soffice', 'libreoffice');
const exported = async (format, body = HOSTILE) =>
  render([await described(body)], format, { title: 'Test', sources: true });

it('keeps an anchor when the label, the order and the neighbours change', async () => {
  const anchor = async (body) => /<a id="(ada-.*?)">/.exec(await exported('markdown', body))[1];
  expect(await anchor('<http://other.org/x#Bob> :p 1 . :Ada rdfs:label "Countess" ; :p 2 .')).toBe(
    await anchor(':Ada :p 1 .'),
  );
});

it.each([
  'ftp://ex.org/a',
  'x-ftp://ex.org/a',
  'xmpp:ada@ex.org',
  '//ex.org/a',
  'file:///etc/hosts',
  'vscode://ex/a',
])('Markdown leaves no renderer a way to make a link of a bare %s', async (address) => {
  const body = `:Ada rdfs:label "At ${address}" ; rdfs:comment "See ${address}, or https://ex.org/b." ; :motto "${address}" .`;
  const html = new MarkdownIt({ html: true, linkify: true }).render(await exported('markdown', body));
  expect(new Set(html.match(/href="[^#].*?"/g))).toEqual(new Set(['href="https://ex.org/b"']));
  expect(html.replace(/<code>.*?<\/code>/g, '')).not.toContain(address);
  expect(html.replace(/<.*?>/g, '')).toContain(`See ${address}, or`);
});

it.each([
  'javascript:alert(1)',
  'data:text/html,x',
  'file:///etc/hosts',
  'command:x',
  'ftp://ex.org/',
  'vscode://ex/a',
])('no format is given a link to %s', async (iri) => {
  const result = await described(
    `:Ada :homepage <${iri}>, <https://ex.org/a> ; :email <mailto:ada@ex.org> ; :page "${iri}"^^xsd:anyURI .`,
  );
  const links = linesIn(pageOf([result]).sections.flatMap(({ flows }) => flows))
    .flat()
    .flatMap(({ href }) => href ?? []);
  expect(links.sort()).toEqual(['https://ex.org/a', 'mailto:ada@ex.org']);
});

it('lets no control character into plain text', async () => {
  expect(await exported('text')).toContain('bell \ufffd');
});

describe.skipIf(lacks(CHROMIUM, 'Chromium', 'the Markdown and HTML export tests'))('in a browser', () => {
  let browser;
  beforeAll(async () => void (browser = await launchBrowser()));
  afterAll(() => browser?.close());

  it.each([
    ['html', (html) => html],
    ['markdown', (markdown) => new MarkdownIt({ html: true }).render(markdown)],
  ])('%s shows data as text, and its links lead somewhere', async (format, toHtml) => {
    const page = await browser.newPage();
    await page.setContent(toHtml(await exported(format)));
    expect((await page.locator('h2').allTextContents()).sort()).toEqual(LABELS.toSorted());
    expect(await page.locator('script, img, em, s, table, link').count()).toBe(0);
    const links = await page
      .locator('a[href]')
      .evaluateAll((all) => all.map((link) => link.getAttribute('href')));
    const anchors = await page.locator('[id]').evaluateAll((all) => all.map(({ id }) => `#${id}`));
    expect(links.filter((href) => !anchors.includes(href))).toEqual(['https://ex.org/?a=1&b=2']);
    expect(links).toHaveLength(3 * LABELS.length + 1);
    expect(await page.locator('code').allTextContents()).toContain(
      '<http://ex.org/s1> <http://ex.org/location> <http://ex.org/s2> .',
    );
  });
});

it.skipIf(lacks(SOFFICE, 'LibreOffice', 'the Word export test'))(
  'a Word file opens in LibreOffice with its headings, its text and working links',
  async () => {
    const folder = folderWith({ 'out.docx': await exported('docx') });
    execFileSync(
      SOFFICE,
      [
        `-env:UserInstallation=${pathToFileURL(folder)}/profile`,
        '--headless',
        '--convert-to',
        'fodt',
        'out.docx',
      ],
      { cwd: folder, stdio: 'pipe' },
    );
    const document = readFileSync(join(folder, 'out.fodt'), 'utf8');
    const all = (pattern) => [...document.matchAll(pattern)].map((match) => match[1]);
    const plain = (xml) =>
      xml.replace(/<.*?>/g, '').replace(/&lt;/g, '<').replace(/&gt;/g, '>').replace(/&amp;/g, '&');
    expect(
      all(/<text:h .*?>(.*?)<\/text:h>/g)
        .map(plain)
        .sort(),
    ).toEqual(LABELS.toSorted());
    expect(new Set(all(/xlink:href="#(.*?)"/g))).toEqual(
      new Set(all(/<text:bookmark(?:-start)? text:name="(.*?)"/g)),
    );
    expect(document).not.toContain('href="javascript');
  },
);
