// Facts about well-known vocabularies, which a file seldom repeats. scripts/known-terms.ts writes the data.
import { canonicalIri } from '../../rdf/vocabulary';
import names from './known-names.json';
import terms from './known-terms.json';

type Table<T> = Partial<Record<string, T>>;

const PREFIXES = Object.entries(terms.prefixes);

function related(by: 'parents' | 'inverses', iri: string): string[] {
  const own = canonicalIri(iri);
  const [prefix, namespace = ''] = PREFIXES.find(([, start]) => own.startsWith(start)) ?? [];
  const names = (prefix && (terms[by] as Table<string[]>)[prefix + own.slice(namespace.length)]) || [];
  return names.map((name) =>
    name.replace(/^\w+:/, (short) => PREFIXES.find(([one]) => one === short)?.[1] ?? short),
  );
}

export function knownParents(iri: string): string[] {
  return related('parents', iri);
}

export function knownInverses(iri: string): string[] {
  return related('inverses', iri);
}

export const WIKIDATA_DIRECT = 'http://www.wikidata.org/prop/direct/';

/** "P569" for any of the predicates that stand for that Wikidata property. */
export function wikidataId(iri: string): string | undefined {
  return /^http:\/\/www\.wikidata\.org\/(?:prop|entity)\/(?:[\w-]+\/)*(P\d+)$/.exec(iri)?.[1];
}

const NAMES = new Map(
  Object.entries(names).flatMap(([start, own]) =>
    Object.entries(own).map(([id, name]) => [start + id, name]),
  ),
);

export function knownLabel(iri: string): string | undefined {
  if (NAMES.has(iri)) return NAMES.get(iri);
  const id = wikidataId(iri);
  return id && ((terms.wikidata as Table<string>)[id] ?? (terms.wikidataIdentifiers as Table<string>)[id]);
}

export function isExternalIdentifier(iri: string): boolean {
  const id = wikidataId(iri);
  return id !== undefined && id in terms.wikidataIdentifiers;
}
