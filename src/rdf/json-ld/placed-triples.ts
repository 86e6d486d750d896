// The triples of an expanded document, each with its place in the JSON. jsonld.js's own conversion gives no places,
// loses the order of the text, and rounds long integers.
import type { Node } from 'jsonc-parser';
import type { Graph } from '../graph';
import type { Span } from '../lines';
import { BlankLabels, type NestedTriple } from '../nested-statements';
import { blankNode, iri, typedLiteral, type Term } from '../terms';
import { localName, RDF } from '../vocabulary';
import { spanOfNode, valueUnder } from './json-tree';
import { literalOf, type ValueObject } from './literals';
import { findString } from './traced-expansion';

/** A node object, a value object or a list object. */
type Expanded = Record<string, unknown>;

/** A term where it is written. */
interface Placed {
  term: Term;
  span: Span;
}

const IRI = /^[a-z][a-z\d+.-]*:[^\0- <>"{}|^`\\]*$/i;

const itemsOf = (value: unknown): Expanded[] => [value ?? []].flat() as Expanded[];

/** The key that a value stands under in an object, however many arrays and maps lie between. */
function keyOf(value: Node, object: Node): Node {
  let property: Node | undefined = value;
  while (property && property.parent !== object) property = property.parent;
  return property?.children?.[0] ?? value;
}

/** The string that gave an object an id or a type, under the keyword or under an alias for it. */
function stringFor(object: Node, keyword: string, full: string): Node | undefined {
  const named = valueUnder(object, keyword) ?? valueUnder(object, keyword.slice(1));
  const values = named ? [named] : (object.children ?? []).flatMap(({ children }) => children?.[1] ?? []);
  const strings = values
    .flatMap((value) => (value.type === 'array' ? (value.children ?? []) : value))
    .filter(({ type }) => type === 'string');
  return strings.find(({ value }) => localName(String(value)) === localName(full)) ?? (named && strings[0]);
}

export class PlacedTriples {
  readonly triples: NestedTriple[] = [];
  private readonly labels = new BlankLabels();
  private readonly ignored = new Set<string>();
  private readonly isCrate: boolean;

  constructor(
    private readonly graph: Graph,
    private readonly sources: ReadonlyMap<unknown, Node>,
    private readonly guard: () => void,
  ) {
    this.isCrate = graph.text.includes('/ro/crate/');
  }

  /** `around` is the nearest node of the JSON that is known to hold the objects. */
  addGraph(objects: unknown, around: Node, graphName?: string): void {
    for (const object of itemsOf(objects))
      if (!('@value' in object || '@list' in object))
        this.addNode(object, this.sources.get(object) ?? around, graphName);
  }

  /** Gives the node's term, which is undefined where its id is no IRI. */
  private addNode(object: Expanded, json: Node, graphName: string | undefined): Placed | undefined {
    const id = object['@id'] as string | null | undefined;
    const span = spanOfNode((id && json.type === 'object' && stringFor(json, '@id', id)) || json);
    const term = id === undefined ? blankNode(this.labels.labelFor()) : this.termFor(id, span);
    const subject = term && { term, span };
    const own: NestedTriple[] = [];
    const add = (
      from: Placed | undefined,
      predicate: Placed | undefined,
      to: Placed | undefined,
      at: number,
    ): void => {
      if (from && predicate && to) own.push(this.triple(from, predicate, to, at, graphName));
    };

    for (const type of (object['@type'] ?? []) as string[]) {
      const written = stringFor(json, '@type', type) ?? json;
      const [key, value] = [spanOfNode(keyOf(written, json)), spanOfNode(written)];
      const kind = this.termFor(type, value);
      add(
        subject,
        { term: iri(`${RDF}type`), span: key },
        kind && { term: kind, span: value },
        key.start - 1,
      );
    }
    for (const [properties, isReverse] of [
      [object, false],
      [object['@reverse'] ?? {}, true],
    ] as const)
      for (const [property, items] of Object.entries(properties))
        for (const item of property.startsWith('@') ? [] : itemsOf(items)) {
          const written = this.sourceOf(item, json);
          const key = spanOfNode(keyOf(written, json));
          const predicate = this.predicateFor(property, key);
          const value = this.addValue(item, written, graphName);
          // A nested node's text is about that node, so the link to it goes with the key.
          const isNested =
            written.type === 'object' &&
            !('@value' in item) &&
            Object.keys(item).some((one) => one !== '@id');
          const at =
            isNested ||
            '@list' in item ||
            written.parent?.type !== 'array' ||
            written.parent.children?.[0] === written
              ? key.start - 1
              : written.offset;
          add(isReverse ? value : subject, predicate, isReverse ? subject : value, at);
        }
    const first = own.reduce<NestedTriple | undefined>(
      (best, one) => (best && best.from <= one.from ? best : one),
      undefined,
    );
    if (first && first.terms.subject === term) first.from = Math.min(first.from, json.offset);

    this.addGraph(object['@included'], json, graphName);
    if (term) this.addGraph(object['@graph'], json, term.key);
    return subject;
  }

  private addValue(item: Expanded, written: Node, graphName: string | undefined): Placed | undefined {
    this.guard();
    if ('@list' in item) return this.addList(itemsOf(item['@list']), written, graphName);
    if ('@value' in item) {
      const value = valueUnder(written, '@value') ?? written;
      const span = spanOfNode(value);
      if (/\s/.test((item['@language'] ?? '') as string))
        return this.ignore(
          span,
          `“${item['@language'] as string}” is no language tag, so the values that have it are not read.`,
        );
      return {
        term: literalOf(
          item as unknown as ValueObject,
          value.type === 'number' ? this.graph.text.slice(span.start, span.end) : undefined,
        ),
        span,
      };
    }
    // People write a name where the context expects an address, as in "license": "MIT License".
    if (written.type === 'string' && /\s/.test(String(written.value)))
      return { term: typedLiteral(String(written.value)), span: spanOfNode(written) };
    return this.addNode(item, written, graphName);
  }

  private addList(items: readonly Expanded[], json: Node, graphName: string | undefined): Placed {
    let rest: Placed = { term: iri(`${RDF}nil`), span: spanOfNode(json) };
    for (const item of items.toReversed()) {
      const written = this.sourceOf(item, json);
      const span = spanOfNode(written);
      const cell = { term: blankNode(this.labels.labelFor()), span };
      const link = (name: string, to: Placed): NestedTriple =>
        this.triple(cell, { term: iri(RDF + name), span: to.span }, to, written.offset, graphName);
      // Before the item's own triples, which start at the same offset.
      link('rest', { term: rest.term, span });
      const value = this.addValue(item, written, graphName);
      if (value) link('first', value).from -= Number(written.type === 'object');
      rest = cell;
    }
    return rest;
  }

  /** The values of a language map, and of an index that is a property, are made without a trace. */
  private sourceOf(item: Expanded, around: Node): Node {
    const [first] = itemsOf(item['@list'] ?? item['@graph']);
    return (
      this.sources.get(item) ??
      (first && this.sourceOf(first, around)) ??
      findString(around, String(item['@value'])) ??
      around
    );
  }

  private triple(
    subject: Placed,
    predicate: Placed,
    object: Placed,
    from: number,
    graphName: string | undefined,
  ): NestedTriple {
    const triple = {
      terms: { subject: subject.term, predicate: predicate.term, object: object.term },
      spans: { subject: subject.span, predicate: predicate.span, object: object.span },
      from: Math.max(0, from),
      graphName,
    };
    this.triples.push(triple);
    return triple;
  }

  private predicateFor(property: string, span: Span): Placed | undefined {
    if (property.startsWith('_:'))
      return this.ignore(
        span,
        `“${property.slice(2)}” is not defined in the context, so its values are not read. Define it there.`,
      );
    const term = this.termFor(property, span);
    return term && { term, span };
  }

  private termFor(id: string | null, span: Span): Term | undefined {
    if (id?.startsWith('_:')) return blankNode(this.labels.labelFor(id));
    if (id && IRI.test(id)) return iri(id);
    // A crate's ids are paths. Its tools leave spaces in them, and switch the base off to keep them relative.
    const path =
      id && this.isCrate && URL.canParse(id, this.graph.baseIri) && new URL(id, this.graph.baseIri).href;
    if (path && IRI.test(path)) return iri(path);
    const advice = id?.includes(' ') ? 'Write a space as %20.' : 'Write an absolute IRI.';
    return this.ignore(
      span,
      `“${this.graph.text.slice(span.start, span.end)}” is not a valid IRI, so the triples that have it are not read. ${advice}`,
    );
  }

  private ignore(span: Span, message: string): undefined {
    if (!this.ignored.has(message)) this.graph.warnings.push({ code: 'ignored-data', message, ...span });
    this.ignored.add(message);
  }
}
