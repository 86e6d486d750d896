import * as vscode from 'vscode';
import { LSPErrorCodes, ResponseError } from 'vscode-languageclient';
import type { ToPanel } from '../protocol/panel';
import { askRequest, type AskParams } from '../protocol/requests';
import type { Connection } from './connection';
import { messageOf } from './plain-message';
import { watching } from './progress';

export function isOutdated(error: unknown): boolean {
  return error instanceof ResponseError && error.code === LSPErrorCodes.ContentModified;
}

/** Carries the panel's questions to the server, and their progress and answers back. */
export class PanelQuestions implements vscode.Disposable {
  private readonly open = new Map<number, vscode.CancellationTokenSource>();

  constructor(
    private readonly connection: Connection,
    private readonly post: (message: ToPanel) => void,
  ) {}

  async ask(id: number, params: AskParams): Promise<void> {
    const cancellation = new vscode.CancellationTokenSource();
    this.open.set(id, cancellation);
    const post = (message: ToPanel): void => {
      if (this.open.get(id) === cancellation) this.post(message);
    };
    try {
      const client = await this.connection.client;
      const answer = await watching(
        client,
        (progress) => post({ kind: 'progress', id, ...progress }),
        (progress) => client.sendRequest(askRequest, { ...params, progress }, cancellation.token),
      );
      post({ kind: 'answer', id, answer });
    } catch (error) {
      // After a change a new view is on its way, and the panel asks again.
      if (!isOutdated(error)) post({ kind: 'failure', id, message: messageOf(error) });
    }
    if (this.open.get(id) === cancellation) this.open.delete(id);
    cancellation.dispose();
  }

  cancel(id: number): void {
    this.open.get(id)?.cancel();
    this.open.delete(id);
  }

  /** Cancels what is open. Later questions are still taken. */
  dispose(): void {
    for (const id of this.open.keys()) this.cancel(id);
  }
}
