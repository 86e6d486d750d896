import * as vscode from 'vscode';
import { Fence } from '../store/fence';

/** Undefined in a trusted workspace. */
export function untrustedFolders(): string[] | undefined {
  const { isTrusted, workspaceFolders = [] } = vscode.workspace;
  return isTrusted ? undefined : workspaceFolders.map(({ uri }) => uri.fsPath);
}

/** Throws where the file that the author chose is an untrusted workspace's link to another place. */
export function writablePath({ fsPath }: vscode.Uri): string {
  const folders = untrustedFolders();
  return folders ? new Fence(folders).around(fsPath).admit(fsPath) : fsPath;
}
