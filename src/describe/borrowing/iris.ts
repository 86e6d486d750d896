import type { Graph, Triple } from '../../rdf/graph';
import { OWL, RDF } from '../../rdf/vocabulary';

/** A host, or a project's folder on a host that many vocabularies share. No way of abbreviating an IRI cuts into it. */
const SITE = /(?<=https?:\\?\/\\?\/)(?:(?:www\.w3\.org|purl\.org|w3id\.org)\/[\w.-]+|[\w.-]+)/g;

/** Stands for any site. A JSON-LD context from elsewhere brings IRIs that the text does not show. */
export const ANY_SITE = '*';

/** The lexicon words these vocabularies, so no file is opened for their sake. */
const BUILT_IN =
  /^https?:\/\/(www\.w3\.org\/(1999\/02\/22-rdf|2000\/01\/rdf|2001\/XMLSchema|2002\/07\/owl|2004\/02\/skos)|purl\.org\/dc\/|xmlns\.com\/foaf\/|schema\.org\/)/;

export function isBuiltIn(iri: string): boolean {
  return BUILT_IN.test(iri);
}

/** The sites of the IRIs in a text of any syntax. */
export function sitesIn(text: string): Set<string> {
  const hasRemoteContext = /"@context"\s*:[\s[]*"(?!https?:\/\/schema\.org)|"@import"/.test(text);
  return new Set([...(text.match(SITE) ?? []), ...(hasRemoteContext ? [ANY_SITE] : [])]);
}

export function siteOf(iri: string): string {
  return (iri.startsWith('http') && iri.match(SITE)?.[0]) || ANY_SITE;
}

export function importsIn(graph: Graph): Triple[] {
  const predicate = graph.term(`<${OWL}imports>`);
  return predicate
    ? graph.triples.filter(
        (triple) => triple.predicate === predicate && triple.object.termType === 'NamedNode',
      )
    : [];
}

/** The IRIs of a graph's ontologies and of their versions. */
export function ontologiesIn(graph: Graph): string[] {
  const type = graph.term(`<${OWL}Ontology>`);
  const typed = type
    ? graph.pointingAt(type).filter(({ predicate }) => predicate.value === `${RDF}type`)
    : [];
  return typed
    .flatMap(({ subject }) => [
      subject,
      ...graph.aboutBy(subject, `${OWL}versionIRI`).map(({ object }) => object),
    ])
    .map(({ value }) => value);
}
