import type { SaxesTagNS } from '@rubensworks/saxes';
import type { ReadError } from '../graph';
import type { Span } from '../lines';
import { RDF } from '../vocabulary';

const ATTRIBUTE = /\s([^\s=]+)\s*=\s*("[^"]*"|'[^']*')/dg;

/** Older files write these attributes without a prefix, and the standard still allows it. */
const UNQUALIFIED = ['about', 'ID', 'resource', 'parseType', 'type'];

/** An element's start tag, and where its parts are in the text. */
export class Element {
  readonly start: number;
  readonly name: Span;
  /** By each attribute's IRI. A value's span is without its quotation marks, unless it is empty. */
  readonly attributes = new Map<string, { name: Span; value: Span }>();
  /** The offset from which on the text is about its triples. A node's first property speaks for the node's start tag too. */
  readonly from: number;
  /** All of its text so far, which comments and CDATA sections cut into pieces. */
  text = '';
  hasChildren = false;
  /** How many triples had been read when it began. */
  triplesBefore = 0;
  /** Why its triples are to be dropped. */
  fault: ReadError | undefined;

  /** `end` is the offset after the tag's `>`. */
  constructor(
    readonly tag: SaxesTagNS,
    /** A node element stands for a node, and a property element for a predicate. An XML literal holds markup. */
    readonly kind: 'node' | 'property' | 'markup',
    readonly parent: Element | undefined,
    text: string,
    readonly end: number,
  ) {
    const start = (this.start = text.lastIndexOf('<', end - 1));
    this.from = kind === 'property' && parent?.kind === 'node' && !parent.hasChildren ? parent.start : start;
    if (parent) parent.hasChildren = true;
    this.name = { start: start + 1, end: start + 1 + tag.name.length };
    for (const { 1: written = '', indices = [] } of text.slice(start, end).matchAll(ATTRIBUTE)) {
      const attribute = tag.attributes[written];
      const [, [from = 0, to = 0] = [], [open = 0, close = 0] = []] = indices;
      if (!attribute) continue;
      if (UNQUALIFIED.includes(written)) attribute.uri = RDF;
      const quote = Number(close - open > 2);
      this.attributes.set(attribute.uri + attribute.local, {
        name: { start: start + from, end: start + to },
        value: { start: start + open + quote, end: start + close - quote },
      });
    }
  }

  get iri(): string {
    return this.tag.uri + this.tag.local;
  }

  /** Where the element names its node. For one without a name, the tag's opening bracket. */
  get nodeSpan(): Span {
    const naming = ['about', 'resource', 'nodeID', ...(this.kind === 'node' ? ['ID'] : [])];
    const found = naming.map((name) => this.attributes.get(RDF + name)).find(Boolean);
    return found?.value ?? { start: this.start, end: this.start + 1 };
  }
}
