import fc from 'fast-check';
import { expect, it } from 'vitest';
import { described } from '../support/describing';

/** A predicate, and two values of one kind. */
const PROPERTIES = [
  [':founder', ':Ann_Lee', ':Omar_Haddad'],
  [':foundingDate', '"1990-02-03"^^xsd:date', '"1871-11-30"^^xsd:date'],
  [':owner', ':Acme', ':Boeing'],
  [':location', ':Leeds', ':Tartu'],
  [':numberOfEmployees', '40', '875'],
  [':product', ':Flour', ':Semolina'],
  [':chairman', ':Bo_Diaz', ':Alan_Bean'],
  [':luffTension', '3.5', '12.25'],
  [':supplier', ':Oxley', ':Zennor'],
  [':auditedBy', ':Grant_Hall', ':Uma_Rao'],
  [':revenue', '250', '610'],
  [':parentCompany', ':Zenco', ':Quillon'],
];

const NEIGHBOUR = ':Ormsby a :Company ; :founder :Wei_Chen ; :location :Ely ; :numberOfEmployees 9 .';

/** The paragraphs about a firm and its neighbour, as sentences with the predicates that they say. */
async function paragraphsOf(pairs) {
  const body = `:Redmill a :Company ; ${pairs.map(([predicate, value]) => `${predicate} ${value}`).join(' ; ')} .`;
  const { descriptions, triples } = await described(`${body}\n${NEIGHBOUR}`);
  const predicateOf = (triple) => triples[triple].predicate.replace(/^.*[/#](\w+)>$/, ':$1');
  return ['Redmill', 'Ormsby'].map((name) => {
    const { blocks, sentences } = descriptions.find(({ title }) => title === name);
    return blocks.map((block) =>
      block.sentences.map((i) => ({ text: sentences[i].text, says: sentences[i].triples.map(predicateOf) })),
    );
  });
}

/** The first is the one that is changed, added or removed. */
const properties = fc.shuffledSubarray(PROPERTIES, { minLength: 3 });
const RUNS = { seed: 1, numRuns: 15 };

it('changing a value changes its own sentence and no other', async () => {
  await fc.assert(
    fc.asyncProperty(properties, async ([[predicate, one, other], ...rest]) => {
      const [first, neighbour] = await paragraphsOf([[predicate, one], ...rest]);
      const [second, sameNeighbour] = await paragraphsOf([[predicate, other], ...rest]);
      expect(sameNeighbour).toEqual(neighbour);
      const [before, after] = [first.flat(), second.flat()];
      expect(after.map(({ says }) => says)).toEqual(before.map(({ says }) => says));
      expect(after.map(({ text }, i) => text !== before[i].text)).toEqual(
        before.map(({ says }) => says.includes(predicate)),
      );
    }),
    RUNS,
  );
});

it('adding or removing a triple changes only its paragraph, and those that trade facts with it', async () => {
  const factsOf = (paragraph) => String(paragraph.flatMap(({ says }) => says).sort());
  await fc.assert(
    fc.asyncProperty(properties, async ([extra, ...rest]) => {
      const [[less, neighbour], [more, sameNeighbour]] = [
        await paragraphsOf(rest),
        await paragraphsOf([extra, ...rest]),
      ];
      expect(sameNeighbour).toEqual(neighbour);
      const twinOf = (paragraph) => more.find((other) => factsOf(other) === factsOf(paragraph));
      expect(less.filter((paragraph) => !twinOf(paragraph)).length).toBeLessThanOrEqual(2);
      for (const paragraph of less.filter(twinOf)) expect(twinOf(paragraph)).toEqual(paragraph);
    }),
    RUNS,
  );
});
