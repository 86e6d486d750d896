import type { CodeLens } from 'vscode-languageserver';
import { writeEdited } from '../describe/edits';
import { COMMANDS } from '../protocol/requests';
import { editorRangeOf, offsetOf, subjectAt } from './positions';
import type { Snapshot } from './snapshot';

const LONGEST_TITLE = 240;

/** One above each subject's first statement. The editor asks for the text of those in sight only. */
export function codeLenses({ source }: Snapshot, uri: string): CodeLens[] {
  const waiting = new Set(source.subjects());
  return source.graph.statements
    .filter(({ subject }) => waiting.delete(subject))
    .map(({ start }) => ({ range: editorRangeOf(source.graph, { start, end: start }), data: uri }));
}

export async function resolveCodeLens(
  { source, writer, signal }: Snapshot,
  lens: CodeLens,
): Promise<CodeLens> {
  const subject = subjectAt(source, offsetOf(source.graph, lens.range.start));
  const [written] = subject
    ? await writeEdited(writer, source, [source.select(subject)], { signal, openingOnly: true })
    : [];
  const first = written?.passages[0]?.[0];
  const isCode = first?.engine === 'verbatim' && first.facts[0]?.object.kind === 'code';
  const sentence = ((isCode ? undefined : first?.text) ?? written?.selection.title ?? '').replace(
    /\s+/g,
    ' ',
  );
  const shortened = sentence.length > LONGEST_TITLE ? `${sentence.slice(0, LONGEST_TITLE)}…` : sentence;
  // The editor would draw `$(name)` as an icon.
  const title = shortened.replace(/\$\([\w~-]+\)/g, '\\$&');
  return {
    ...lens,
    command: { title, command: COMMANDS.showSubject, arguments: [lens.data, lens.range.start] },
  };
}
