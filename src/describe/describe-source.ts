import type { Selection } from '../content/selection';
import type { Triple } from '../rdf/graph';
import type { Term } from '../rdf/terms';
import { writeParts, type RunOptions } from './batches';
import { Document, type OutlineChoices } from './document';
import { selectEach, writeEach } from './each-subject';
import type { Edited } from './edits';
import { findingAt, orphanFindings, strandedFindings } from './orphans';
import type { Finding, Result } from './result';
import { ResultBuilder } from './result-builder';
import type { Source } from './source';
import type { Writer } from './writer';

/** Every subject's own article, in source order. */
export function writeAll(
  writer: Writer,
  source: Source,
  run: RunOptions = {},
  factsAtOnce?: number,
): AsyncGenerator<Edited> {
  const parts = source.subjects().map((subject) => ({ subject }));
  return writeParts(
    writer,
    source,
    { parts, select: (subject) => selectEach(source, subject) },
    run,
    factsAtOnce,
  );
}

/** A document's articles and tables. */
export function writeDocument(
  writer: Writer,
  source: Source,
  document: Document,
  run: RunOptions = {},
): AsyncGenerator<Edited> {
  const { parts, outliningShare: share } = document;
  const onProgress = (done: number, total: number): void =>
    run.onProgress?.(Math.floor(share * total + (1 - share) * done), total);
  return writeParts(
    writer,
    source,
    { parts, select: (subject) => document.select(subject) },
    { ...run, onProgress },
  );
}

function add(builder: ResultBuilder, source: Source, edited: Edited): void {
  const description = builder.nextDescription;
  builder.add(edited);
  const { subject } = edited.selection;
  const findings = orphanFindings(source, edited.orphans, subject);
  if (edited.failure) findings.push(findingAt(source, subject, edited.failure, 'not-described'));
  builder.addFindings(findings.map((finding) => ({ ...finding, description })));
}

export type DocumentOptions = RunOptions & OutlineChoices;

/** A builder for a document. With `types`, it lists only the triples of the subjects that are described. */
export function builderFor(
  source: Source,
  { subjects }: Document,
  { types = [] }: DocumentOptions,
): ResultBuilder {
  const own = (): Triple[] => subjects.flatMap((subject) => selectEach(source, subject).triples);
  return new ResultBuilder(source, types.length > 0 ? [...new Set(own())] : source.graph.triples);
}

/** Adds a document's descriptions to a builder, and pauses after each. In the end, every triple is accounted for. */
export async function* buildAll(
  builder: ResultBuilder,
  writer: Writer,
  source: Source,
  document: Document,
  options?: RunOptions,
): AsyncGenerator<void> {
  const { content } = source;
  for await (const edited of writeDocument(writer, source, document, options))
    yield add(builder, source, edited);
  for (const root of content.roots())
    if (!source.isDescribed(root)) builder.account(selectEach(source, root));
  builder.addFindings(strandedFindings(source));
}

export async function describeAll(
  writer: Writer,
  source: Source,
  options: DocumentOptions = {},
): Promise<Result> {
  const document = await Document.outlined(source, options);
  const builder = builderFor(source, document, options);
  const steps = buildAll(builder, writer, source, document, options);
  while (!(await steps.next()).done);
  const { overview, prefixes } = document;
  return { ...builder.result, ...(prefixes && { prefixes }), ...(overview && { overview }) };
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
  const isEmpty = selection.triples.length === 0 || source.isWithheld;
  const [edited] = await writeEach(writer, source, isEmpty ? [] : [selection], signal);
  signal?.throwIfAborted();
  return edited;
}

/** One subject. The result lists only its triples. */
export async function describeSubject(
  writer: Writer,
  source: Source,
  subject: Term,
  signal?: AbortSignal,
): Promise<Result> {
  return resultOf(source, await writeSelection(writer, source, selectEach(source, subject), signal));
}

/** Some triples as one text. A subject that is there whole keeps its author's plan and sentences, and comes first. */
export async function writeTogether(
  writer: Writer,
  source: Source,
  triples: readonly Triple[],
  signal?: AbortSignal,
): Promise<Edited | undefined> {
  if (triples.length === 0 || source.isWithheld) return undefined;
  const { ownership } = source.content;
  const chosen = new Set(triples);
  const authored = [...new Set(triples.map(({ subject }) => ownership.rootOf(subject)))]
    .filter((root) => {
      const { plan = [], edits = [] } = source.entries.entryOf(root) ?? {};
      return (
        plan.length + edits.length > 0 && ownership.triplesOf(root).every((triple) => chosen.has(triple))
      );
    })
    .map((root) => source.selectWith(root, ownership.triplesOf(root)));
  for (const triple of authored.flatMap((selection) => selection.triples)) chosen.delete(triple);
  const rest = chosen.size > 0 ? [selectEach(source, [...chosen])] : [];
  const parts = await writeEach(writer, source, [...authored, ...rest], signal);
  signal?.throwIfAborted();
  const [first] = parts as [Edited];
  const selections = parts.map(({ selection }) => selection);
  return {
    selection: {
      subject: null,
      title: first.selection.title,
      triples: [...new Set(selections.flatMap((selection) => selection.triples))],
      facts: selections.flatMap(({ facts }) => facts),
      details: selections.flatMap(({ details = [] }) => details),
      statuses: new Map(selections.flatMap(({ statuses }) => [...statuses])),
    },
    plannedBy: first.plannedBy,
    passages: parts.flatMap(({ passages }) => passages),
    hidden: parts.flatMap(({ hidden }) => hidden),
    stale: new Map(parts.flatMap(({ stale }) => [...stale])),
    orphans: parts.flatMap(({ orphans }) => orphans),
    failure: parts.find(({ failure }) => failure)?.failure,
  };
}

/** Some triples as one description. The result lists only them. */
export async function describeTogether(
  writer: Writer,
  source: Source,
  triples: readonly Triple[],
  signal?: AbortSignal,
): Promise<Result> {
  return resultOf(source, await writeTogether(writer, source, triples, signal));
}
