// Takes a broken part out of a Turtle statement, so that one half-typed line does not cost the lines below it.
import { CLOSING, OPENING } from './placing-factory';
import type { Token } from './tokens';

const PREDICATES = new Set(['IRI', 'prefixed', 'abbreviation']);
const PUNCTUATION = new Set([';', ',', '.', ...CLOSING]);

export interface Repair {
  tokens: Token[];
  /** What was taken out. Empty where a semicolon was put in. */
  dropped: Token[];
}

/** Whether a predicate and the start of its value stand on one line at this token. */
function startsPair(tokens: readonly Token[], at: number): boolean {
  const [predicate, value] = [tokens[at], tokens[at + 1]];
  return (
    PREDICATES.has(predicate?.type ?? '') &&
    value?.line === predicate?.line &&
    !PUNCTUATION.has(value?.type ?? '')
  );
}

/** Where the predicate, or the further value, that holds a token begins. Undefined within the statement's subject. */
function partStart(tokens: readonly Token[], at: number): number | undefined {
  const open: { type: string; start: number | undefined }[] = [{ type: '[', start: undefined }];
  for (const [i, { type }] of tokens.slice(0, at).entries()) {
    if (OPENING.has(type)) open.push({ type, start: i + 1 });
    else if (CLOSING.has(type) && open.length > 1) open.pop();
    const inner = open.at(-1);
    const endsSubject = open.length === 1 && inner?.start === undefined;
    if (inner && (endsSubject || type === ';' || type === ',')) inner.start = i + 1;
  }
  return open.findLast(({ type }) => type === '[' || type === '{|')?.start;
}

/** Where that part ends: at its punctuation, or at the line after text that could not be read. */
function partEnd(tokens: readonly Token[], start: number, fault: number): number | undefined {
  const isValue = tokens[start - 1]?.type === ',';
  for (let i = start, depth = 0, token; (token = tokens[i]); i++) {
    const { type } = token;
    if (depth === 0 && i >= fault && PUNCTUATION.has(type) && (type !== ',' || isValue)) return i;
    // Such text takes the rest of its line, and so any bracket that is opened there.
    if (type === 'invalid') return depth === 0 && !/[[\](){}]/.test(token.value) ? i + 1 : undefined;
    depth += Number(OPENING.has(type)) - Number(CLOSING.has(type));
  }
  return undefined;
}

/**
 * One step towards a statement that can be read. Undefined where the rest may belong to another subject, since no
 * triple must be invented.
 */
export function repair(
  tokens: readonly Token[],
  fault: number,
  columnOf: (token: Token) => number,
): Repair | undefined {
  const start = partStart(tokens, fault);
  const [first, faulty, head] = [tokens[0], tokens[fault], tokens[start ?? -1]];
  if (!first || !faulty || !head || start === undefined) return undefined;
  const isOutdented = head.line !== tokens[start - 1]?.line && columnOf(head) <= columnOf(first);
  const next = tokens[start + 1];
  const isLoneLine =
    next && (PUNCTUATION.has(next.type) || (next.line > head.line && columnOf(next) <= columnOf(head)));
  if (isOutdented && !isLoneLine) return undefined;
  const semicolon = ({ line, start: at }: Token): Token => ({
    type: ';',
    value: '',
    prefix: '',
    line,
    start: at,
    end: at,
  });

  // The faulty line is sound by itself, and the one before it is not finished.
  const lineStart = tokens.findIndex(({ line }) => line === faulty.line);
  const isAfterValue = tokens[start - 1]?.type === ',' || startsPair(tokens, start);
  const isAtSameDepth =
    tokens
      .slice(start, lineStart)
      .reduce((depth, { type }) => depth + Number(OPENING.has(type)) - Number(CLOSING.has(type)), 0) === 0;
  const resumes =
    lineStart > start && fault - lineStart <= 1 && isAtSameDepth && startsPair(tokens, lineStart);
  const endsInValue = resumes && isAfterValue && fault === lineStart;
  if (endsInValue) return { tokens: tokens.toSpliced(lineStart, 0, semicolon(faulty)), dropped: [] };

  // After a comma, the next line's predicate was taken for one more value.
  const isTrailingComma =
    lineStart === start &&
    tokens[start - 1]?.type === ',' &&
    fault === start + 1 &&
    startsPair(tokens, start);
  if (isTrailingComma) return { tokens: tokens.with(start - 1, semicolon(head)), dropped: [] };

  const end = resumes ? lineStart : partEnd(tokens, start, fault);
  if (end === undefined) return undefined;
  const after = tokens[end] as Token;
  const isValue = tokens[start - 1]?.type === ',';
  // A value goes with the comma before it, a predicate with the semicolon after it.
  const [from, to] = isValue ? [start - 1, end] : [start, end + Number(after.type === ';')];
  const joint = isValue && !PUNCTUATION.has(after.type) ? [semicolon(after)] : [];
  if (from === to) return undefined;
  return { tokens: tokens.toSpliced(from, to - from, ...joint), dropped: tokens.slice(start, end) };
}

/** Whether the line that begins at a token has just a predicate and its value, and so begins no statement. */
export function isPairLine(tokens: readonly Token[], at: number): boolean {
  return (
    startsPair(tokens, at) &&
    (tokens[at + 1]?.type === 'literal' || PUNCTUATION.has(tokens[at + 2]?.type ?? ''))
  );
}

export function isLonePredicate([only, other]: readonly Token[]): boolean {
  return PREDICATES.has(only?.type ?? '') && !other;
}
