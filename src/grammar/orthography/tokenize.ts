import type { Style } from '../description';
import { inflect } from '../morphology/inflect';
import type { FeatureNode } from '../unifier/feature-node';
import type { Event } from '../unifier/linearize';
import { marksAfter, marksBefore } from './constituent-marks';
import type { Extent, Token, WordToken } from './token';

/** Inflected words, among every mark that their constituents ask for. */
export interface Tokenized {
  tokens: Token[];
  words: WordToken[];
  extents: Extent[];
  /** The words to capitalise: by their first letter, or `all` of them. */
  capitals: { words: WordToken[]; all: boolean }[];
  style: Style;
}

/** A word's inflected form. A sentence is one line, whatever a name holds. */
export function formOf(node: FeatureNode, style: Style): string {
  return inflect(node, style.spelling === 'british')
    .trim()
    .replace(/\s{2,}|[^\S ]/g, (space) => (/[\n\r\u2028\u2029]/.test(space) ? ' ' : space));
}

function wordToken(node: FeatureNode, style: Style): WordToken {
  const form = formOf(node, style);
  return {
    type: 'word',
    node,
    form,
    text: form,
    kind: node.text('kind') ?? '',
    plural: node.value('number') === 'plural',
    clitic: node.value('clitic') === true,
  };
}

export function tokenize(events: readonly Event[], style: Style): Tokenized {
  const tokens: Token[] = [];
  const words: WordToken[] = [];
  const starts: { word: number; token: number }[] = [];
  const extents: Extent[] = [];
  const capitals: Tokenized['capitals'] = [];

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
  return { tokens, words, extents: extents.reverse(), capitals, style };
}
