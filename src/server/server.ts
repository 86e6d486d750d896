import {
  CodeActionKind,
  LSPErrorCodes,
  ResponseError,
  TextDocumentSyncKind,
  type CancellationToken,
  type Connection,
  type InitializeResult,
  type Position,
} from 'vscode-languageserver';
import type { RunOptions } from '../describe/batches';
import type { ProseOptions } from '../describe/installation';
import { changesBetween } from '../diff/changes';
import { renderChanges } from '../diff/render';
import {
  anchorRequest,
  askRequest,
  changesRequest,
  checkRequest,
  COMMANDS,
  entriesRequest,
  exportRequest,
  heldNotification,
  leftBehindRequest,
  planRequest,
  previewEntryRequest,
  progressType,
  regionRequest,
  savedAsRequest,
  saveEntryRequest,
  viewRequest,
  type Watched,
} from '../protocol/requests';
import { messageOf, ModelError } from '../runtime/runtime';
import { changePlan } from './changes';
import { checkAgainst } from './check-text';
import { codeLenses, resolveCodeLens } from './code-lens';
import { contextFixes, downloadContexts } from './contexts';
import { anchorOf } from './drafts';
import { entriesAt, entryFixes, previewEntry, saveEntry } from './entries';
import { exportScope, regionChange } from './exports';
import { ghostText } from './ghost-text';
import { hover } from './hover';
import { codeActions, insertDescriptions, insertionFixes, noteInserted } from './insert';
import { pathOf, type OpenDocument } from './open-document';
import { outline } from './outline';
import { ask } from './questions';
import { settingsFrom } from './settings';
import { followRenames, followSaveAs, reclaim } from './stored-moves';
import { view } from './view';
import { Workspace } from './workspace';

const CAPABILITIES: InitializeResult['capabilities'] = {
  textDocumentSync: TextDocumentSyncKind.Incremental,
  hoverProvider: true,
  documentSymbolProvider: { label: 'RDF Prose' },
  codeLensProvider: { resolveProvider: true },
  inlineCompletionProvider: true,
  completionProvider: { triggerCharacters: ['{', ':', '/', '"'] },
  codeActionProvider: { codeActionKinds: [CodeActionKind.QuickFix, CodeActionKind.RefactorRewrite] },
  executeCommandProvider: { commands: [COMMANDS.insert, COMMANDS.noteInserted, COMMANDS.fetchContexts] },
  workspace: {
    workspaceFolders: { supported: true, changeNotifications: true },
    fileOperations: {
      didRename: { filters: [{ scheme: 'file', pattern: { glob: '**/*', matches: 'file' } }] },
    },
  },
};

function isOutdated(error: unknown): boolean {
  return error instanceof Error && error.name === 'AbortError';
}

/** Gives a failure the code that the editor understands, and a message fit to show. */
async function answer<T>(work: () => T | Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    if (isOutdated(error))
      throw new ResponseError(LSPErrorCodes.ContentModified, 'The file changed meanwhile.');
    throw new ResponseError(LSPErrorCodes.RequestFailed, messageOf(error));
  }
}

/** For what the editor asks for unprompted. That the models are off is said once, in the status bar. */
function quietly<T>(fallback: T, work: () => Promise<T>): Promise<T> {
  return answer(() =>
    work().catch((error: unknown) => {
      if (error instanceof ModelError) return fallback;
      throw error;
    }),
  );
}

function signalOf(token: CancellationToken): AbortSignal {
  const controller = new AbortController();
  if (token.isCancellationRequested) controller.abort();
  token.onCancellationRequested(() => controller.abort());
  return controller.signal;
}

/** For work that the server starts on a command. The editor shows its progress, and can cancel it. */
async function withProgress(
  connection: Connection,
  title: string,
  work: (run: RunOptions) => Promise<void>,
): Promise<void> {
  const reporter = await connection.window.createWorkDoneProgress();
  reporter.begin(title, 0, undefined, true);
  let shown = 0;
  const onProgress = (done: number, total: number): void => {
    const percent = Math.floor((100 * done) / total);
    if (percent > shown) reporter.report((shown = percent));
  };
  await work({ signal: signalOf(reporter.token), onProgress }).finally(() => reporter.done());
}

function serveLanguageFeatures(connection: Connection, workspace: Workspace): void {
  /** XML and JSON that is no RDF gets no answer. */
  const forRdf =
    <P extends { textDocument: { uri: string } }, R>(work: (document: OpenDocument, params: P) => R) =>
    (params: P): R | null => {
      const document = workspace.findDocument(params.textDocument.uri);
      return document ? work(document, params) : null;
    };
  connection.onHover(
    forRdf((document, { position }) => quietly(null, () => hover(document.snapshot, position))),
  );
  connection.onDocumentSymbol(
    forRdf((document) => answer(async () => outline((await document.snapshot.settled()).source))),
  );
  connection.onCodeLens(
    forRdf((document) =>
      workspace.settings.inline.openingSentence
        ? answer(async () => codeLenses(await document.snapshot.settled(), document.uri))
        : [],
    ),
  );
  connection.onCodeLensResolve((lens) =>
    quietly({ ...lens, command: { title: '', command: '' } }, () =>
      resolveCodeLens(workspace.document(String(lens.data)).snapshot, lens),
    ),
  );
  connection.languages.inlineCompletion.on(
    forRdf((document, { position }) =>
      workspace.settings.inline.ghostText ? quietly([], () => ghostText(document, position)) : [],
    ),
  );
  connection.onCompletion(({ textDocument, position }) =>
    answer(() => workspace.projects.complete(textDocument.uri, position)),
  );
  connection.onCodeAction(
    forRdf((document, { range, context: { diagnostics } }) => [
      ...entryFixes(document.uri, diagnostics),
      ...contextFixes(document, diagnostics),
      ...insertionFixes(document, diagnostics),
      ...codeActions(document, range.start, workspace),
    ]),
  );
  connection.onExecuteCommand(async ({ command, arguments: [uri, argument] = [] }) => {
    try {
      const document = workspace.document(String(uri));
      if (command === COMMANDS.noteInserted) noteInserted(document, [String(argument)], workspace);
      else if (command === COMMANDS.fetchContexts) await downloadContexts(document, workspace);
      else if (argument) await insertDescriptions(document, argument as Position, workspace);
      else
        await withProgress(connection, 'Writing the descriptions', (run) =>
          insertDescriptions(document, undefined, workspace, run),
        );
    } catch (error) {
      connection.window.showErrorMessage(
        isOutdated(error)
          ? 'The file changed before the descriptions were written. Try again.'
          : messageOf(error),
      );
    }
  });
}

/** The language server, on any connection. */
export function serve(connection: Connection, options: ProseOptions): void {
  const workspace = new Workspace(connection, options);
  const pathsOf = (folders: { uri: string }[]): string[] => folders.flatMap(({ uri }) => pathOf(uri) ?? []);
  let followsFolders = false;
  connection.onInitialize(({ capabilities, initializationOptions, workspaceFolders }) => {
    followsFolders = capabilities.workspace?.workspaceFolders ?? false;
    workspace.roots = pathsOf(workspaceFolders ?? []);
    workspace.initialize(initializationOptions);
    workspace.refreshesLenses = capabilities.workspace?.codeLens?.refreshSupport ?? false;
    return { capabilities: CAPABILITIES };
  });
  connection.onInitialized(() => {
    void workspace.reportModelState();
    if (followsFolders)
      connection.workspace.onDidChangeWorkspaceFolders(({ added, removed }) => {
        workspace.roots = [
          ...workspace.roots.filter((root) => !pathsOf(removed).includes(root)),
          ...pathsOf(added),
        ];
      });
  });
  connection.onShutdown(() => workspace.dispose());
  connection.onDidChangeConfiguration(({ settings }) => {
    // Other editors also send this empty, after giving the settings at the start.
    const own = (settings as { rdfProse?: unknown } | null)?.rdfProse;
    if (own !== undefined) workspace.configure(settingsFrom(own));
  });
  connection.workspace.onDidRenameFiles(({ files }) => followRenames(files, workspace));
  connection.onRequest(savedAsRequest, (params) => answer(() => followSaveAs(params, workspace)));
  connection.onRequest(leftBehindRequest, (params) => answer(() => reclaim(params, workspace)));
  connection.onNotification(heldNotification, ({ uri, ...loaded }) => workspace.hold(uri, loaded));

  serveLanguageFeatures(connection, workspace);
  connection.onRequest(viewRequest, (params) => answer(() => view(workspace.document(params.uri), params)));
  connection.onRequest(planRequest, (params) =>
    answer(async () => {
      const document = workspace.document(params.uri);
      await changePlan(document, params);
      workspace.storedChanged(document);
    }),
  );
  connection.onRequest(anchorRequest, (params) =>
    answer(() => anchorOf(workspace.document(params.uri).snapshot, params)),
  );
  const runOf = ({ progress }: Watched, token: CancellationToken): RunOptions => ({
    signal: signalOf(token),
    onProgress: (done, total) =>
      void (progress && connection.sendProgress(progressType, progress, { done, total })),
  });
  connection.onRequest(askRequest, (params, token) =>
    answer(() => ask(workspace.document(params.uri), params, runOf(params, token))),
  );
  connection.onRequest(entriesRequest, (params) =>
    answer(() => entriesAt(workspace.document(params.uri).snapshot.source, params)),
  );
  connection.onRequest(previewEntryRequest, (params) =>
    answer(() => previewEntry(workspace.document(params.uri), params)),
  );
  connection.onRequest(saveEntryRequest, (params) =>
    answer(() => {
      const document = workspace.document(params.uri);
      const path = saveEntry(document, params);
      workspace.storedChanged(document);
      return path;
    }),
  );
  connection.onRequest(exportRequest, (params, token) =>
    answer(() => exportScope(params, workspace, runOf(params, token))),
  );
  connection.onRequest(regionRequest, (params, token) =>
    answer(() => regionChange(params, workspace, runOf(params, token))),
  );
  connection.onRequest(checkRequest, (params, token) =>
    answer(() => checkAgainst(params, workspace, signalOf(token))),
  );
  connection.onRequest(changesRequest, ({ uri, before }, token) =>
    answer(async () =>
      renderChanges(
        await changesBetween(...workspace.document(uri).versionsSince(before), signalOf(token)),
        'markdown',
      ),
    ),
  );
  connection.listen();
}
