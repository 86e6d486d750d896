import { errorAt, valueMissing } from './error-messages';
import type { Graph, PrefixDeclaration, ReadError, Role } from '../graph';
import { MAX_DEPTH } from '../limits';
import type { Span } from '../lines';
import { isLineBased } from '../syntaxes';
import { CLOSING, OPENING, type PlacedTriple } from './placing-factory';
import { isLonePredicate, isPairLine, repair } from './repair';
import type { ReadStatement } from '../statement';
import { StatementParser, type Fault, type Scope } from './statement-parser';
import { lex, type Token } from './tokens';

const DIRECTIVES = new Set(['@prefix', '@base', '@version', 'PREFIX', 'BASE', 'VERSION']);

/** The directives that end without a full stop, as the types of their tokens. */
const BARE_DIRECTIVES = ['PREFIX prefix IRI', 'BASE IRI', 'VERSION literal'];

const SUBJECT_STARTS = new Set(['IRI', 'prefixed', 'blank', '[', '(', '<<']);

/** The end of a statement that is nested too deep is looked for in so many tokens. */
const MOST_SKIPPED = 1_000_000;

/** Each repair reads the statement again. */
const MOST_REPAIRS = 20;

/** A change to the scope, even by a directive that has a fault. */
export interface Declared {
  start: number;
  change: { base: string } | { prefix: string; iri: string } | Pick<Scope, 'openGraph'>;
}

/** What a reader has found, in source order. */
export interface Found {
  append(statement: ReadStatement): void;
  errors: ReadError[];
  prefixes: PrefixDeclaration[];
}

/** What must be known to read a part of the text again. */
export interface Trail {
  declared: Declared[];
  /** Where the reading depends on all that follows: at a long string that is not closed, and where it was given up. */
  openEnds: number[];
  /** Is told of each line with which a reading could begin, given the scope. Gives whether to stop before it. */
  atFreshLine(start: number): boolean;
  /** Is applied to each string that may be kept. */
  keep(text: string): string;
}

/** n3's lexer can only be stopped by an exception. */
const STOP = new Error('The reading was stopped.');

/** An unfinished one is read on to a full stop, like any broken statement. */
function isBareDirective(tokens: readonly Token[]): boolean {
  return (
    tokens.length <= 3 &&
    DIRECTIVES.has(tokens[0]?.type ?? '') &&
    BARE_DIRECTIVES.includes(tokens.map(({ type }) => type).join(' '))
  );
}

function fullStopAfter({ line, end }: Token): Token {
  return { type: '.', value: '', prefix: '', line, start: end, end };
}

/** Reads statement by statement, and after a fault goes on at the next one. */
export class Reader {
  private readonly parser: StatementParser;
  /** Since the last full stop. */
  private tokens: Token[] = [];
  private depth = 0;
  private skipped = 0;
  private openGraph: Scope['openGraph'];

  constructor(
    private readonly source: Pick<Graph, 'text' | 'lines' | 'syntax'>,
    scope: Scope,
    private readonly anonymousLabel: () => string,
    private readonly found: Found,
    private readonly trail?: Trail,
  ) {
    this.parser = new StatementParser(source.syntax, scope, anonymousLabel);
    this.openGraph = scope.openGraph;
  }

  /** `guard` is called for each token, and may throw. */
  read(firstLine = 1, guard?: () => void): void {
    const { text, lines, syntax } = this.source;
    let before: Token | undefined;
    const take = (token: Token): void => {
      guard?.();
      if (this.trail) this.leaveTrail(this.trail, token, before);
      this.take((before = token));
    };
    try {
      lex(text, lines, syntax, take, firstLine);
      this.readUnended();
      if (this.openGraph !== undefined && before)
        this.report(before, 'The last graph is not closed. Add “}” after this.');
    } catch (error) {
      if (error !== STOP) throw error;
    }
  }

  private leaveTrail(trail: Trail, token: Token, before: Token | undefined): void {
    token.value = trail.keep(token.value);
    token.prefix = trail.keep(token.prefix);
    if (token.type === 'invalid' && /^("""|''')/.test(token.value)) trail.openEnds.push(token.start);
    if (this.tokens.length > 0 || !SUBJECT_STARTS.has(token.type)) return;
    const start = this.source.lines.startOf(token.line);
    // After any other token, and at a byte order mark, a lexer that begins here may see other tokens.
    const isAfterEnd = !before || (before.end <= start && (before.type === '.' || before.type === 'IRI'));
    if (isAfterEnd && this.source.text[start] !== '\ufeff' && trail.atFreshLine(start)) throw STOP;
  }

  private take(token: Token): void {
    if (this.source.syntax === 'trig' && (token.type === '{' || token.type === '}'))
      return this.takeBrace(token);
    if (DIRECTIVES.has(token.type)) {
      this.readUnended();
      if (this.openGraph !== undefined)
        this.report(token, 'A directive cannot stand inside a graph. Move it above the “{”.');
    }
    if (this.depth > MAX_DEPTH && token.type !== '.') return this.skip();
    if (OPENING.has(token.type)) this.depth++;
    else if (CLOSING.has(token.type) && this.depth > 0) this.depth--;
    const { tokens } = this;
    tokens.push(token);
    if (token.type === '.' || isBareDirective(tokens)) this.readStatements();
  }

  /** A graph's statements are read one by one like any others, so that a fault costs only its own. */
  private takeBrace(brace: Token): void {
    const wasOpen = this.openGraph !== undefined;
    if (brace.type === '{') {
      const header = this.takeHeader();
      this.openGraph = this.parser.graphNameIn(header, brace);
      if (wasOpen) this.report(brace, 'The graph before this one is not closed. Add its “}”.');
      if (this.openGraph === undefined) {
        this.report(
          header[0] ?? brace,
          "A graph's name must be one IRI or blank node, with a declared prefix.",
        );
        // Its statements are still no part of the default graph.
        this.openGraph = `_:${this.anonymousLabel()}`;
      }
    } else {
      // The last statement of a graph needs no full stop.
      const last = this.tokens.at(-1);
      if (last) {
        this.tokens.push({ ...last, type: '.', value: '', prefix: '' });
        this.readStatements();
      }
      if (!wasOpen) this.report(brace, 'This brace closes no graph.');
      this.openGraph = undefined;
    }
    this.trail?.declared.push({ start: brace.start, change: { openGraph: this.openGraph } });
  }

  /** The tokens before an opening brace. More than a header can have begin with a statement that lacks its end. */
  private takeHeader(): Token[] {
    const { tokens } = this;
    const lastLine = tokens.findIndex(({ line }) => line === tokens.at(-1)?.line);
    const header = tokens.splice(tokens.length > 3 ? lastLine : 0);
    this.readUnended();
    this.depth = 0;
    return header;
  }

  private report({ start, end }: Span, message: string): void {
    this.found.errors.push({ code: 'syntax-error', message, start, end });
  }

  private skip(): void {
    if (++this.skipped <= MOST_SKIPPED) return;
    const { start, end } = this.tokens.at(-1) as Token;
    this.readUnended();
    this.trail?.openEnds.push(start);
    const message = `This statement goes on for too long past the limit of ${MAX_DEPTH} nested brackets. The rest of the file is not read.`;
    this.found.errors.push({ code: 'limit-exceeded', message, start, end });
    throw STOP;
  }

  private readUnended(): void {
    const last = this.tokens.at(-1);
    if (!last) return;
    this.tokens.push(fullStopAfter(last));
    this.readStatements();
  }

  /** The tokens up to a full stop: one statement, or several where full stops are missing. */
  private readStatements(): void {
    const { tokens } = this;
    this.tokens = [];
    this.depth = this.skipped = 0;
    for (let from = 0; from < tokens.length;) {
      const { fault, triples } = this.parser.parse(tokens, from);
      const next = fault ? this.nextStatement(tokens, from, fault.at) : tokens.length;
      const own = next - from === tokens.length ? tokens : tokens.slice(from, next);
      const last = own.at(-1);
      if (fault && last && next < tokens.length) this.settle([...own, fullStopAfter(last)]);
      else this.settle(own, { triples, fault: fault && { ...fault, at: fault.at - from } });
      from = next;
    }
    if (this.trail) this.noteScope(this.trail, tokens);
  }

  private noteScope({ declared }: Trail, [first, second]: Token[]): void {
    if (!first || !DIRECTIVES.has(first.type) || isLineBased(this.source.syntax)) return;
    const prefix = second?.type === 'prefix' ? second.value : undefined;
    const iri = prefix === undefined ? this.parser.base : this.parser.prefixes.get(prefix);
    if (iri !== undefined)
      declared.push({ start: first.start, change: prefix === undefined ? { base: iri } : { prefix, iri } });
  }

  private settle(tokens: Token[], { triples, fault } = this.parser.parse(tokens)): void {
    const [first, last] = [tokens[0], tokens.at(-1)];
    if (!first || !last) return;
    const { errors, prefixes } = this.found;
    const unended = last.start === last.end;
    const faulty = fault && tokens[fault.at];
    const { start, end } = tokens.at(-2) ?? last;
    if (fault && faulty && !(unended && faulty === last)) {
      const repaired = this.repaired(tokens, fault);
      if (repaired.triples.length > triples.length) triples = repaired.triples;
      for (const error of repaired.errors)
        errors.push({ ...error, message: this.trail?.keep(error.message) ?? error.message });
    } else if (unended) {
      const message = fault ? 'This statement is not finished.' : 'A full stop is missing after this.';
      errors.push({ code: 'syntax-error', message, start, end });
    }
    const span = { start: first.start, end: last.end };
    if (!fault && tokens[1]?.type === 'prefix') {
      const prefix = tokens[1].value;
      prefixes.push({ ...span, prefix, iri: this.parser.prefixes.get(prefix) ?? '' });
    }
    if (triples.length > 0) this.addStatement(span, triples, !fault && !unended);
  }

  /** The faults of a broken statement, and the triples that it has without its broken parts. */
  private repaired(broken: Token[], first: Fault): { triples: PlacedTriple[]; errors: ReadError[] } {
    const { text, syntax } = this.source;
    const canRepair = !isLineBased(syntax) && SUBJECT_STARTS.has(broken[0]?.type ?? '');
    const errors: ReadError[] = [];
    let [tokens, triples] = [broken, [] as PlacedTriple[]];
    for (let fault: Fault | undefined = first, count = 0; fault; count++) {
      const faulty = tokens[fault.at] as Token;
      const step =
        canRepair && !fault.tooDeep && count < MOST_REPAIRS
          ? repair(tokens, fault.at, (token) => this.columnOf(token))
          : undefined;
      const [lone] = step && isLonePredicate(step.dropped) && step.dropped[0] !== faulty ? step.dropped : [];
      // A repair's own semicolon, and the end of what a repair left empty, are not the author's faults.
      const isReported =
        count === 0 || (faulty.start < faulty.end && (step !== undefined || faulty.type !== '.'));
      if (isReported) errors.push(lone ? valueMissing(lone, text) : errorAt(faulty, fault, this.source));
      if (!step) break;
      tokens = step.tokens;
      ({ triples, fault } = this.parser.parse(tokens));
    }
    return { triples, errors: errors.sort((a, b) => a.start - b.start) };
  }

  private columnOf({ start, line }: Token): number {
    return start - this.source.lines.startOf(line);
  }

  /**
   * The first token, from the fault's line on, that looks like the start of another statement: it opens its line,
   * no deeper than the broken one did, and follows a blank line or anything but `;`, `,` and an open bracket.
   */
  private nextStatement(tokens: readonly Token[], from: number, fault: number): number {
    const column = (token: Token): number => this.columnOf(token);
    const [first, faulty] = [tokens[from], tokens[fault]];
    for (
      let i = from + 1, token, before;
      first && faulty && (token = tokens[i]) && (before = tokens[i - 1]);
      i++
    ) {
      if (token.line < faulty.line || token.line === before.line || column(token) > column(first)) continue;
      const continues = /^[;,[(]$/.test(before.type) && token.line === before.line + 1;
      const followsHalfLine =
        tokens[i - 2]?.type === ';' && isLonePredicate([before]) && isPairLine(tokens, i);
      if (!continues && !followsHalfLine && /^(IRI|prefixed|blank|\[|\(|<<|invalid)$/.test(token.type))
        return i;
    }
    return tokens.length;
  }

  private addStatement({ start, end }: Span, placed: PlacedTriple[], whole: boolean): void {
    // n3 gives a nested triple before the one that holds it.
    placed.sort((a, b) => a.spans.object.start - b.spans.object.start);
    let last: Record<Role, Span> | undefined;
    // The triples of one subject or one predicate share its span.
    const relative = (span: Span, known?: Span): Span =>
      known?.start === span.start - start && known.end === span.end - start
        ? known
        : { start: span.start - start, end: span.end - start };
    const triples = placed.map(({ terms, spans: { subject, predicate, object } }) => ({
      terms,
      spans: (last = {
        subject: relative(subject, last?.subject),
        predicate: relative(predicate, last?.predicate),
        object: relative(object),
      }),
    }));
    this.found.append({ start, end, whole, triples, graphName: placed[0]?.graphName ?? this.openGraph });
  }
}
