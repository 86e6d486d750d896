import type { Extent, Host } from '../context';

/** Finds the descriptions that begin or end at a word, the outermost first. */
export class Hosts {
  private readonly starts: Host[][] = [];
  private readonly ends: Host[][] = [];

  constructor(private readonly extents: ReadonlyMap<Host, Extent>) {
    for (const [host, { start, end }] of [...extents]
      .reverse()
      .sort(([, a], [, b]) => b.end - b.start - (a.end - a.start))) {
      (this.starts[start] ??= []).push(host);
      (this.ends[end] ??= []).push(host);
    }
  }

  startingAt(position: number | undefined): readonly Host[] {
    return this.starts[position ?? -1] ?? [];
  }

  endingAt(position: number | undefined): readonly Host[] {
    return this.ends[position ?? -1] ?? [];
  }

  extentOf(host: Host): Extent {
    return this.extents.get(host) ?? { start: -1, end: -1 };
  }
}
