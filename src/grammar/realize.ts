import type { FunctionalDescription } from './description';
import { english } from './english';
import { schema } from './english/schema';
import { sentence } from './english/sentence';
import { absorb } from './orthography/absorb';
import { tokenize } from './orthography/tokenize';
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

/** As `realize`, and tells which characters each constituent with an `id` became. */
export function realizeWithSpans(description: FunctionalDescription): Realization {
  linearize ??= linearizer(english, sentence);
  const events = linearize(load(description, schema));
  const style = description.style ?? {};
  const { tokens, extents } = tokenize(events, style);
  const { text, starts } = write(absorb(tokens, style), style);
  const spans = extents.reverse().map(({ id, first, last }) => ({
    id,
    start: starts.get(first) ?? 0,
    end: (starts.get(last) ?? 0) + last.text.length,
  }));
  return { text, spans: spans.sort((a, b) => a.start - b.start || b.end - a.end) };
}

/**
 * Puts a functional description into English.
 * @throws RealizationError with the path of the feature that is at fault.
 */
export function realize(description: FunctionalDescription): string {
  return realizeWithSpans(description).text;
}
