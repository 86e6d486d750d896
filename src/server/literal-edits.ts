import type { InsertProperty } from '../protocol/requests';
import { spanOf, type Graph, type Statement, type Triple } from '../rdf/graph';
import { Lines, type Span } from '../rdf/lines';
import { quoted, type Term } from '../rdf/terms';
import { lex, type Token } from '../rdf/tokens';
import { canonicalIri } from '../rdf/vocabulary';
import { NAMESPACES } from './description-literal';

export interface Edit extends Span {
  text: string;
}

/** Edits that put descriptions into a graph's text, in its own style. */
export class LiteralEdits {
  private readonly edits: Edit[] = [];
  private readonly newline: string;
  private needsPrefix = false;

  constructor(
    private readonly graph: Graph,
    private readonly property: InsertProperty,
  ) {
    this.newline = /\r?\n/.exec(graph.text)?.[0] ?? '\n';
  }

  /** The statement that a subject's description can be added to. */
  static homeOf(graph: Graph, subject: Term): Statement | undefined {
    const statements = graph.about(subject).flatMap(({ places }) => places.map((place) => place.statement));
    return statements
      .filter((one) => one.whole && one.subject === subject)
      .sort((a, b) => a.start - b.start)
      .at(-1);
  }

  /** Only the string changes: its language or datatype stays. */
  replace({ places }: Triple, description: string): void {
    for (const span of places.map((place) => spanOf(place, 'object'))) {
      const end = span.start + this.graph.text.slice(span.start, span.end).search(/["'][^"']*$/) + 1;
      this.edits.push({ start: span.start, end, text: quoted(description) });
    }
  }

  add(statement: Statement, description: string): void {
    const { text, lines, syntax } = this.graph;
    const own = text.slice(statement.start, statement.end);
    const tokens: Token[] = [];
    lex(own, new Lines(own), syntax, (token) => tokens.push(token));
    const pair = `${this.predicateAt(statement.start)} ${quoted(description)}@en`;
    if (syntax === 'ntriples') {
      const at =
        statement.end +
        text.slice(statement.end, lines.startOf(lines.lineAt(statement.end) + 1)).trimEnd().length;
      this.edits.push({
        start: at,
        end: at,
        text: `${this.newline}${own.slice(0, tokens[0]?.end)} ${pair} .`,
      });
      return;
    }
    const last = tokens.at(-2);
    const separator = last?.type === ';' || isSubjectAlone(tokens) ? '' : ' ;';
    const indent = /\n([ \t]+)\S/.exec(own)?.[1] ?? '    ';
    const at = statement.start + (last?.end ?? 0);
    this.edits.push({ start: at, end: at, text: `${separator}${this.newline}${indent}${pair}` });
  }

  all(): Edit[] {
    return this.needsPrefix ? [this.prefixEdit(), ...this.edits] : this.edits;
  }

  private predicateAt(offset: number): string {
    const [usual = '', name = ''] = this.property.split(':');
    const namespace = NAMESPACES[this.property];
    const inForce = new Map(
      this.graph.prefixes.filter(({ end }) => end <= offset).map(({ prefix, iri }) => [prefix, iri]),
    );
    const declared = [...inForce].find(([, iri]) => canonicalIri(iri) === namespace)?.[0];
    if (declared !== undefined) return `${declared}:${name}`;
    if (this.graph.syntax === 'ntriples' || this.graph.prefixes.some(({ prefix }) => prefix === usual))
      return `<${namespace}${name}>`;
    this.needsPrefix = true;
    return this.property;
  }

  /** After the prefixes that open the file, else before its first statement. */
  private prefixEdit(): Edit {
    const { prefixes, statements, text, lines } = this.graph;
    const firstStatement = statements[0]?.start ?? 0;
    const last = prefixes.findLast(({ end }) => end <= firstStatement);
    const declaration = `${this.property.replace(/:.*/, ':')} <${NAMESPACES[this.property]}>`;
    const line = `${last && text[last.start] !== '@' ? `PREFIX ${declaration}` : `@prefix ${declaration} .`}${this.newline}`;
    const at = last ? Math.min(lines.startOf(lines.lineAt(last.end) + 1), firstStatement) : firstStatement;
    return { start: at, end: at, text: last ? line : line + this.newline };
  }
}

/** Whether a statement is `[ … ] .` or `<< … >> .`, after which a semicolon is not allowed. */
function isSubjectAlone(tokens: readonly Token[]): boolean {
  let depth = 0;
  const closedAt = tokens.findIndex(
    ({ type }) => (depth += type === '[' || type === '<<' ? 1 : type === ']' || type === '>>' ? -1 : 0) === 0,
  );
  return closedAt === tokens.length - 2;
}
