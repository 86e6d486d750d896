import { expect, it } from 'vitest';
import { describedWith, HEAD, published } from '../support/authoring';

const ex = (name) => `<http://ex.org/${name}>`;
const integer = (value) => `"${value}"^^<http://www.w3.org/2001/XMLSchema#integer>`;

/** The stored file of a release that folded less, with one sentence about Ann. */
function storedWith(text, lines, automatic, nodes = {}) {
  const triples = lines.map((triple) => ({ triple, words: { subject: '', predicate: '', object: '' } }));
  const edits = [{ text, facts: lines.slice(0, 1), triples }];
  const entry = { subject: ex('Ann'), plan: [], hidden: [], automatic, orphans: [], nodes, edits };
  return JSON.stringify({ version: 1, inserted: [], descriptions: [entry] });
}

async function expectWhole(body, stored, ...texts) {
  const result = await describedWith(HEAD + body, stored);
  for (const text of texts) expect(published(result)).toContain(text);
  expect(result.findings.filter(({ code }) => code === 'stale-text')).toEqual([]);
}

it('does not let a sentence about a link replace the facts of its part', async () => {
  const [link, age] = [`${ex('Ann')} ${ex('coach')} _:n1`, `_:n1 ${ex('age')} ${integer(61)}`];
  const content = [`${ex('age')} ${integer(61)}`, '<http://www.w3.org/2000/01/rdf-schema#label> "Bo"'];
  const nodes = { '_:n1': { owner: ex('Ann'), path: [ex('coach')], content } };
  await expectWhole(
    ':Ann :coach [ rdfs:label "Bo"; :age 61 ] .',
    storedWith('Ann trains with Bo.', [link], [link, age], nodes),
    'Ann trains with Bo.',
    '61',
  );
});

it('keeps the article of a node that a sentence only names', async () => {
  const link = `${ex('Ann')} ${ex('height')} ${ex('height_1')}`;
  await expectWhole(
    ':Ann :height :height_1 . :height_1 :value 172; :unit "cm" .',
    storedWith('Ann was measured.', [link], [link]),
    'Ann was measured.',
    '172',
  );
});

it('keeps a sentence about a part that spells its owner’s name', async () => {
  const [link, given] = [`${ex('Ann')} ${ex('hasName')} _:n1`, `_:n1 ${ex('givenName')} "Ann"`];
  const nodes = {
    '_:n1': { owner: ex('Ann'), path: [ex('hasName')], content: [`${ex('givenName')} "Ann"`] },
  };
  await expectWhole(
    ':Ann rdfs:label "Ann"; :age 4; :hasName [ :givenName "Ann" ] .',
    storedWith('She goes by Ann.', [link, given], [link], nodes),
    'She goes by Ann.',
  );
});
