import type { Sentence } from '../describe/result';
import type { Span } from '../rdf/lines';

/** Where a sentence that ends in a long run of values is cut into a lead-in and its items. */
export function listPartsOf({ text, spans }: Sentence): { leadIn: Span; items: Span[] } {
  // A value's span leaves out the quotation marks around it.
  const starts = spans.flatMap(({ triple, start }) =>
    triple === undefined ? [] : text[start - 1] === '“' ? start - 1 : start,
  );
  const endBefore = (offset: number): number =>
    offset -
    (/[,;]?( and)? $/.exec(text.slice(Math.max(0, offset - ', and '.length), offset))?.[0].length ?? 0);
  const last = spans.reduce((most, { end }) => Math.max(most, end), text.replace(/\.$/, '').length);
  return {
    leadIn: { start: 0, end: endBefore(starts[0] ?? 0) },
    items: starts.map((start, i) => ({
      start,
      end: i + 1 < starts.length ? endBefore(starts[i + 1] ?? 0) : last,
    })),
  };
}
