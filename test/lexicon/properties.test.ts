import fc from 'fast-check';
import { expect, it } from 'vitest';
import { describeAll } from '../../src/describe/describe-source';
import { createWriter } from '../../src/describe/installation';
import { sourceOf } from '../../src/describe/open';
import { quoted } from '../../src/rdf/terms';
import { parseProject } from '../../src/store/project-file';
import { expectAccountedFor } from '../support/accounting';
import { textOf } from '../support/describing';
import { runs } from '../support/properties';

const writer = createWriter({ models: false });

const word = fc.oneof(
  {
    weight: 8,
    arbitrary: fc.constantFrom(
      ..."is was has have been can also not the a of by in to 's are made makes owning part number date height-in-m Foo URL constructor __proto__ toString 2 ( ) { } $& . ,".split(
        ' ',
      ),
    ),
  },
  fc.string({ unit: 'grapheme', maxLength: 3 }),
);
const words = (most) => fc.array(word, { maxLength: most }).map((all) => all.join(' '));
const values = fc.constantFrom(
  '<a:Oz>',
  '<a:Oz>, <a:Pi>',
  '"Oz"',
  '77',
  'true',
  'false',
  '"1977-01-02"^^<http://www.w3.org/2001/XMLSchema#date>',
);

async function expectSaid(more, objects, project) {
  const source = sourceOf({ text: `<a:Sam> <a:p> ${objects} .\n${more}`, file: 'a.ttl' }, {}, { project });
  const result = await describeAll(writer, source);
  expectAccountedFor(result);
  const [sam] = result.descriptions;
  for (const value of objects.match(/Oz|Pi|77/g) ?? [])
    expect(textOf({ descriptions: [sam] })).toContain(value);
  expect(sam.sentences.length).toBeGreaterThan(0);
}

it('words a predicate with any label', async () => {
  await fc.assert(
    fc.asyncProperty(words(5), values, (label, objects) =>
      expectSaid(`<a:p> <http://www.w3.org/2000/01/rdf-schema#label> ${quoted(label)} .`, objects),
    ),
    runs(150),
  );
});

it("uses any wording of an author's, or says why not", async () => {
  const slots = fc.constantFrom(['{subject}', '{object}'], ['{object}', '{subject}'], ['{subject}', '']);
  await fc.assert(
    fc.asyncProperty(
      slots,
      words(1),
      words(4),
      words(1),
      values,
      ([first, second], before, between, after, objects) => {
        const phrases = { 'a:p': `${before} ${first} ${between} ${second} ${after}` };
        const project = parseProject(JSON.stringify({ phrases }), 'rdf-prose.json');
        expect(project.phrases.size + project.problems.length).toBe(1);
        return expectSaid('', objects, project);
      },
    ),
    runs(150),
  );
});
