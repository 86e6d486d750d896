import type { Role } from '../graph';
import type { Span } from '../lines';
import {
  blankNode,
  iri,
  taggedLiteral,
  tripleTerm,
  typedLiteral,
  type Term,
  type TripleTerm,
} from '../terms';
import type { Token } from './tokens';
import { RDF } from '../vocabulary';

/** One occurrence of a term. n3 reads `termType`, `value` and `id`, and treats the rest as opaque. */
export interface Placed<T extends Term = Term> {
  termType: string;
  value: string;
  id: string;
  term: T;
  /** Absent for the terms that n3 makes once, before any token: `a` and the list vocabulary. */
  span: Span | undefined;
}

/** Few triples are quoted as terms, so the term, with its long key, is made only on demand. */
export class PlacedTriple implements Placed<TripleTerm> {
  constructor(
    readonly terms: Record<Role, Term>,
    readonly spans: Record<Role, Span>,
    readonly graphName?: string,
  ) {}

  get termType(): string {
    return 'Quad';
  }

  get value(): string {
    return '';
  }

  get id(): string {
    return this.term.key;
  }

  get term(): TripleTerm {
    return tripleTerm(this.terms.subject, this.terms.predicate, this.terms.object);
  }

  get span(): Span {
    return { start: this.spans.subject.start, end: this.spans.object.end };
  }
}

export const OPENING = new Set(['[', '(', '<<', '<<(', '{|']);
export const CLOSING = new Set([']', ')', '>>', ')>>', '|}']);
const TYPE = `${RDF}type`;
const LITERAL_SUFFIX = new Set(['type', 'typeIRI', 'langcode', 'dircode']);

/** A data factory for n3's parser that notes which token each term came from. */
export class PlacingFactory {
  depth = 0;
  private token: Token | undefined;
  /** The last string. n3 makes its literal only on seeing what follows it. */
  private string: Token | undefined;
  private stringIsOwed = false;
  /** The last `a` at each depth. */
  private readonly typeKeywords: Span[] = [];

  constructor(private readonly anonymousLabel: () => string) {}

  /** Called before the parser reads a token. */
  onToken(token: Token): void {
    this.token = token;
    if (token.type === 'abbreviation') this.typeKeywords[this.depth] = token;
  }

  /** Called once it has. */
  onTokenEnd(token: Token): void {
    if (token.type === 'literal' && !token.prefix) [this.string, this.stringIsOwed] = [token, true];
    if (OPENING.has(token.type)) this.depth++;
    if (CLOSING.has(token.type)) this.depth--;
  }

  startStatement(): void {
    this.depth = 0;
    this.stringIsOwed = false;
  }

  private placed<T extends Term>(term: T, span: Span | undefined = this.token): Placed<T> {
    return { termType: term.termType, value: term.value, id: term.key, term, span };
  }

  defaultGraph(): object {
    return {};
  }

  namedNode(value: string): Placed {
    return this.placed(iri(value));
  }

  blankNode(label?: string): Placed {
    return this.placed(blankNode(label ?? this.anonymousLabel()));
  }

  literal(value: string, suffix?: string | Placed | { language: string; direction: string }): Placed {
    const { string, token } = this;
    const suffixed = string && token && LITERAL_SUFFIX.has(token.type);
    const span = suffixed ? { start: string.start, end: token.end } : this.stringIsOwed ? string : token;
    this.stringIsOwed = false;
    if (typeof suffix === 'string') return this.placed(taggedLiteral(value, suffix), span);
    if (suffix && 'language' in suffix)
      return this.placed(taggedLiteral(value, suffix.language, suffix.direction), span);
    return this.placed(typedLiteral(value, suffix?.value), span);
  }

  quad(subject: Placed, predicate: Placed, object: Placed, graph?: Partial<Placed> | null): PlacedTriple {
    const here = this.token ?? { start: 0, end: 0 };
    const objectSpan = object.span ?? here;
    const keyword = predicate.value === TYPE ? this.typeKeywords[this.depth] : undefined;
    const spans = {
      subject: subject.span ?? here,
      predicate: predicate.span ?? keyword ?? objectSpan,
      object: objectSpan,
    };
    return new PlacedTriple(
      { subject: subject.term, predicate: predicate.term, object: object.term },
      spans,
      graph?.term?.key,
    );
  }
}
