import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { dataFolder } from '../../bench/data-folder';
import { writeEdited } from '../../src/describe/edits';
import { createWriter } from '../../src/describe/installation';
import { sourceOf } from '../../src/describe/open';
import { editOf } from '../../src/describe/staleness';
import { NOTHING_STORED, parseStored } from '../../src/store/stored-file';
import { sortedJson } from '../../src/store/hashing';
import { lacksData } from '../support/requirements';

const writer = createWriter({ models: false });
const write = (source) =>
  writeEdited(
    writer,
    source,
    source.subjects().map((subject) => source.select(subject)),
  );
const ownSentences = ({ passages }) => passages.flat().filter(({ engine }) => engine !== 'verbatim');

/** The same triples as N-Triples, last first, and so with other labels for the blank nodes. */
function reordered({ graph }) {
  const lines = graph.triples.map(
    ({ subject, predicate, object }) => `${subject.key} ${predicate.key} ${object.key} .`,
  );
  return [
    ...graph.prefixes.map(({ prefix, iri }) => `@prefix ${prefix}: <${iri}> .`),
    ...lines.reverse(),
  ].join('\n');
}

describe.skipIf(lacksData('real-rdf', 'the edits of real files'))(
  'a real file with every sentence rewritten',
  () => {
    it.each(['org-belgian-finance', 'owl-gist-core', 'wikidata-douglas-adams', 'shacl-dcat-ap'])(
      'finds them all again, and none stale, after %s is reordered',
      async (name) => {
        const file = '/data/a.ttl';
        const source = sourceOf({
          file,
          text: readFileSync(join(dataFolder, 'real-rdf', `${name}.ttl`), 'utf8'),
        });
        const texts = [];
        const descriptions = (await write(source)).flatMap((written) => {
          const stored = source.entries.storedPlan(written.selection);
          const edits = ownSentences(written).map(({ facts }) => {
            texts.push(`Mine ${texts.length}.`);
            return { facts, edit: editOf(source, stored.lines, facts, texts.at(-1)) };
          });
          return stored.entryFor(stored.plan, { edits }) ?? [];
        });
        const stored = parseStored(sortedJson({ ...NOTHING_STORED, descriptions }));
        const again = await write(
          sourceOf({ file, text: reordered(source) }, {}, { sidecar: { load: () => ({ stored }) } }),
        );
        expect(
          again
            .flatMap(ownSentences)
            .map(({ text }) => text)
            .sort(),
        ).toEqual(texts.sort());
        expect(again.flatMap(({ stale }) => [...stale.values()])).toEqual([]);
      },
    );
  },
);
