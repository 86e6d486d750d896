import type { Ownership } from '../content/ownership';
import type { Graph } from '../rdf/graph';
import { relativeKey } from '../rdf/relative';
import type { Term } from '../rdf/terms';
import type { StoredNode } from './stored-file';

/** The share of content that two nodes have in common. */
function likeness(a: readonly string[], b: readonly string[]): number {
  if (a.length + b.length === 0) return 1;
  const lines = new Set(b);
  return a.filter((line) => lines.has(line)).length / Math.max(a.length, b.length);
}

/** A blank node's label changes with the file's layout, so it is stored as its path and its content. */
export class NodePaths {
  constructor(
    private readonly graph: Graph,
    private readonly ownership: Ownership,
  ) {}

  relative(key: string): string {
    return relativeKey(key, this.graph.baseIri);
  }

  describe(node: Term): StoredNode {
    const path: string[] = [];
    let top = node;
    for (let link; (link = this.ownership.link(top)); top = link.subject)
      path.unshift(this.relative(link.predicate.key));
    const content = this.graph
      .about(node)
      .map(({ predicate, object }) => this.relative(`${predicate.key} ${this.ownership.signature(object)}`));
    return {
      owner: top.termType === 'BlankNode' ? null : this.relative(top.key),
      path,
      content: content.sort(),
    };
  }

  /**
   * Pairs stored nodes with candidates on the same path, the most alike first. What is then left of a path is paired
   * only where it is one on each side.
   */
  match(stored: Record<string, StoredNode>, candidates: readonly Term[]): Map<string, Term> {
    const route = ({ owner, path }: StoredNode): string => JSON.stringify([owner, path]);
    const present = candidates.map((term) => ({ term, node: this.describe(term) }));
    const found = new Map<string, Term>();
    for (const own of new Set(Object.values(stored).map(route))) {
      const labels = Object.entries(stored).filter(([, node]) => route(node) === own);
      const terms = present.filter(({ node }) => route(node) === own);
      const pairs = labels.flatMap(([label, { content }]) =>
        terms.map(({ term, node }) => ({ label, term, score: likeness(content, node.content) })),
      );
      const free = new Set(terms.map(({ term }) => term));
      for (const { label, term, score } of pairs.sort((a, b) => b.score - a.score)) {
        if (found.has(label) || !free.has(term)) continue;
        if (score < 0.5 && (free.size > 1 || labels.filter(([other]) => !found.has(other)).length > 1))
          continue;
        found.set(label, term);
        free.delete(term);
      }
    }
    return found;
  }
}
