import type { Style } from '../description';
import { isQuote, type MarkToken, type Token, type WordToken } from './token';

const strengths = ['comma', 'dash', 'colon', 'semicolon', 'period', 'exclamation', 'question'];

function strength(token: MarkToken): number {
  return strengths.indexOf(token.mark) - (token.weak ? 0.5 : 0);
}

/** Of points that meet, the strongest stays; a paired one also yields to any edge. */
function keepStrongest(run: readonly MarkToken[], atStart: boolean, atEnd: boolean): MarkToken[] {
  const kept: MarkToken[] = [];
  for (const token of run) {
    const last = kept.at(-1);
    if (
      (token.type === 'close' && last?.weak) ||
      (/^(dot|round)$/.test(token.mark) && token.type !== 'open' && last?.mark === 'comma')
    )
      kept.pop();
    if (token.weak && (last ? last.type === 'open' : atStart)) continue;
    if (token.type === 'point' && last?.type === 'point') {
      if (token.mark !== 'ellipsis' && last.mark !== 'ellipsis') {
        if (strength(token) > strength(last)) kept[kept.length - 1] = token;
        continue;
      }
      if (token.weak) continue;
      if (last.weak) kept.pop();
    }
    kept.push(token);
  }
  if (atEnd && kept.at(-1)?.weak) kept.pop();
  return kept;
}

/** A comma or period after a closing quotation mark moves inside it, or yields to a stop that is there. */
function aroundQuotes(run: readonly MarkToken[], inside: boolean): MarkToken[] {
  const moved: MarkToken[] = [];
  for (const token of run) {
    let place = moved.length;
    if (token.type === 'point' && (token.mark === 'comma' || token.mark === 'period')) {
      while (moved[place - 1]?.type === 'close' && isQuote(moved[place - 1])) place--;
      if (place < moved.length && moved[place - 1]?.type === 'point' && (inside || token.mark === 'period'))
        continue;
    }
    moved.splice(inside ? place : moved.length, 0, token);
  }
  return moved;
}

function settle(
  run: MarkToken[],
  before: WordToken | undefined,
  after: WordToken | undefined,
  style: Style,
): MarkToken[] {
  // "Ada, a poet's notes" has no room for the second comma.
  const marks = after?.kind === 'genitive' ? run.filter((token) => !token.weak) : run;
  const settled = aroundQuotes(keepStrongest(marks, !before, !after), style.stops !== 'outside');
  const [first] = settled;
  const stopped = before && /[.?!]$/.test(before.text) && first?.type === 'point' && first.mark === 'period';
  return stopped ? settled.slice(1) : settled;
}

/** Resolves the marks that meet between two words, so that there is never ",," or ",." or "Inc..". */
export function absorb(tokens: readonly Token[], style: Style): Token[] {
  const result: Token[] = [];
  let run: MarkToken[] = [];
  let before: WordToken | undefined;
  for (const token of tokens) {
    if (token.type !== 'word') {
      run.push(token);
      continue;
    }
    if (run.length) result.push(...settle(run, before, token, style));
    result.push(token);
    run = [];
    before = token;
  }
  return result.concat(settle(run, before, undefined, style));
}
