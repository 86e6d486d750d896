import type { InsertProperty } from '../protocol/requests';
import { spanOf, type Graph, type Place, type Statement, type Triple } from '../rdf/graph';
import { Lines, type Span } from '../rdf/lines';
import { isLineBased } from '../rdf/syntaxes';
import { quoted, type Term } from '../rdf/terms';
import { lex, type Token } from '../rdf/turtle/tokens';
import { canonicalIri } from '../rdf/vocabulary';
import { NAMESPACES } from './description-literal';

export interface Edit extends Span {
  text: string;
}

/** Edits that put descriptions into a graph's text, in its own style, and take them out. */
export class LiteralEdits {
  private readonly edits: Edit[] = [];
  private readonly removed = new Map<Statement, Place[]>();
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
    const { text, syntax } = this.graph;
    const own = text.slice(statement.start, statement.end);
    const tokens = this.tokensOf(statement);
    const pair = `${this.predicateAt(statement.start)} ${quoted(description)}@en`;
    if (isLineBased(syntax)) {
      const graphName = statement.graphName ? ` ${own.slice(tokens.at(-2)?.start, tokens.at(-2)?.end)}` : '';
      const at = statement.end + this.restOfLine(statement.end).trimEnd().length;
      this.edits.push({
        start: at,
        end: at,
        text: `${this.newline}${own.slice(0, tokens[0]?.end)} ${pair}${graphName} .`,
      });
      return;
    }
    // The last statement of a TriG graph may end without a full stop.
    if (tokens.at(-1)?.type !== '.')
      tokens.push({ type: '.', value: '', prefix: '', line: 0, start: 0, end: 0 });
    const last = tokens.at(-2);
    const separator = last?.type === ';' || isSubjectAlone(tokens) ? '' : ' ;';
    const indent = /\n([ \t]+)\S/.exec(own)?.[1] ?? '    ';
    const at = statement.start + (last?.end ?? 0);
    const line = `${this.newline}${indent}${pair}`;
    const rest = this.restOfLine(at);
    const remark = /^(\s*\.)?\s*#/.exec(rest);
    if (!remark) return void this.edits.push({ start: at, end: at, text: separator + line });
    // A remark stays on the line that it is about.
    const [, fullStop = ''] = remark;
    this.edits.push({
      start: at,
      end: at + rest.length,
      text: separator + rest.slice(fullStop.length) + line + fullStop,
    });
  }

  remove({ places }: Triple): void {
    for (const place of places)
      this.removed.set(place.statement, [...(this.removed.get(place.statement) ?? []), place]);
  }

  all(): Edit[] {
    const removals = [...this.removed].flatMap(([statement, places]) => this.removalsIn(statement, places));
    return [...(this.needsPrefix ? [this.prefixEdit()] : []), ...this.edits, ...removals];
  }

  /** Takes objects out of a statement, with the predicates and separators that are left without one. Remarks stay. */
  private removalsIn(statement: Statement, places: readonly Place[]): Edit[] {
    const { text, lines } = this.graph;
    const { start, end } = statement;
    if (places.length === statement.places.length) {
      const line = lines.lineAt(start);
      const isAlone = !(text.slice(lines.startOf(line), start) + this.restOfLine(end)).trim();
      const wholeLines = { start: lines.startOf(line), end: lines.startOf(lines.lineAt(end) + 1) };
      return [{ ...(isAlone ? wholeLines : { start, end }), text: '' }];
    }
    const tokens = this.tokensOf(statement);
    const kept = [...tokens];
    for (const { object } of places) {
      const isInside = (token: Token): boolean => object.start <= token.start && token.end <= object.end;
      let [from, to] = [kept.findIndex(isInside), kept.findLastIndex(isInside) + 1];
      if (kept[from - 1]?.type === ',') from--;
      else if (kept[to]?.type === ',') to++;
      else if (kept[from - 2]?.type === ';') from -= 2;
      else [from, to] = [from - 1, to + Number(kept[to]?.type === ';')];
      kept.splice(from, to - from);
    }
    const stays = new Set(kept);
    return tokens.flatMap((token, i) => {
      if (stays.has(token)) return [];
      const gap = start + (tokens[i - 1]?.end ?? 0);
      const from = text.slice(gap, start + token.start).includes('#') ? start + token.start : gap;
      return { start: from, end: start + token.end, text: '' };
    });
  }

  /** Their places are relative to the statement. */
  private tokensOf({ start, end }: Statement): Token[] {
    const own = this.graph.text.slice(start, end);
    const tokens: Token[] = [];
    lex(own, new Lines(own), this.graph.syntax, (token) => tokens.push(token));
    return tokens;
  }

  /** Without the line's ending. */
  private restOfLine(offset: number): string {
    const { text, lines } = this.graph;
    return text.slice(offset, lines.startOf(lines.lineAt(offset) + 1)).replace(/[\r\n]+$/, '');
  }

  private predicateAt(offset: number): string {
    const [usual = '', name = ''] = this.property.split(':');
    const namespace = NAMESPACES[this.property];
    const inForce = new Map(
      this.graph.prefixes.filter(({ end }) => end <= offset).map(({ prefix, iri }) => [prefix, iri]),
    );
    const declared = [...inForce].find(([, iri]) => canonicalIri(iri) === namespace)?.[0];
    if (declared !== undefined) return `${declared}:${name}`;
    if (isLineBased(this.graph.syntax) || this.graph.prefixes.some(({ prefix }) => prefix === usual))
      return `<${namespace}${name}>`;
    this.needsPrefix = true;
    return this.property;
  }

  /** After the prefixes that open the file, else before its first statement. */
  private prefixEdit(): Edit {
    const { prefixes, statements, text, lines, syntax } = this.graph;
    const firstStatement = statements[0]?.start ?? 0;
    const last = prefixes.findLast(({ end }) => end <= firstStatement);
    const declaration = `${this.property.replace(/:.*/, ':')} <${NAMESPACES[this.property]}>`;
    const line = `${last && text[last.start] !== '@' ? `PREFIX ${declaration}` : `@prefix ${declaration} .`}${this.newline}`;
    // In TriG, a graph's opening brace may stand anywhere before the first statement.
    const isOpened = syntax === 'trig' && text.slice(0, firstStatement).includes('{');
    const limit = isOpened ? text.search(/^(?![ \t]*(#|@|prefix\s|base\s|\r?$))/im) : firstStatement;
    const at = last ? Math.min(lines.startOf(lines.lineAt(last.end) + 1), limit) : limit;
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
