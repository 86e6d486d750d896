import type { FunctionalDescription } from './description';
import { english } from './english';
import { schema } from './english/schema';
import { sentence } from './english/sentence';
import { absorb } from './orthography/absorb';
import { capitalize } from './orthography/capitalize';
import { settleNeighbours } from './orthography/neighbours';
import { tokenize, type Tokenized } from './orthography/tokenize';
import { write } from './orthography/write';
import { linearizer } from './unifier/linearize';
import { load } from './unifier/load';

/** The characters that a constituent with an `id` became, in UTF-16 units, without the marks around it. */
export interface ConstituentSpan {
  id: string;
  start: number;
  end: number;
}

export interface Realization {
  text: string;
  /** By start, the outer one first. A constituent that became no words has none. */
  spans: ConstituentSpan[];
}

let linearize: ReturnType<typeof linearizer> | undefined;

/** The first half of realisation: syntax and inflection. */
export function tokensFor(description: FunctionalDescription): Tokenized {
  linearize ??= linearizer(english, sentence);
  return tokenize(linearize(load(description, schema)), description.style ?? {});
}

/** The second half: articles, capitals, punctuation and spaces. It may be repeated after a word's `form` has changed. */
export function spellOut({ tokens, words, extents, capitals, style }: Tokenized): Realization {
  for (const word of words) word.text = word.form;
  settleNeighbours(words, style);
  for (const { words: chosen, all } of capitals) for (const word of chosen) capitalize(word, all);
  const { text, starts } = write(absorb(tokens, style), style);
  const spans = extents.map(({ id, first, last }) => ({
    id,
    start: starts.get(first) ?? 0,
    end: (starts.get(last) ?? 0) + last.text.length,
  }));
  return { text, spans: spans.sort((a, b) => a.start - b.start || b.end - a.end) };
}

/** As `realize`, and tells which characters each constituent with an `id` became. */
export function realizeWithSpans(description: FunctionalDescription): Realization {
  return spellOut(tokensFor(description));
}

/**
 * Puts a functional description into English.
 * @throws RealizationError with the path of the feature that is at fault.
 */
export function realize(description: FunctionalDescription): string {
  return realizeWithSpans(description).text;
}
