import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { describeAll } from '../../src/describe/describe-source';
import { createWriter } from '../../src/describe/installation';
import { sourceOf } from '../../src/describe/open';
import { EMPTY_PROJECT, withEntry } from '../../src/store/project-edit';
import { parseProject } from '../../src/store/project-file';
import { NOTHING_STORED, parseStored } from '../../src/store/stored-file';
import { sortedJson } from '../../src/store/hashing';
import { expectAccountedFor } from '../support/accounting';
import { runs } from '../support/properties';
import { edit, edited, turtle } from '../support/random-turtle';

const writer = createWriter({ models: false });
const [data, saved] = ['mill.ttl', 'mill.ttl.prose.json'].map((name) =>
  readFileSync(`test/fixtures/format-2/${name}`, 'utf8'),
);
const opened = (text, stored, project) =>
  sourceOf({ text, file: '/data/a.ttl' }, {}, { sidecar: { load: () => ({ stored }) }, project });

const place = fc.noBias(fc.nat(9999));
const odd = fc.constantFrom(
  null,
  0,
  '',
  ' ',
  [],
  [[]],
  [[[]]],
  {},
  '_:b',
  '__proto__',
  '<a:a> <a:b> "c"',
  '_:x <a:b> _:y',
);
const changes = fc.array(fc.tuple(fc.constantFrom('drop', 'repeat', 'copy', 'set'), place, place, odd), {
  minLength: 1,
  maxLength: 3,
});

/** JSON as a hand or a merge may leave it: parts dropped, repeated, copied from elsewhere or replaced. */
function changed(text, steps) {
  const root = JSON.parse(text);
  const slotsIn = (node) =>
    node && typeof node === 'object'
      ? Object.keys(node).flatMap((key) => [[node, key], ...slotsIn(node[key])])
      : [];
  for (const [kind, at, other, value] of steps) {
    const slots = slotsIn(root);
    const [[node, key], [from, fromKey]] = [at, other].map((number) => slots[number % slots.length]);
    if (kind === 'set' || kind === 'copy')
      node[key] = structuredClone(kind === 'set' ? value : from[fromKey]);
    else if (Array.isArray(node))
      node.splice(Number(key), 1, ...(kind === 'repeat' ? [node[key], structuredClone(node[key])] : []));
    else delete node[key];
  }
  return JSON.stringify(root);
}

it('refuses a damaged stored file with advice, or accounts for every triple with it', async () => {
  await fc.assert(
    fc.asyncProperty(changes, async (steps) => {
      let stored;
      try {
        stored = parseStored(changed(saved, steps));
      } catch (error) {
        expect(error.message).toMatch(/Mend it|Update RDF Prose/);
        return;
      }
      expectAccountedFor(await describeAll(writer, opened(data, stored)));
    }),
    runs(300),
  );
});

it("keeps each of the author's sentences in the text or in a finding, whatever becomes of the data", async () => {
  const stored = parseStored(saved);
  const sentences = stored.descriptions.flatMap(({ edits = [] }) => edits.map(({ text }) => text));
  await fc.assert(
    fc.asyncProperty(fc.array(edit(), { maxLength: 4 }), async (edits) => {
      const result = await describeAll(
        writer,
        opened(
          edits.reduce((text, one) => edited([text], one), data),
          stored,
        ),
      );
      expectAccountedFor(result);
      expect(sentences.filter((text) => !JSON.stringify(result).includes(text))).toEqual([]);
    }),
    runs(100),
  );
});

it('finds the plan of any subject again in the file that it was saved to', () => {
  fc.assert(
    fc.property(turtle, (text) => {
      const source = opened(text, NOTHING_STORED);
      for (const [i, subject] of source.subjects().entries()) {
        const selection = source.select(subject);
        const [hidden, ...rest] = selection.facts.filter(({ prose }) => !prose).reverse();
        // With less in it, a node may be told in another way.
        if (rest.length === 0 || subject.termType === 'BlankNode' || hidden.triples[0].subject !== subject)
          continue;
        const entry = source.entries
          .storedPlan(selection)
          .entryFor({ passages: [rest.map((fact) => [fact])], hidden: [hidden] });
        const again = opened(text, parseStored(sortedJson({ ...NOTHING_STORED, descriptions: [entry] })));
        const { plan } = again.entries.storedPlan(again.select(again.subjects()[i]));
        const words = (facts) => facts.map(({ triples: [first] }) => first.index);
        expect([words(plan.passages.flat(2)), words(plan.hidden)]).toEqual([words(rest), words([hidden])]);
      }
    }),
    runs(50),
  );
});

it('describes with a damaged rdf-prose.json', async () => {
  const sound = JSON.stringify({
    version: 1,
    locale: 'en-GB',
    names: { ':Mill': 'The Mill' },
    phrases: {
      ':owner': { say: ['{object} owns {subject}'], object: 'person', topic: 'origin' },
      ':town': '{subject} stands in {object}',
    },
  });
  await fc.assert(
    fc.asyncProperty(changes, fc.option(edit()), async (steps, slip) => {
      const text = changed(sound, steps);
      const project = parseProject(slip ? edited([text], slip) : text, '/data/rdf-prose.json');
      expectAccountedFor(await describeAll(writer, opened(data, NOTHING_STORED, project)));
    }),
    runs(100),
  );
});

it('reads back the names that it wrote into rdf-prose.json', () => {
  const key = fc.oneof(
    fc.constantFrom('a', 'b', '__proto__', 'constructor', '0'),
    fc.string({ unit: 'grapheme' }),
  );
  fc.assert(
    fc.property(
      fc.array(
        fc.tuple(
          key,
          fc.string({ unit: 'grapheme' }).map((name) => name.trim()),
        ),
      ),
      (entries) => {
        const project = parseProject(
          entries.reduce((text, entry) => withEntry(text, 'names', ...entry), EMPTY_PROJECT),
          'rdf-prose.json',
        );
        expect([project.problems, project.names]).toEqual([
          [],
          new Map([...new Map(entries)].filter(([, name]) => name)),
        ]);
      },
    ),
    runs(100),
  );
});
