import type { Style } from '../description';
import marks from './marks.json';
import type { Token } from './token';

/** The place between two tokens. */
export interface Joint {
  readonly earlier: Token | undefined;
  readonly left: Token;
  readonly right: Token;
  readonly later: Token | undefined;
  readonly inSquare: boolean;
}

function isKind(token: Token | undefined, ...kinds: string[]): boolean {
  return token?.type === 'word' && kinds.includes(token.kind);
}

function isSymbol(token: Token | undefined, among: readonly string[]): boolean {
  return token?.type === 'word' && token.kind === 'symbol' && among.includes(token.text);
}

function isPoint(token: Token, mark: string): boolean {
  return token.type === 'point' && token.mark === mark;
}

function isClitic(token: Token): boolean {
  return token.type === 'word' && isKind(token, 'genitive', 'verb', 'modal') && /^['’]/.test(token.text);
}

/** Whether an operator after this token has nothing on its left to work on: "of <5", "at −20". */
function isNoOperand(token: Token | undefined): boolean {
  return token?.type !== 'close' && (token?.type !== 'word' || isKind(token, 'plain', 'conjunction', 'verb'));
}

function symbolsJoin({ earlier, left, right }: Joint): boolean {
  if (isSymbol(left, marks.symbolsThatJoinRight)) return true;
  if (isSymbol(right, marks.symbolsThatJoinLeft))
    return isSymbol(right, ['%']) ? !isNoOperand(left) : left.type !== 'point';
  if (isSymbol(right, marks.signs)) return !isNoOperand(left);
  if (isSymbol(left, ['-']) && isKind(earlier, 'numeral', 'noun', 'symbol')) {
    return !isSymbol(earlier, ['/']) && !isNoOperand(right);
  }
  const operator = isSymbol(left, marks.signs) || isSymbol(left, marks.comparisons);
  return operator && isKind(right, 'numeral') && isNoOperand(earlier) && earlier?.type !== 'link';
}

export function isSpaced(joint: Joint, style: Style): boolean {
  const { earlier, left, right, later, inSquare } = joint;
  if (left.type === 'open' || right.type === 'close' || right.type === 'link' || isClitic(right))
    return false;
  if (isPoint(left, 'dash') || isPoint(right, 'dash')) return (style.dash ?? 'em') !== 'em';
  if (right.type === 'point') return right.mark === 'ellipsis';
  // A hyphen left hanging: "two- and three-part".
  if (left.type === 'link') {
    const range = right.type === 'word' && right.text === 'to';
    return left.mark === 'hyphen' && (range || isKind(right, 'conjunction')) && later?.type !== 'link';
  }
  // Numbered references are set close: "[3,4]".
  if (inSquare && isPoint(left, 'comma') && isKind(earlier, 'numeral') && isKind(right, 'numeral'))
    return false;
  return !symbolsJoin(joint);
}
