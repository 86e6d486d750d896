import type { Span, WrittenSentence } from '../content/sentence';
import { realizeCached, type Style } from '../grammar';
import type { Part } from './parts';

export interface Mark extends Omit<Span, 'start' | 'end'> {
  /** The span is not the constituent's own, but that of this preposition before it. */
  preposition?: string;
}

/** Remembers which constituents of one sentence stand for which facts, and finds them again in its text. */
export class Marks {
  private readonly all: Mark[][] = [];

  idFor(marks: readonly Mark[]): string | undefined {
    return marks.length > 0 ? String(this.all.push([...marks]) - 1) : undefined;
  }

  on<P extends Part>(part: P, marks: readonly Mark[]): P {
    return { ...part, id: this.idFor([...(this.all[Number(part.id)] ?? []), ...marks]) };
  }

  write(sentence: Part, style: Style): WrittenSentence {
    const { text, spans: placed } = realizeCached({ ...sentence, ending: 'period', style });
    const spans: Span[] = [];
    for (const { id, ...place } of placed) {
      for (const { preposition, ...mark } of this.all[Number(id)] ?? []) {
        const start = preposition ? text.lastIndexOf(`${preposition} `, place.start - 1) : place.start;
        const end = preposition ? start + preposition.length : place.end;
        // "born" and "in" are constituents of their own, and one predicate.
        const before =
          mark.role === 'predicate' &&
          spans.find(
            (span) => span.role === 'predicate' && span.fact === mark.fact && span.end + 1 === start,
          );
        if (before) before.end = end;
        else spans.push({ ...mark, start, end });
      }
    }
    // A quoted sentence brings its own full stop.
    return { text: text.replace(/(?<=[.!?]”)\.$/, ''), spans };
  }
}
