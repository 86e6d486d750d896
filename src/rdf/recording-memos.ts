import type { Aspect, Graph, Watcher } from './graph';
import { Memos, type Memo } from './memos';
import type { Term } from './terms';

/** The keys of the terms that a computation looked up, and the same for each memo that it used. */
type Reads = (string | Reads)[];

/**
 * Records which terms of a graph are looked up, also where the answer comes from a memo. A pass over all terms, such
 * as the one that builds an index of names, does not count. It is the graph's watcher until `finish` is called.
 */
export class RecordingMemos extends Memos implements Watcher {
  private readonly outermost: Reads = [];
  private current = this.outermost;
  private readonly earlierWatcher: Watcher | undefined;

  constructor(graph: Graph) {
    super(graph);
    this.earlierWatcher = graph.watcher;
    graph.watcher = this;
  }

  asked(aspect: Aspect, key: string): void {
    if (aspect === 'about' || aspect === 'pointingAt') this.note(key);
  }

  changed(): void {
    throw new Error('The graph was edited while its reads were being recorded.');
  }

  override of<K, V>(compute: (key: K) => V, meanwhile?: (key: K) => V): Memo<K, V> {
    const readsByKey = new Map<K, Reads>();
    const memo = super.of((key: K) => {
      const reads: Reads = [];
      readsByKey.set(key, reads);
      return this.recordInto(reads, () => compute(key));
    }, meanwhile);
    return {
      has: (key) => memo.has(key),
      get: (key) => {
        const value = memo.get(key);
        this.note(readsByKey.get(key) ?? []);
        return value;
      },
    };
  }

  override survey<V>(
    valueOf: (term: Term) => V | undefined,
    note: (term: Term, value: V | undefined, before: V | undefined) => void,
  ): void {
    this.recordInto([], () => super.survey(valueOf, note));
  }

  /** Forgets what was looked up so far, unless a memo that rests on it is used again. */
  restart(): void {
    this.outermost.length = 0;
  }

  /** Stops recording, and gives the keys that were looked up, whether or not the graph has them. */
  finish(): Set<string> {
    this.graph.watcher = this.earlierWatcher;
    const [keys, lists] = [new Set<string>(), new Set([this.outermost])];
    for (const list of lists)
      for (const read of list) {
        if (typeof read === 'string') keys.add(read);
        else lists.add(read);
      }
    return keys;
  }

  private note(read: string | Reads): void {
    if (this.current.at(-1) !== read) this.current.push(read);
  }

  private recordInto<T>(reads: Reads, compute: () => T): T {
    const outer = this.current;
    this.current = reads;
    try {
      return compute();
    } finally {
      this.current = outer;
    }
  }
}
