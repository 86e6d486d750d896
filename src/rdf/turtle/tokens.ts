import { Lexer } from 'n3';
import type { Lines, Span } from '../lines';
import { isLineBased, type Syntax } from '../syntaxes';

/** One of n3's tokens, placed by offsets. The type `invalid` marks text that is no token. */
export interface Token extends Span {
  type: string;
  value: string;
  prefix: string;
  line: number;
}

interface N3Token extends Token {
  endLine?: number;
}

/** @types/n3 has neither the columns nor the stream form. */
interface StreamLexer {
  tokenize(
    stream: { on(event: string, listener: (chunk?: string) => void): void },
    callback: (error: Error | null, token: N3Token) => void,
  ): void;
}

const GAP = /[ \t\r\n]+|#[^\r\n]*|\^\^/y;

/** Lexes from the start of a line to the end or the first fault, and gives the offset of the fault. */
function lexFrom(
  line: number,
  text: string,
  lines: Lines,
  syntax: Syntax,
  emit: (token: Token) => void,
): number | undefined {
  let end = lines.startOf(line);
  let failed = false;
  // As a stream that we feed ourselves, the lexer hands over each token at once, and those before a fault too.
  const listeners = new Map<string, (chunk?: string) => void>();
  const lexer = new Lexer({ lineMode: isLineBased(syntax), n3: false }) as unknown as StreamLexer;
  lexer.tokenize({ on: (event, listener) => listeners.set(event, listener) }, (error, token) => {
    if (error) failed = true;
    else if (token.type !== 'eof') {
      token.end = end = lines.startOf(line - 1 + (token.endLine ?? token.line)) + token.end;
      token.line += line - 1;
      token.start += lines.startOf(token.line);
      emit(token);
    }
  });
  listeners.get('data')?.(text.slice(end));
  listeners.get('end')?.();
  if (!failed) return undefined;
  if (end === 0 && text.startsWith('\ufeff')) end++;
  for (GAP.lastIndex = end; GAP.test(text);) end = GAP.lastIndex;
  return end;
}

/**
 * The tokens of a text, from the start of a line on. After a fault, the rest of its line is one `invalid` token, but for
 * a final full stop.
 */
export function lex(
  text: string,
  lines: Lines,
  syntax: Syntax,
  emit: (token: Token) => void,
  firstLine = 1,
): void {
  for (let line = firstLine; lines.startOf(line) < text.length; line++) {
    const start = lexFrom(line, text, lines, syntax, emit);
    if (start === undefined) return;
    line = Math.max(line, lines.lineAt(start));
    // What the lexer refused may itself be a kind of space.
    const value = text.slice(start, lines.startOf(line + 1)).trimEnd() || text.charAt(start);
    const end = start + value.length;
    emit({ type: 'invalid', value, prefix: '', line, start, end });
    if (value.endsWith('.')) emit({ type: '.', value: '', prefix: '', line, start: end - 1, end });
  }
}
