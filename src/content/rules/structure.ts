// Reads the blank nodes and lists that make up an OWL expression or a SHACL shape.
import type { Triple } from '../../rdf/graph';
import type { Term } from '../../rdf/terms';
import { OWL, RDF, RDFS, SHACL, XSD } from '../../rdf/vocabulary';
import type { Entity } from '../fact';
import { leftOut, LONGEST_LIST, type Data, type Reading } from '../reading';

export type Views = Pick<Data, 'graph' | 'ownership' | 'labels' | 'entities' | 'schema'>;

const MOST_DEPTH = 24;
/** Shared nodes can double the work at each level, so the depth alone is no limit. */
const MOST_NODES = 2 * LONGEST_LIST;

/** The file's own prefixes are not used, since the text must not depend on how the file abbreviates. */
const PREFIXES = Object.entries({ owl: OWL, rdf: RDF, rdfs: RDFS, sh: SHACL, xsd: XSD });

class TooLarge extends Error {}

/** The triples that one reader has used. Unlike a `Reading`, it also enters nodes that several triples point at. */
export class Structure {
  readonly used = new Set<Triple>();
  /** Triples that demand nothing, such as a field's place in a form. */
  readonly ignored = new Set<Triple>();

  private constructor(
    readonly data: Views,
    private readonly progress = { depth: 0, nodes: 0 },
  ) {}

  /** Runs a reader. Undefined if it gives up, or if the structure has a cycle or is too large for a sentence. */
  static read<T>(
    data: Views,
    reader: (structure: Structure) => T | undefined,
  ): { value: T; structure: Structure } | undefined {
    const structure = new Structure(data);
    try {
      const value = reader(structure);
      return value === undefined ? undefined : { value, structure };
    } catch (error) {
      if (error instanceof TooLarge) return undefined;
      throw error;
    }
  }

  /** Runs a reader for the fact that `triple` starts. The fact gets the triples that belong to its own description. */
  static readFact<T>(
    triple: Triple,
    reading: Reading,
    reader: (structure: Structure) => T | undefined,
  ): T | undefined {
    const { data } = reading;
    const read = Structure.read(data, reader);
    if (!read) return undefined;
    const root = data.ownership.rootOf(triple.subject);
    const isOwn = (part: Triple): boolean => part !== triple && data.ownership.rootOf(part.subject) === root;
    for (const part of read.structure.used) if (isOwn(part)) reading.said.push(part);
    reading.skip(
      [...read.structure.ignored].filter((part) => isOwn(part) && !data.statusOf(part)),
      leftOut('bookkeeping'),
    );
    return read.value;
  }

  /** For reading triples that belong to another fact. */
  borrowing(): Structure {
    return new Structure(this.data, this.progress);
  }

  get isNested(): boolean {
    return this.progress.depth > 0;
  }

  /** Reads one level further down. */
  nested<T>(reader: () => T): T {
    if (++this.progress.depth > MOST_DEPTH || ++this.progress.nodes > MOST_NODES) throw new TooLarge();
    const result = reader();
    this.progress.depth--;
    return result;
  }

  /** A node's triples, in an order that does not depend on the file. */
  about(node: Term, predicate?: string): readonly Triple[] {
    const { graph, ownership } = this.data;
    return ownership.sorted(predicate ? graph.aboutBy(node, predicate) : graph.about(node));
  }

  use(triples: readonly Triple[]): void {
    for (const triple of triples) this.used.add(triple);
  }

  ignore(triples: readonly Triple[]): void {
    for (const triple of triples) this.ignored.add(triple);
  }

  /** Uses a node's triples with one predicate, and gives their objects. */
  take(node: Term, predicate: string): Term[] {
    const triples = this.about(node, predicate);
    this.use(triples);
    return triples.map(({ object }) => object);
  }

  /** Uses the cells of a well-formed list, which may be empty, and gives its items. */
  list(head: Term): Term[] | undefined {
    const { graph } = this.data;
    const [items, cells]: [Term[], Triple[]] = [[], []];
    for (let node = head; node.value !== `${RDF}nil`;) {
      const [first, rest] = [graph.aboutBy(node, `${RDF}first`), graph.aboutBy(node, `${RDF}rest`)];
      if (!first[0] || !rest[0] || first.length + rest.length > 2) return undefined;
      if (items.push(first[0].object) > LONGEST_LIST) throw new TooLarge();
      cells.push(first[0], rest[0], ...graph.aboutBy(node, `${RDF}type`));
      node = rest[0].object;
    }
    this.use(cells);
    return items;
  }

  /** Uses triples of one node, and gives them as Turtle. This is how a construct that is not understood is shown. */
  verbatim(triples: readonly Triple[]): Entity {
    const text = this.turtleOf(triples);
    return { key: text, text, kind: 'code' };
  }

  private turtleOf(triples: readonly Triple[]): string {
    this.use(triples);
    const pairs = triples.map(({ predicate, object }) => `${this.termOf(predicate)} ${this.termOf(object)}`);
    return pairs.length > 0 ? `[ ${pairs.join(' ; ')} ]` : '[]';
  }

  private termOf(term: Term): string {
    if (term.termType === 'BlankNode' || term.value === `${RDF}nil`)
      return this.nested(() => {
        const items = this.list(term)?.map((item) => this.termOf(item));
        return items ? ['(', ...items, ')'].join(' ') : this.turtleOf(this.about(term));
      });
    if (term.termType === 'Literal' && /^"(-?\d+"\S+#integer|(true|false)"\S+#boolean)>$/.test(term.key))
      return term.value;
    return term.key.replace(/<([^<>]*#)(\w+)>$/, (whole, namespace: string, name: string) => {
      const [prefix] = PREFIXES.find(([, iri]) => iri === namespace) ?? [];
      return prefix ? `${prefix}:${name}` : whole;
    });
  }
}
