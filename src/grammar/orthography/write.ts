import type { Style } from '../description';
import { table } from '../morphology/table';
import marks from './marks.json';
import { isSpaced } from './spacing';
import { isQuote, type Token } from './token';

const points = table(marks.points);
const links = table(marks.links);
const enclosures = table(marks.enclosures);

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

/** Joins the tokens with the spaces that they need, and tells where each word starts. */
export function write(tokens: readonly Token[], style: Style): { text: string; starts: Map<Token, number> } {
  const starts = new Map<Token, number>();
  let text = '';
  let inSquare = false;
  tokens.forEach((right, index) => {
    const left = tokens[index - 1];
    if (
      left &&
      isSpaced({ earlier: tokens[index - 2], left, right, later: tokens[index + 1], inSquare }, style)
    )
      text += ' ';
    if (right.type === 'word') starts.set(right, text.length);
    else if (right.mark === 'square') inSquare = right.type === 'open';
    text += glyph(right, style);
  });
  return { text, starts };
}
