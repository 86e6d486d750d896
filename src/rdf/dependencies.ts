/** A value that others may be computed from. */
export class Cell<K = unknown, V = unknown> {
  isLive = true;
  /** Whether it was computed from other cells. If not, nothing can outdate it. */
  hasRead = false;
  /** Some of them may be outdated already. Most cells have one, which needs no list. */
  readers: Cell | Cell[] | undefined;
  /** The number of readers at which the outdated ones are next cleared out. */
  crowd = 16;

  constructor(
    readonly owner: { outdated(cell: Cell<K, V>): void },
    readonly key: K,
    public value: V | undefined,
  ) {}
}

/** Notes which cells each cell was computed from, so that a change outdates just what rests on it. */
export class Dependencies {
  /** The cell that is being computed. */
  current: Cell | undefined;

  compute<K, V>(cell: Cell<K, V>, compute: (key: K) => V): V {
    const outer = this.current;
    this.current = cell;
    try {
      return (cell.value = compute(cell.key));
    } finally {
      this.current = outer;
    }
  }

  read(cell: Cell): void {
    const { current } = this;
    const { readers } = cell;
    if (!current || readers === current) return;
    current.hasRead = true;
    if (!Array.isArray(readers)) cell.readers = readers?.isLive ? [readers, current] : current;
    else if (readers.at(-1) !== current && readers.push(current) >= cell.crowd) {
      cell.readers = [...new Set(readers)].filter(({ isLive }) => isLive);
      cell.crowd = 2 * cell.readers.length + 16;
    }
  }

  outdate(first: Cell | undefined): void {
    for (let stack = first ? [first] : [], cell; (cell = stack.pop());) {
      if (!cell.isLive) continue;
      cell.isLive = false;
      cell.owner.outdated(cell);
      for (const reader of [cell.readers ?? []].flat()) stack.push(reader);
      cell.readers = cell.value = undefined;
    }
  }
}
