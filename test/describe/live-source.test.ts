import fc from 'fast-check';
import { expect, it } from 'vitest';
import { describeAll } from '../../src/describe/describe-source';
import { createWriter } from '../../src/describe/installation';
import { LiveSource } from '../../src/describe/live-source';
import { sourceOf } from '../../src/describe/open';
import { runs } from '../support/properties';
import { edit, edited, HEAD, turtle, withPlainLabels } from '../support/random-turtle';

const writer = createWriter({ models: false });
const file = '/data/a.ttl';

async function expectFreshResults(texts) {
  const live = new LiveSource(file, () => 'turtle');
  for (const text of texts) {
    const [kept, fresh] = [live.sourceOf(text), sourceOf({ text, file })];
    expect(withPlainLabels(await describeAll(writer, kept), text)).toBe(
      withPlainLabels(await describeAll(writer, fresh), text),
    );
  }
}

it('gives the triples, ranges, findings and descriptions of a fresh reading after any edits', async () => {
  await fc.assert(
    fc.asyncProperty(turtle, fc.array(edit(), { minLength: 1, maxLength: 5, size: 'max' }), (text, edits) =>
      expectFreshResults(edits.reduce((history, one) => [...history, edited(history, one)], [text])),
    ),
    runs(40),
  );
});

it.each([
  ['a label', ':a :knows :b .', ':b rdfs:label "Bea" .'],
  ['a namesake', ':a rdfs:label "Paris" ; :size 1 .', ':b rdfs:label "Paris" ; :size 2 .'],
  [
    'a second thing of a kind',
    ':a :likes <urn:x:0123456789abcdef> .\n<urn:x:0123456789abcdef> a :Room ; :size 1 .',
    ':b a :Room .',
  ],
  [
    'a value that tells namesakes apart',
    ':a rdfs:label "P" ; :knows :b .\n:b rdfs:label "P" ; :size 2 .',
    ':b :near :Rome .',
  ],
  ['an owner', '<urn:x:0123456789abcdef> a :Wheel ; :size 1 .', ':Car :hasPart <urn:x:0123456789abcdef> .'],
  ['a name in a wrapping node', ':w1 a :Book ; :title :t ; :size 1 .', ':t :mainTitle "Salt" .'],
  ['an acronym', ':nasa_lab :size 1 .', ':b a :NASA_Site .'],
  ['a namespace', ':a :likes <http://b.org/x-y> .', '<http://b.org/z> :size 1 .'],
  ['a second owner', ':a :address _:x .\n_:x :size 1 .', ':b :address _:x .'],
  ['another anonymous subject', '[] a :Pump ; :size 2 .', '[] a :Pump ; :size 1 .'],
  ['an inverse', ':a :hasPart :b, :c .', ':b :isPartOf :a .'],
  ['a use as a predicate', ':a :likes :size .', ':b :size 1 .'],
])('follows %s that comes and goes in a distant statement', async (_, start, distant) => {
  const before = `${HEAD}:first :size 0 .\n${start}\n:other :size 0 .\n:last :size 0 .\n`;
  await expectFreshResults([before, `${before}${distant}\n`, before]);
});

it('keeps what it has worked out about the subjects that an edit does not bear on', () => {
  const live = new LiveSource(file, () => 'turtle');
  const entities = (size) => {
    const { graph, content } = live.sourceOf(`${HEAD}:a a :C ; :size 1 .\n:b a :C ; :size ${size} .\n`);
    return graph.subjects().map((subject) => content.entities.of(subject));
  };
  const [before, after] = [entities(1), entities(2)];
  expect(after.map((entity, i) => entity === before[i])).toEqual([true, false]);
});

it('keeps what it has worked out about a subject’s nodes when another link to that subject comes', () => {
  const live = new LiveSource(file, () => 'turtle');
  const position = (more) => {
    const { graph, content } = live.sourceOf(`${HEAD}:a :step _:x .\n_:x :size 1 .\n:b :size 2 ${more}.\n`);
    const isKnown = content.ownership.roots.has(graph.subjects()[1]);
    return [isKnown, content.ownership.rootOf(graph.subjects()[1]).value];
  };
  expect([position(''), position('; :knows :a ')]).toEqual([
    [false, 'http://ex.org/a'],
    [true, 'http://ex.org/a'],
  ]);
});
