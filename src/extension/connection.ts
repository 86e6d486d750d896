import * as vscode from 'vscode';
import {
  CloseAction,
  ErrorAction,
  LanguageClient,
  RevealOutputChannelOn,
  TransportKind,
  type LanguageClientOptions,
  type ServerOptions,
} from 'vscode-languageclient/node';
import {
  entriesRequest,
  modelStateNotification,
  outdatedNotification,
  type ModelState,
} from '../protocol/requests';
import { entryLinks } from './entry-dialog';

export const LANGUAGES = ['turtle', 'ntriples'];

/** So many crashes within a minute mean that another start would not help. */
const MOST_CRASHES = 5;

export type Host = 'child-process' | 'extension-host';

export function isRdf(document: vscode.TextDocument): boolean {
  return LANGUAGES.includes(document.languageId);
}

/** The language client, and the server that it starts. */
export class Connection implements vscode.Disposable {
  readonly modelState = new vscode.EventEmitter<ModelState & { host: Host }>();
  readonly outdated = new vscode.EventEmitter<void>();
  readonly hovered = new vscode.EventEmitter<{ document: vscode.TextDocument; position: vscode.Position }>();
  private readonly output = vscode.window.createOutputChannel('RDF Prose', { log: true });
  private started: Promise<LanguageClient>;

  constructor(private readonly context: vscode.ExtensionContext) {
    this.started = this.start();
  }

  get client(): Promise<LanguageClient> {
    return this.started;
  }

  restart(): Promise<LanguageClient> {
    return (this.started = this.stop().then(() => this.start()));
  }

  async stop(): Promise<void> {
    await this.started.then((client) => client.dispose()).catch(() => undefined);
  }

  dispose(): void {
    for (const part of [this.modelState, this.outdated, this.hovered, this.output]) part.dispose();
  }

  private async start(): Promise<LanguageClient> {
    if (vscode.workspace.getConfiguration('rdfProse').get('runIn') === 'extension-host')
      return this.startIn('extension-host');
    return this.startIn('child-process').catch((error: unknown) => {
      this.output.warn(
        `The server could not start as a child process, so it runs in the extension host: ${String(error)}`,
      );
      return this.startIn('extension-host');
    });
  }

  private async startIn(host: Host): Promise<LanguageClient> {
    const server: ServerOptions =
      host === 'child-process'
        ? { module: this.context.asAbsolutePath('dist/server.js'), transport: TransportKind.ipc }
        : async () => (await import('../server/in-process')).serveInProcess();
    const client = new LanguageClient('rdfProse', 'RDF Prose', server, this.clientOptions(host));
    client.onNotification(modelStateNotification, (state) => {
      this.modelState.fire({ ...state, host });
      // Also the sign that a server is up, after a restart too.
      this.outdated.fire();
    });
    client.onNotification(outdatedNotification, () => this.outdated.fire());
    await client.start();
    return client;
  }

  private clientOptions(host: Host): LanguageClientOptions {
    const crashes: number[] = [];
    return {
      documentSelector: LANGUAGES.map((language) => ({ language })),
      outputChannel: this.output,
      revealOutputChannelOn: RevealOutputChannelOn.Never,
      initializationOptions: () => vscode.workspace.getConfiguration().get<object>('rdfProse'),
      synchronize: { configurationSection: 'rdfProse' },
      middleware: {
        provideHover: async (document, position, token, next) => {
          this.hovered.fire({ document, position });
          const hover = await next(document, position, token);
          if (!hover) return hover;
          const place = {
            uri: document.uri.toString(),
            at: { line: position.line, character: position.character },
          };
          const entries = await (await this.client).sendRequest(entriesRequest, place, token).catch(() => []);
          if (entries.length > 0)
            hover.contents.push(
              entryLinks(
                entries.map(({ target }) => target.field),
                place,
              ),
            );
          return hover;
        },
      },
      errorHandler: {
        error: () => ({ action: ErrorAction.Continue, handled: true }),
        closed: () => {
          crashes.push(Date.now());
          if (crashes.filter((time) => time > Date.now() - 60_000).length < MOST_CRASHES)
            return { action: CloseAction.Restart, handled: true };
          this.modelState.fire({
            host,
            problem: 'The language server keeps ending. Run “RDF Prose: Restart” to try again.',
          });
          return { action: CloseAction.DoNotRestart, handled: true };
        },
      },
    };
  }
}
