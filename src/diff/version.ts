// One of the two versions of some data, with a key for each value that no syntax or blank node label changes.
import type { Source } from '../describe/source';
import type { Graph, Triple } from '../rdf/graph';
import type { Literal, Term } from '../rdf/terms';
import { OWL, RDF, SHACL, XSD } from '../rdf/vocabulary';
import { hashOf } from '../store/hashing';
import { triplesAt } from '../styles/paths';

/** The predicates whose lists are sets. */
const UNORDERED = new Set([
  ...[
    'unionOf',
    'intersectionOf',
    'oneOf',
    'members',
    'distinctMembers',
    'disjointUnionOf',
    'hasKey',
    'withRestrictions',
  ].map((name) => OWL + name),
  ...['in', 'or', 'and', 'xone', 'languageIn', 'ignoredProperties', 'alternativePath'].map(
    (name) => SHACL + name,
  ),
]);

/** The same for the spellings of one value that converters choose between. */
function literalKey({ key, value, datatype }: Literal): string {
  const type = datatype.value.startsWith(XSD) ? datatype.value.slice(XSD.length) : '';
  const [, sign = '', whole, fraction = ''] = /^\+?(-?)0*(\d+)(?:\.(\d*?)0*)?$/.exec(value.trim()) ?? [];
  const digits = whole && `${sign}${whole}${fraction && '.'}${fraction}`;
  if (/^(double|float)$/.test(type) && !Number.isNaN(Number(value || NaN))) return `real ${Number(value)}`;
  if (digits && /decimal|integer|int|long|short|byte/i.test(type))
    return `${type === 'decimal' ? 'real' : type} ${digits}`;
  if (type === 'boolean') return `boolean ${value.replace(/^1$/, 'true').replace(/^0$/, 'false')}`;
  if (type === 'dateTime') return `time ${value.replace(/[+-]00:00$/, 'Z').replace(/\.0+(?=\D|$)/, '')}`;
  return key.replace(/\\r\\n/g, '\\n');
}

export class Version {
  readonly graph: Graph;
  /** The nodes that are compared one by one. The blank nodes that are their parts are compared as values. */
  readonly subjects: Term[];
  private readonly parts = new Map<Term, boolean>();
  private readonly unseen = new Set<Triple>();
  private hashes = new Map<Term, string>();
  private identify: (node: Term) => string = ({ key }) => key;

  /** Both versions get the new one's `prefixes`, so that a prefixed name has one meaning in a report. */
  constructor(
    readonly source: Source,
    readonly prefixes = source.graph.prefixes,
  ) {
    this.graph = source.visible;
    this.subjects = this.graph.subjects().filter((node) => !this.isPart(node) && this.about(node).length > 0);
  }

  about(node: Term): Triple[] {
    const { content } = this.source;
    return content.ownership
      .sorted(this.graph.about(node))
      .filter((triple) => !this.source.isBookkeeping(triple) && !this.unseen.has(triple));
  }

  isPart(node: Term): boolean {
    if (node.termType !== 'BlankNode') return false;
    const { ownership, labels } = this.source.content;
    if (ownership.link(node)) return true;
    // Some tools write a shared expression once, and others once for each use.
    if (!this.parts.has(node))
      this.parts.set(
        node,
        this.graph.pointingAt(node).length > 0 && !labels.of(node) && !this.isInCycle(node),
      );
    return this.parts.get(node) === true;
  }

  /** Takes out what the other version's style would hide of a node, since the node may have had another class here. */
  hideAsIn(other: Version, counterpart: Term, node: Term): void {
    const { sheet, whole } = other.source;
    const paths = sheet.hidesAny ? sheet.hidePathsOf(counterpart, whole) : [];
    for (const triple of triplesAt(paths, node, this.graph, this.source.names)) this.unseen.add(triple);
  }

  mentions({ termType, key }: Term): boolean {
    return termType === 'NamedNode' && this.graph.term(key) !== undefined;
  }

  /** Says what stands for an IRI, or for a blank node that is no part, in keys. */
  identifyBy(identify: (node: Term) => string): void {
    [this.identify, this.hashes] = [identify, new Map<Term, string>()];
  }

  keyOf(term: Term): string {
    if (term.termType === 'Literal') return literalKey(term);
    if (term.termType === 'Quad')
      return [term.subject, term.predicate, term.object]
        .map((part) => (this.isPart(part) ? '[]' : this.keyOf(part)))
        .join(' ');
    if (!this.isPart(term)) return this.identify(term);
    // From the leaves up, since a list can be longer than the stack is deep.
    for (const stack = [term as Term]; !this.hashes.has(term);) {
      const node = stack.at(-1) as Term;
      const open = this.graph
        .about(node)
        .find(({ object }) => this.isPart(object) && !this.hashes.has(object));
      if (open) stack.push(open.object);
      else this.hashes.set(node, hashOf(this.linesOf(stack.pop() as Term).join('\n')));
    }
    return this.hashes.get(term) as string;
  }

  valueKeyOf({ predicate, object }: Triple): string {
    const items = UNORDERED.has(predicate.value) ? this.cellsOf(object) : undefined;
    return items
      ? hashOf(
          items
            .map((item) => this.keyOf(item.object))
            .sort()
            .join('\n'),
        )
      : this.keyOf(object);
  }

  lineOf(triple: Triple): string {
    return `${this.keyOf(triple.predicate)} ${this.valueKeyOf(triple)}`;
  }

  linesOf(node: Term): string[] {
    return this.about(node)
      .map((triple) => this.lineOf(triple))
      .sort();
  }

  /** A list's `rdf:first` triples. Undefined for what is no well-formed list. */
  cellsOf(head: Term): Triple[] | undefined {
    const items: Triple[] = [];
    for (let cell = head; cell.value !== `${RDF}nil`;) {
      const [[first], [rest]] = [
        this.graph.aboutBy(cell, `${RDF}first`),
        this.graph.aboutBy(cell, `${RDF}rest`),
      ];
      if (!first || !rest || !this.isPart(cell) || this.graph.about(cell).length > 2) return undefined;
      items.push(first);
      cell = rest.object;
    }
    return items;
  }

  /** Some triples, with those of the parts that they lead to. */
  withParts(triples: readonly Triple[]): Triple[] {
    const all = new Set(triples);
    for (const { object } of all)
      for (const own of this.isPart(object) ? this.about(object) : []) all.add(own);
    return [...all];
  }

  private isInCycle(start: Term): boolean {
    const reached = new Set([start]);
    for (const node of reached)
      for (const { object } of this.graph.about(node)) {
        if (object === start) return true;
        if (object.termType === 'BlankNode') reached.add(object);
      }
    return false;
  }
}

export interface Versions {
  before: Version;
  after: Version;
}
