// How a document gets another address.
import * as vscode from 'vscode';

/** Of a file or a folder. */
export interface Move {
  from: string;
  to: string;
}

/** Undefined where the move does not bear on the URI. */
export function movedUri(uri: string, { from, to }: Move): string | undefined {
  return uri === from || uri.startsWith(`${from}/`) ? to + uri.slice(from.length) : undefined;
}

/** The document in sight, or the new one, that has the same text. Saving may trim blanks and change line endings. */
function originalOf(copy: vscode.TextDocument): vscode.TextDocument | undefined {
  const { activeTextEditor, visibleTextEditors } = vscode.window;
  const bare = (document: vscode.TextDocument): string => document.getText().replace(/\s+/g, '');
  const text = bare(copy);
  if (!text) return undefined;
  return [
    activeTextEditor?.document,
    ...visibleTextEditors.map(({ document }) => document),
    ...vscode.workspace.textDocuments.filter(({ isUntitled }) => isUntitled),
  ].find((other) => other && other !== copy && bare(other) === text);
}

/**
 * The editor has no event for Save As, nor for the first save of a new document. In both it fills a document that the
 * author is not in with the text of another, and saves it.
 */
export function onDidSaveAs(
  isWatched: (document: vscode.TextDocument) => boolean,
  listener: (move: Move) => void,
): vscode.Disposable {
  const typedIn = new WeakSet<vscode.TextDocument>();
  const originals = new WeakMap<vscode.TextDocument, vscode.TextDocument>();
  const noteOriginal = (document: vscode.TextDocument): void => {
    const isActive = document === vscode.window.activeTextEditor?.document;
    const original = isWatched(document) && !isActive && !typedIn.has(document) && originalOf(document);
    if (original && isWatched(original)) originals.set(document, original);
  };
  return vscode.Disposable.from(
    vscode.workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
      if (contentChanges.length === 0) return;
      if (document === vscode.window.activeTextEditor?.document) typedIn.add(document);
      // Before a formatter changes it on saving.
      else noteOriginal(document);
    }),
    // A file that has the same text already is not changed.
    vscode.workspace.onWillSaveTextDocument(({ document, reason }) =>
      reason === vscode.TextDocumentSaveReason.Manual ? noteOriginal(document) : originals.delete(document),
    ),
    vscode.window.onDidChangeActiveTextEditor((editor) => editor && originals.delete(editor.document)),
    vscode.workspace.onDidSaveTextDocument((document) => {
      const original = originals.get(document);
      originals.delete(document);
      typedIn.delete(document);
      if (original) listener({ from: original.uri.toString(), to: document.uri.toString() });
    }),
  );
}
