import { basename } from 'node:path';
import * as vscode from 'vscode';
import type { LanguageClient } from 'vscode-languageclient/node';
import type { Progress } from '../protocol/questions';
import type { Exported, ExportScope } from '../protocol/requests';
import type { Target } from './panel';
import { watching } from './progress';

const FINDINGS_LISTED = 6;

/** The panel takes the focus back a moment after the first pick closes, which would close the next one. */
export const SECOND_PICK = { ignoreFocusOut: true };

export async function pickScope(
  target: Target | undefined,
  withFolder: boolean,
): Promise<ExportScope | undefined> {
  if (!target) throw new Error('Open an RDF file first.');
  const { uri } = target.document;
  const folder = vscode.Uri.joinPath(uri, '..');
  const at = { line: target.position.line, character: target.position.character };
  const items = [
    { label: 'This file', description: basename(uri.path), scope: { uri: uri.toString() } },
    { label: 'This subject', description: 'the one at the cursor', scope: { uri: uri.toString(), at } },
    ...(withFolder && uri.scheme === 'file'
      ? [{ label: 'This folder', description: basename(folder.path), scope: { uri: folder.toString() } }]
      : []),
  ];
  return (await vscode.window.showQuickPick(items, { placeHolder: 'What to export' }))?.scope;
}

/** Whether the author wants the text despite its errors and warnings. */
export async function acceptsFindings(findings: Exported['findings']): Promise<boolean> {
  const [errors = [], warnings = []] = ['error', 'warning'].map((level) =>
    findings.filter(({ severity }) => severity === level),
  );
  const open = [...errors, ...warnings];
  if (open.length === 0) return true;
  const counts = Object.entries({ error: errors.length, warning: warnings.length }).flatMap(
    ([name, count]) => (count > 0 ? `${count} ${name}${count === 1 ? '' : 's'}` : []),
  );
  const lines = open
    .slice(0, FINDINGS_LISTED)
    .map(({ file, range, message }) => `${basename(file)}:${range.line}: ${message}`);
  const detail = [
    ...lines,
    ...(open.length > lines.length ? [`And ${open.length - lines.length} more.`] : []),
  ].join('\n');
  return (
    (await vscode.window.showWarningMessage(
      `The text has ${counts.join(' and ')}.`,
      { modal: true, detail },
      'Export Anyway',
    )) !== undefined
  );
}

/** Undefined where the author cancels. */
export function withProgress<T>(
  client: LanguageClient,
  work: (progress: string, token: vscode.CancellationToken) => Promise<T>,
): Thenable<T | undefined> {
  const options = {
    location: vscode.ProgressLocation.Notification,
    title: 'Writing the text…',
    cancellable: true,
  };
  return vscode.window.withProgress(options, (bar, token) => {
    let shown = 0;
    const report = ({ done, total }: Progress): void => {
      const percent = (100 * done) / total;
      bar.report({ increment: percent - shown, message: `${Math.floor(percent)}%` });
      shown = percent;
    };
    return watching(client, report, (progress) => work(progress, token)).catch((error: unknown) => {
      if (token.isCancellationRequested) return undefined;
      throw error;
    });
  });
}

export function wantsSources(): boolean {
  return vscode.workspace.getConfiguration('rdfProse').get('export.sources', false);
}
