import { existsSync } from 'node:fs';
import * as vscode from 'vscode';
import { heldNotification, leftBehindRequest, savedAsRequest } from '../protocol/requests';
import { STORED_SUFFIX } from '../store/stored-file';
import { isRdf, type Connection } from './connection';
import { onDidSaveAs, type Move } from './document-moves';
import type { Drafts } from './drafts';
import type { HeldFiles } from './held-files';
import { messageOf, plain } from './plain-message';

function report(work: Promise<unknown> | undefined): void {
  work?.catch((error: unknown) => vscode.window.showErrorMessage(plain(messageOf(error))));
}

/** A file that was moved outside the editor has left its stored file behind, anywhere in the workspace. */
async function lookForStoredFile(connection: Connection, document: vscode.TextDocument): Promise<void> {
  const { uri } = document;
  if (!isRdf(document) || uri.scheme !== 'file' || existsSync(uri.fsPath + STORED_SUFFIX)) return;
  const paths = (await vscode.workspace.findFiles(`**/*${STORED_SUFFIX}`, '**/node_modules/**'))
    .map(({ fsPath }) => fsPath)
    .filter((path) => !existsSync(path.slice(0, -STORED_SUFFIX.length)));
  if (paths.length > 0 && !document.isClosed)
    await (await connection.client).sendRequest(leftBehindRequest, { uri: uri.toString(), paths });
}

/** Makes what an author wrote follow its data to another name. The server itself hears of renamed files on a disk. */
export function keepWorkWithData(
  connection: Connection,
  held: HeldFiles,
  drafts: Drafts,
  onMove: (move: Move) => Promise<void> | undefined,
): vscode.Disposable {
  const follow = (move: Move): void => {
    drafts.move(move);
    report(onMove(move));
  };
  const resend = async (uri: string): Promise<void> =>
    (await connection.client).sendNotification(heldNotification, { uri, ...(await held.load(uri)) });
  const saveAlong = async (move: Move): Promise<void> => {
    const params = { ...move, held: held.lastKnown(move.from) };
    await (await connection.client).sendRequest(savedAsRequest, params).catch((error: unknown) => {
      throw new Error(`Your plans and sentences were not saved with the new file. ${messageOf(error)}`);
    });
  };
  for (const document of vscode.workspace.textDocuments) report(lookForStoredFile(connection, document));
  return vscode.Disposable.from(
    held.changed.event((uri) => report(resend(uri))),
    vscode.workspace.onDidOpenTextDocument((document) => report(lookForStoredFile(connection, document))),
    vscode.workspace.onDidRenameFiles(({ files }) => {
      const names = new Set(files.map(({ oldUri }) => oldUri.toString()));
      for (const { oldUri, newUri } of files) {
        const move = { from: oldUri.toString(), to: newUri.toString() };
        if (oldUri.scheme !== 'file' && !names.has(move.from + STORED_SUFFIX)) held.move(move);
        follow(move);
      }
    }),
    onDidSaveAs(isRdf, (move) => {
      report(saveAlong(move));
      follow(move);
    }),
    // The next new document gets the same name. A change of language also closes a document, but not for good.
    vscode.workspace.onDidCloseTextDocument(({ isUntitled, isClosed, uri }) => {
      if (!isUntitled || !isClosed) return;
      held.forget(uri.toString());
      drafts.dropAllOf(uri.toString());
    }),
  );
}
