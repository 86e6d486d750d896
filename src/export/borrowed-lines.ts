// Part of the hash in regions of format 2: what counts of the imports and of the other files of the folder. These
// rules must never change.
import type { Source } from '../describe/source';
import type { Graph, Triple } from '../rdf/graph';
import { relativeKey } from '../rdf/relative';
import { GIVES_NAME, GIVES_PART_OF_NAME } from './watched-triples';

const DEFINES = /#(definition|comment)$|IAO_0000115$/;

function languageOf({ object }: Triple): string {
  return object.termType === 'Literal' ? (object.language.split('-')[0] ?? '') : '';
}

/** A term's names, and a predicate's definitions, also by way of a SKOS-XL label or a Wikibase property. */
function textsIn(graph: Graph, key: string, isPredicate: boolean): Triple[] {
  const term = graph.term(key);
  if (!term) return [];
  const nodes = [
    term,
    ...graph.aboutBy(term, 'http://www.w3.org/2008/05/skos-xl#prefLabel').map(({ object }) => object),
    ...(isPredicate
      ? graph
          .pointingAt(term)
          .filter(({ predicate }) => predicate.value.includes('//wikiba.se/'))
          .map(({ subject }) => subject)
      : []),
  ];
  const patterns = [GIVES_NAME, GIVES_PART_OF_NAME, ...(isPredicate ? [DEFINES] : [])];
  return nodes
    .flatMap((node) => graph.about(node))
    .filter(
      ({ predicate, object }) =>
        object.termType === 'Literal' && patterns.some((pattern) => pattern.test(predicate.value)),
    );
}

/** For the IRIs with the given keys, else for all of the data's. What the data has itself in the same language does not count. */
export function borrowedLines({ graph, borrowed, labelFiles }: Source, keys?: ReadonlySet<string>): string[] {
  const all = [...graph.terms()].flatMap((term) =>
    term.termType === 'NamedNode' ? term.key : term.termType === 'Literal' ? `<${term.datatype.value}>` : [],
  );
  const lines = [...(keys ?? new Set(all))].flatMap((key) => {
    const term = graph.term(key);
    const textsOf = (graphs: readonly Graph[]): Triple[] =>
      graphs.flatMap((one) => textsIn(one, key, term !== undefined && graph.isPredicate(term)));
    const own = textsOf([graph, ...labelFiles.map(({ visible }) => visible)]);
    const isCovered = (lent: Triple): boolean =>
      own.some(
        (one) =>
          DEFINES.test(one.predicate.value) === DEFINES.test(lent.predicate.value) &&
          ['', languageOf(lent)].includes(languageOf(one)),
      );
    return textsOf(borrowed?.graphsFor(key) ?? [])
      .filter((lent) => !isCovered(lent))
      .map(({ predicate, object }) => [relativeKey(key, graph.baseIri), predicate.key, object.key].join(' '));
  });
  return [...new Set(lines)].sort();
}
