import type { Style } from '../description';
import { inflect } from '../morphology/inflect';
import type { FeatureNode } from '../unifier/feature-node';
import type { Event } from '../unifier/linearize';
import { capitalize } from './capitalize';
import { marksAfter, marksBefore } from './constituent-marks';
import { settleNeighbours } from './neighbours';
import type { Extent, Token, WordToken } from './token';

function wordToken(node: FeatureNode, style: Style): WordToken {
  // A sentence is one line, whatever a name holds.
  const lines = inflect(node, style.spelling === 'british').split(/[\n\r\u2028\u2029]/);
  return {
    type: 'word',
    text: lines
      .map((line) => line.trim())
      .filter(Boolean)
      .join(' '),
    kind: node.text('kind') ?? '',
    plural: node.value('number') === 'plural',
    clitic: node.value('clitic') === true,
  };
}

/** Inflected, capitalised words, among every mark that their constituents ask for. */
export function tokenize(events: readonly Event[], style: Style): { tokens: Token[]; extents: Extent[] } {
  const tokens: Token[] = [];
  const words: WordToken[] = [];
  const starts: { word: number; token: number }[] = [];
  const extents: Extent[] = [];
  const capitals: { words: WordToken[]; all: boolean }[] = [];

  function close(node: FeatureNode): void {
    const start = starts.pop() ?? { word: 0, token: 0 };
    const [first, last] = [words[start.word], words.at(-1)];
    if (!first || !last) {
      // What says nothing has no commas or quotation marks.
      tokens.length = start.token;
      return;
    }
    tokens.push(...marksAfter(node));
    const id = node.text('id');
    if (id !== undefined) extents.push({ id, first, last });
    const all = node.value('capitalized') === 'all';
    if (node.value('capitalized')) capitals.push({ words: all ? words.slice(start.word) : [first], all });
  }

  for (const { kind, node } of events) {
    if (kind === 'open') {
      const separator = node.text('separatedBy');
      if (separator && separator !== 'none') tokens.push({ type: 'point', mark: separator });
      starts.push({ word: words.length, token: tokens.length });
      tokens.push(...marksBefore(node));
    } else if (kind === 'close') {
      close(node);
    } else {
      const word = wordToken(node, style);
      if (!word.text) continue;
      words.push(word);
      tokens.push(word);
    }
  }
  settleNeighbours(words, style);
  for (const { words: chosen, all } of capitals) for (const word of chosen) capitalize(word, all);
  return { tokens, extents };
}
