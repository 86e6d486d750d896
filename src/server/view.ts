import { describeTogether } from '../describe/describe-source';
import type { Range, Result } from '../describe/result';
import { ResultBuilder } from '../describe/result-builder';
import type { PlanParams, ViewAnswer, ViewParams } from '../protocol/requests';
import type { View } from '../protocol/view';
import { spanOf, type Triple } from '../rdf/graph';
import type { Term } from '../rdf/terms';
import type { OpenDocument } from './open-document';
import { offsetOf, subjectAt, subjectSpan, triplesIn } from './positions';
import type { Snapshot } from './snapshot';

function viewOf(
  uri: string,
  { source: { graph }, version }: Snapshot,
  result: Result,
  triples: readonly Triple[],
): View {
  const places = triples
    .toSorted((a, b) => a.index - b.index)
    .map(({ places: [place] }) => ({
      predicate: graph.lines.rangeOf(spanOf(place, 'predicate')),
      object: graph.lines.rangeOf(spanOf(place, 'object')),
    }));
  return { uri, version, result, places };
}

async function subjectView(document: OpenDocument, subject: Term): Promise<View> {
  const { snapshot, plans } = document;
  const { source } = snapshot;
  const result = await snapshot.describe(subject);
  const roots = source.subjects().includes(subject) ? source.subjects() : source.content.roots();
  const at = roots.indexOf(subject);
  const rangeOf = (term: Term | undefined): Range | undefined =>
    term && source.graph.lines.rangeOf(subjectSpan(source.graph, term));
  return {
    ...viewOf(document.uri, snapshot, result, source.content.ownership.triplesOf(subject)),
    subject: {
      key: subject.key,
      number: at + 1,
      of: roots.length,
      previous: rangeOf(roots[at - 1]),
      next: rangeOf(roots[at + 1]),
      canUndo: plans.can('undo', source, subject),
      canRedo: plans.can('redo', source, subject),
    },
  };
}

export async function view(document: OpenDocument, { uri, at, known }: ViewParams): Promise<ViewAnswer> {
  const { snapshot } = document;
  const { source, writer, signal } = snapshot;
  const subject = Array.isArray(at) ? undefined : subjectAt(source, offsetOf(source.graph, at));
  const triples = Array.isArray(at) ? triplesIn(source.graph, at) : [];
  const key = `${snapshot.id} ${subject?.key ?? triples.map(({ index }) => index).join()}`;
  if (key === known) return { key };
  if (subject) return { key, view: await subjectView(document, subject) };
  const result =
    triples.length > 0
      ? await describeTogether(writer, source, triples, signal)
      : new ResultBuilder(source, []).result;
  return { key, view: viewOf(uri, snapshot, result, triples) };
}

export function changePlan(document: OpenDocument, { version, subject, change }: PlanParams): void {
  const { snapshot } = document;
  const term = snapshot.source.graph.term(subject);
  if (snapshot.version !== version || !term)
    throw new Error('The file changed before the plan could be saved. Make the change again.');
  document.plans.apply(change, snapshot.source, term);
}
