import { setImmediate } from 'node:timers/promises';
import type { Selection } from '../content/selection';
import type { Triple } from '../rdf/graph';
import type { Term } from '../rdf/terms';
import { writeEdited, type Edited } from './edits';
import { orphanFindings, strandedFindings } from './orphans';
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

/** Every subject's text, with the author's sentences in it. Other work gets its turn between two batches. */
export async function* writeAll(
  writer: Writer,
  source: Source,
  { signal, onProgress }: RunOptions = {},
  factsAtOnce = FACTS_AT_ONCE,
): AsyncGenerator<Edited> {
  const subjects = source.subjects();
  let [batch, facts, done] = [[] as Selection[], 0, 0];
  for (const subject of subjects) {
    const selection = source.select(subject);
    batch.push(selection);
    facts += selection.facts.length + 1;
    if (++done < subjects.length && facts < factsAtOnce) continue;
    yield* await writeEdited(writer, source, batch, { signal });
    onProgress?.(done, subjects.length);
    [batch, facts] = [[], 0];
    await setImmediate();
    signal?.throwIfAborted();
  }
}

function add(builder: ResultBuilder, source: Source, edited: Edited): void {
  const description = builder.result.descriptions.length;
  builder.add(edited);
  for (const finding of orphanFindings(source, edited.orphans, edited.selection.subject))
    builder.result.findings.push({ ...finding, description });
}

/** Every subject, with every triple accounted for. */
export async function describeAll(writer: Writer, source: Source, options?: RunOptions): Promise<Result> {
  const { content } = source;
  const builder = new ResultBuilder(source, source.graph.triples);
  const subjects = new Set(source.subjects());
  for (const root of content.roots()) if (!subjects.has(root)) builder.account(content.select(root));
  for await (const edited of writeAll(writer, source, options)) add(builder, source, edited);
  builder.result.findings.push(...strandedFindings(source));
  return builder.result;
}

/** The result lists only the description's own triples. */
export function resultOf(source: Source, edited: Edited | undefined): Result {
  const builder = new ResultBuilder(source, edited?.selection.triples ?? []);
  if (edited) add(builder, source, edited);
  return builder.result;
}

export async function writeSelection(
  writer: Writer,
  source: Source,
  selection: Selection,
  signal?: AbortSignal,
): Promise<Edited | undefined> {
  const [edited] = await writeEdited(writer, source, selection.triples.length > 0 ? [selection] : [], {
    signal,
  });
  signal?.throwIfAborted();
  return edited;
}

async function describeSelection(
  writer: Writer,
  source: Source,
  selection: Selection,
  signal?: AbortSignal,
): Promise<Result> {
  return resultOf(source, await writeSelection(writer, source, selection, signal));
}

/** One subject. The result lists only its triples. */
export function describeSubject(
  writer: Writer,
  source: Source,
  subject: Term,
  signal?: AbortSignal,
): Promise<Result> {
  return describeSelection(writer, source, source.select(subject), signal);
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
