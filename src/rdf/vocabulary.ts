import { remembered } from '../remembered';

export const RDF = 'http://www.w3.org/1999/02/22-rdf-syntax-ns#';
export const RDFS = 'http://www.w3.org/2000/01/rdf-schema#';
export const OWL = 'http://www.w3.org/2002/07/owl#';
export const OSLC = 'http://open-services.net/ns/core#';
export const SHACL = 'http://www.w3.org/ns/shacl#';
export const WIKIBASE = 'http://wikiba.se/ontology#';
export const XSD = 'http://www.w3.org/2001/XMLSchema#';

/** schema.org is one vocabulary under two schemes. */
export function canonicalIri(iri: string): string {
  return iri.startsWith('http://schema.org/') ? `https${iri.slice(4)}` : iri;
}

/** The slash belongs to the name in `#Rate_and/or_rhythm`, but not in a path such as `#order/12`. */
const PHRASE_WITH_SLASH = /#(\p{Lu}[^/#_]*_[^/#]+\/\p{L}[^/#]*)$/u;

/** What follows an IRI's namespace, still percent-encoded. */
export const localName = remembered((iri: string): string => {
  const trimmed = iri.endsWith('/') || iri.endsWith('#') ? iri.replace(/[/#]+$/, '') : iri;
  const cut = Math.max(trimmed.lastIndexOf('#'), trimmed.lastIndexOf('/'));
  const phrase = trimmed[cut] === '/' && trimmed.includes('#') && PHRASE_WITH_SLASH.exec(trimmed)?.[1];
  if (phrase) return phrase;
  return trimmed.slice((cut < 0 ? trimmed.lastIndexOf(':') : cut) + 1);
});

/** Equal for the ways in which people write one document's address: with either scheme, and with or without a last `/` or `#`. */
export function looseIri(iri: string): string {
  return iri.replace(/^https?:|[/#]+$/g, '');
}
