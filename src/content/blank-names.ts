import type { Graph } from '../rdf/graph';
import type { Term } from '../rdf/terms';
import { RDF } from '../rdf/vocabulary';
import type { Labels } from './labels';
import type { Ownership } from './ownership';
import { nounOf } from './predicates';

export interface BlankName {
  text: string;
  /** Whether the name says the triple that owns the node, as "Ada's address" does. */
  saysLink: boolean;
}

/** Names for blank nodes that have no label. Namesakes are numbered in the order of their content. */
export class BlankNames {
  private readonly names = new Map<Term, BlankName>();

  constructor(
    private readonly graph: Graph,
    private readonly ownership: Ownership,
    private readonly labels: Labels,
    private readonly nameOf: (term: Term) => string,
  ) {}

  of(node: Term): BlankName {
    if (!this.names.has(node)) {
      const root = this.ownership.rootOf(node);
      const peers =
        root === node
          ? this.graph
              .subjects()
              .filter((term) => this.ownership.rootOf(term) === term)
              .sort((a, b) => this.ownership.compare(a, b))
          : this.ownership
              .triplesOf(root)
              .flatMap((triple) => (this.ownership.link(triple.object) ? [triple.object] : []));
      this.name(peers.includes(node) ? peers : [node], root !== node);
    }
    return this.names.get(node) ?? { text: 'an unnamed item', saysLink: false };
  }

  private name(nodes: readonly Term[], owned: boolean): void {
    const namesakes = new Map<string, Term[]>();
    for (const node of nodes) {
      const isListCell =
        owned && this.graph.about(node).some(({ predicate }) => predicate.value === `${RDF}first`);
      if (node.termType !== 'BlankNode' || this.labels.of(node) || this.graph.about(node).length === 0)
        continue;
      const name = isListCell ? { text: 'unnamed list', saysLink: false } : this.plainName(node, owned);
      this.names.set(node, name);
      namesakes
        .set(name.text, namesakes.get(name.text) ?? [])
        .get(name.text)
        ?.push(node);
    }
    for (const [text, group] of namesakes) {
      group.forEach((node, i) => {
        const name = this.names.get(node);
        if (name) name.text = group.length > 1 ? `${text} ${i + 1}` : name.saysLink ? text : `the ${text}`;
      });
    }
  }

  private plainName(node: Term, owned: boolean): BlankName {
    const link = this.ownership.link(node);
    const noun = link && nounOf(this.labels.ofPredicate(link.predicate));
    if (link && noun && (link.subject.termType !== 'BlankNode' || this.labels.of(link.subject))) {
      return { text: `${this.nameOf(link.subject)}'s ${noun}`, saysLink: true };
    }
    const types = this.graph.about(node).filter(({ predicate }) => predicate.value === `${RDF}type`);
    const [kind = owned ? 'item' : 'resource'] = this.ownership
      .sorted(types)
      .flatMap(({ object }) => this.labels.ofClass(object) ?? []);
    // An owned node's number counts within its description only, so it must not look like a free node's.
    return { text: `${owned ? 'unnamed' : 'anonymous'} ${kind}`, saysLink: false };
  }
}
