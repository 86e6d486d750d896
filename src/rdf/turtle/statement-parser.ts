import { Parser } from 'n3';
import { MAX_DEPTH } from '../limits';
import { SYNTAXES, type Syntax } from '../syntaxes';
import { PlacingFactory, type Placed, type PlacedTriple } from './placing-factory';
import type { Token } from './tokens';

export interface Fault {
  /** The index of the token that could not be read. */
  at: number;
  /** n3's message, where it was n3 that refused. */
  cause: string;
  tooDeep: boolean;
}

export interface Parsed {
  /** After a fault: the triples that a `;` or `,` outside all brackets had completed before it. */
  triples: PlacedTriple[];
  fault?: Fault;
}

/** What the directives so far have declared. */
export interface Scope {
  base: string;
  prefixes: Map<string, string>;
  /** Inside the braces of a TriG graph: the key of its name, which is empty for the default graph. */
  openGraph?: string;
}

/** @types/n3 has neither a lexer of one's own nor named callbacks. */
interface TokenParser {
  parse(
    input: string,
    callbacks: {
      onQuad(error: Error | null, quad: PlacedTriple | null): void;
      onPrefix(prefix: string, iri: Placed): void;
      onToken(token: Token): void;
      onTokenEnd(token: Token): void;
    },
  ): void;
}

/** n3's parser, fed one statement at a time and started afresh after a fault. */
export class StatementParser {
  readonly prefixes: Map<string, string>;
  private readonly factory: PlacingFactory;
  private readonly parser: TokenParser;
  private feed: (error: null, token: Partial<Token>) => void = () => undefined;
  private triples: PlacedTriple[] = [];
  private error: Error | undefined;

  constructor(syntax: Syntax, { base, prefixes }: Scope, anonymousLabel: () => string) {
    this.prefixes = prefixes;
    this.factory = new PlacingFactory(anonymousLabel);
    const options = {
      format: SYNTAXES[syntax].name,
      baseIRI: base,
      blankNodePrefix: '',
      factory: this.factory,
      lexer: { tokenize: (_: string, feed: typeof this.feed) => (this.feed = feed) },
    };
    this.parser = new Parser(options as object) as unknown as TokenParser;
    this.restart();
  }

  /** Between two statements of Turtle: the base in force. n3 tells it only by resolving `<>`. */
  get base(): string {
    const token = { type: 'IRI', value: '', prefix: '', line: 0, start: 0, end: 0 };
    return this.parse([token, token, token, { ...token, type: '.' }]).triples[0]?.term.subject.value ?? '';
  }

  /** The key of the name that stands before a graph's opening brace. Undefined where the tokens are no such header. */
  graphNameIn(header: readonly Token[], brace: Token): string | undefined {
    const filler = { ...brace, type: 'IRI', value: 'x:x' };
    const { triples, fault } = this.parse([
      ...header,
      brace,
      filler,
      filler,
      filler,
      { ...brace, type: '}' },
    ]);
    return fault || triples.length !== 1 ? undefined : (triples[0]?.graphName ?? '');
  }

  /** The parser keeps its base but forgets its prefixes, so they are declared again. */
  private restart(): void {
    this.error = undefined;
    this.parser.parse('', {
      onQuad: (error, quad) => {
        if (error) this.error = error;
        else if (quad) this.triples.push(quad);
      },
      onPrefix: (prefix, iri) => this.prefixes.set(prefix, iri.value),
      onToken: (token) => this.factory.onToken(token),
      onTokenEnd: (token) => this.factory.onTokenEnd(token),
    });
    for (const [prefix, iri] of this.prefixes) {
      this.feed(null, { type: '@prefix' });
      this.feed(null, { type: 'prefix', value: prefix });
      this.feed(null, { type: 'IRI', value: iri });
      this.feed(null, { type: '.' });
    }
  }

  private take(token: Token): void {
    try {
      this.feed(null, token);
    } catch (error) {
      // n3 reports a prefix's invalid IRI, and then trips over it.
      this.error ??= new Error('This cannot be read here.', { cause: error });
    }
  }

  /** Parses `tokens[from]` up to the end, which must end a statement or a directive. */
  parse(tokens: readonly Token[], from = 0): Parsed {
    this.triples = [];
    this.factory.startStatement();
    let completed = 0;
    for (let at = from, token; (token = tokens[at]); at++) {
      if (token.type !== 'invalid') this.take(token);
      const tooDeep = this.factory.depth > MAX_DEPTH;
      // n3 lets `[ :p :o ; .` pass, and stays inside the bracket.
      const isOpen = token.type === '.' && this.factory.depth > 0;
      if (this.error || tooDeep || isOpen || token.type === 'invalid') {
        const fault = {
          at,
          cause: this.error?.message ?? (isOpen ? 'Expected a closing bracket before “.”.' : ''),
          tooDeep,
        };
        this.restart();
        return { triples: this.triples.slice(0, completed), fault };
      }
      if (this.factory.depth === 0 && (token.type === ';' || token.type === ','))
        completed = this.triples.length;
    }
    return { triples: this.triples };
  }
}
