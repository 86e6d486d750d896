import { describeSubject } from '../describe/describe-source';
import type { Result } from '../describe/result';
import type { Source } from '../describe/source';
import type { Writer } from '../describe/writer';
import type { Term } from '../rdf/terms';

let snapshots = 0;

/** A document at one moment, and what has been written about it so far. Its work is dropped once it is outdated. */
export class Snapshot {
  /** Differs for every snapshot of every server. */
  readonly id = `${process.pid}.${snapshots++}`;
  readonly described = new Map<Term, Result>();
  private readonly pending = new Map<Term, Promise<Result>>();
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

  describe(subject: Term): Promise<Result> {
    let result = this.pending.get(subject);
    if (!result) {
      this.pending.set(subject, (result = describeSubject(this.writer, this.source, subject, this.signal)));
      result.then(
        (done) => {
          this.described.set(subject, done);
          this.onDescribed();
        },
        () => this.pending.delete(subject),
      );
    }
    return result;
  }

  outdate(): void {
    this.controller.abort();
  }
}
