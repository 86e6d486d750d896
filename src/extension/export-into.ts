import * as vscode from 'vscode';
import { readMarkdown, saveSplice } from '../export/markdown-file';
import { regionRequest, type ExportScope, type RegionChange } from '../protocol/requests';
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

/**
 * Of the settings that would change a region's options, those that are not to. One that the author has not set may
 * only be a default, while the region's value was somebody's choice. Undefined where the author cancels.
 */
async function settingsToKeep({ overridden }: RegionChange, name: string): Promise<string[] | undefined> {
  const settings = vscode.workspace.getConfiguration('rdfProse');
  const unset = overridden.filter(({ setting }) => {
    const { globalValue, workspaceValue } = settings.inspect(setting) ?? {};
    return globalValue === undefined && workspaceValue === undefined;
  });
  if (unset.length === 0) return [];
  const detail = unset
    .map(
      ({ setting, recorded }) =>
        `rdfProse.${setting} is ${recorded} in the region, and ${String(settings.get(setting))} here.`,
    )
    .join('\n');
  const [mine, theirs] = ['Use My Settings', 'Keep the Region’s'];
  const choice = await vscode.window.showWarningMessage(
    `The region in ${name} was written with other settings.`,
    { modal: true, detail },
    mine,
    theirs,
  );
  return choice === undefined ? undefined : choice === mine ? [] : unset.map(({ setting }) => setting);
}

async function discardsEdits({ objections }: RegionChange, name: string): Promise<boolean> {
  const objection = objections.find(({ severity }) => severity === 'error');
  const detail = `${objection?.message ?? ''} Refreshing the region replaces all of its text.`.trim();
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
  const ask = (keep?: string[]): Thenable<RegionChange | undefined> =>
    withProgress(client, (progress, token) =>
      client.sendRequest(
        regionRequest,
        { ...scope, progress, document, sources: wantsSources(), keep },
        token,
      ),
    );
  const first = await ask();
  const keep = first && (await settingsToKeep(first, name));
  const change = keep && (keep.length > 0 ? await ask(keep) : first);
  if (!change) return;
  const { splice, isFresh, edited, findings } = change;
  if (!isFresh && (!(await acceptsFindings(findings)) || (edited && !(await discardsEdits(change, name)))))
    return;

  if (splice && unsaved) {
    const edit = new vscode.WorkspaceEdit();
    edit.replace(
      uri,
      new vscode.Range(unsaved.positionAt(splice.start), unsaved.positionAt(splice.end)),
      splice.text,
    );
    if (unsaved.getText() !== document.text || !(await vscode.workspace.applyEdit(edit)))
      throw new Error(`${name} changed meanwhile. Export again.`);
  } else if (splice) {
    saveSplice(document.path, document.text, splice);
  }
  const outcome = isFresh
    ? `${name} is up to date${edited ? ', and keeps your edits' : ''}.`
    : `Exported into ${name}.`;
  void vscode.window.showInformationMessage(plain(outcome));
}
