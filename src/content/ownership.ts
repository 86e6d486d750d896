import type { Graph, Triple } from '../rdf/graph';
import type { Memo, Memos } from '../rdf/memos';
import type { Term } from '../rdf/terms';
import { localName, OSLC, RDF, SHACL, WIKIBASE } from '../rdf/vocabulary';
import { compareText } from './values/languages';
import nodes from './folding/nodes.json';
import { isPlumbingNode } from './folding/plumbing';
import { SAME_AS, twinLinkOf } from './folding/twins';
import { nameRank } from './predicates';
import { roleOf } from './wikibase/terms';

const SIGNATURE_DEPTH = 4;
/** A note or a definition may be a node, with its text as its `rdf:value`. */
const TAKES_TEXT = /(note|definition|example|description|comment|abstract)$/i;
const [FIRST, REST] = [`${RDF}first`, `${RDF}rest`];

export interface List {
  items: Term[];
  triples: Triple[];
}

/**
 * Which description each node is told in. A blank node that one triple points at belongs to that triple's subject,
 * and so does a node with an IRI but no life of its own, such as an address or a Wikidata statement.
 */
export class Ownership {
  private readonly links: Memo<Term, Triple | undefined>;
  private readonly roots: Memo<Term, Term>;
  private readonly positions: Memo<Term, number>;
  private readonly signatures: Memo<Term, string>[];

  constructor(
    private readonly graph: Graph,
    memos: Memos,
    /** The keys of nodes that keep their own description though they could be folded. */
    readonly keptApart: ReadonlySet<string> = new Set(),
  ) {
    this.links = memos.steady((node) => {
      const links = graph.pointingAt(node);
      if (links.length === 1 && links[0] && this.isDependent(node, links[0])) return links[0];
      return keptApart.has(node.key) ? undefined : twinLinkOf(node, graph);
    });
    this.roots = memos.of((node) => this.rootAbove(node));
    this.positions = memos.of((node) => this.claimedPosition(node));
    this.signatures = Array.from({ length: SIGNATURE_DEPTH + 1 }, (_, depth) =>
      memos.of((node: Term) => this.contentOf(node, depth)),
    );
  }

  private soleLink(node: Term): Triple | undefined {
    return node.termType === 'Literal' ? undefined : this.links.get(node);
  }

  /** Whether a node belongs to the subject of a link, given that no other triple points at it. */
  isDependent(node: Term, link: Triple): boolean {
    if (node.termType !== 'NamedNode') return node.termType === 'BlankNode';
    if (link.predicate.value === SAME_AS) return false;
    const own = this.graph.about(node);
    if (own.length > 0 && link.predicate.value === `${SHACL}property`)
      return own.every(({ predicate }) => !predicate.value.startsWith(`${SHACL}target`));
    if (link.predicate.value === `${OSLC}property`)
      return own.some(({ predicate }) => predicate.value === `${OSLC}occurs`);
    if (own.length > 0 && roleOf(link.predicate) === '') return true;
    const marks = ({ predicate, object }: Triple): boolean =>
      predicate.value === `${WIKIBASE}rank` ||
      (predicate.value === `${RDF}value` && TAKES_TEXT.test(link.predicate.value)) ||
      (predicate.value === `${RDF}type` &&
        !object.value.startsWith(WIKIBASE) &&
        nodes.dependentClasses.includes(localName(object.value)));
    const isRole =
      own.some(({ predicate }) => predicate === link.predicate) &&
      own.some(
        ({ predicate, object }) =>
          predicate.value === `${RDF}type` && /schema\.org\/\w*Role$/.test(object.value),
      );
    return (
      isRole ||
      (own.some(marks) && own.every(({ predicate }) => nameRank(predicate) === undefined)) ||
      (!this.keptApart.has(node.key) && isPlumbingNode(node, link, this.graph))
    );
  }

  private linkAbove(node: Term): Triple | undefined {
    return this.rootOf(node) === node ? undefined : this.soleLink(node);
  }

  /** The triple by which a node is owned as a part. */
  link(node: Term): Triple | undefined {
    return this.principalOf(node) === node ? this.linkAbove(node) : undefined;
  }

  /** The subject that a node's facts are said of: its twin if it is folded into one, else the node itself. */
  principalOf(node: Term): Term {
    const link = node.termType === 'NamedNode' ? this.linkAbove(node) : undefined;
    return link?.predicate.value === SAME_AS ? link.subject : node;
  }

  rootOf(node: Term): Term {
    if (!this.soleLink(node)) return node;
    // From the top down, since a list can be longer than the stack is deep.
    if (!this.roots.has(node)) for (const member of this.chainFrom(node).reverse()) this.roots.get(member);
    return this.roots.get(node);
  }

  /** A node and its owners, as far as their root is not known. */
  private chainFrom(node: Term): Term[] {
    const chain = new Set<Term>();
    for (
      let top: Term | undefined = node;
      top && !this.roots.has(top) && !chain.has(top);
      top = this.soleLink(top)?.subject
    )
      chain.add(top);
    return [...chain];
  }

  private rootAbove(node: Term): Term {
    const owner = this.soleLink(node)?.subject;
    if (!owner) return node;
    if (this.roots.has(owner)) return this.roots.get(owner);
    // A ring of blank nodes has no owner, so one of them stands for it.
    return this.chainFrom(node).sort((a, b) => this.compare(a, b) || compareText(a.key, b.key))[0] ?? node;
  }

  /** A root's triples and those of the nodes that it owns: owners first, and in no order that the file decides. */
  triplesOf(root: Term): Triple[] {
    const triples: Triple[] = [];
    for (let stack = [root], node; (node = stack.pop());) {
      const own = this.sorted(this.graph.about(node));
      for (const triple of own) triples.push(triple);
      for (const triple of own.toReversed())
        if (this.linkAbove(triple.object) === triple) stack.push(triple.object);
    }
    return triples;
  }

  sorted(triples: readonly Triple[]): readonly Triple[] {
    if (triples.length < 2) return triples;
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

  private positionOf(term: Term): number {
    return this.soleLink(term) ? this.positions.get(term) : 0;
  }

  /** The place that a step or an item claims for itself, else its date. */
  private claimedPosition(term: Term): number {
    const own = this.graph.about(term);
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
    return (term.termType === 'BlankNode' && this.signatures[depth]?.get(term)) || term.key;
  }

  private contentOf(node: Term, depth: number): string {
    const triples = depth > 0 ? this.graph.about(node) : [];
    const below = (triple: Triple): number => (this.soleLink(triple.object) ? depth - 1 : 0);
    const parts = triples.map(
      (triple) => `${triple.predicate.key} ${this.signature(triple.object, below(triple))}`,
    );
    return `[${parts.sort().join(';')}]`;
  }

  /** The well-formed list that an owned node starts. */
  list(head: Term): List | undefined {
    const list: List = { items: [], triples: [] };
    for (let node = head; node.value !== `${RDF}nil`;) {
      const triples = this.graph.about(node);
      const [first, rest] = [FIRST, REST].map((iri) => this.graph.aboutBy(node, iri)[0]);
      if (!first || !rest || triples.length !== 2 || !this.link(node)) return undefined;
      list.items.push(first.object);
      list.triples.push(first, rest);
      node = rest.object;
    }
    return list.items.length > 0 ? list : undefined;
  }
}
