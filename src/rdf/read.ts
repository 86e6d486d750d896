import { errorAt, otherFormat } from './error-messages';
import { Graph, type Statement, type Syntax } from './graph';
import type { Span } from './lines';
import type { PlacedTriple } from './placing-factory';
import { StatementParser } from './statement-parser';
import { lex, type Token } from './tokens';

const DIRECTIVE = /^(@prefix|@base|@version|PREFIX|BASE|VERSION)$/;

/** The directives that end without a full stop, with their number of tokens. */
const BARE_DIRECTIVES = new Map([
  ['PREFIX', 3],
  ['BASE', 2],
  ['VERSION', 2],
]);

function fullStopAfter({ line, end }: Token): Token {
  return { type: '.', value: '', prefix: '', line, start: end, end };
}

/** Reads statement by statement, and after a fault goes on at the next one. */
class Reader {
  private readonly parser: StatementParser;

  constructor(private readonly graph: Graph) {
    this.parser = new StatementParser(graph);
  }

  read(): void {
    const { text, lines, syntax } = this.graph;
    let tokens: Token[] = [];
    lex(text, lines, syntax, (token) => {
      if (DIRECTIVE.test(token.type)) this.readUnended(tokens.splice(0));
      tokens.push(token);
      if (token.type === '.' || BARE_DIRECTIVES.get(tokens[0]?.type ?? '') === tokens.length) {
        this.readStatements(tokens);
        tokens = [];
      }
    });
    this.readUnended(tokens);
  }

  private readUnended(tokens: Token[]): void {
    const last = tokens.at(-1);
    if (last) this.readStatements([...tokens, fullStopAfter(last)]);
  }

  /** Tokens up to a full stop: one statement, or several where full stops are missing. */
  private readStatements(tokens: Token[]): void {
    for (let from = 0; from < tokens.length;) {
      const { fault, triples } = this.parser.parse(tokens, from);
      const next = fault ? this.nextStatement(tokens, from, fault.at) : tokens.length;
      const own = tokens.slice(from, next);
      const last = own.at(-1);
      if (fault && last && next < tokens.length) this.settle([...own, fullStopAfter(last)]);
      else this.settle(own, { triples, fault: fault && { ...fault, at: fault.at - from } });
      from = next;
    }
  }

  private settle(tokens: Token[], { triples, fault } = this.parser.parse(tokens)): void {
    const [first, last] = [tokens[0], tokens.at(-1)];
    if (!first || !last) return;
    const unended = last.start === last.end;
    const faulty = fault && tokens[fault.at];
    const { start, end } = tokens.at(-2) ?? last;
    if (fault && faulty && !(unended && faulty === last)) {
      this.graph.errors.push(errorAt(faulty, fault, this.graph));
    } else if (unended) {
      const message = fault ? 'This statement is not finished.' : 'A full stop is missing after this.';
      this.graph.errors.push({ code: 'syntax-error', message, start, end });
    }
    const span = { start: first.start, end: last.end };
    if (!fault && tokens[1]?.type === 'prefix') {
      const prefix = tokens[1].value;
      this.graph.prefixes.push({ ...span, prefix, iri: this.parser.prefixes.get(prefix) ?? '' });
    }
    this.addStatement(span, triples, !fault && !unended);
  }

  /**
   * The first token, from the fault's line on, that looks like the start of another statement: it opens its line,
   * no deeper than the broken one did, and follows a blank line or anything but `;`, `,` and an open bracket.
   */
  private nextStatement(tokens: readonly Token[], from: number, fault: number): number {
    const column = (token: Token): number => token.start - this.graph.lines.startOf(token.line);
    const [first, faulty] = [tokens[from], tokens[fault]];
    for (
      let i = from + 1, token, before;
      first && faulty && (token = tokens[i]) && (before = tokens[i - 1]);
      i++
    ) {
      if (token.line < faulty.line || token.line === before.line || column(token) > column(first)) continue;
      const continues = /^[;,[(]$/.test(before.type) && token.line === before.line + 1;
      if (!continues && /^(IRI|prefixed|blank|\[|\(|<<|invalid)$/.test(token.type)) return i;
    }
    return tokens.length;
  }

  private addStatement(span: Span, triples: PlacedTriple[], whole: boolean): void {
    // n3 gives a nested triple before the one that holds it.
    const [first] = triples.sort((a, b) => a.spans.object.start - b.spans.object.start);
    if (!first) return;
    const statement: Statement = { ...span, subject: first.term.subject, whole, places: [] };
    const relative = ({ start, end }: Span): Span => ({ start: start - span.start, end: end - span.start });
    for (const { term, spans } of triples) {
      const { subject, predicate, object } = spans;
      this.graph.add(term, statement, {
        subject: relative(subject),
        predicate: relative(predicate),
        object: relative(object),
      });
    }
    this.graph.statements.push(statement);
  }
}

function readAs(syntax: Syntax, text: string, baseIri: string): Graph {
  const graph = new Graph(text, syntax, baseIri);
  new Reader(graph).read();
  return graph;
}

/** Never throws: what could not be read is in the graph's `errors`. */
export function read(text: string, syntax: Syntax, baseIri: string): Graph {
  const format = otherFormat(text);
  if (format) {
    const graph = new Graph(text, syntax, baseIri);
    const message = `This is ${format}, not Turtle or N-Triples. Convert it, or download it again as Turtle.`;
    graph.errors.push({ code: 'syntax-error', message, start: 0, end: text.search(/\S\s|$/) + 1 });
    return graph;
  }
  const graph = readAs(syntax, text, baseIri);
  const [error] = graph.errors;
  if (syntax === 'turtle' || !error || !/^\s*(@?prefix|@?base)\s|[;,]\s*$/im.test(text)) return graph;
  const turtle = readAs('turtle', text, baseIri);
  if (turtle.errors.length >= graph.errors.length) return graph;
  turtle.errors.unshift({
    ...error,
    message: 'This is Turtle, not N-Triples, and is read as such. Name the file .ttl.',
  });
  return turtle;
}

export function syntaxOf(file: string): Syntax {
  return /\.nt$/i.test(file) ? 'ntriples' : 'turtle';
}
