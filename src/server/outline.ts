import { SymbolKind, type DocumentSymbol } from 'vscode-languageserver';
import type { Source } from '../describe/source';
import type { Span } from '../rdf/lines';
import type { Term } from '../rdf/terms';
import { editorRangeOf, subjectSpan } from './positions';

/** Each subject by its name, spanning its first run of statements. */
export function outline(source: Source): DocumentSymbol[] {
  const { graph, whole } = source;
  const runs = new Map<Term, Span>();
  let last: { root: Term; run: Span } | undefined;
  for (const { subject, start, end } of graph.statements) {
    const root = whole.ownership.rootOf(subject);
    if (last?.root !== root) last = { root, run: { start, end } };
    last.run.end = end;
    if (subject === root && !runs.has(root)) runs.set(root, last.run);
  }
  return source.subjects().map((subject) => {
    const name = subjectSpan(graph, subject);
    const { start, end } = runs.get(subject) ?? name;
    return {
      name: source.titleOf(subject).trim() || subject.key,
      detail: subject.termType === 'NamedNode' ? graph.text.slice(name.start, name.end) : '',
      kind: SymbolKind.Object,
      range: editorRangeOf(graph, { start: Math.min(start, name.start), end: Math.max(end, name.end) }),
      selectionRange: editorRangeOf(graph, name),
    };
  });
}
