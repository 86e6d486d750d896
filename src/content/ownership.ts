import type { Graph, Triple } from '../rdf/graph';
import type { Term } from '../rdf/terms';
import { localName, RDF, SHACL, WIKIBASE } from '../rdf/vocabulary';
import { compareText } from './languages';
import nodes from './nodes.json';
import { nameRank } from './predicates';

const SIGNATURE_DEPTH = 4;

export interface List {
  items: Term[];
  triples: Triple[];
}

/**
 * Which description each node is told in. A blank node that one triple points at belongs to that triple's subject,
 * and so does a node with an IRI but no life of its own, such as an address or a Wikidata statement.
 */
export class Ownership {
  private readonly roots = new Map<Term, Term>();
  private readonly signatures = Array.from({ length: SIGNATURE_DEPTH + 1 }, () => new Map<Term, string>());

  constructor(private readonly graph: Graph) {}

  private soleLink(node: Term): Triple | undefined {
    const links = this.graph.pointingAt(node);
    return links.length === 1 && links[0] && this.isDependent(node, links[0]) ? links[0] : undefined;
  }

  private isDependent(node: Term, link: Triple): boolean {
    if (node.termType !== 'NamedNode') return node.termType === 'BlankNode';
    const own = this.graph.about(node);
    if (own.length > 0 && link.predicate.value === `${SHACL}property`) return true;
    const marks = ({ predicate, object }: Triple): boolean =>
      predicate.value === `${WIKIBASE}rank` ||
      (predicate.value === `${RDF}type` &&
        !object.value.startsWith(WIKIBASE) &&
        nodes.dependentClasses.includes(localName(object.value)));
    return own.some(marks) && own.every(({ predicate }) => nameRank(predicate) === undefined);
  }

  /** The triple by which a node is owned. */
  link(node: Term): Triple | undefined {
    return this.rootOf(node) === node ? undefined : this.soleLink(node);
  }

  rootOf(node: Term): Term {
    const chain = new Set<Term>();
    let top: Term = node;
    for (let link; !this.roots.has(top) && !chain.has(top) && (link = this.soleLink(top)); top = link.subject)
      chain.add(top);
    // A ring of blank nodes has no owner, so one of them stands for it.
    const ring = chain.has(top) ? [...chain].slice([...chain].indexOf(top)) : [];
    const root = this.roots.get(top) ?? ring.sort((a, b) => this.compare(a, b))[0] ?? top;
    for (const member of chain) this.roots.set(member, root);
    return root;
  }

  /** A root's triples and those of the nodes that it owns: owners first, and in no order that the file decides. */
  triplesOf(root: Term): Triple[] {
    const triples: Triple[] = [];
    for (let stack = [root], node; (node = stack.pop());) {
      const own = this.sorted(this.graph.about(node));
      for (const triple of own) triples.push(triple);
      for (const triple of own.toReversed())
        if (this.link(triple.object) === triple) stack.push(triple.object);
    }
    return triples;
  }

  sorted(triples: readonly Triple[]): Triple[] {
    return triples.toSorted(
      (a, b) =>
        this.compare(a.subject, b.subject) ||
        this.compare(a.predicate, b.predicate) ||
        this.compare(a.object, b.object),
    );
  }

  compare(a: Term, b: Term): number {
    return a === b
      ? 0
      : this.positionOf(a) - this.positionOf(b) || compareText(this.signature(a), this.signature(b));
  }

  /** The place that a step or an item claims for itself, else its date. */
  private positionOf(term: Term): number {
    const own = this.soleLink(term) ? this.graph.about(term) : [];
    const valueBy = (names: readonly string[]): string | undefined =>
      own
        .filter(({ predicate }) => names.includes(localName(predicate.value)))
        .map(({ object }) => object.value)
        .sort()[0];
    const day = /^\d{4}-\d\d-\d\d/.exec(valueBy(nodes.datings) ?? '')?.[0].replace(/-/g, '');
    return Number(valueBy(nodes.positions) ?? day) || 0;
  }

  /** A term's key, but for a blank node its content, since its label is arbitrary. */
  signature(term: Term, depth = SIGNATURE_DEPTH): string {
    if (term.termType === 'Quad') {
      return `<<${[term.subject, term.predicate, term.object].map((part) => this.signature(part, depth)).join(' ')}>>`;
    }
    if (term.termType !== 'BlankNode') return term.key;
    const known = this.signatures[depth];
    let signature = known?.get(term);
    if (signature === undefined) {
      const triples = depth > 0 ? this.graph.about(term) : [];
      const below = (triple: Triple): number => (this.soleLink(triple.object) ? depth - 1 : 0);
      const parts = triples.map(
        (triple) => `${triple.predicate.key} ${this.signature(triple.object, below(triple))}`,
      );
      signature = `[${parts.sort().join(';')}]`;
      known?.set(term, signature);
    }
    return signature;
  }

  /** The well-formed list that an owned node starts. */
  list(head: Term): List | undefined {
    const list: List = { items: [], triples: [] };
    for (let node = head; node.value !== `${RDF}nil`;) {
      const triples = this.graph.about(node);
      const [first, rest] = ['first', 'rest'].map((name) =>
        triples.find(({ predicate }) => predicate.value === RDF + name),
      );
      if (!first || !rest || triples.length !== 2 || !this.link(node)) return undefined;
      list.items.push(first.object);
      list.triples.push(first, rest);
      node = rest.object;
    }
    return list.items.length > 0 ? list : undefined;
  }
}
