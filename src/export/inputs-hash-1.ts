// The hash in regions of format 1. Users' documents hold it, so what it gives for some data must never change.
import type { Source } from '../describe/source';
import type { Graph, Triple } from '../rdf/graph';
import { relativeKey } from '../rdf/relative';
import type { Term } from '../rdf/terms';
import { type StoredDescription } from '../store/stored-file';
import { hashOf, sortedJson } from '../store/hashing';

const ROUNDS = 3;

/** The triples as sorted lines, in which a blank node is a hash of what surrounds it. */
function canonicalLines(triples: readonly Triple[], baseIri: string): string[] {
  let colours = new Map<Term, string>();
  const name = (term: Term): string => {
    if (term.termType === 'Quad') return `(${line(term)})`;
    return term.termType === 'BlankNode' ? `_:${colours.get(term) ?? ''}` : relativeKey(term.key, baseIri);
  };
  const line = ({ subject, predicate, object }: Pick<Triple, 'subject' | 'predicate' | 'object'>): string =>
    [subject, predicate, object].map(name).join(' ');
  for (let round = 0; round < ROUNDS; round++) {
    const around = new Map<Term, string[]>();
    for (const triple of triples) {
      for (const role of ['subject', 'object'] as const) {
        const node = triple[role];
        if (node.termType === 'BlankNode')
          around
            .set(node, around.get(node) ?? [])
            .get(node)
            ?.push(`${role} ${line(triple)}`);
      }
    }
    colours = new Map([...around].map(([node, lines]) => [node, hashOf(lines.sort().join('\n'))]));
  }
  return triples.map(line).sort();
}

/** A subject's triples and its blank nodes', with those about each term that they mention, which may name it. */
export function triplesAround(subject: Term, graph: Graph): Triple[] {
  const nodes = new Set([subject]);
  for (const node of nodes)
    for (const { object } of graph.about(node)) if (object.termType === 'BlankNode') nodes.add(object);
  const mentioned = [...nodes].flatMap((node) =>
    graph.about(node).flatMap(({ predicate, object }) => [predicate, object]),
  );
  return [...new Set([...nodes, ...mentioned])].flatMap((node) => graph.about(node));
}

/** An entry of format 1 has no edits, included triples or details, and hashes as it always did. */
function decisionsIn({
  subject,
  plan,
  hidden,
  edits = [],
  included = [],
  details = [],
}: StoredDescription): string {
  const added = [edits.map(({ text, facts }) => [text, facts]), included];
  return sortedJson([
    subject,
    plan,
    hidden,
    ...(edits.length + included.length > 0 ? added : []),
    ...details,
  ]);
}

export function format1Hash(source: Source, subject: Term | undefined, options: object): string {
  const { graph } = source;
  const entries = subject ? [source.entries.entryOf(subject) ?? []].flat() : source.stored.descriptions;
  return hashOf(
    sortedJson({
      triples: canonicalLines(subject ? triplesAround(subject, graph) : graph.triples, graph.baseIri),
      labels: source.labelFiles.map((lender) => canonicalLines(lender.graph.triples, lender.graph.baseIri)),
      plans: entries.map(decisionsIn).sort(),
      options,
      project: source.project && [
        source.project.locale,
        Object.fromEntries(source.project.phrases),
        Object.fromEntries(source.project.names),
      ],
    }),
  );
}
