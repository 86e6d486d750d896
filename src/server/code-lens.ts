import type { CodeLens } from 'vscode-languageserver';
import { writeEdited } from '../describe/edits';
import type { JudgedSentence } from '../write/judge';
import { contentOf, quotationBlock } from '../describe/quotations';
import { linesIn, textOf } from '../markup/flow';
import { underLabel } from '../markup/notes';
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

/** A sentence, or a quotation's words without their markup. Code makes no title. */
function lineOf(sentence: JudgedSentence | undefined): string | undefined {
  const [fact] = sentence?.facts ?? [];
  if (!fact || sentence?.engine !== 'verbatim') return sentence?.text;
  if (fact.object.kind === 'code') return undefined;
  const content = underLabel(fact.label ?? '', [contentOf(quotationBlock(fact), [sentence])]);
  return linesIn(content).map(textOf).join(' ');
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
  const sentence = (lineOf(first) ?? written?.selection.title ?? '').replace(/\s+/g, ' ');
  const shortened = sentence.length > LONGEST_TITLE ? `${sentence.slice(0, LONGEST_TITLE)}…` : sentence;
  // The editor would draw `$(name)` as an icon.
  const title = shortened.replace(/\$\([\w~-]+\)/g, '\\$&');
  return {
    ...lens,
    command: { title, command: COMMANDS.showSubject, arguments: [lens.data, lens.range.start] },
  };
}
