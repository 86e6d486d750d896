import type { Selection } from '../content/selection';
import type { Triple } from '../rdf/graph';
import type { Term } from '../rdf/terms';
import type { Result } from './result';
import { ResultBuilder } from './result-builder';
import type { Source } from './source';
import type { Writer } from './writer';

/** So many facts go to the models together: enough to fill a GPU's batches, few enough to report progress. */
const FACTS_AT_ONCE = 1500;

export interface RunOptions {
  signal?: AbortSignal;
  /** Called with the number of subjects described so far, and of all. */
  onProgress?: (done: number, total: number) => void;
}

/** Every subject, with every triple accounted for. */
export async function describeAll(
  writer: Writer,
  source: Source,
  { signal, onProgress }: RunOptions = {},
): Promise<Result> {
  const { content } = source;
  const builder = new ResultBuilder(source, source.graph.triples);
  const subjects = new Set(source.subjects());
  for (const root of content.roots()) if (!subjects.has(root)) builder.account(content.select(root));
  let [batch, facts, done] = [[] as Selection[], 0, 0];
  for (const subject of subjects) {
    const selection = content.select(subject);
    batch.push(selection);
    facts += selection.facts.length + 1;
    if (++done < subjects.size && facts < FACTS_AT_ONCE) continue;
    for (const written of await writer.write(source, batch, { signal })) builder.add(written);
    onProgress?.(done, subjects.size);
    [batch, facts] = [[], 0];
  }
  return builder.result;
}

async function describeSelection(
  writer: Writer,
  source: Source,
  selection: Selection,
  signal?: AbortSignal,
): Promise<Result> {
  const builder = new ResultBuilder(source, selection.triples);
  for (const written of await writer.write(source, selection.triples.length > 0 ? [selection] : [], {
    signal,
  }))
    builder.add(written);
  return builder.result;
}

/** One subject. The result lists only its triples. */
export function describeSubject(
  writer: Writer,
  source: Source,
  subject: Term,
  signal?: AbortSignal,
): Promise<Result> {
  return describeSelection(writer, source, source.content.select(subject), signal);
}

/** Some triples as one description. The result lists only them. */
export function describeTogether(
  writer: Writer,
  source: Source,
  triples: readonly Triple[],
  signal?: AbortSignal,
): Promise<Result> {
  return describeSelection(writer, source, source.content.selectTogether(triples), signal);
}
