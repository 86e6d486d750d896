import type { Quad, Quad_Object } from '@rdfjs/types';
import { DataFactory, Writer } from 'n3';
import { XSD } from '../../src/rdf/vocabulary';
import type { RawTriple } from './corpus';

const resource = (name: string): ReturnType<typeof DataFactory.namedNode<string>> =>
  DataFactory.namedNode(`http://dbpedia.org/resource/${encodeURIComponent(name)}`);

function objectTerm(raw: string, subjects: Set<string>): Quad_Object {
  if (subjects.has(raw)) return resource(raw);
  const value = raw.replace(/^"(.*)"$/, '$1');
  const typed = (type: string): Quad_Object => DataFactory.literal(value, DataFactory.namedNode(XSD + type));
  if (/^\d{4}-\d\d-\d\d$/.test(value)) return typed('date');
  if (/^-?(0|[1-9]\d*)(\.\d+)?$/.test(raw)) return typed(raw.includes('.') ? 'decimal' : 'integer');
  return value !== raw || /\s|^\d+$/.test(value) ? DataFactory.literal(value) : resource(value);
}

/** WebNLG's triples as the DBpedia data that they came from. */
export function asQuads(triples: readonly RawTriple[]): Quad[] {
  const subjects = new Set(triples.map(([subject]) => subject));
  return triples.map(([subject, predicate, object]) =>
    DataFactory.quad(
      resource(subject),
      DataFactory.namedNode(`http://dbpedia.org/ontology/${encodeURIComponent(predicate)}`),
      objectTerm(object, subjects),
    ),
  );
}

export function asNTriples(triples: readonly RawTriple[]): string {
  return new Writer({ format: 'N-Triples' }).quadsToString(asQuads(triples));
}
