import type { Finding, Prose, Result } from '../../src';
import { asNTriples } from '../webnlg/as-rdf';
import type { RawTriple } from '../webnlg/corpus';

/** Checks a text as a user's would be, against an N-Triples file. */
export function checked(prose: Prose, triples: readonly RawTriple[], text: string): Promise<Result> {
  return prose.open({ text: asNTriples(triples), syntax: 'ntriples' }, { all: true }).check(text);
}

/** The findings on the triple that is written on a line. */
export function findingsOn({ triples, findings }: Result, line: number): Finding[] {
  return findings.filter(
    (finding) => finding.severity !== 'hint' && finding.triples.some((i) => triples[i]?.line === line),
  );
}

/** Counts how often each measure holds, and keeps the cases where it does not. */
export class Tally {
  readonly misses: string[] = [];
  private readonly counts = new Map<string, { held: number; all: number }>();

  add(measure: string, holds: boolean, miss?: () => string): void {
    const { held = 0, all = 0 } = this.counts.get(measure) ?? {};
    this.counts.set(measure, { held: held + Number(holds), all: all + 1 });
    if (!holds && miss) this.misses.push(`${measure}\t${miss()}\n`);
  }

  print(): void {
    for (const [measure, { held, all }] of [...this.counts].sort())
      console.log(`${((100 * held) / all).toFixed(1).padStart(6)}% of ${String(all).padEnd(5)} ${measure}`);
  }
}
