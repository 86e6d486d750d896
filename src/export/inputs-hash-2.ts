// The hash in regions of format 2. Users' documents hold it, so what it gives for some data must never change. It
// depends on triples, on what the author stored and set, and on no code that chooses or words facts.
import type { Source } from '../describe/source';
import type { Graph, Triple } from '../rdf/graph';
import { relativeKey } from '../rdf/relative';
import type { Term } from '../rdf/terms';
import { type StoredDescription } from '../store/stored-file';
import { hashOf, sortedJson } from '../store/hashing';
import { canonicalLines } from '../store/canonical-lines';
import { borrowedLines } from './borrowed-lines';
import { effectiveOptions, type RegionOptions } from './region-options';
import { watchedBy, type Reads } from './watched-triples';

/** schema.org is one vocabulary under two schemes. */
function inOneScheme(iri: string): string {
  return iri.replace(/^http:(?=\/\/schema\.org\/)/, 'https:');
}

/** The entries of `rdf-prose.json` that are for a term of the data or a lender, by its IRI. */
export function resolvedEntries<T>(
  entries: ReadonlyMap<string, T> | undefined,
  source: Source,
): Map<string, T> {
  const { prefixes, baseIri } = source.graph;
  const graphs = [source.graph, ...source.labelFiles.map(({ graph }) => graph)];
  const resolved = new Map<string, T>();
  for (const [name, value] of entries ?? []) {
    const bare = name.replace(/^<(.*)>$/, '$1');
    const iris = [
      bare,
      ...prefixes.flatMap(({ prefix, iri }) =>
        name.startsWith(`${prefix}:`) ? iri + name.slice(prefix.length + 1) : [],
      ),
      ...(URL.canParse(bare, baseIri) ? [new URL(bare, baseIri).href] : []),
    ];
    for (const iri of iris.map(inOneScheme))
      for (const form of [iri, iri.replace(/^https:(?=\/\/schema\.org\/)/, 'http:')])
        if (graphs.some((graph) => graph.term(`<${form}>`))) resolved.set(form, value);
  }
  return resolved;
}

/** The house style, as the project has it. */
export function styleLines({ project }: Source): string[] {
  const { hide = [], classes = [], prefixes = [] } = project?.style ?? {};
  const asWritten = (key: string, value: unknown): unknown =>
    key === 'range' || key === 'pieces' ? undefined : value;
  return [...hide, ...classes, ...prefixes].map((part) => JSON.stringify(part, asWritten)).sort();
}

function decisionsIn({
  subject,
  plan,
  hidden,
  edits = [],
  included = [],
  details = [],
  nodes,
}: StoredDescription): string[] {
  const decisions = [
    plan,
    hidden.toSorted(),
    edits.map(({ text, facts }) => [text, facts]),
    included.toSorted(),
    ...(details.length > 0 ? [details.toSorted()] : []),
  ];
  if (decisions.every((list) => list.length === 0)) return [];
  // Which of several like blank nodes is meant shows only in their content.
  const blanks = Object.entries(nodes).map(([label, { content }]) => [label, content]);
  return [sortedJson([subject, decisions, Object.fromEntries(blanks)])];
}

/** Without `reads`, all of the data counts. With them, only what a subject's text rests on. */
export function format2Hash(
  source: Source,
  subject: Term | undefined,
  reads: Reads | undefined,
  options: RegionOptions,
): string {
  const { graph, stored, project } = source;
  const graphs: [Graph, ...Graph[]] = [graph, ...source.labelFiles.map(({ visible }) => visible)];
  const [names, phrases] = [
    resolvedEntries(project?.names, source),
    resolvedEntries(project?.phrases, source),
  ];
  const watched = subject && reads && watchedBy(subject, reads, graphs, (iri) => names.get(iri));
  const relative = (key: string): string => relativeKey(key, graph.baseIri);

  const inserted = new Set(stored.inserted);
  const isData = ({ object }: Triple): boolean =>
    inserted.size === 0 || object.termType !== 'Literal' || !inserted.has(hashOf(object.value));
  const triples = graphs.map((one, i) =>
    canonicalLines((watched?.triples[i] ?? one.triples).filter(isData), one.baseIri),
  );

  // Of another subject's decisions, only a hidden fact about a watched term can bear on this one's text.
  const watchedKeys = new Set([...(watched?.keys ?? [])].map(relative));
  const isWatched = (line: string): boolean =>
    line.split(' ').some((key, i) => i !== 1 && watchedKeys.has(key));
  const own = subject && source.entries.entryOf(subject);
  const decisions = source.storedFiles
    .flatMap(({ descriptions }) => descriptions)
    .flatMap((entry) => (!watched || entry === own ? decisionsIn(entry) : entry.hidden.filter(isWatched)));

  const settings = [names, phrases].map((entries) =>
    Object.fromEntries(
      [...entries]
        .filter(([iri]) => watched?.keys.has(`<${iri}>`) ?? true)
        .map(([iri, value]) => [relative(`<${iri}>`), value]),
    ),
  );
  const borrowed = borrowedLines(source, watched?.keys);
  const inGraphs = (watched?.triples[0] ?? graph.triples).flatMap(
    ({ subject: node, predicate, object, graphNames }) =>
      graphNames
        .filter(Boolean)
        .map((name) =>
          [name, node.key, predicate.key, object.key]
            .map((key) => relative(key).replace(/^_:.*/, '_'))
            .join(' '),
        ),
  );
  // Each is absent where it is empty, so that it leaves the hashes of other data as they are.
  const extras = Object.entries({
    borrowed,
    inGraphs: inGraphs.sort(),
    languages: source.languages,
    style: styleLines(source),
  });
  const { asOne, all, engine, models, sources, contents } = effectiveOptions(options);
  return hashOf(
    sortedJson({
      triples: triples[0],
      lent: triples.slice(1).filter((lines) => lines.length > 0),
      ...Object.fromEntries(extras.filter(([, list]) => list.length > 0)),
      roles: watched?.roles,
      decisions: decisions.sort(),
      settings,
      options: [options.subject, asOne, all, engine, models, sources, contents, source.locale],
    }),
  );
}
