import { setTimeout } from 'node:timers/promises';
import { resultOf, writeSelection, writeTogether } from '../describe/describe-source';
import { selectEach } from '../describe/each-subject';
import type { Edited } from '../describe/edits';
import type { Result } from '../describe/result';
import type { Source } from '../describe/source';
import type { Writer } from '../describe/writer';
import type { Triple } from '../rdf/graph';
import type { Term } from '../rdf/terms';

/** A description, both as it was written and numbered for others to read. */
export interface Described {
  edited: Edited | undefined;
  result: Result;
}

/** With more statements, a list of all subjects takes long enough to hold up the text that the author waits for. */
const STATEMENTS_LISTED_AT_ONCE = 1000;
const PAUSE_MS = 1500;

let snapshots = 0;

/** A document at one moment, and what has been written about it so far. Its work is dropped once it is outdated. */
export class Snapshot {
  /** Differs for every snapshot of every server. */
  readonly id = `${process.pid}.${snapshots++}`;
  readonly described = new Map<Term, Result>();
  private readonly pending = new Map<Term, Promise<Described>>();
  private readonly madeAt = performance.now();
  private readonly controller = new AbortController();

  constructor(
    readonly source: Source,
    readonly version: number,
    readonly writer: Writer,
    private readonly onDescribed: () => void,
  ) {}

  get signal(): AbortSignal {
    return this.controller.signal;
  }

  /** Before work on all subjects: in a large file, waits for a pause in the typing, and fails if there is none. */
  async settled(): Promise<Snapshot> {
    if (this.source.graph.statements.length > STATEMENTS_LISTED_AT_ONCE)
      await setTimeout(Math.max(0, this.madeAt + PAUSE_MS - performance.now()), undefined, {
        signal: this.signal,
      });
    return this;
  }

  async describe(subject: Term): Promise<Result> {
    return (await this.write(subject)).result;
  }

  write(subject: Term): Promise<Described> {
    let described = this.pending.get(subject);
    if (!described) {
      this.pending.set(subject, (described = this.writeAnew(subject)));
      described.then(
        ({ result }) => {
          this.described.set(subject, result);
          this.onDescribed();
        },
        () => this.pending.delete(subject),
      );
    }
    return described;
  }

  async writeTogether(triples: readonly Triple[]): Promise<Described> {
    return this.numbered(await writeTogether(this.writer, this.source, triples, this.signal));
  }

  private async writeAnew(subject: Term): Promise<Described> {
    const { writer, source, signal } = this;
    return this.numbered(await writeSelection(writer, source, selectEach(source, subject), signal));
  }

  private numbered(edited: Edited | undefined): Described {
    return { edited, result: resultOf(this.source, edited) };
  }

  outdate(): void {
    this.controller.abort();
  }
}
