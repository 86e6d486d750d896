import type { Style } from '../description';
import { table } from '../morphology/table';
import marks from './marks.json';
import { isQuote, type Token, type WordToken } from './token';

const points = table(marks.points);
const links = table(marks.links);
const enclosures = table(marks.enclosures);
const joinLeft = new Set(marks.symbolsThatJoinLeft);
const joinRight = new Set(marks.symbolsThatJoinRight);

function glyph(token: Token, style: Style): string {
  if (token.type === 'word') return token.text;
  if (token.type === 'link') return links.get(token.mark) ?? '';
  if (token.type !== 'point') {
    const pair = enclosures.get(isQuote(token) ? `${token.mark} ${style.quotes ?? 'curly'}` : token.mark);
    return pair?.[token.type === 'open' ? 0 : 1] ?? '';
  }
  if (token.mark === 'dash') return marks.dashes[style.dash ?? 'em'];
  if (token.mark === 'ellipsis') return marks.ellipses[style.ellipsis ?? 'dots'];
  return points.get(token.mark) ?? '';
}

function isKind(token: Token | undefined, kind: string): token is WordToken {
  return token?.type === 'word' && token.kind === kind;
}

function isPoint(token: Token, mark: string): boolean {
  return token.type === 'point' && token.mark === mark;
}

function isClitic(token: Token): boolean {
  return (
    token.type === 'word' && ['genitive', 'verb', 'modal'].includes(token.kind) && /^['’]/.test(token.text)
  );
}

function spaced(left: Token, right: Token, style: Style): boolean {
  if (left.type === 'open' || right.type === 'close' || right.type === 'link' || isClitic(right))
    return false;
  if (isPoint(left, 'dash') || isPoint(right, 'dash')) return (style.dash ?? 'em') !== 'em';
  if (right.type === 'point') return right.mark === 'ellipsis';
  // A hyphen left hanging: "two- and three-part".
  if (left.type === 'link') return left.mark === 'hyphen' && isKind(right, 'conjunction');
  if (isKind(left, 'symbol') && joinRight.has(left.text)) return false;
  return !(left.type !== 'point' && isKind(right, 'symbol') && joinLeft.has(right.text));
}

/** Joins the tokens with the spaces that they need, and tells where each word starts. */
export function write(tokens: readonly Token[], style: Style): { text: string; starts: Map<Token, number> } {
  const starts = new Map<Token, number>();
  let text = '';
  let inSquare = false;
  tokens.forEach((token, index) => {
    const left = tokens[index - 1];
    // Numbered references are set close: "[3,4]".
    const reference =
      inSquare &&
      left &&
      isPoint(left, 'comma') &&
      isKind(token, 'numeral') &&
      isKind(tokens[index - 2], 'numeral');
    if (left && !reference && spaced(left, token, style)) text += ' ';
    if (token.type === 'word') starts.set(token, text.length);
    else if (token.mark === 'square') inSquare = token.type === 'open';
    text += glyph(token, style);
  });
  return { text, starts };
}
