import { firstWhere, replaceOffsets } from './sorted';

/** Offsets in UTF-16 units; `end` is the first one outside. */
export interface Span {
  start: number;
  end: number;
}

/** Lines and columns start at 1. */
export interface Range {
  line: number;
  column: number;
  endLine: number;
  endColumn: number;
}

/** The starts of the lines that follow the line breaks in a stretch of text. */
function startsIn(text: string, start: number, end: number): number[] {
  const starts: number[] = [];
  const stretch = text.slice(start, end + 1);
  for (const lineBreak = /\n|\r(?!\n)/g; lineBreak.test(stretch) && start + lineBreak.lastIndex <= end;)
    starts.push(start + lineBreak.lastIndex);
  return starts;
}

/** Converts between offsets and lines. */
export class Lines {
  private readonly starts: number[];

  constructor(private text: string) {
    this.starts = [0].concat(startsIn(text, 0, text.length));
  }

  /** Goes over to a text that differs in one span of the old one. */
  edit(text: string, { start, end }: Span): void {
    const shift = text.length - this.text.length;
    // The edit may join or part the two halves of a CRLF.
    const from = Math.max(0, start - 1);
    replaceOffsets(
      this.starts,
      this.lineAt(from),
      this.lineAt(end),
      startsIn(text, from, end + shift),
      shift,
    );
    this.text = text;
  }

  /** Past the last line, the end of the text. */
  startOf(line: number): number {
    return this.starts[line - 1] ?? this.text.length;
  }

  lineAt(offset: number): number {
    return Math.max(
      1,
      firstWhere(this.starts, (start) => start > offset),
    );
  }

  rangeOf({ start, end }: Span): Range {
    const [line, endLine] = [this.lineAt(start), this.lineAt(end)];
    return {
      line,
      column: start - this.startOf(line) + 1,
      endLine,
      endColumn: end - this.startOf(endLine) + 1,
    };
  }
}
