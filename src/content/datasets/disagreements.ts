// Named graphs are described together, but where they give one subject different values, each value keeps its source.
import type { Triple } from '../../rdf/graph';
import type { Term } from '../../rdf/terms';
import { OWL, RDF, RDFS, SHACL } from '../../rdf/vocabulary';
import { entityValue, type Claim, type Link } from '../meaning';
import type { Data } from '../reading';
import { sourceNameOf } from './graph-names';
import words from './words.json';

/** A property with more values than this is a collection, to which each graph adds its own. */
const MOST_COMPARED = 200;

const ACCORDING_TO = {
  iri: 'urn:rdf-prose:accordingTo',
  words: 'according to',
  equivalents: [],
  parents: [],
};

/** Types, axioms and constraints add up, and so do the values of a property such as "knows". */
function addsUp(predicate: Term, { schema }: Data): boolean {
  const isCore = [RDF, RDFS, OWL, SHACL].some((namespace) => predicate.value.startsWith(namespace));
  return (
    (isCore && ![`${RDFS}label`, `${RDF}value`].includes(predicate.value)) ||
    words.manyValued.includes(
      schema
        .property(predicate)
        .words.toLowerCase()
        .replace(/^(has|is) /, ''),
    )
  );
}

function languageOf({ object }: Triple): string {
  return object.termType === 'Literal' ? object.language : '';
}

/**
 * All the values of a triple's subject and predicate, in its language, if two graphs each have one that the other
 * lacks. Else none. Blank nodes are compared by what they hold, and numbers by their values.
 */
export function disputedWith(triple: Triple, data: Data): Triple[] {
  const { graph, ownership } = data;
  // Asked before anything else, so that a memo rests on the subject even while there is no named graph.
  const all = graph.aboutBy(triple.subject, triple.predicate.value);
  if (!graph.hasNamedGraphs || all.length < 2 || all.length > MOST_COMPARED || addsUp(triple.predicate, data))
    return [];
  const rivals = all.filter((one) => languageOf(one) === languageOf(triple));
  const valueOf = ({ object }: Triple): string =>
    object.termType === 'Literal' &&
    /(integer|int|long|decimal|double|float)$/.test(object.datatype.value) &&
    object.value.length < 16
      ? String(Number(object.value))
      : object.termType === 'Literal'
        ? object.value
        : ownership.signature(object);
  const byGraph = new Map<string, Set<string>>();
  for (const one of rivals)
    for (const name of one.graphNames)
      byGraph.set(name, (byGraph.get(name) ?? new Set<string>()).add(valueOf(one)));
  const bySize = [...byGraph.values()].sort((a, b) => a.size - b.size);
  const agree = bySize.every((values, i) => [...values].every((value) => bySize[i + 1]?.has(value) ?? true));
  return agree ? [] : rivals;
}

/** "according to Census 2020", for a triple that other graphs dispute. */
export function attributionOf(triple: Triple, data: Data): Link[] {
  const names = disputedWith(triple, data).flatMap(({ graphNames }) => graphNames);
  return names.length === 0
    ? []
    : triple.graphNames.map((key) => ({
        property: ACCORDING_TO,
        value: entityValue(sourceNameOf(key, names, data)),
      }));
}

export function isAttributed(claim: Claim): boolean {
  return (
    claim.is === 'link' && Boolean(claim.notes?.some(({ property }) => property.iri === ACCORDING_TO.iri))
  );
}
