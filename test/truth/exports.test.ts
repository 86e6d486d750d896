import MarkdownIt from 'markdown-it';
import { describe, expect, it } from 'vitest';
import { exported, resultFor } from '../support/published';

const many = (count, each) => Array.from({ length: count }, (_, i) => each(i + 100));
const markdown = new MarkdownIt({ html: true });
const QUERY = '# every tide\nSELECT * WHERE {\n  ?s ?p ?o\n}';

describe.each(['text', 'markdown', 'html'])('an export as %s loses no value', (format) => {
  it.each([
    ['of many properties', many(60, (i) => `:field${i} "Value${i}"`).join('; '), 60],
    ['of a long run', `:member ${many(40, (i) => `:Value${i}`).join(', ')}`, 40],
    ['of a very long run', `:member ${many(300, (i) => `:Value${i}`).join(', ')}`, 300],
    ['of many nodes', `:part ${many(30, (i) => `[ :width ${i}; :maker "Value${i}" ]`).join(', ')}`, 30],
    ['of many types', `a ${many(6, (i) => `:Value${i}`).join(', ')}`, 6],
  ])('%s', async (_, pairs, count) => {
    const found = (await exported(`:Snack ${pairs} .`, format)).match(/value ?\d{3}/gi);
    expect(new Set(found).size).toBe(count);
  });

  it.each([
    ['checksum', 'e3b0c442'.repeat(16)],
    ['pattern', '^(?:[0-9]+-[0-9]+-[0-9]+T[0-9]+:[0-9]+:[0-9]+Z|[a-z]+  [a-z]+)$'],
    ['shape', `POLYGON((${many(40, (i) => `${i} 1`).join(', ')}))`],
  ])('and cuts no %s', async (name, value) => {
    expect(await exported(`:File :${name} "${value}" .`, format)).toContain(value);
  });
});

it('lists what the sentences have no room for as shown details', async () => {
  const owners = 'north south east west front back'
    .split(' ')
    .flatMap((side) =>
      'maker seller buyer packer tester printer driver cook'.split(' ').map((role) => `${side}_${role}`),
    );
  const { descriptions, triples } = await resultFor(
    `:Snack ${many(46, (i) => `:${owners[i % owners.length]} :Firm_${i}`).join('; ')} .`,
  );
  const { kind, rows } = descriptions[0].blocks.at(-1);
  expect([kind, rows.length]).toEqual(['details', 6]);
  const [{ cells }] = rows;
  expect(triples[cells[0].triples[0]]).toMatchObject({
    status: 'shown',
    object: `<http://ex.org/${cells[0].text.replace(' ', '_')}>`,
  });
});

it('keeps the quotation marks of a list’s items together', async () => {
  const text = await exported(
    `:Log :remark ${many(10, (i) => `"it was fine and dry on day ${i}."`).join(', ')} .`,
  );
  expect(text.match(/^- .*/gm)).toEqual(many(10, (i) => `- “it was fine and dry on day ${i}.”`));
});

it('does so where the items are names that need them', async () => {
  const labels = many(10, (i) => `:n${i} rdfs:label "Gauge on the roof ${i}" .`).join(' ');
  const text = await exported(`:Site :sensor ${many(10, (i) => `:n${i}`).join(', ')} . ${labels}`, 'text');
  expect(text.match(/^ {2}- .*/gm)).toEqual(many(10, (i) => `  - “Gauge on the roof ${i}”`));
});

describe('code keeps its lines', () => {
  it('as a value', async () => {
    expect(await exported(`:Tides :query """${QUERY}""" .`)).toContain(`Query:\n\n\`\`\`\n${QUERY}\n\`\`\``);
  });

  it('as the value of a node, which is named', async () => {
    expect(await exported(`:Tides :report [ :query """${QUERY}""" ] .`, 'html')).toContain(
      '<p>Query of the report of Tides:</p><pre><code># every tide\nSELECT',
    );
  });

  it('between fences in a comment', async () => {
    const text = await exported(':Tides rdfs:comment """Call it so:\n```\n# first\nrun it\n```""" .');
    expect(text).toContain('> Call it so:\n\n```\n# first\nrun it\n```');
  });
});

it('shows the text of HTML', async () => {
  const html =
    '<p>A <em>buoy</em> &amp; 10<sup>3</sup> <del>old</del>lamps<script>x()</script></p><p>Red.</p>';
  expect(await exported(`:Buoy rdfs:comment "${html}"^^rdf:HTML .`, 'text')).toContain(
    'A buoy & 10^3 lamps\n\nRed.',
  );
});

it.each([':remark', 'rdfs:label'])(
  'quotes a very long text under %s whole, outside the sentences',
  async (predicate) => {
    const long = 'The tide came in, and then it went out again. '.repeat(4400).trim();
    const { descriptions } = await resultFor(`:Log a :Diary; ${predicate} "${long}" .`);
    const [{ title, sentences }] = descriptions;
    expect([title, ...sentences.map(({ engine }) => engine)]).toEqual(['Log', 'grammar', 'verbatim']);
    expect(sentences[1].text.endsWith(long)).toBe(true);
  },
);

describe('data stays text', () => {
  it.each(['text', 'markdown', 'html'])('no character reverses the text around it in %s', async (format) => {
    const text = await exported(':a rdfs:label "Bill\\u202Efdp.exe"; :file "x\\u2067y" .', format, {
      sources: true,
    });
    expect(text).toContain('Billfdp.exe');
    expect(text).not.toMatch(/[\u202e\u2067]/);
  });

  it('no template tag is left for Jekyll, and each still reads as it was written', async () => {
    const text = await exported(
      `:a rdfs:label "A {{ x }}"; rdfs:comment "{% raw %}"; :pattern "^{{y}}$"; :link "https://a.example/{{z}}";
         :query """{% if %}\nSELECT * WHERE {{ ?s ?p ?o }}""" .`,
      'markdown',
      { sources: true },
    );
    expect(text).not.toMatch(/\{[{%]/);
    const html = markdown.render(text).replaceAll('&#123;', '{').replaceAll('&#125;', '}');
    for (const part of ['A {{ x }}', '{% raw %}', '{{y}}', '{% if %}\nSELECT * WHERE {{ ?s'])
      expect(html).toContain(part);
  });
});
