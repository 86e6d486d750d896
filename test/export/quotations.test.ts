import fc from 'fast-check';
import MarkdownIt from 'markdown-it';
import { describe, expect, it } from 'vitest';
import { render } from '../../src';
import { markdownOf } from '../../src/export/markdown';
import { findRegions, spliceRegion } from '../../src/export/regions';
import { linesIn, paragraph, textOf } from '../../src/markup/flow';
import { fromHtml } from '../../src/markup/from-html';
import { checked, codesOf, rulesOnly } from '../support/checking';
import { described } from '../support/describing';
import { MORE_PREFIXES } from '../support/examples';
import { exported } from '../support/published';

const markdown = new MarkdownIt({ html: true });
const about = (comment, type = '') => `:Buoy rdfs:comment ${JSON.stringify(comment)}${type} .`;

/** The quotation in an HTML export. A renderer must make the same of the Markdown export. */
async function quoted(comment, type?) {
  const inside = (html) =>
    /<blockquote>[^]*<\/(blockquote|pre)>/
      .exec(html)[0]
      .replace(/<\/?(blockquote|div|thead|tbody)\b.*?>| (scope|class)="\w+"|(?<=>)\n|\n(?=<)/g, '')
      .replace(/&#(\d+);|&(lt|gt|amp|quot);/g, (entity) =>
        markdown.utils.unescapeAll(entity).replace('<', '‹').replace('>', '›'),
      );
  const html = inside(await exported(about(comment, type), 'html'));
  expect(inside(markdown.render(await exported(about(comment, type))))).toBe(html);
  return html;
}

describe('a comment keeps the meaning of its markup', () => {
  it.each([
    [
      'It floats.\n## Kinds\n- Red\n- Green',
      '<p>It floats.</p><p><strong>Kinds</strong></p><ul><li>Red</li><li>Green</li></ul>',
    ],
    [
      'It is *very* **red**, says `kind`.',
      '<p>It is <em>very</em> <strong>red</strong>, says <code>kind</code>.</p>',
    ],
    [
      'See [the chart](https://a.example/c_(1)).',
      '<p>See <a href="https://a.example/c_(1)">the chart</a>.</p>',
    ],
    [
      'Steps:\n\t\t1) Lift\n\t\t\t- slowly\n\t\t2) Paint',
      '<p>Steps:</p><ol><li>Lift<ul><li>slowly</li></ul></li><li>Paint</li></ol>',
    ],
    [
      'Rules:\n2. Slow\n5. Stop',
      '<p>Rules:</p><ol start="2"><li>Slow</li></ol><ol start="5"><li>Stop</li></ol>',
    ],
    [
      '<p>A <i>buoy</i>.</p><ul><li>Red<li>Green</ul>',
      '<p>A <em>buoy</em>.</p><ul><li>Red</li><li>Green</li></ul>',
    ],
    [
      'Red.<br>See <a href="https://a.example/">it</a> & List<T>.',
      '<p>Red.</p><p>See <a href="https://a.example/">it</a> & List‹T›.</p>',
    ],
    [
      '| Side | Hue |\n|---|---|\n| Port | Red |',
      '<table><tr><th>Side</th><th>Hue</th></tr><tr><td>Port</td><td>Red</td></tr></table>',
    ],
    [
      'Use it so:\n    :a :p 1 ;\n       :q 2 .',
      '<p>Use it so:</p><pre><code>:a :p 1 ;\n   :q 2 .</code></pre>',
    ],
  ])('%j', async (comment, html) => expect(await quoted(comment)).toBe(html));

  it('also as rdf:HTML, where an escaped tag is text', async () => {
    expect(await quoted('<b>Red</b> *a* &lt;i&gt;b&lt;/i&gt;', '^^rdf:HTML')).toBe(
      '<p><strong>Red</strong> *a* ‹i›b‹/i›</p>',
    );
  });

  it('also as an XML literal, unless that has other elements', async () => {
    expect(await quoted('It has a <code>lamp</code>.\n\nRed &amp; tall.', '^^rdf:XMLLiteral')).toBe(
      '<p>It has a <code>lamp</code>.</p><p>Red & tall.</p>',
    );
    expect(await exported(about('<lamp>\n  <hue/>\n</lamp>', '^^rdf:XMLLiteral'))).toContain('```\n<lamp>');
  });

  it('also in a table, where the checker still knows the row', async () => {
    const rules = ['hue', 'side', 'depth', 'lamp', 'bell', 'mark'].map(
      (name) => `[ sh:path :${name} ; sh:minCount 1 ; sh:description "It _must_ be a \`${name}\`." ]`,
    );
    const body = `${MORE_PREFIXES}:S sh:targetClass :Buoy ; sh:property ${rules.join(', ')} .`;
    const text = await render([await described(body, { engine: 'grammar' })], 'markdown');
    expect(text).toContain('| It *must* be a `bell`. |');
    expect(codesOf(await checked(body, text, rulesOnly))).toBe('');
  });

  it('and a value in a sentence loses its tags', async () => {
    expect(await exported(':Bust :citation "Lee, <i>Old Stones</i> (York)" .')).toContain(
      'Lee, Old Stones (York)',
    );
  });

  it('and plain text gives a link’s address', async () => {
    expect(await exported(about('See [it](https://a.example/).\n1. Lift\n2. Paint'), 'text')).toContain(
      'See it (https://a.example/).\n  1. Lift\n  2. Paint',
    );
  });
});

describe('what only looks like markup stays as it is written', () => {
  it.each([
    'It is 2*3*4, or a_b_c, or __init__, or *.txt and *.md.',
    'Use a <p> element for each List<T>, and a <br> tag between them.',
    'It matches \\d+\\.\\d and [1], but not ~~this~~.',
    'The maker`s id is not the owner`s id.',
    '# of seats',
    '> 5 mg',
    '- 5 degrees',
    'As in <item><b>1</b></item>.',
    '<script>alert(1)</script> <img src=x onerror=y> [x](javascript:alert(1)) <!-- a -->',
  ])('%s', async (comment) => {
    expect(await quoted(comment)).toBe(`<p>${comment.replaceAll('<', '‹').replaceAll('>', '›')}</p>`);
  });

  it('indented lines are no code', async () => {
    expect(
      await quoted('A float that marks\n        a channel.\n\n        # of lamps\n        is two.'),
    ).toBe('<p>A float that marks a channel.</p><p># of lamps is two.</p>');
  });
});

describe('a comment stays inert', () => {
  it('loads no image and keeps no attribute', async () => {
    const comment = '![Chart](https://a.example/c.png) <b onclick="x()">B</b> <a href="javascript:x()">C</a>';
    expect(await quoted(comment)).toBe(
      '<p><a href="https://a.example/c.png">Chart</a> <strong>B</strong> C</p>',
    );
  });

  it('shows a script as text among the tags that it keeps', async () => {
    expect(await quoted('<p><b>Red</b> <script>x()</script></p>')).toBe(
      '<p><strong>Red</strong> ‹script›x()‹/script›</p>',
    );
  });

  it('cannot end a region, even from inside code', async () => {
    const end = '<!-- rdf-prose:end -->';
    const text = await exported(
      about(`A.\n\n${end}\n\n\`\`\`\n${end}\n<<<<<<< a\n=======\n>>>>>>> b\n\`\`\``),
    );
    const header = { data: 'a.ttl', options: {}, inputs: '0'.repeat(16) };
    const document = spliceRegion({ path: 'a.md', text: '' }, undefined, header, text).text;
    expect(findRegions(document, 'a.md')).toMatchObject([{ edited: false }]);
  });

  it('is read however deep it nests', async () => {
    for (const comment of [`${'<div>'.repeat(9000)}deep`, `a\n${'> '.repeat(200)}deep`])
      for (const type of ['', '^^rdf:HTML']) expect(await exported(about(comment, type))).toContain('deep');
  });
});

describe('the source of Markdown', () => {
  it('has no needless escape', async () => {
    const comment = 'R&D [1] costs $5 for {a}, a_b, 2 * 3 < 7, or ~4.';
    expect(await exported(about(comment))).toContain(`> ${comment}\n`);
  });

  it('reads back as the words that it was written from', () => {
    const pieces = [...'*_`~$\\[]()<>&;#!|{}-+.: 1a', 'amp;', '<b>', '1. ', '](x)'];
    const text = fc
      .array(fc.constantFrom(...pieces), { minLength: 1, maxLength: 8 })
      .map((all) => all.join(''));
    const style = fc.constantFrom(
      {},
      {},
      {},
      { strong: true },
      { emphasis: true },
      { code: true },
      { href: 'https://a.example/(' },
    );
    const runs = fc.array(
      fc.tuple(text, style).map(([words, look]) => ({ text: words, ...look })),
      { minLength: 1, maxLength: 4 },
    );
    const bare = (lines) => textOf(lines.flat()).replace(/ /g, '');
    fc.assert(
      fc.property(runs, fc.boolean(), (line, isCell) => {
        const source = markdownOf([isCell ? { kind: 'table', rows: [[[line]]] } : paragraph(...line)]);
        expect(bare(linesIn(fromHtml(markdown.render(source))))).toBe(bare([line]));
      }),
      { numRuns: 5000 },
    );
  });
});

describe('notes', () => {
  const NOTES = `${MORE_PREFIXES}:Buoy a :Float ; rdfs:comment "It has **12** lamps:\\n- Ann lit 3.\\n- Bo lit 9." ;
    skos:example "The bell at Oban.", "The cone at Skye." ; skos:scopeNote "Not for *beacons* of 1931." .`;

  it('under one label are one list', async () => {
    const text = await exported(NOTES);
    expect(text).toContain('> **Examples:**\n>\n> - The bell at Oban.\n> - The cone at Skye.\n');
    expect(text).toContain('> **Scope note:** Not for *beacons* of 1931.\n');
  });

  it('pass the checker as they are exported, but not with another claim', async () => {
    const text = await render([await described(NOTES, { engine: 'grammar' })], 'markdown');
    expect(codesOf(await checked(NOTES, text, rulesOnly))).toBe('');
    expect(
      codesOf(await checked(NOTES, text.replace('Bo lit 9.', 'It was built in 1950.'), rulesOnly)),
    ).not.toBe('');
  });
});
