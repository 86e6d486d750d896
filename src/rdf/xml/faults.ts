import type { ReadError } from '../graph';
import type { Span } from '../lines';
import { RDF } from '../vocabulary';
import type { Element } from './element';
import { EntityOverflow, type Entities } from './entities';

/** A fault whose place and message are known. */
export class XmlFault extends Error {
  constructor(
    message: string,
    readonly span: Span,
    readonly code: ReadError['code'] = 'syntax-error',
  ) {
    super(message);
  }
}

/** For what the RDF/XML parser would let through, and read as something that was not meant. */
export function checkStartTag({ tag, kind, name, parent, attributes }: Element): void {
  if (kind !== 'markup' && !tag.uri)
    throw new XmlFault(
      parent
        ? `<${tag.name}> has no namespace. Give it a prefix, or declare a default one with xmlns.`
        : `This is XML, but not RDF/XML: its root is <${tag.name}>, where <rdf:RDF> is expected.`,
      name,
    );
  if (kind === 'property' && attributes.has(`${RDF}about`))
    throw new XmlFault(
      `<${tag.name}> has rdf:about, but stands where a property belongs. Close <${parent?.tag.name}> above it, or write rdf:resource.`,
      name,
    );
}

/** The XML parser closes the open element at any end tag, and only afterwards reports that the names differ. */
export function checkEndTag({ tag, name }: Element, endTag: string): void {
  if (endTag.slice(2, -1).trim() !== tag.name)
    throw new XmlFault(`<${tag.name}> is not closed: the next end tag is ${endTag.slice(0, 80)}.`, name);
}

/** For text that is part of no triple. */
export function strayText({ tag, kind, name, hasChildren }: Element): ReadError {
  const problem =
    kind === 'node'
      ? 'cannot hold text, which belongs in a property. If it is markup, give the property around it rdf:parseType="Literal"'
      : hasChildren
        ? 'holds both text and elements. If they are markup, give it rdf:parseType="Literal"'
        : 'holds text, but an attribute makes its value a node. Keep one of the two';
  return { code: 'syntax-error', message: `<${tag.name}> ${problem}.`, ...name };
}

function entityMessage(name: string, entities: Entities | undefined): string {
  const refusal = entities?.refusals.get(name);
  return refusal
    ? `The entity &${name}; ${refusal}. Write its text in its place.`
    : `The entity &${name}; is not declared. Write the character itself, or declare the entity in the DOCTYPE.`;
}

/** What the parsers threw, as a finding. `offset` is how far they had read, and `lastTagEnd` the end of the last start tag. */
export function errorFrom(
  thrown: Error,
  text: string,
  offset: number,
  lastTagEnd: number,
  entities?: Entities,
): ReadError {
  if (thrown instanceof XmlFault) return { code: thrown.code, message: thrown.message, ...thrown.span };
  const code = 'syntax-error';
  const cause = thrown.message.replace(/^\d+:\d+: /, '').replace(/\.?$/, '.');
  // After a bare ampersand, the XML parser reads on to the next semicolon or the end of the text.
  const bare = /<!--[^]*?-->|<!\[CDATA\[[^]*?\]\]>|(&)(?![^\s&;<"']+;)/g;
  const ampersand = [...text.slice(lastTagEnd, offset).matchAll(bare)].find((match) => match[1]);
  if (ampersand && !(thrown instanceof EntityOverflow) && lastTagEnd > 0) {
    const start = lastTagEnd + ampersand.index;
    return { code, message: 'An ampersand must be written &amp; in XML.', start, end: start + 1 };
  }
  const entity =
    cause.startsWith('undefined entity') && /&([^&;]+);$/.exec(text.slice(Math.max(0, offset - 202), offset));
  if (entity)
    return {
      code,
      message: entityMessage(entity[1] ?? '', entities),
      start: offset - entity[0].length,
      end: offset,
    };
  const prefix = /^unbound namespace prefix: "(.*)"/.exec(cause)?.[1];
  const end = text.slice(0, offset).trimEnd().length;
  const start = Math.max(text.lastIndexOf('<', end - 1), text.lastIndexOf('\n', end - 1) + 1, 0);
  const message = prefix
    ? `The prefix “${prefix}:” is not declared. Add xmlns:${prefix}="…" to the root element.`
    : cause.startsWith('unclosed tag')
      ? `The file ends before <${cause.slice('unclosed tag: '.length, -1)}> is closed.`
      : cause.charAt(0).toUpperCase() + cause.slice(1);
  return { code: thrown instanceof EntityOverflow ? 'limit-exceeded' : code, message, start, end };
}
