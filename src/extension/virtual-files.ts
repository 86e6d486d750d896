import * as vscode from 'vscode';

/** For a failure of the editor's file system: gives nothing where the file is missing, and throws any other. */
export function unlessMissing(error: unknown): undefined {
  if (error instanceof vscode.FileSystemError && error.code === 'FileNotFound') return undefined;
  throw error;
}

export function readVirtual(file: vscode.Uri): Thenable<Uint8Array | undefined> {
  return vscode.workspace.fs.readFile(file).then(undefined, unlessMissing);
}
