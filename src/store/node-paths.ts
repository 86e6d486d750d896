import type { Ownership } from '../content/ownership';
import type { Graph } from '../rdf/graph';
import { absoluteKey, relativeKey } from '../rdf/relative';
import type { Term } from '../rdf/terms';
import { withoutNamespaces } from './lines';
import type { StoredNode } from './stored-file';

/** How far two lists of lines agree, from 0 to 1: `within` the shorter one, and `overall`. */
export function agreement(a: readonly string[], b: readonly string[]): { within: number; overall: number } {
  if (a.length + b.length === 0) return { within: 1, overall: 1 };
  const lines = new Set(b);
  const shared = a.filter((line) => lines.has(line)).length;
  return {
    within: shared / (Math.min(a.length, b.length) || 1),
    overall: shared / Math.max(a.length, b.length),
  };
}

interface Compared<K> {
  key: K;
  route: string;
  exact: string;
  content: string[];
  predicates: string[];
}

function compared<K>(key: K, { owner, path, content }: StoredNode): Compared<K> {
  const loose = content.map(withoutNamespaces);
  const route = JSON.stringify([owner, path]);
  return {
    key,
    route,
    exact: JSON.stringify([route, content.toSorted()]),
    content: loose,
    predicates: [...new Set(loose.map((line) => line.replace(/ .*/s, '')))],
  };
}

/** A blank node's label changes with the file's layout, so it is stored as its path and its content. */
export class NodePaths {
  constructor(
    private readonly graph: Graph,
    readonly ownership: Ownership,
  ) {}

  relative(key: string): string {
    return relativeKey(key, this.graph.baseIri);
  }

  /** The term that a stored file has under a key. */
  termOf(key: string): Term | undefined {
    return key.startsWith('_:') ? undefined : this.graph.term(absoluteKey(key, this.graph.baseIri));
  }

  contentOf(node: Term): string[] {
    return this.graph
      .about(node)
      .map(({ predicate, object }) => this.relative(`${predicate.key} ${this.ownership.signature(object)}`))
      .sort();
  }

  describe(node: Term): StoredNode {
    const path: string[] = [];
    let top = node;
    for (let link; (link = this.ownership.link(top)); top = link.subject)
      path.push(this.relative(link.predicate.key));
    return {
      owner: top.termType === 'BlankNode' ? null : this.relative(top.key),
      path: path.reverse(),
      content: this.contentOf(node),
    };
  }

  /** Finds stored nodes again among candidates, by the surest evidence first. */
  match(stored: Record<string, StoredNode>, candidates: readonly Term[]): Map<string, Term> {
    const labels = new Set(Object.entries(stored).map(([label, node]) => compared(label, node)));
    const terms = new Set(candidates.map((term) => compared(term, this.describe(term))));
    const found = new Map<string, Term>();
    const pair = (label: Compared<string>, term: Compared<Term> | undefined): void => {
      if (!term || !labels.has(label) || !terms.delete(term)) return;
      labels.delete(label);
      found.set(label.key, term.key);
    };
    const pairAlike = (mayPair: (label: Compared<string>, term: Compared<Term>) => boolean): void => {
      const pairs = [...labels].flatMap((label) =>
        [...terms].flatMap((term) => {
          const score = mayPair(label, term) ? agreement(label.content, term.content) : undefined;
          return score && score.within >= 0.5 ? { label, term, ...score } : [];
        }),
      );
      pairs.sort((a, b) => b.within - a.within || b.overall - a.overall);
      for (const { label, term } of pairs) pair(label, term);
    };

    const unchanged = new Map<string, Compared<Term>[]>();
    for (const term of terms) if (!unchanged.get(term.exact)?.push(term)) unchanged.set(term.exact, [term]);
    for (const label of labels) pair(label, unchanged.get(label.exact)?.shift());
    // Edited or grown, on the same path; then moved, or shared with another subject.
    pairAlike((label, term) => label.route === term.route);
    pairAlike((label) => label.content.length > 0);
    // With all its values changed, a node is known only as the last one on its path, and by its predicates.
    for (const label of labels) {
      const [only, other] = [...terms].filter(({ route }) => route === label.route);
      const isLast = [...labels].every((one) => one === label || one.route !== label.route);
      if (only && !other && isLast && mayBeSameNode(label.predicates, only.predicates)) pair(label, only);
    }
    return found;
  }
}

/** Whether two nodes could be one that was edited, going by their predicates. */
export function mayBeSameNode(a: readonly string[], b: readonly string[]): boolean {
  return a.length === 0 || b.length === 0 || agreement(a, b).within >= 0.5;
}
