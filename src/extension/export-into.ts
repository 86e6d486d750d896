import * as vscode from 'vscode';
import { readMarkdown, saveSplice } from '../export/markdown-file';
import { regionRequest, type ExportScope } from '../protocol/requests';
import type { Connection } from './connection';
import { acceptsFindings, SECOND_PICK, wantsSources, withProgress } from './export-dialogs';
import { plain } from './plain-message';
import { writablePath } from './trust';

async function pickMarkdownFile(): Promise<vscode.Uri | undefined> {
  const files = await vscode.workspace.findFiles('**/*.{md,markdown}', '**/node_modules/**', 500);
  const items = files
    .map((uri) => ({ label: vscode.workspace.asRelativePath(uri), uri }))
    .sort((a, b) => a.label.localeCompare(b.label));
  const picked = await vscode.window.showQuickPick([...items, { label: 'Browse…', uri: undefined }], {
    ...SECOND_PICK,
    placeHolder: 'The Markdown document',
  });
  if (!picked || picked.uri) return picked?.uri;
  return (await vscode.window.showOpenDialog({ filters: { Markdown: ['md', 'markdown'] } }))?.[0];
}

async function discardsEdits(name: string): Promise<boolean> {
  const detail = 'Refreshing the region replaces all of its text.';
  return (
    (await vscode.window.showWarningMessage(
      `The region in ${name} was edited.`,
      { modal: true, detail },
      'Discard Edits',
    )) !== undefined
  );
}

/** "RDF Prose: Export into Document…". */
export async function exportIntoDocument(connection: Connection, scope: ExportScope): Promise<void> {
  const uri = await pickMarkdownFile();
  if (!uri) return;
  const name = vscode.workspace.asRelativePath(uri);
  // Saving from an editor may reformat the whole file, so it is changed on disk unless it has unsaved changes.
  const unsaved = vscode.workspace.textDocuments.find(
    (open) => open.isDirty && open.uri.toString() === uri.toString(),
  );
  const document = { path: uri.fsPath, text: unsaved?.getText() ?? readMarkdown(writablePath(uri)) };
  const client = await connection.client;
  const change = await withProgress(client, (progress, token) =>
    client.sendRequest(
      regionRequest,
      { ...scope, progress, document, sources: wantsSources() || undefined },
      token,
    ),
  );
  if (!change) return;
  const { splice, edited, findings } = change;
  if (!splice)
    return void vscode.window.showInformationMessage(
      plain(`${name} is up to date${edited ? ', and keeps your edits' : ''}.`),
    );
  if (!(await acceptsFindings(findings)) || (edited && !(await discardsEdits(name)))) return;

  if (unsaved) {
    const edit = new vscode.WorkspaceEdit();
    edit.replace(
      uri,
      new vscode.Range(unsaved.positionAt(splice.start), unsaved.positionAt(splice.end)),
      splice.text,
    );
    if (unsaved.getText() !== document.text || !(await vscode.workspace.applyEdit(edit)))
      throw new Error(`${name} changed meanwhile. Export again.`);
  } else {
    saveSplice(document.path, document.text, splice);
  }
  void vscode.window.showInformationMessage(plain(`Exported into ${name}.`));
}
