import { setImmediate } from 'node:timers/promises';
import type { Selection } from '../content/selection';
import type { Triple } from '../rdf/graph';
import type { Term } from '../rdf/terms';
import { writeEdited, type Edited } from './edits';
import { orphanFindings, strandedFindings } from './orphans';
import type { Finding, Result } from './result';
import { ResultBuilder } from './result-builder';
import type { Source } from './source';
import type { Writer } from './writer';

/** So many facts go to the models together: enough to fill a GPU's batches, few enough to report progress. */
const FACTS_AT_ONCE = 1500;
/** The first batch is small, so that the first text comes soon, and each is four times the one before. */
const FIRST_FACTS = 100;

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
  let size = Math.min(FIRST_FACTS, factsAtOnce);
  for (const subject of subjects) {
    signal?.throwIfAborted();
    const selection = source.select(subject);
    batch.push(selection);
    facts += selection.facts.length + 1;
    if (++done < subjects.length && facts < size) continue;
    for (const edited of await writeEdited(writer, source, batch, { signal })) {
      signal?.throwIfAborted();
      yield edited;
    }
    onProgress?.(done, subjects.length);
    [batch, facts, size] = [[], 0, Math.min(4 * size, factsAtOnce)];
    await setImmediate();
    signal?.throwIfAborted();
  }
}

function add(builder: ResultBuilder, source: Source, edited: Edited): void {
  const description = builder.nextDescription;
  builder.add(edited);
  const orphans = orphanFindings(source, edited.orphans, edited.selection.subject);
  builder.addFindings(orphans.map((finding) => ({ ...finding, description })));
}

/** Adds every subject to a builder, and pauses after each. In the end, every triple is accounted for. */
export async function* buildAll(
  builder: ResultBuilder,
  writer: Writer,
  source: Source,
  options?: RunOptions,
): AsyncGenerator<void> {
  const { content } = source;
  for await (const edited of writeAll(writer, source, options)) yield add(builder, source, edited);
  for (const root of content.roots()) if (!content.subjects.has(root)) builder.account(content.select(root));
  builder.addFindings(strandedFindings(source));
}

export async function describeAll(writer: Writer, source: Source, options?: RunOptions): Promise<Result> {
  const builder = new ResultBuilder(source, source.graph.triples);
  const steps = buildAll(builder, writer, source, options);
  while (!(await steps.next()).done);
  return builder.result;
}

/** The result lists only the description's own triples. Its findings follow those given, by default the file's own. */
export function resultOf(source: Source, edited: Edited | undefined, findings?: Finding[]): Result {
  const builder = new ResultBuilder(source, edited?.selection.triples ?? [], findings);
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
