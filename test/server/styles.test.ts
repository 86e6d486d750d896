import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { describe, expect, it } from 'vitest';
import { HEAD } from '../support/authoring';
import { textOf } from '../support/describing';
import { openInServer } from '../support/language-client';
import { projectText } from '../support/styles';

const PAINTINGS = readFileSync('examples/paintings.ttl', 'utf8').replace(':p1 a', ':p1$0 a');
const settings = { useModels: false };

const projectOf = ({ path }) => join(dirname(path), 'rdf-prose.json');
const styleOf = (client) => Object.values(JSON.parse(readFileSync(projectOf(client), 'utf8')).classes)[0];

/** The first triples of the facts that match, as the panel names them. */
function factsIn({ result }, pattern) {
  return result.facts.filter(({ words }) => pattern.test(words.predicate)).map(({ triples }) => triples[0]);
}

async function write(client, pattern, text) {
  return client.save({ facts: factsIn(await client.view(), pattern), text });
}

async function hide(client, pattern) {
  const view = await client.view();
  return client.save({
    passages: [],
    hidden: [
      ...view.result.descriptions[0].hidden.map(({ triples }) => triples[0]),
      ...factsIn(view, pattern),
    ],
  });
}

async function apply(client, change = {}) {
  const { draft } = await client.question({ about: 'style' });
  return client.save({ style: { ...draft, ...change } });
}

async function textAt(client, subject) {
  const line = client
    .text()
    .split('\n')
    .findIndex((one) => one.startsWith(`${subject} `));
  return textOf((await client.view({ at: { line, character: 1 } })).result);
}

describe('a style by example', () => {
  it('takes over a subject’s sentences, details and hidden facts, and one undo takes it back', async () => {
    const client = await openInServer(PAINTINGS, { settings });
    expect((await client.view()).subject.fellows).toEqual({
      count: 8,
      nouns: 'paintings',
      hasChanges: false,
    });
    await write(client, /is a|artist|year/, 'Harbor at Dusk is a painting made by Ann Vale in 1890.');
    await write(client, /size/, 'It measures 40 × 55 cm.');
    await hide(client, /internal note/);
    const own = await client.save({ toDetails: factsIn(await client.view(), /room/) });
    const stored = readFileSync(`${client.path}.prose.json`, 'utf8');

    const { examples, entries, compared } = await client.question({ about: 'style' });
    expect([compared, entries[0].uses, examples.length]).toEqual([8, 8, 3]);
    expect(existsSync(projectOf(client))).toBe(false);

    const view = await apply(client);
    expect(styleOf(client)).toMatchObject({ details: [':room'], hide: [':internalNote'] });
    expect(styleOf(client).text.filter((entry) => entry.includes('{'))).toEqual([
      '{subject} is a painting made by {:artist}[ in {:year}].',
      'It measures {:size/:height} × {:size/:width} cm.',
    ]);
    expect([textOf(view.result), existsSync(`${client.path}.prose.json`)]).toEqual([
      textOf(own.result),
      false,
    ]);
    expect(await textAt(client, ':p5')).toMatch(
      /^Two Sisters is a painting made by Bo Lind and Ife Okoro in 1908\..*It measures 90 × 72 cm\./,
    );
    expect(await textAt(client, ':p6')).toMatch(/^Ferry Steps is a painting made by Ann Vale\./);
    expect(await textAt(client, ':p4')).not.toContain('Attribution');

    client.position = { line: 16, character: 3 };
    expect((await client.save('undo')).subject.key).toContain('p2');
    expect([existsSync(projectOf(client)), readFileSync(`${client.path}.prose.json`, 'utf8')]).toEqual([
      false,
      stored,
    ]);
  });

  it('takes over a dragged plan, and adds no order for a fact that was only hidden', async () => {
    const client = await openInServer(PAINTINGS, { settings });
    await hide(client, /internal note/);
    await apply(client, { hidesEverywhere: true });
    expect(JSON.parse(readFileSync(projectOf(client), 'utf8'))).toEqual({
      version: 2,
      prefixes: { '': 'http://example.org/museum/' },
      hide: [':internalNote'],
    });
    await expect(
      client.save({
        include: [(await client.view()).result.triples.findIndex(({ reason }) => reason === 'hidden')],
      }),
    ).rejects.toThrow(/house style hides/);

    const view = await client.view();
    await client.save({
      passages: [[factsIn(view, /is a/), factsIn(view, /room/)], [factsIn(view, /artist/)]],
      hidden: [],
    });
    await apply(client);
    expect(styleOf(client).text.slice(0, 4)).toEqual([['a'], [':room'], '', [':artist']]);
    expect(await textAt(client, ':p2')).toMatch(
      /^The Blue Kettle is a painting\. [^.]*Room 2\. [^.]*Bo Lind\./,
    );
  });

  it.each([
    [
      ':height 40 ; :width 40',
      ':height 1 ; :width 2',
      /height|width/,
      'Its width is 40 and its height is 40.',
      'Its width is {:width} and its height is {:height}.',
    ],
    [
      ':maker :Ann ; :owner :Ann',
      ':maker :Ann ; :owner :Bo',
      /maker|owner/,
      'It was made and is owned by Ann.',
      'It was made and is owned by {:owner & :maker}.',
    ],
    [
      ':maker :Ann, :Bo, :Cy',
      ':maker :Bo',
      /maker/,
      'It was made by Cy, Ann and Bo.',
      'It was made by {:maker}.',
    ],
    [
      ':sold "1989-05-09"^^xsd:date ; :buyer :Bo',
      ':sold 1 ; :buyer :Bo',
      /sold|buyer/,
      'It was sold on May 9, 1989, to Bo.',
      'It was sold on {:sold} to {:buyer}.',
    ],
    [
      ':sold "1989-05-09"^^xsd:date',
      ':sold 1',
      /sold/,
      'It was sold in 1989.',
      'It was sold in {:sold | year}.',
    ],
    [':framed true', ':framed false', /framed/, 'It comes framed.', 'It comes framed{:framed = true}.'],
    [
      ':country :United_Kingdom',
      ':country :Peru',
      /country/,
      'It comes from the United Kingdom.',
      'It comes from {:country}.',
    ],
    [
      ':maker :Ann . :Ann :born 1850',
      ':maker :Bo',
      /maker/,
      'It is by Ann (born 1850).',
      'It is by {:maker}[ (born {:maker/:born})].',
    ],
    [
      ':size [ :kind :High ; :value 4 ], [ :kind :Wide ; :value 5 ]',
      ':size [ :kind :High ; :value 1 ], [ :kind :Wide ; :value 2 ]',
      /size|high|wide/i,
      'It is 4 high and 5 wide.',
      /^It is \{:size\[:kind = :High\].*\} high and \{:size\[:kind = :Wide\].*\} wide\.$/,
    ],
  ])('turns the values of %s into slots', async (own, other, facts, text, pattern) => {
    const client = await openInServer(`${HEAD}:y a :Chair ; ${other} .\n:x$0 a :Chair ; ${own} .`, {
      settings,
    });
    await write(client, facts, text);
    const { draft } = await client.question({ about: 'style' });
    expect(draft.style.text.find((entry) => entry.includes('{'))).toMatch(pattern);
  });

  it('works out pronouns anew for each subject', async () => {
    const person = (name, gender) =>
      `:${name} a s:Person ; s:gender "${gender}" ; :employer :${name}corp .\n`;
    const client = await openInServer(
      HEAD + person('Ann', 'female').replace(' a ', '$0 a ') + person('Bo', 'male'),
      { settings },
    );
    await write(client, /employer/, 'She earns her living at Anncorp.');
    await apply(client);
    expect(await textAt(client, ':Bo')).toContain('He earns his living at Bocorp.');
  });

  it('flags words that no slot supports', async () => {
    const client = await openInServer(PAINTINGS);
    await write(client, /artist/, 'It was painted by Ann Vale and is a forgery.');
    const { entries } = await client.question({ about: 'style' });
    expect(entries.flatMap(({ objections }) => objections.map(({ message }) => message))).toEqual([
      expect.stringMatching(/forgery” may claim something that no slot supports/),
    ]);
  });

  it('turns the values in a typed heading into slots, and keeps the project’s comments', async () => {
    const client = await openInServer(PAINTINGS, {
      settings,
      files: { 'rdf-prose.json': '{\n\t// Ours\n\t"version": 1\n}\n' },
    });
    const { draft } = await client.question({ about: 'style' });
    const title = 'Harbor at Dusk (1890)';
    const answer = await client.question({
      about: 'style',
      draft: { ...draft, style: { title } },
      typed: [title],
    });
    expect(answer.draft.style.title).toBe('{subject}[ ({:year})]');
    expect((await client.save({ style: answer.draft })).result.descriptions[0].title).toBe(title);
    expect(readFileSync(projectOf(client), 'utf8')).toMatch(/^\{\n\t\/\/ Ours\n\t"version": 2,\n\t"/);
  });
});

describe('beside a style, a subject’s own choices', () => {
  const text = [
    '{subject} was painted by {:artist}[ in {:year}].',
    'It measures {:size/:height} × {:size/:width} cm.',
    '{:artist} is a {:artist/a}.',
  ];
  const open = () =>
    openInServer(PAINTINGS, {
      settings,
      files: { 'rdf-prose.json': projectText({ classes: { ':Painting': { text } } }) },
    });

  it('win for its sentences, in their place', async () => {
    const client = await open();
    expect(textOf((await write(client, /artist|year/, 'Ann Vale painted it in 1890.')).result)).toMatch(
      /^Ann Vale painted it in 1890\. It measures 40 × 55 cm\./,
    );
    expect(await textAt(client, ':p2')).toMatch(/^The Blue Kettle was painted by Bo Lind in 1902\./);
    await apply(client);
    expect(styleOf(client).text).toEqual([
      expect.stringMatching(/^\{:artist\} painted it in \{:year\}/),
      text[0],
      [':artist', ':year'],
      ...text.slice(1),
    ]);
  });

  it('win for its order, and leave the style’s words to sentences that stay whole', async () => {
    const client = await open();
    const view = await client.view();
    const { result } = await client.save({
      passages: [[factsIn(view, /size/), factsIn(view, /year/), factsIn(view, /artist/)]],
      hidden: [],
    });
    expect(result.descriptions[0].sentences.slice(0, 3).map(({ engine }) => engine)).toEqual([
      'style',
      'grammar',
      'grammar',
    ]);
    expect(textOf(result)).toMatch(/^Harbor at Dusk measures 40 × 55 cm\./);
  });

  it.each([
    [/year/, '1890'],
    [/is a/, 'person'],
  ])('hide %s', async (facts, words) => {
    const { result } = await hide(await open(), facts);
    expect(textOf(result)).toMatch(/^Harbor at Dusk was painted by Ann Vale/);
    expect(textOf(result)).not.toContain(words);
  });
});

describe('the review', () => {
  it('lists patterns and guesses, the most used first, and writes what is kept', async () => {
    const client = await openInServer(PAINTINGS, { settings });
    const rows = await client.question({ about: 'review' });
    expect(rows.map(({ uses }) => uses)).toEqual(rows.map(({ uses }) => uses).sort((a, b) => b - a));
    const room = rows.find(({ label }) => label === 'room');
    const sentence = rows.find(({ pattern }) => pattern.includes('{:artist}'));
    expect([room.uses, room.examples]).toEqual([6, [expect.stringContaining('Room 4')]]);

    const before = await textAt(client, ':p1');
    await client.save({ keep: [sentence.proposal] });
    expect(styleOf(client).text).toContain(sentence.pattern);
    expect((await textAt(client, ':p1')).startsWith(before.slice(0, before.indexOf('Ann Vale')))).toBe(true);

    const tried = await client.question({
      about: 'proposal',
      proposal: { ...room.proposal, text: '{subject} hangs in {object}' },
    });
    expect(tried.examples).toEqual(['Harbor at Dusk hangs in Room 4.']);
    await client.save({ keep: [tried.proposal] });
    expect(
      (await client.question({ about: 'review' })).filter(
        ({ label, pattern }) => label === 'room' || pattern === sentence.pattern,
      ),
    ).toEqual([]);
  });

  it('is interrupted by an outside change to the project, and not by its own', async () => {
    const client = await openInServer(PAINTINGS, { settings });
    const rows = await client.question({ about: 'review' });
    await client.save({ keep: [rows[0].proposal] });
    // Long enough for the polling to see the file.
    await setTimeout(1500);
    expect(client.timesOutdated).toBe(1);
    writeFileSync(projectOf(client), '{}');
    await expect.poll(() => client.timesOutdated, { timeout: 30_000 }).toBeGreaterThan(1);
  });
});

describe('rdf-prose.json in the editor', () => {
  async function openProject(marked) {
    const client = await openInServer(`${HEAD}:other$0 :z 1 .`, {
      settings,
      files: { 'b.ttl': PAINTINGS.replace('$0', ''), 'rdf-prose.json': '{}' },
    });
    const [uri, text] = [pathToFileURL(projectOf(client)).href, marked.replace('$0', '')];
    await client.notify('textDocument/didOpen', {
      textDocument: { uri, languageId: 'json', version: 1, text },
    });
    return {
      client,
      complete: () =>
        client.send('textDocument/completion', {
          textDocument: { uri },
          position: { line: 0, character: marked.indexOf('$0') },
        }),
    };
  }

  it.each([
    ['{"classes": {":Pa$0"}}', ':Painting', ':artist'],
    ['{"hide": [":$0"]}', ':internalNote', ':Painting'],
    ['{"classes": {":Painting": {"text": ["By {:ar$0"]}}}', ':artist', ':height'],
    ['{"classes": {":Painting": {"text": ["It is {:size/$0}"]}}}', ':height', ':artist'],
    ['{"classes": {":Painting": {"details": ["$0"]}}}', ':room', ':z'],
  ])('completes %s from data that is not open', async (marked, offered, other) => {
    const labels = (await (await openProject(marked)).complete()).map(({ label }) => label);
    expect([labels.includes(offered), labels.includes(other)]).toEqual([true, false]);
  });

  it('gets findings as it is typed', async () => {
    const { client } = await openProject(
      '{"classes": {":Painting": {"text": ["By {:artsit}.", "It was sold in Paris in {:year}."]}}}$0',
    );
    await expect
      .poll(() => client.diagnosticsOf(projectOf(client))?.map(({ message }) => message), { timeout: 20_000 })
      .toEqual([expect.stringContaining('Did you mean “:artist”?'), expect.stringContaining('Paris')]);
  });
});
