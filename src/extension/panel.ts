import * as vscode from 'vscode';
import { LSPErrorCodes, ResponseError } from 'vscode-languageclient';
import { intent, type Intent, type ToPanel } from '../protocol/panel';
import { planRequest, viewRequest } from '../protocol/requests';
import type { View } from '../protocol/view';
import { isRdf, type Connection } from './connection';
import { panelPage } from './panel-page';
import { rangeOf, SourceMarks, triplesAt } from './source-marks';

export const PANEL_TYPE = 'rdfProse.panel';

const TYPING_PAUSE_MS = 60;

/** What the panel follows: the cursor, or the ranges of "Describe Selection" until the cursor moves on. */
export interface Target {
  document: vscode.TextDocument;
  position: vscode.Position;
  ranges?: readonly vscode.Range[];
}

/** Hosts the webview, and keeps it showing its target. */
export class Panel {
  private readonly marks = new SourceMarks();
  private shown: { key: string; view: View } | undefined;
  private timer: NodeJS.Timeout | undefined;
  /** Only the latest request's answer is shown. */
  private requests = 0;
  private planChanges = Promise.resolve();
  private handled = 0;
  private closed = false;

  constructor(
    readonly host: vscode.WebviewPanel,
    private readonly connection: Connection,
    extension: vscode.Uri,
    public target: Target | undefined,
  ) {
    const folder = vscode.Uri.joinPath(extension, 'dist');
    host.webview.options = { enableScripts: true, localResourceRoots: [folder] };
    host.webview.html = panelPage(host.webview, folder);
    const subscriptions = vscode.Disposable.from(
      this.marks,
      host.webview.onDidReceiveMessage((message) => {
        const { data } = intent.safeParse(message);
        if (data) void this.obey(data);
      }),
      connection.outdated.event(() => this.refreshSoon()),
      connection.hovered.event(
        ({ document, position }) => document === this.target?.document && this.lightAt(position),
      ),
      vscode.window.onDidChangeActiveTextEditor(
        (editor) => editor && editor.document !== this.target?.document && this.followCursor(editor),
      ),
      vscode.window.onDidChangeTextEditorSelection(({ textEditor }) => this.followCursor(textEditor)),
      vscode.workspace.onDidChangeTextDocument(
        ({ document }) => document === this.target?.document && this.refreshSoon(),
      ),
      vscode.workspace.onDidCloseTextDocument(
        (document) => document === this.target?.document && this.follow(undefined),
      ),
    );
    host.onDidDispose(() => {
      this.closed = true;
      clearTimeout(this.timer);
      subscriptions.dispose();
    });
  }

  follow(target: Target | undefined): void {
    this.target = target;
    this.refreshSoon();
  }

  private followCursor({ document, selection, selections }: vscode.TextEditor): void {
    const stillSelected = this.target?.ranges?.every((range, i) => selections[i]?.isEqual(range));
    if (isRdf(document) && !(stillSelected && document === this.target?.document))
      this.follow({ document, position: selection.active });
  }

  private refreshSoon(): void {
    this.requests++;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => void this.refresh(), TYPING_PAUSE_MS);
  }

  private async refresh(): Promise<void> {
    const { target, requests, handled } = this;
    if (!target) return this.notice('Open a Turtle or N-Triples file to see it described.', false);
    try {
      const client = await this.connection.client;
      const convert = client.code2ProtocolConverter;
      const at = target.ranges ? convert.asRanges(target.ranges) : convert.asPosition(target.position);
      const { key, view } = await client.sendRequest(viewRequest, {
        uri: target.document.uri.toString(),
        at,
        known: this.shown?.key,
      });
      if (requests !== this.requests) return;
      if (view) {
        this.shown = { key, view };
        this.post({ kind: 'view', view, handled });
      }
      this.lightAt(target.position);
    } catch (error) {
      if (requests !== this.requests) return;
      if (error instanceof ResponseError && error.code === LSPErrorCodes.ContentModified) this.refreshSoon();
      else this.notice(error instanceof Error ? error.message : String(error), true);
    }
  }

  private notice(text: string, isError: boolean): void {
    this.shown = undefined;
    this.post({ kind: 'notice', text, isError });
  }

  private lightAt(position: vscode.Position): void {
    if (this.shown) this.post({ kind: 'light', triples: triplesAt(this.shown.view, position) });
  }

  private post(message: ToPanel): void {
    if (!this.closed) void this.host.webview.postMessage(message);
  }

  private async obey(wish: Intent): Promise<void> {
    const view = this.shown?.view;
    const reveal = (
      range: View['places'][number]['object'] | undefined,
      uri = view && vscode.Uri.parse(view.uri),
    ): Promise<void> | undefined =>
      range && uri && this.marks.reveal(uri, rangeOf(range), wish.kind === 'step');
    switch (wish.kind) {
      case 'ready':
        return this.showAfresh(0);
      case 'point':
        return this.marks.light(view, wish.triples);
      case 'reveal':
        return reveal(view?.places[wish.triple]?.object);
      case 'reveal-finding': {
        const finding = view?.result.findings[wish.finding];
        return reveal(
          finding?.range,
          finding && finding.file !== view?.result.file ? vscode.Uri.file(finding.file) : undefined,
        );
      }
      case 'step':
        return reveal(view?.subject?.[wish.to]);
      case 'export':
        return vscode.commands.executeCommand('rdfProse.export');
      case 'plan':
        // In order, since each builds on the last.
        return (this.planChanges = this.planChanges.then(() => this.changePlan(wish)));
    }
  }

  private async changePlan({
    id,
    uri,
    version,
    subject,
    change,
  }: Extract<Intent, { kind: 'plan' }>): Promise<void> {
    try {
      await (await this.connection.client).sendRequest(planRequest, { uri, version, subject, change });
    } catch (error) {
      void vscode.window.showErrorMessage(
        `The plan was not saved. ${error instanceof Error ? error.message : ''}`,
      );
    }
    this.showAfresh(id);
  }

  private showAfresh(handled: number): void {
    this.handled = handled;
    if (this.shown) this.shown.key = '';
    this.refreshSoon();
  }
}
