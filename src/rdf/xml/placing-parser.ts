import type * as RdfJs from '@rdfjs/types';
import type { SaxesParser, SaxesTagNS } from '@rubensworks/saxes';
import type * as Library from 'rdfxml-streaming-parser';
import type { ReadError } from '../graph';
import { MAX_DEPTH } from '../limits';
import type { Span } from '../lines';
import type { BlankLabels, NestedTriple } from '../nested-statements';
import { blankNode, iri, taggedLiteral, tripleTerm, typedLiteral, type Term } from '../terms';
import { RDF } from '../vocabulary';
import { Element } from './element';
import { entitiesOf, type Entities } from './entities';
import { checkEndTag, checkStartTag, strayText, XmlFault } from './faults';

/** What one reading of a text shares with the next, which goes on after a fault. */
export interface Reading {
  text: string;
  base: string;
  labels: BlankLabels;
  guard: () => void;
  triples: NestedTriple[];
  errors: ReadError[];
}

/** The members of rdfxml-streaming-parser that its stream interface hides. The version is pinned for their sake. */
interface Parser {
  saxParser: SaxesParser<{ xmlns: true }>;
  activeTagStack: Library.IActiveTag[];
  push(quad: RdfJs.Quad): void;
  onTag(tag: SaxesTagNS): void;
  onText(text: string): void;
  onCloseTag(): void;
}

const ROOT = {
  name: 'rdf:RDF',
  prefix: 'rdf',
  local: 'RDF',
  uri: RDF,
  attributes: {},
  ns: {},
  isSelfClosing: false,
};

const ESCAPES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;' };

function newParser(baseIRI: string): Parser {
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- It loads on first use, and reading is synchronous.
  const { RdfXmlParser } = require('rdfxml-streaming-parser') as typeof Library;
  return new RdfXmlParser({ baseIRI, validateUri: false }) as unknown as Parser;
}

/** RDF/XML lets an address have spaces and the like, which an IRI has percent-encoded. */
function encoded(address: string): string {
  return address.replace(/[^!-\uffff]|[<>"{}|^`\\]/g, encodeURIComponent);
}

/** Stands between the XML parser and the RDF/XML parser, to give each triple its place in the text. */
export class PlacingParser {
  /** The elements that are open, outermost first. */
  readonly elements: Element[] = [];
  /** The root element, once its start tag is read. */
  root: Element | undefined;
  entities: Entities | undefined;
  lastTagEnd = 0;
  private readonly parser: Parser;
  private readonly nodeSpans = new WeakMap<RdfJs.Term, Span>();
  /** The triples that the parser has given for the current tag. */
  private readonly given: RdfJs.Quad[] = [];
  /** What to add to the XML parser's position for an offset in the text. */
  private shift = 0;
  private fed = 0;

  constructor(private readonly reading: Reading) {
    this.parser = newParser(reading.base);
    this.parser.push = (quad) => void this.given.push(quad);
    const sax = this.parser.saxParser;
    // Without a handler, it throws.
    sax.off('error');
    sax.on('opentag', (tag) => this.open(tag));
    sax.on('closetag', () => this.close());
    for (const event of ['text', 'cdata'] as const) sax.on(event, (text) => this.addText(text));
    sax.on('doctype', (doctype) => {
      this.entities = entitiesOf(doctype, reading.text);
      for (const [name, value] of this.entities.values) sax.ENTITIES[name] = value;
    });
  }

  get offset(): number {
    return Math.min(this.parser.saxParser.position + this.shift, this.reading.text.length);
  }

  /** Throws at the first fault. */
  feed({ start, end }: Span): void {
    this.shift = start - this.fed;
    this.fed += end - start;
    this.parser.saxParser.write(this.reading.text.slice(start, end));
  }

  finish(): void {
    this.parser.saxParser.close();
  }

  private get active(): Library.IActiveTag | undefined {
    return this.parser.activeTagStack.at(-1);
  }

  private open(tag: SaxesTagNS): void {
    const { text, triples, guard } = this.reading;
    guard();
    const parent = this.elements.at(-1);
    const kind = this.active?.childrenStringTags
      ? 'markup'
      : this.active?.childrenParseType
        ? 'property'
        : 'node';
    const element = new Element(tag, kind, parent, text, (this.lastTagEnd = this.offset));
    element.triplesBefore = triples.length;
    if (this.elements.push(element) > MAX_DEPTH)
      throw new XmlFault(
        `Elements are nested more than ${MAX_DEPTH} deep here, which is the limit.`,
        element.name,
        'limit-exceeded',
      );
    checkStartTag(element);
    // The parser takes a root's rdf:about for a property, though a lone node needs no rdf:RDF around it.
    if (!parent && element.iri !== `${RDF}RDF`) this.parser.onTag(ROOT);
    this.parser.onTag(tag);
    this.root ??= element;
    const subject = this.active?.subject;
    if (subject && kind === 'node') this.nodeSpans.set(subject, element.nodeSpan);
    for (const quad of this.given.splice(0)) this.placeAtStartTag(quad, element);
  }

  private addText(text: string): void {
    const element = this.elements.at(-1);
    if (this.active?.childrenStringTags)
      this.parser.onText(text.replace(/[&<>]/g, (char) => ESCAPES[char] ?? char));
    // The parser would keep only the last piece.
    else if (element) this.parser.onText((element.text += text));
  }

  private close(): void {
    const element = this.elements.at(-1) as Element;
    const { text } = this.reading;
    const end = element.tag.isSelfClosing ? element.end : text.lastIndexOf('<', this.offset - 1);
    if (!element.tag.isSelfClosing) checkEndTag(element, text.slice(end, this.offset));
    this.parser.onCloseTag();
    const isRead = ({ object }: RdfJs.Quad): boolean =>
      object.termType === 'Literal' && object.value === element.text;
    if (element.text.trim() && !this.given.some(isRead)) this.noteStrayText(element);
    this.elements.pop();
    if (element.fault) return this.drop(element, element.fault);
    const content = end > element.end ? { start: element.end, end } : element.name;
    for (const quad of this.given.splice(0)) {
      const attribute = element.attributes.get(quad.predicate.value);
      const value = quad.object.termType === 'Literal' ? content : this.spanOf(quad.object, element);
      const endsList = element.hasChildren && quad.object.value === `${RDF}nil`;
      this.add(
        quad,
        element,
        attribute ?? { name: endsList ? value : element.name, value },
        endsList ? end : element.from,
      );
    }
  }

  /** Markup in a value reads as nodes and properties, so the whole value is spoilt, up to the nearest named node. */
  private noteStrayText(element: Element): void {
    const named = this.elements.findLastIndex(
      ({ kind, attributes }, i) => kind === 'node' && (i < 2 || attributes.has(`${RDF}about`)),
    );
    const spoilt = this.elements[named + 1];
    if (spoilt) spoilt.fault ??= strayText(element);
    else this.reading.errors.push(strayText(element));
  }

  private drop({ triplesBefore }: Element, fault: ReadError): void {
    this.given.length = 0;
    this.reading.triples.length = triplesBefore;
    this.reading.errors.push(fault);
  }

  private placeAtStartTag(quad: RdfJs.Quad, element: Element): void {
    const { predicate, object } = quad;
    const { kind, name, from, parent = element } = element;
    const attribute = element.attributes.get(predicate.value);
    if (attribute) return this.add(quad, element, attribute, from);
    if (predicate.value === `${RDF}type` && object.value === element.iri)
      return this.add(quad, element, { name, value: name }, from);
    const value = this.spanOf(object, element);
    if (kind === 'property') return this.add(quad, element, { name, value }, from);
    // The links of a list's cells are written nowhere, and have the places of its items.
    const isCell = predicate.value === `${RDF}first` || predicate.value === `${RDF}rest`;
    this.add(quad, element, { name: isCell ? value : parent.name, value }, isCell ? from : parent.from);
  }

  /** Where a node was first met. */
  private spanOf(node: RdfJs.Term, element: Element): Span {
    const span = this.nodeSpans.get(node) ?? element.nodeSpan;
    this.nodeSpans.set(node, span);
    return span;
  }

  private add(
    { subject, predicate, object }: RdfJs.Quad,
    element: Element,
    { name, value }: { name: Span; value: Span },
    from: number,
  ): void {
    this.reading.triples.push({
      terms: {
        subject: this.termOf(subject),
        predicate: this.termOf(predicate),
        object: this.termOf(object),
      },
      spans: { subject: this.spanOf(subject, element), predicate: name, object: value },
      from,
    });
  }

  private termOf(term: RdfJs.Term): Term {
    if (term.termType === 'BlankNode') return blankNode(this.reading.labels.labelFor(term.value));
    if (term.termType === 'Quad')
      return tripleTerm(this.termOf(term.subject), this.termOf(term.predicate), this.termOf(term.object));
    if (term.termType !== 'Literal') return iri(encoded(term.value));
    return term.language
      ? taggedLiteral(
          term.value,
          term.language.trim().replace(/[^a-z\d]+/gi, '-'),
          term.direction ?? undefined,
        )
      : typedLiteral(term.value, encoded(term.datatype.value));
  }
}
