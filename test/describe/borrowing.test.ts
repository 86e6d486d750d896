import { symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { createWriter } from '../../src/describe/installation';
import { sourceOfFile } from '../../src/describe/open';
import { describeSource } from '../../src/describe/prose';
import { Fence } from '../../src/store/fence';
import { cli } from '../support/cli';
import { folderWith, textOf } from '../support/describing';
import { MORE_PREFIXES, PREFIXES } from '../support/examples';
import { openInServer } from '../support/language-client';

const ttl = (body) => `${PREFIXES}${MORE_PREFIXES}\n${body}\n`;
const IMPORTER = ttl(
  '<http://ex.org/days> owl:imports <http://ex.org/upper.owl> .\n:Day rdfs:subClassOf :BFO_0000202 .',
);
const UPPER = ttl(
  '<http://ex.org/upper.owl> a owl:Ontology .\n:BFO_0000202 rdfs:label "temporal interval"@en .',
);
const DATA = ttl(':Ann :birthPlace :Q42 .');
const named = (name) => ttl(`:Q42 rdfs:label ${name} .`);
const catalog = (entry) => `<catalog xmlns="urn:oasis:names:tc:entity:xmlns:xml:catalog">${entry}</catalog>`;
const hiding = (line) =>
  JSON.stringify({
    version: 2,
    inserted: [],
    descriptions: [
      { subject: '<http://ex.org/Q42>', plan: [], hidden: [line], automatic: [], orphans: [], nodes: {} },
    ],
  });
const LABEL_LINE = '<http://ex.org/Q42> <http://www.w3.org/2000/01/rdf-schema#label> "York"';

async function described(folder, name = 'a.ttl', options = {}, host = {}) {
  const result = await describeSource(
    createWriter({ models: false }),
    sourceOfFile(join(folder, name), options, host),
  );
  return { text: textOf(result), findings: result.findings.filter(({ severity }) => severity !== 'hint') };
}

describe('an import', () => {
  it.each([
    ['in a folder below', { 'lib/x.ttl': UPPER }],
    [
      'by its version',
      {
        'lib/x.ttl': UPPER.replace(
          '<http://ex.org/upper.owl> a',
          ':o owl:versionIRI <https://ex.org/upper.owl> ; a',
        ),
      },
    ],
    [
      'through another import',
      {
        'lib/x.ttl': ttl('<http://ex.org/upper.owl> a owl:Ontology ; owl:imports :core, :days .'),
        'lib/more/y.ttl': UPPER.replace('upper.owl', 'core'),
      },
    ],
    [
      'through a catalogue',
      {
        '.lib/my x.ttl': UPPER,
        'catalog-v001.xml': catalog(
          '<group xml:base=".lib/"><uri name="http://ex.org/upper.owl" uri="my%20x.ttl"/></group>',
        ),
      },
    ],
    [
      'through a rewrite',
      {
        '.lib/upper.owl': UPPER,
        'catalog-v001.xml': catalog('<rewriteURI uriStartString="http://ex.org/" rewritePrefix=".lib/"/>'),
      },
    ],
  ])('is found %s', async (_, files) => {
    const { text, findings } = await described(folderWith({ 'a.ttl': IMPORTER, ...files }));
    expect([text, findings]).toEqual([expect.stringContaining('temporal interval'), []]);
  });

  it('is found anywhere in the repository, but not above it', async () => {
    const files = { 'src/a.ttl': IMPORTER, 'lib/x.ttl': UPPER };
    expect((await described(folderWith({ ...files, '.git/HEAD': '' }), 'src/a.ttl')).findings).toEqual([]);
    expect(
      (await described(folderWith({ ...files, 'src/.git/HEAD': '' }), 'src/a.ttl')).findings,
    ).toHaveLength(1);
  });

  it('that is missing gets one finding, which a --with file ends', async () => {
    const folder = folderWith({ 'a.ttl': IMPORTER });
    const [finding, ...others] = (await described(folder)).findings;
    expect([finding.code, finding.range.line, others]).toEqual([
      'missing-import',
      IMPORTER.split('\n').findIndex((line) => line.includes('imports')) + 1,
      [],
    ]);
    expect(finding.message).toMatch(/<http:\/\/ex.org\/upper.owl>.*catalog-v001.xml/);
    expect((await described(folder, 'a.ttl', { with: [{ text: UPPER }] })).findings).toEqual([]);
  });

  it('does not lead out of an untrusted workspace, by a catalogue or by a link', async () => {
    const root = folderWith({
      'x.ttl': UPPER,
      '.git/HEAD': '',
      'work/a.ttl': IMPORTER,
      'work/catalog-v001.xml': catalog('<uri name="http://ex.org/upper.owl" uri="../x.ttl"/>'),
    });
    symlinkSync('../x.ttl', join(root, 'work/link.ttl'));
    expect((await described(root, 'work/a.ttl')).text).toContain('temporal interval');
    const { text, findings } = await described(
      root,
      'work/a.ttl',
      {},
      { fence: new Fence([join(root, 'work')]) },
    );
    expect(text).not.toContain('temporal interval');
    expect(findings[0].message).toContain('not trusted');
  });
});

describe("a folder's files", () => {
  it.each([
    ['lend their labels', { 'b.ttl': named('"York"') }, 'York'],
    [
      'lend from any syntax',
      { 'b.jsonld': '{"@context": "https://schema.org", "@id": "http://ex.org/Q42", "name": "York"}' },
      'York',
    ],
    [
      "do not replace the data's own label",
      { 'a.ttl': DATA + named('"Jorvik"'), 'b.ttl': named('"York"@en') },
      'Jorvik',
    ],
    ['translate a label', { 'a.ttl': DATA + named('"Jorvik"@is'), 'b.ttl': named('"York"@en') }, 'York'],
    ['lend no name that they disagree on', { 'b.ttl': named('"York"'), 'c.ttl': named('"Leeds"') }, 'Q42'],
    [
      'lend nothing where the project says so',
      { 'b.ttl': named('"York"'), 'rdf-prose.json': '{"neighbours": false}' },
      'Q42',
    ],
    [
      'lend no hidden label, nor a copy of it',
      { 'b.ttl': named('"York"'), 'c.ttl': named('"York"@en'), 'b.ttl.prose.json': hiding(LABEL_LINE) },
      'Q42',
    ],
    [
      'lend nothing while it is not known what is hidden',
      { 'b.ttl': named('"York"'), 'b.ttl.prose.json': '{' },
      'Q42',
    ],
    [
      'do not bring back a label that the data hides',
      {
        'a.ttl': DATA + named('"York"'),
        'b.ttl': named('"York"@en'),
        'a.ttl.prose.json': hiding(LABEL_LINE),
      },
      'Q42',
    ],
    [
      'cause no finding when they are broken',
      { 'b.ttl': `${named('"York"')} oops`, 'c.rdf': '<', 'd.ttl': Buffer.from([255, 0]) },
      'York',
    ],
  ])('%s', async (_, files, name) => {
    const { text, findings } = await described(folderWith({ 'a.ttl': DATA, ...files }));
    expect([text, findings]).toEqual([
      name === 'Q42'
        ? expect.not.stringMatching(/York|Leeds/)
        : expect.stringContaining(`Ann was born in ${name}.`),
      [],
    ]);
  });

  it.each(['', ' --subject :Ann'])(
    'make a region stale by a borrowed name, and by nothing else%s',
    (subject) => {
      const folder = folderWith({ 'a.ttl': DATA, 'b.ttl': named('"York"'), 'doc.md': '# Doc\n' });
      const run = (more = '') =>
        cli(folder, `export a.ttl --into doc.md --no-models${subject}${more}`).status;
      expect(run()).toBe(0);
      writeFileSync(join(folder, 'b.ttl'), `${named('"York"')} :Q7 rdfs:label "Hull" . :Q42 :area 3 .`);
      expect(run(' --check')).toBe(0);
      writeFileSync(join(folder, 'b.ttl'), named('"Leeds"'));
      expect(run(' --check')).toBe(1);
    },
  );

  it('are followed by the editor', async () => {
    const client = await openInServer(ttl(':A$0nn :birthPlace :Q42 .'), {
      files: { 'b.ttl': named('"York"') },
    });
    const hover = async () => (await client.ask('hover')).contents.value;
    expect(await hover()).toContain('York');
    writeFileSync(client.path.replace(/a.ttl$/, 'b.ttl'), named('"Leeds"'));
    await vi.waitFor(async () => expect(await hover()).toContain('Leeds'), 60_000);
  });
});

describe('the languages of labels', () => {
  const data =
    ttl(`:a a :C1 ; rdfs:label "The Hague"@en, "Den Haag"@nl-NL ; :p1 :b ; rdfs:comment "A city."@en, "Een stad."@nl .
    :b rdfs:label "South Holland"@en, "Südholland"@de .
    :C1 rdfs:label "city"@en, "stad"@nl . :p1 rdfs:label "province"@en, "provincie"@nl .`);

  it('choose names and quotations, while the sentences stay English', async () => {
    const { text } = await described(folderWith({ 'a.ttl': data }), 'a.ttl', { labels: ['nl', 'de'] });
    expect(text).toMatch(/^Den Haag is a city.*Südholland\. Een stad\./);
    expect(text).not.toMatch(/Hague|provincie|A city/);
  });

  it('come from the flag, else from the project, and are recorded in a region', () => {
    const folder = folderWith({ 'a.ttl': data, 'rdf-prose.json': '{"labels": ["de"]}', 'doc.md': '' });
    expect(cli(folder, 'describe a.ttl --no-models').stdout).toMatch(/The Hague.*Südholland/);
    expect(cli(folder, 'describe a.ttl --no-models --labels nl,en').stdout).toMatch(
      /Den Haag.*South Holland/,
    );
    expect(cli(folder, 'describe a.ttl --labels nl_NL').stderr).toContain('such as nl,en');
    const run = (more) => cli(folder, `export a.ttl --into doc.md ${more}`).status;
    expect([run('--no-models --labels nl'), run('--check'), run('--check --no-labels')]).toEqual([0, 0, 1]);
  });
});
