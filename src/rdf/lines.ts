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

/** Converts between offsets and lines. */
export class Lines {
  private readonly starts = [0];

  constructor(private readonly text: string) {
    for (const match of text.matchAll(/\r\n?|\n/g)) this.starts.push(match.index + match[0].length);
  }

  /** Past the last line, the end of the text. */
  startOf(line: number): number {
    return this.starts[line - 1] ?? this.text.length;
  }

  lineAt(offset: number): number {
    let [low, high] = [1, this.starts.length];
    while (low < high) {
      const middle = Math.ceil((low + high) / 2);
      if (this.startOf(middle) <= offset) low = middle;
      else high = middle - 1;
    }
    return low;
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
