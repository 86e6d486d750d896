import { describe, expect, it } from 'vitest';
import { read } from '../../src/rdf/read';
import { PREFIXES } from '../support/examples';
import { openInServer } from '../support/language-client';

const EX = '@prefix : <http://ex.org/> .\n';
const BORN = '"Ada was born in York."@en';

async function act(client, which = 0) {
  const actions = await client.ask('codeAction', {
    range: { start: client.position, end: client.position },
    context: { diagnostics: [] },
  });
  await client.execute(actions[which].command);
  return client.text();
}

describe('inserting a description', () => {
  it.each([
    [
      'a declared prefix',
      `${PREFIXES}:Ada$0 :birthPlace :York .`,
      `${PREFIXES}:Ada :birthPlace :York ;\n    rdfs:comment ${BORN} .`,
    ],
    [
      'a trailing semicolon and a comment',
      `${PREFIXES}:Ada$0\n\t:birthPlace :York ; # born\n.`,
      `${PREFIXES}:Ada\n\t:birthPlace :York ;\n\trdfs:comment ${BORN} # born\n.`,
    ],
    [
      'another name for the namespace',
      `${EX}@prefix r: <http://www.w3.org/2000/01/rdf-schema#> .\n:Ada$0 :birthPlace :York .`,
      expect.stringContaining(` r:comment ${BORN}`),
    ],
    [
      'the prefix taken',
      `${EX}@prefix rdfs: <a:b> .\n:Ada$0 :birthPlace :York .`,
      expect.stringContaining(`rdf-schema#comment> ${BORN}`),
    ],
    [
      'SPARQL prefixes and CRLF',
      'PREFIX : <http://ex.org/>\r\n:Ada$0 :birthPlace :York .\r\n',
      `PREFIX : <http://ex.org/>\r\nPREFIX rdfs: <http://www.w3.org/2000/01/rdf-schema#>\r\n:Ada :birthPlace :York ;\r\n    rdfs:comment ${BORN} .\r\n`,
    ],
  ])('fits a file with %s', async (_, before, after) => {
    expect(await act(await openInServer(before))).toEqual(after);
  });

  it.each([
    ['a.ttl', `${EX}:x$0 :name "A \\"B\\" \\\\ C" ; :location :York .`],
    ['a.ttl', `${EX}[ $0:name "A \\"B\\" \\\\ C" ; :location :York ] .`],
    ['a.nt', '_:x$0 <a:name> "A \\"B\\" \\\\ C" .\n_:x <a:location> <a:York> . # last'],
  ])('escapes it, and leaves %s valid', async (name, before) => {
    const text = await act(await openInServer(before, { name, settings: { insertAs: 'skos:definition' } }));
    const { errors, triples } = read(text, name === 'a.nt' ? 'ntriples' : 'turtle', 'file:///a');
    expect(errors).toEqual([]);
    expect(triples.at(-1)).toMatchObject({
      subject: triples[0].subject,
      predicate: { value: expect.stringMatching(/core#definition$/) },
      object: { value: expect.stringContaining('A "B" \\ C') },
    });
  });

  it('refreshes its own literal, which is not fed back', async () => {
    const client = await openInServer(`${PREFIXES}:Ada$0 :birthPlace :York .`);
    await client.change((await act(client)).replace(':York', ':Bath'));
    expect(await act(client)).toBe(
      `${PREFIXES}:Ada :birthPlace :Bath ;\n    rdfs:comment "Ada was born in Bath."@en .`,
    );
    expect((await client.ask('hover', { position: { line: 3, character: 1 } })).contents.value).toBe(
      '**Ada**\n\nAda was born in Bath.\n',
    );
  });

  it('never replaces what the author wrote or changed', async () => {
    const client = await openInServer(
      `${PREFIXES}:Ada$0 :birthPlace :York .\n:Bob :birthPlace :Bath ; rdfs:comment "Mine." .`,
    );
    const changed = (await act(client, 1))
      .replace('was born', 'was, we think, born')
      .replace(':York', ':Ely');
    expect(changed.match(/rdfs:comment/g)).toHaveLength(2);
    await client.change(changed);
    expect(await act(client, 1)).toBe(changed);
    await expect.poll(() => client.messages.at(-1)).toContain('2 left alone');
    expect(await act(client)).toMatch(/we think[^]*Ada was born in Ely/);
  });
});

describe('ghost text', () => {
  const offered = async (body, options) =>
    (
      await (
        await openInServer(PREFIXES + body, options)
      ).ask('inlineCompletion', { context: { triggerKind: 1 } })
    ).map((item) => item.insertText);

  it.each([
    [':Ada :birthPlace :York ; rdfs:comment "$0', ['Ada was born in York."']],
    [':Ada rdfs:comment "$0"\n  :birthPlace :York .', ['Ada was born in York.']],
    [
      ':Ada :birthPlace :York .\n:Ada <http://schema.org/description> "Ada w$0"\n:Bob :p 1 .',
      ['Ada was born in York.'],
    ],
    [':Ada :birthPlace :York ; <http://purl.org/dc/terms/description> """$0""" .', ['Ada was born in York.']],
    [':Ada :birthPlace :York ; rdfs:comment "My own$0" .', []],
    [':Ada :birthPlace :York ; rdfs:comment "$0My own" .', []],
    [':Ada :birthPlace :York ; :comment "$0" .', []],
    [':Ada :birthPlace :York . # rdfs:comment "$0', []],
  ])('in %j is %j', async (body, expected) => {
    expect(await offered(body)).toEqual(expected);
  });

  it('can be switched off', async () => {
    expect(
      await offered(':Ada :birthPlace :York ; rdfs:comment "$0', {
        settings: { inline: { ghostText: false } },
      }),
    ).toEqual([]);
  });
});
