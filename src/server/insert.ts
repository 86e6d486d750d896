import { setImmediate } from 'node:timers/promises';
import { CodeActionKind, type CodeAction, type Position } from 'vscode-languageserver';
import type { RunOptions } from '../describe/describe-source';
import type { Source } from '../describe/source';
import { COMMANDS } from '../protocol/requests';
import type { Triple } from '../rdf/graph';
import type { Term } from '../rdf/terms';
import { hashOf } from '../store/stored-file';
import { isDescriptionProperty, literalText } from './description-literal';
import { LiteralEdits } from './literal-edits';
import type { OpenDocument } from './open-document';
import { editorRangeOf, offsetOf, subjectAt } from './positions';
import type { Workspace } from './workspace';

function descriptionsOf(source: Source, subject: Term): { inserted: Triple[]; authored: Triple[] } {
  const all = source.graph.about(subject).filter(({ predicate }) => isDescriptionProperty(predicate));
  return {
    inserted: all.filter((triple) => source.isInserted(triple)),
    authored: all.filter((triple) => !source.isInserted(triple)),
  };
}

export function codeActions(document: OpenDocument, position: Position, workspace: Workspace): CodeAction[] {
  const { source } = document.snapshot;
  const offset = offsetOf(source.graph, position);
  const subject = subjectAt(source, offset);
  if (
    !subject ||
    offset > (source.graph.statementAt(offset)?.end ?? -1) ||
    !LiteralEdits.homeOf(source.graph, subject)
  )
    return [];
  const action = (title: string, ...at: Position[]): CodeAction => ({
    title,
    kind: CodeActionKind.RefactorRewrite,
    command: { title, command: COMMANDS.insert, arguments: [document.uri, ...at] },
  });
  const name = source.content.titleOf(subject);
  const refresh = descriptionsOf(source, subject).inserted.length > 0;
  return [
    action(
      refresh
        ? `Refresh the description of ${name}`
        : `Insert the description of ${name} as ${workspace.settings.insertAs}`,
      position,
    ),
    action('Insert or refresh the descriptions of all subjects'),
  ];
}

/** Remembers texts as inserted, so that they are neither described in turn nor taken for the author's. */
export function noteInserted(document: OpenDocument, hashes: readonly string[], workspace: Workspace): void {
  document.store.update((stored) => ({
    ...stored,
    inserted: [...new Set([...stored.inserted, ...hashes])].sort(),
  }));
  workspace.storedChanged(document);
}

/** As one edit, and so one undo step. Without a position, for every subject that has no description by the author. */
export async function insertDescriptions(
  document: OpenDocument,
  position: Position | undefined,
  workspace: Workspace,
  { signal, onProgress }: RunOptions = {},
): Promise<void> {
  const { snapshot, uri } = document;
  const { source, version } = snapshot;
  const { connection, settings } = workspace;
  const edits = new LiteralEdits(source.graph, settings.insertAs);
  const hashes: string[] = [];
  let [kept, doubtful] = [0, 0];
  const subjects = position
    ? [subjectAt(source, offsetOf(source.graph, position)) ?? []].flat()
    : source.subjects();
  for (const [done, subject] of subjects.entries()) {
    onProgress?.(done, subjects.length);
    // Lets a cancellation arrive.
    await setImmediate();
    if (signal?.aborted) return;
    snapshot.signal.throwIfAborted();
    const { inserted, authored } = descriptionsOf(source, subject);
    const home = LiteralEdits.homeOf(source.graph, subject);
    if (!position && inserted.length === 0 && authored.length > 0 && ++kept) continue;
    const result = await snapshot.describe(subject);
    const text = literalText(result);
    const outdated = inserted.filter(({ object }) => object.value !== text);
    if (!text || !home || (inserted.length > 0 && outdated.length === 0)) continue;
    for (const triple of outdated) edits.replace(triple, text);
    if (inserted.length === 0) edits.add(home, text);
    hashes.push(hashOf(text));
    if (result.findings.some(({ severity, description }) => severity !== 'hint' && description !== undefined))
      doubtful++;
  }

  snapshot.signal.throwIfAborted();
  const notes = hashes.length === 0 ? ['There is nothing to insert or refresh.'] : [];
  if (hashes.length > 0) {
    const textEdits = edits
      .all()
      .map((edit) => ({ range: editorRangeOf(source.graph, edit), newText: edit.text }));
    noteInserted(document, hashes, workspace);
    const { applied } = await connection.workspace.applyEdit({
      documentChanges: [{ textDocument: { uri, version }, edits: textEdits }],
    });
    if (!applied) throw new Error('The file changed before the descriptions could be inserted. Try again.');
  }
  if (kept > 0) notes.push(`${kept} left alone, because you wrote or changed their descriptions.`);
  if (doubtful > 0)
    notes.push(
      `${doubtful} of the inserted descriptions ${doubtful === 1 ? 'has' : 'have'} warnings: see Problems.`,
    );
  if (notes.length > 0) connection.window.showInformationMessage(notes.join(' '));
}
