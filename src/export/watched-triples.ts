// Part of the hash in regions of format 2: which triples count for a subject's region. Users' documents hold that
// hash, so these rules must never change, and may use no code that chooses or words facts.
import { createHash } from 'node:crypto';
import type { Graph, Triple } from '../rdf/graph';
import { relativeKey } from '../rdf/relative';
import type { Term } from '../rdf/terms';

/** What an export read besides the subject and the terms in its triples. Each is a string of `digestOf` values. */
export type Reads = {
  /** Terms whose own triples were read. */
  about?: string;
  /** Terms for which it also matters which triples point at them. */
  links?: string;
};

const DIGEST = /.{5}/g;

/** Five characters that stand for an IRI. Where two IRIs share them, both are watched, which does no harm. */
export function digestOf(key: string, baseIri: string): string {
  return createHash('sha256').update(relativeKey(key, baseIri)).digest('base64').slice(0, 5);
}

function partsOf({ subject, predicate, object }: Pick<Triple, 'subject' | 'predicate' | 'object'>): Term[] {
  return [subject, predicate, object].flatMap((term) => (term.termType === 'Quad' ? partsOf(term) : term));
}

/** The triples about some nodes, and about the blank nodes below them. */
function triplesFrom(starts: readonly Term[], graph: Graph): Triple[] {
  const [nodes, triples] = [new Set(starts), [] as Triple[]];
  for (const node of nodes)
    for (const triple of graph.about(node)) {
      triples.push(triple);
      for (const part of partsOf(triple)) if (part.termType === 'BlankNode') nodes.add(part);
    }
  return triples;
}

/** The triples that point at some nodes, and those of the blank nodes on the way, up to a named subject. */
function triplesTo(ends: readonly Term[], graph: Graph): Triple[] {
  const [nodes, triples] = [new Set(ends), [] as Triple[]];
  for (const node of nodes)
    for (const triple of graph.pointingAt(node)) {
      triples.push(triple);
      if (triple.subject.termType === 'BlankNode') nodes.add(triple.subject);
    }
  const blanks = [...nodes].filter(({ termType }) => termType === 'BlankNode');
  return [...triples, ...triplesFrom(blanks, graph)];
}

/** The keys of the IRIs that are watched without being recorded: those in the triples of a subject and its blank nodes. */
export function impliedKeys(subject: Term, graph: Graph): Set<string> {
  const terms = [subject, ...triplesFrom([subject], graph).flatMap(partsOf)];
  return new Set(terms.filter(({ termType }) => termType === 'NamedNode').map(({ key }) => key));
}

export const GIVES_NAME =
  /[/#:](has|display|full|pref(erred)?_?)?(name|label|title|fn|summary|headline|literalForm)$/i;
export const GIVES_PART_OF_NAME = /[/#:]((given|first|family|last)_?name|surname)$/i;

/** A name without its case, its punctuation and a qualifier in brackets. */
function folded(name: string): string {
  return name
    .toLowerCase()
    .replace(/\([^()]*\)/g, '')
    .replace(/[^\p{L}\p{N}]/gu, '');
}

function lastSegmentOf(iri: string): string {
  const segment = iri.split(/[/#:]/).findLast(Boolean) ?? '';
  try {
    return decodeURIComponent(segment);
  } catch {
    return segment;
  }
}

/** The names that a text might give a term. */
function namesOf(term: Term, graphs: readonly Graph[], authorsName: string | undefined): string[] {
  const own = graphs
    .flatMap((graph) => graph.about(graph.term(term.key) ?? term))
    .filter(({ object }) => object.termType === 'Literal');
  const valuesBy = (pattern: RegExp): string[] =>
    own.filter(({ predicate }) => pattern.test(predicate.value)).map(({ object }) => object.value);
  const [labels, parts] = [valuesBy(GIVES_NAME), valuesBy(GIVES_PART_OF_NAME)];
  const names = [...labels, authorsName ?? ''];
  if (labels.length === 0)
    names.push(
      lastSegmentOf(term.value),
      ...(parts.length === 2 ? [parts.join(''), parts.reverse().join('')] : []),
    );
  return names.map(folded).filter(Boolean);
}

export interface Watched {
  /** The keys of the IRIs whose triples count. */
  keys: Set<string>;
  /** For the data and then each graph that lends labels. */
  triples: Triple[][];
  /** Each watched IRI that the data has, with the predicates that point at it. They tell a person from a place. */
  roles: string[];
}

/** What a subject's text rests on, given what its export recorded. `graphs` are the data and then the lenders. */
export function watchedBy(
  subject: Term,
  reads: Reads,
  graphs: readonly [Graph, ...Graph[]],
  authorsNameOf: (iri: string) => string | undefined,
): Watched {
  const [graph] = graphs;
  const irisIn = (one: Graph): Term[] => [...one.terms()].filter(({ termType }) => termType === 'NamedNode');
  const [about, links] = [new Set(reads.about?.match(DIGEST)), new Set(reads.links?.match(DIGEST))];
  const keys = impliedKeys(subject, graph);
  const linked = [subject, ...triplesFrom([subject], graph).map((triple) => triple.subject)];
  for (const term of about.size + links.size > 0 ? graphs.flatMap(irisIn) : []) {
    const digest = digestOf(term.key, graph.baseIri);
    if (about.has(digest) || links.has(digest)) keys.add(term.key);
    if (links.has(digest)) linked.push(term);
  }

  // A namesake that comes or goes changes what a term is called.
  const nodes = irisIn(graph).filter((term) => !graph.isPredicate(term));
  const namesFor = (term: Term): string[] => namesOf(term, graphs, authorsNameOf(term.value));
  const names = new Set(nodes.filter(({ key }) => keys.has(key)).flatMap(namesFor));
  for (const term of nodes) if (namesFor(term).some((name) => names.has(name))) keys.add(term.key);

  const termsIn = (one: Graph): Term[] => [...keys].flatMap((key) => one.term(key) ?? []);
  const own = [...triplesFrom([subject, ...termsIn(graph)], graph), ...triplesTo(linked, graph)];
  const lent = graphs.slice(1).map((lender) => {
    const terms = termsIn(lender);
    // Such as an inverse, or the Wikibase property that a predicate stands for.
    const predicates = terms.filter(({ key }) => graph.isPredicate(graph.term(key) ?? subject));
    return [...triplesFrom(terms, lender), ...triplesTo(predicates, lender)];
  });
  const relative = ({ key }: Term): string => relativeKey(key, graph.baseIri);
  const roles = termsIn(graph).map((term) =>
    [relative(term), ...graph.predicatesTo(term).map(relative).sort()].join(' '),
  );
  return { keys, triples: [own, ...lent].map((triples) => [...new Set(triples)]), roles: roles.sort() };
}
