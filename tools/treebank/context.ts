import type { FunctionalDescription, Process, Style } from '../../src/grammar';
import type { Phrase } from './phrase';
import { isQuotation, type Mark } from './punctuation/marks';
import type { Sentence } from './sentence';

export type Description = FunctionalDescription;

/** Whatever can carry punctuation. */
export type Host = Description | Process;

export interface Extent {
  readonly start: number;
  readonly end: number;
}

/** A `wh` phrase, while the clause that holds its gap is being described. */
export interface Filler {
  used: boolean;
  plural?: boolean;
}

/** What is known while one tree is transformed. None of its word positions enters the description. */
export class Context {
  /** The words that each description came from, inner ones first. */
  readonly extents = new Map<Host, Extent>();
  readonly modifiers = new Set<Host>();
  readonly style: Style;
  filler: Filler | undefined;
  private readonly bracketed: ReadonlySet<string>;

  constructor(
    readonly sentence: Sentence,
    private readonly dispatch: (phrase: Phrase, context: Context) => Description,
  ) {
    this.style = sentence.style;
    const brackets = sentence.enclosures.filter((enclosure) => !isQuotation(enclosure));
    this.bracketed = new Set(brackets.map(({ start, end }) => `${start} ${end}`));
  }

  describe(phrase: Phrase): Description {
    return this.place(this.dispatch(phrase, this), phrase);
  }

  place<T extends Host>(host: T, { start, end }: Extent): T {
    this.extents.delete(host);
    this.extents.set(host, { start, end });
    return host;
  }

  modify(phrases: readonly Phrase[], position?: Description['position']): Description[] {
    return phrases.map((phrase) => {
      const description = this.describe(phrase);
      this.modifiers.add(description);
      if (position) description.position = position;
      return description;
    });
  }

  marksAt(position: number): readonly Mark[] {
    return this.sentence.gaps[position] ?? [];
  }

  hasMark(position: number, ...types: Mark['type'][]): boolean {
    return this.marksAt(position).some((mark) => types.includes(mark.type));
  }

  isSetOff(phrase: Phrase): boolean {
    return this.hasMark(phrase.start, 'separator', 'stop');
  }

  isBracketed({ start, end }: Extent): boolean {
    return this.bracketed.has(`${start} ${end}`);
  }

  /** Whether marks need `part` to remain a constituent of its own inside `whole`. */
  standsAlone(part: Extent, whole: Extent): boolean {
    return (
      (part.start > whole.start && this.hasMark(part.start, 'open')) ||
      (part.end < whole.end && this.hasMark(part.end, 'close', 'link'))
    );
  }
}

/** Leaves out what is undefined or an empty list, so that descriptions stay short. */
export function compact<T extends object>(features: T): T {
  const kept = Object.entries(features).filter(
    ([, value]) => value !== undefined && !(Array.isArray(value) && !value.length),
  );
  return Object.fromEntries(kept) as T;
}

export function asList<T>(value: T | T[] | undefined): T[] {
  return value === undefined ? [] : Array.isArray(value) ? value : [value];
}
