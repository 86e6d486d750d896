import type { Triple } from '../rdf/graph';
import type { Term } from '../rdf/terms';
import { subjectAndPredicate } from './lines';
import type { NodePaths } from './node-paths';
import type { StoredNode } from './stored-file';

function blankNodesOf(term: Term): Term[] {
  if (term.termType === 'Quad') return [term.subject, term.object].flatMap(blankNodesOf);
  return term.termType === 'BlankNode' ? [term] : [];
}

/** Writes one description's triples as its stored entry does, with the labels that the entry gave its blank nodes. */
export class TripleLines {
  private readonly labels = new Map<Term, string>();
  private readonly nodes: Record<string, StoredNode>;

  constructor(
    private readonly triples: readonly Triple[],
    private readonly paths: NodePaths,
    stored: Record<string, StoredNode> = {},
  ) {
    this.nodes = { ...stored };
    if (Object.keys(stored).length === 0) return;
    const blanks = new Set(triples.flatMap(({ subject, object }) => [subject, object].flatMap(blankNodesOf)));
    for (const [label, term] of paths.match(stored, [...blanks])) this.labels.set(term, label);
  }

  keyOf(term: Term): string {
    if (term.termType === 'Quad') return `<<( ${this.lineOf(term)} )>>`;
    if (term.termType !== 'BlankNode') return this.paths.relative(term.key);
    for (let number = this.labels.size + 1; !this.labels.has(term); number++) {
      if (`_:n${number}` in this.nodes) continue;
      this.labels.set(term, `_:n${number}`);
      this.nodes[`_:n${number}`] = this.paths.describe(term);
    }
    return this.labels.get(term) ?? term.key;
  }

  lineOf({ subject, predicate, object }: Pick<Triple, 'subject' | 'predicate' | 'object'>): string {
    return [subject, predicate, object].map((term) => this.keyOf(term)).join(' ');
  }

  /** The triples of some lines: exactly, else where the data has just one value for that subject and predicate. */
  find(lines: readonly string[]): Map<string, Triple> {
    const exact = new Map(this.triples.map((triple) => [this.lineOf(triple), triple]));
    const sole = new Map<string, Triple | undefined>();
    for (const [line, triple] of exact)
      sole.set(subjectAndPredicate(line), sole.has(subjectAndPredicate(line)) ? undefined : triple);
    return new Map(
      lines.flatMap((line) => {
        const triple = exact.get(line) ?? sole.get(subjectAndPredicate(line));
        return triple ? [[line, triple]] : [];
      }),
    );
  }

  /** The blank nodes that a part of an entry mentions, as they are now. */
  nodesIn(part: object): Record<string, StoredNode> {
    const used = new Set(JSON.stringify(part).match(/_:n\d+/g));
    for (const [term, label] of this.labels)
      if (used.has(label)) this.nodes[label] = this.paths.describe(term);
    return Object.fromEntries(Object.entries(this.nodes).filter(([label]) => used.has(label)));
  }
}
