import { describe, expect, it } from 'vitest';
import { read } from '../../src/rdf/read';
import { syntaxOf } from '../../src/rdf/syntaxes';
import { openInServer } from '../support/language-client';
import { ENDINGS, ISLAND } from '../support/syntaxes';

const settings = { useModels: false };
const openAt = (ending, words) =>
  openInServer(ISLAND[ending].replace(words, `${words[0]}$$0${words.slice(1)}`), {
    name: `a.${ending}`,
    settings,
  });

describe.each(ENDINGS)('a .%s file in the server', (ending) => {
  it.each([
    ['York', 'Ann Reed', 'born in York'],
    ['birthPlace', 'Ann Reed', 'born in York'],
    ['Ann Reed', 'Ann Reed', 'Shown as a name'],
    ['leader', 'Sula Mór', 'Ann Reed'],
    ['elevation', 'Sula Mór', '125'],
  ])('at “%s” shows %s, and a hover', async (words, title, hover) => {
    const client = await openAt(ending, words);
    expect((await client.view()).result.descriptions[0].title).toBe(title);
    expect((await client.ask('hover')).contents.value).toContain(hover);
  });

  it('has a lens for each subject, nested or not', async () => {
    const client = await openAt(ending, 'York');
    const lenses = await Promise.all(
      (await client.ask('codeLens')).map((lens) => client.send('codeLens/resolve', lens)),
    );
    expect(lenses.map(({ command }) => command.title)).toEqual([
      expect.stringMatching(/^Sula Mór is/),
      'Ann Reed was born in York.',
    ]);
  });

  it('gets descriptions inserted in their own graph, or a message', async () => {
    const client = await openAt(ending, 'York');
    await client.execute({ command: 'rdfProse.server.insert', arguments: [client.uri] });
    if (/rdf|jsonld/.test(ending)) {
      await expect.poll(() => client.messages).toEqual([expect.stringContaining('only into Turtle, TriG')]);
      return expect(client.text()).toBe(ISLAND[ending]);
    }
    const { errors, triples } = read(client.text(), syntaxOf(client.path), 'http://ex.org/');
    const comments = triples.filter(({ predicate }) => predicate.value.endsWith('#comment'));
    expect([errors, comments.map(({ graphNames }) => graphNames)]).toEqual([
      [],
      [triples[0].graphNames, triples[0].graphNames],
    ]);
  });
});

it('puts a new prefix above the first graph', async () => {
  const client = await openInServer('<http://ex.org/g> {\n<http://ex.org/Ann> <http://ex.org/age> 9\n}\n', {
    name: 'a.trig',
    settings,
  });
  await client.execute({ command: 'rdfProse.server.insert', arguments: [client.uri] });
  expect(client.text()).toMatch(
    /^@prefix rdfs:.*\n\n<http:\/\/ex.org\/g> \{\n.* 9 ;\n +rdfs:comment ".*"@en\n\}\n$/,
  );
});

it('leaves other JSON alone, until it has a context', async () => {
  const client = await openInServer('{"na$0me": "Ann", "birthPlace": "York"}', { name: 'a.json', settings });
  expect([await client.ask('hover'), await client.ask('codeLens'), client.diagnostics]).toEqual([
    null,
    null,
    undefined,
  ]);
  await client.change('{"name": "Ann", "birthPlace": "York", "@context": "https://schema.org"}');
  expect(await client.ask('codeLens')).toHaveLength(1);
});
