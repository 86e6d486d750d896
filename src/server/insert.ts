import { setImmediate } from 'node:timers/promises';
import { CodeActionKind, type CodeAction, type Diagnostic, type Position } from 'vscode-languageserver';
import type { RunOptions } from '../describe/batches';
import type { Source } from '../describe/source';
import { COMMANDS } from '../protocol/requests';
import { isTurtleFamily, SYNTAXES } from '../rdf/syntaxes';
import type { Term } from '../rdf/terms';
import { hashOf } from '../store/hashing';
import { touchedByErrors } from './broken-statements';
import { literalText } from './description-literal';
import { descriptionsOf, subjectsWithInserted } from './inserted-descriptions';
import { LiteralEdits } from './literal-edits';
import type { OpenDocument } from './open-document';
import { editorRangeOf, offsetOf, subjectAt, termAt } from './positions';
import { refuseIfWithheld } from './withheld';
import type { Workspace } from './workspace';

/** The quick fix for each inserted description that is reported as stale. */
export function insertionFixes(document: OpenDocument, diagnostics: readonly Diagnostic[]): CodeAction[] {
  const { source } = document.snapshot;
  return diagnostics.flatMap((diagnostic): CodeAction[] => {
    const { start } = diagnostic.range;
    if (diagnostic.source !== 'RDF Prose' || diagnostic.code !== 'stale-text') return [];
    const triple = termAt(source.graph, offsetOf(source.graph, start))?.places[0]?.triple;
    if (!triple || !source.isInserted(triple) || !isTurtleFamily(source.graph.syntax)) return [];
    const result = document.snapshot.described.get(triple.subject);
    const title = `${result && !literalText(result) ? 'Remove' : 'Refresh'} the inserted description`;
    return [
      {
        title,
        kind: CodeActionKind.QuickFix,
        isPreferred: true,
        diagnostics: [diagnostic],
        command: { title, command: COMMANDS.insert, arguments: [document.uri, start] },
      },
    ];
  });
}

export function codeActions(document: OpenDocument, position: Position, workspace: Workspace): CodeAction[] {
  const { source } = document.snapshot;
  const offset = offsetOf(source.graph, position);
  const subject = subjectAt(source, offset);
  if (
    !subject ||
    !isTurtleFamily(source.graph.syntax) ||
    offset > (source.graph.statementAt(offset)?.end ?? -1) ||
    !LiteralEdits.homeOf(source.graph, subject)
  )
    return [];
  const action = (title: string, ...at: Position[]): CodeAction => ({
    title,
    kind: CodeActionKind.RefactorRewrite,
    command: { title, command: COMMANDS.insert, arguments: [document.uri, ...at] },
  });
  const name = source.titleOf(subject);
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

/** How many subjects fared in each way. */
type Tally = Record<'changed' | 'doubtful' | 'authored' | 'broken' | 'unplaced', number>;

function reportOf({ changed, doubtful, authored, broken, unplaced }: Tally, { graph }: Source): string {
  const [error] = graph.errors;
  const notes = [
    changed + broken + unplaced === 0 && !error && 'There is nothing to insert or refresh.',
    error &&
      `The file has a syntax error at line ${graph.lines.lineAt(error.start)}. Subjects that an error touches are skipped: mend it, and insert again.`,
    authored > 0 && `${authored} left alone, because you wrote or changed their descriptions.`,
    unplaced > 0 && `${unplaced} left out, because they have no statement of their own to add to.`,
    doubtful > 0 &&
      `${doubtful} of the inserted descriptions ${doubtful === 1 ? 'has' : 'have'} warnings: see Problems.`,
  ];
  return notes.filter(Boolean).join(' ');
}

/**
 * As one edit, and so one undo step. Without a position, for every subject that has no description by the author.
 * An inserted description is removed where nothing is left to say.
 */
export async function insertDescriptions(
  document: OpenDocument,
  position: Position | undefined,
  workspace: Workspace,
  { signal, onProgress }: RunOptions = {},
): Promise<void> {
  const { snapshot, uri } = document;
  const { source, version } = snapshot;
  const { connection, settings } = workspace;
  const { syntax } = source.graph;
  if (!isTurtleFamily(syntax))
    throw new Error(
      `Descriptions are inserted only into Turtle, TriG, N-Triples and N-Quads, and this is ${SYNTAXES[syntax].name}. Use the panel or an export.`,
    );
  refuseIfWithheld(source);
  const edits = new LiteralEdits(source.graph, settings.insertAs);
  const isTouched = touchedByErrors(source);
  const hashes: string[] = [];
  const tally: Tally = { changed: 0, doubtful: 0, authored: 0, broken: 0, unplaced: 0 };
  const subjects = position
    ? [subjectAt(source, offsetOf(source.graph, position)) ?? []].flat()
    : [...new Set([...source.subjects(), ...subjectsWithInserted(source)])];

  const insertFor = async (subject: Term): Promise<(keyof Tally)[]> => {
    const { inserted, authored } = descriptionsOf(source, subject);
    if (isTouched(subject)) return ['broken'];
    if (!position && inserted.length === 0 && authored.length > 0) return ['authored'];
    const result = await snapshot.describe(subject);
    const text = literalText(result);
    if (inserted.length > 0) {
      const outdated = inserted.filter(({ object }) => object.value !== text);
      if (outdated.length === 0) return [];
      for (const triple of outdated)
        if (text) edits.replace(triple, text);
        else edits.remove(triple);
    } else {
      const home = LiteralEdits.homeOf(source.graph, subject);
      if (!text) return [];
      if (!home) return ['unplaced'];
      edits.add(home, text);
    }
    if (text) hashes.push(hashOf(text));
    const isDoubtful = result.findings.some(
      ({ severity, description }) => severity !== 'hint' && description !== undefined,
    );
    return isDoubtful ? ['changed', 'doubtful'] : ['changed'];
  };
  for (const [done, subject] of subjects.entries()) {
    onProgress?.(done, subjects.length);
    // Lets a cancellation arrive.
    await setImmediate();
    if (signal?.aborted) return;
    snapshot.signal.throwIfAborted();
    for (const outcome of await insertFor(subject)) tally[outcome]++;
  }

  snapshot.signal.throwIfAborted();
  const report = reportOf(tally, source);
  if (tally.changed > 0) {
    const textEdits = edits
      .all()
      .map((edit) => ({ range: editorRangeOf(source.graph, edit), newText: edit.text }));
    noteInserted(document, hashes, workspace);
    const { applied } = await connection.workspace.applyEdit({
      documentChanges: [{ textDocument: { uri, version }, edits: textEdits }],
    });
    if (!applied) throw new Error('The file changed before the descriptions could be inserted. Try again.');
  }
  if (report) connection.window.showInformationMessage(report);
}
