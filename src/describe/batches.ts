// Writes a long run of parts in batches, so that the models get many shapes at once and other work gets its turn.
import { setImmediate } from 'node:timers/promises';
import type { Selection } from '../content/selection';
import type { Term } from '../rdf/terms';
import type { Part } from './document';
import { writeEach } from './each-subject';
import type { Edited } from './edits';
import type { Source } from './source';
import type { Writer } from './writer';

/** So many facts go to the models together: enough to fill a GPU's batches, few enough to report progress. */
const FACTS_AT_ONCE = 1500;
/** The first batch is small, so that the first text comes soon, and each is four times the one before. */
const FIRST_FACTS = 100;
/** While a batch waits for the models, later ones are begun, up to so many in all. */
const BATCHES_AT_ONCE = 8;

export interface RunOptions {
  signal?: AbortSignal;
  /** Called with the number of subjects described so far, and of all. In a large document, a subject is half done once it is outlined. */
  onProgress?: (done: number, total: number) => void;
}

interface Parts {
  parts: readonly Part[];
  select: (subject: Term) => Selection;
}

/** Some parts, and a selection for each that is an article. */
interface Batch {
  parts: Part[];
  selections: Selection[];
}

function subjectCountOf(parts: readonly Part[]): number {
  return parts.reduce((sum, part) => sum + ('text' in part ? (part.text.table?.rows.length ?? 0) : 1), 0);
}

function* batchesOf({ parts, select }: Parts, factsAtOnce: number): Generator<Batch, undefined> {
  let batch: Batch = { parts: [], selections: [] };
  let [facts, size] = [0, Math.min(FIRST_FACTS, factsAtOnce)];
  for (const part of parts) {
    const selection = 'subject' in part ? select(part.subject) : undefined;
    batch.parts.push(part);
    if (selection) batch.selections.push(selection);
    if ((facts += (selection?.facts.length ?? 0) + 1) < size) continue;
    yield batch;
    [batch, facts, size] = [{ parts: [], selections: [] }, 0, Math.min(4 * size, factsAtOnce)];
  }
  if (batch.parts.length > 0) yield batch;
}

/** The parts' texts, in order, with the author's sentences in them. */
export async function* writeParts(
  writer: Writer,
  source: Source,
  all: Parts,
  { signal, onProgress }: RunOptions,
  factsAtOnce = FACTS_AT_ONCE,
): AsyncGenerator<Edited> {
  const [batches, total] = [batchesOf(all, factsAtOnce), subjectCountOf(all.parts)];
  const begun: { parts: Part[]; written: Promise<Edited[]>; isReady: boolean }[] = [];
  // Ends the later batches where the caller stops early, or an earlier batch fails.
  const leaving = new AbortController();
  signal?.addEventListener('abort', () => leaving.abort(signal.reason), { signal: leaving.signal });
  const begin = ({ parts, selections }: Batch): void => {
    const batch = { parts, written: writeEach(writer, source, selections, leaving.signal), isReady: false };
    void Promise.allSettled([batch.written]).then(() => (batch.isReady = true));
    begun.push(batch);
  };
  try {
    for (let done = 0; ;) {
      signal?.throwIfAborted();
      const next = !begun[0]?.isReady && begun.length < BATCHES_AT_ONCE && batches.next().value;
      if (next) {
        begin(next);
        await setImmediate();
        continue;
      }
      const oldest = begun.shift();
      if (!oldest) return;
      const written = (await oldest.written).reverse();
      for (const part of oldest.parts) {
        signal?.throwIfAborted();
        yield { ...('text' in part ? part.text : (written.pop() as Edited)), group: part.group };
      }
      onProgress?.((done += subjectCountOf(oldest.parts)), total);
    }
  } finally {
    leaving.abort();
  }
}
