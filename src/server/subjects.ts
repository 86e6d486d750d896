import type { RunOptions } from '../describe/batches';
import { resultOf, writeAll } from '../describe/describe-source';
import type { Severity } from '../describe/result';
import type { Source } from '../describe/source';
import type { Answers, SubjectRow } from '../protocol/questions';
import type { Term } from '../rdf/terms';
import { staleInsertions } from './inserted-descriptions';
import { subjectAt, subjectSpan } from './positions';
import type { Snapshot } from './snapshot';

const WORST_FIRST: Severity[] = ['error', 'warning', 'hint'];

/** Few, since the author goes on working meanwhile and waits for each batch. */
const FACTS_AT_ONCE = 200;

export function subjectRows(source: Source): SubjectRow[] {
  const { graph } = source;
  return source.subjects().map((subject) => {
    const span = subjectSpan(graph, subject);
    const { line, column } = graph.lines.rangeOf(span);
    const name = subject.termType === 'NamedNode' ? graph.text.slice(span.start, span.end) : '';
    return { title: source.titleOf(subject), name, line, column };
  });
}

const surveys = new WeakMap<Snapshot, Answers['findings']>();

/** Describes every subject, and keeps only the count of its findings. */
export async function subjectsWithFindings(
  snapshot: Snapshot,
  run: RunOptions,
): Promise<Answers['findings']> {
  const known = surveys.get(snapshot);
  if (known) return known;
  const { source, writer } = snapshot;
  const insertionsOf = staleInsertions(source);
  const found = new Map<Term | null | undefined, Severity[]>();
  for await (const edited of writeAll(writer, source, run, FACTS_AT_ONCE)) {
    const { subject } = edited.selection;
    const result = resultOf(source, edited, []);
    const own = [...result.findings, ...(subject ? insertionsOf(subject, result) : [])];
    found.set(
      subject,
      own.map(({ severity }) => severity),
    );
  }
  for (const { start } of source.graph.errors) found.get(subjectAt(source, start))?.push('error');
  const survey = source.subjects().flatMap((term, subject) => {
    const severities = found.get(term) ?? [];
    const worst = WORST_FIRST.find((severity) => severities.includes(severity));
    return worst ? [{ subject, count: severities.length, worst }] : [];
  });
  surveys.set(snapshot, survey);
  return survey;
}
