import fc from 'fast-check';
import { Parser } from 'n3';
import { expect, it } from 'vitest';
import { spanOf } from '../../src/rdf/graph';
import { read } from '../../src/rdf/read';
import { RDF } from '../../src/rdf/vocabulary';
import { runs } from '../support/properties';
import { damaged, HEAD, turtle } from '../support/random-turtle';

const BASE = 'file:///data/a.ttl';
const ROLES = ['subject', 'predicate', 'object'];
const graphOf = (text) => read(text, 'turtle', BASE);
const plain = (triple) =>
  ROLES.map((role) => (triple[role].termType === 'BlankNode' ? '_' : triple[role].value)).join(' ');

it('reads what n3 reads, and reports a fault wherever n3 does', () => {
  fc.assert(
    fc.property(fc.oneof(turtle, damaged), (text) => {
      const graph = graphOf(text);
      let quads;
      try {
        quads = new Parser({ format: 'Turtle', baseIRI: BASE }).parse(text);
      } catch {
        expect(graph.errors).not.toEqual([]);
        return;
      }
      // The one fault that n3 lets pass.
      if (graph.errors.some(({ message }) => message.startsWith('Expected a closing bracket'))) return;
      expect(graph.errors).toEqual([]);
      const written = graph.statements.flatMap(({ places }) => places.map(({ triple }) => plain(triple)));
      expect(written.sort()).toEqual(quads.map(plain).sort());
    }),
    runs(400),
  );
});

it('keeps the statements before and after any damage, and places each fault inside it', () => {
  const [before, after] = [`${HEAD}<a:first> <a:p> 1 .\n`, '\n.\n\n<a:last> <a:p> 2 .\n'];
  fc.assert(
    fc.property(damaged, (text) => {
      const middle = text.replace(HEAD, '');
      const { triples, errors } = graphOf(before + middle + after);
      expect([triples[0], triples.at(-1)].map(plain)).toEqual(['a:first a:p 1', 'a:last a:p 2']);
      const end = before.length + middle.length + '\n.'.length;
      expect(
        errors.filter((one) => one.start < before.length || one.end > end || one.start >= one.end),
      ).toEqual([]);
    }),
    runs(400),
  );
});

it('gives each IRI and literal a range that reads as that term', () => {
  const implied = ['first', 'rest', 'nil', 'reifies'].map((name) => RDF + name);
  fc.assert(
    fc.property(turtle, (text) => {
      for (const { start, end, places } of graphOf(text).statements) {
        const terms = places.flatMap((place) =>
          ROLES.map((role) => ({ ...place.triple[role], span: spanOf(place, role) })),
        );
        expect(terms.filter(({ span }) => span.start < start || span.end > end)).toEqual([]);
        const named = terms.filter(
          ({ termType, value }) => /Named|Literal/.test(termType) && !implied.includes(value),
        );
        const cuts = named.map(({ span }) => text.slice(span.start, span.end).replace(/^a$/, 'rdf:type'));
        const again = graphOf(`${text.slice(0, start)}<a:s> <a:p> ${cuts.join(' , ')} .`).statements.at(-1);
        expect(again.places.map(({ triple }) => triple.object.key)).toEqual(named.map(({ key }) => key));
      }
    }),
    runs(100),
  );
});
