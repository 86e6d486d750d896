import { TextDocuments, type Connection } from 'vscode-languageserver';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { URI } from 'vscode-uri';
import { Neighbourhood } from '../describe/borrowing/neighbourhood';
import { createWriter, type ProseOptions } from '../describe/installation';
import type { Writer } from '../describe/writer';
import { isRdfDocument } from '../protocol/documents';
import { modelStateNotification, outdatedNotification, type Settings } from '../protocol/requests';
import { messageOf } from '../runtime/runtime';
import { Fence } from '../store/fence';
import type { Loaded } from '../store/sidecar';
import type { StoredFile } from '../store/stored-file';
import { holdsNothing } from './author-store';
import { Diagnostics } from './diagnostics';
import { OpenDocument, type DocumentHost } from './open-document';
import { ProjectDocuments } from './project-documents';
import { sessionFrom, settingsFrom } from './settings';

/** The files around the open documents are looked at again this often, or less where that takes long. */
const LOOK_EVERY_MS = 1000;
const PAUSE_PER_LOOK = 50;

/** The server's state: its settings, its models and its open documents. */
export class Workspace implements DocumentHost {
  settings: Settings = settingsFrom({});
  /** Whether the editor can be asked to fetch its code lenses again. */
  refreshesLenses = false;
  fence: Fence | undefined;
  neighbourhood = new Neighbourhood();
  /** The paths of the workspace's folders. */
  roots: string[] = [];
  readonly projects = new ProjectDocuments(this);
  private nextLook: NodeJS.Timeout | undefined;
  /** What the client holds for documents without a file, until they are opened. */
  private inherited = new Map<string, Loaded>();
  private readonly open = new Map<string, OpenDocument>();
  private readonly diagnostics: Diagnostics;
  private currentWriter: Writer | undefined;
  private reportedState = '';
  /** What the author stored for the last new document that was closed. */
  private unsaved: { text: string; stored: StoredFile } | undefined;

  constructor(
    readonly connection: Connection,
    private readonly options: ProseOptions,
  ) {
    this.diagnostics = new Diagnostics(connection, (uri) => this.projects.has(uri));
    const texts = new TextDocuments(TextDocument);
    texts.onDidChangeContent(({ document: text }) => {
      if (this.projects.changed(text)) return;
      // The client sends all XML and JSON.
      if (
        !this.open.has(text.uri) &&
        !isRdfDocument(text.languageId, URI.parse(text.uri).path, () => text.getText())
      )
        return;
      if (!this.open.has(text.uri)) this.lookAround();
      const document = this.open.get(text.uri) ?? new OpenDocument(text, this);
      this.open.set(text.uri, document);
      const held = this.inherited.get(text.uri);
      if (held && this.inherited.delete(text.uri)) document.store.hold(held);
      document.text = text;
      document.outdate();
      this.diagnostics.checkSoon(document);
      this.handOverUnsaved();
    });
    texts.onDidClose(({ document: { uri } }) => {
      this.projects.close(uri);
      if (!this.open.has(uri)) return;
      const { store, text } = this.document(uri);
      if (uri.startsWith('untitled:') && !holdsNothing(store.stored))
        this.unsaved = { text: text.getText().trim(), stored: store.stored };
      this.close(uri);
      this.handOverUnsaved();
      void connection.sendDiagnostics({ uri, diagnostics: [] });
    });
    texts.listen(connection);
  }

  initialize(options: unknown): void {
    const { untrusted, held = {} } = sessionFrom(options);
    this.settings = settingsFrom(options);
    this.fence = untrusted && new Fence(untrusted);
    this.inherited = new Map(Object.entries(held).map(([uri, stored]) => [uri, { stored }]));
  }

  get writer(): Writer {
    const { device, useModels, engine } = this.settings;
    return (this.currentWriter ??= createWriter({
      ...this.options,
      device,
      ...(!useModels && { models: false }),
    }).using(engine));
  }

  currentNeighbourhood(): Neighbourhood {
    return new Neighbourhood(this.fence, this.roots);
  }

  /** Polling finds changes in any folder and under any editor, and keeps the look at the disk out of a keystroke. */
  private lookAround(): void {
    const start = performance.now();
    this.neighbourhood = this.currentNeighbourhood();
    for (const document of this.open.values())
      if (document.isBehind(this.neighbourhood)) this.storedChanged(document);
    clearTimeout(this.nextLook);
    const pause = Math.min(
      Math.max(LOOK_EVERY_MS, PAUSE_PER_LOOK * (performance.now() - start)),
      30 * LOOK_EVERY_MS,
    );
    this.nextLook = setTimeout(() => this.open.size > 0 && this.lookAround(), pause).unref();
  }

  /** Takes what the client has read for a document without a file, which may be open already. */
  hold(uri: string, loaded: Loaded): void {
    const document = this.open.get(uri);
    if (!document) return void this.inherited.set(uri, loaded);
    document.store.hold(loaded);
    this.storedChanged(document);
  }

  findDocument(uri: string): OpenDocument | undefined {
    return this.open.get(uri);
  }

  document(uri: string): OpenDocument {
    const document = this.open.get(uri);
    if (!document) throw new Error('This is not an open RDF document.');
    return document;
  }

  documentAt(path: string): OpenDocument | undefined {
    return [...this.open.values()].find((document) => document.path === path);
  }

  configure(settings: Settings): void {
    const isSame = (['device', 'engine', 'useModels'] as const).every(
      (name) => settings[name] === this.settings[name],
    );
    const replaced = isSame ? undefined : this.currentWriter;
    this.settings = settings;
    if (replaced) this.currentWriter = undefined;
    for (const document of this.open.values()) this.storedChanged(document);
    void replaced?.models?.runtime.dispose();
    void this.reportModelState();
  }

  described(document: OpenDocument): void {
    this.diagnostics.publishSoon(document);
    void this.reportModelState();
  }

  storedChanged(document: OpenDocument): void {
    document.store.noteProjects();
    document.outdate();
    this.diagnostics.checkSoon(document);
    const { held } = document.store;
    void this.connection.sendNotification(outdatedNotification, { uri: document.uri, held });
    if (this.refreshesLenses)
      this.connection.sendRequest('workspace/codeLens/refresh').catch(() => undefined);
  }

  async reportModelState(): Promise<void> {
    const { writer } = this;
    const status =
      writer.models?.runtime.status() ?? Promise.reject(new Error('The setting rdfProse.useModels is off.'));
    const state = await status.then(
      // Some files load only when a text needs them.
      (device) => (writer.modelProblem ? { problem: writer.modelProblem } : device),
      (error: unknown) => ({ problem: messageOf(error) }),
    );
    if (writer !== this.currentWriter || JSON.stringify(state) === this.reportedState) return;
    this.reportedState = JSON.stringify(state);
    await this.connection.sendNotification(modelStateNotification, state);
  }

  async dispose(): Promise<void> {
    for (const uri of this.open.keys()) this.close(uri);
    this.projects.dispose();
    const writer = this.currentWriter;
    this.currentWriter = undefined;
    await writer?.models?.runtime.dispose();
  }

  /** For a client that sends no word of it: saving a new document closes it and opens a file with the same text. */
  private handOverUnsaved(): void {
    const { unsaved } = this;
    const saved =
      unsaved &&
      [...this.open.values()].find(
        ({ path, text }) => path !== undefined && text.getText().trim() === unsaved.text,
      );
    if (!saved) return;
    this.unsaved = undefined;
    try {
      saved.store.update((stored) => (holdsNothing(stored) ? unsaved.stored : stored));
    } catch (error) {
      this.connection.window.showErrorMessage(
        `Your plans and sentences were not saved with the file. ${messageOf(error)}`,
      );
    }
    this.storedChanged(saved);
  }

  private close(uri: string): void {
    const document = this.open.get(uri);
    this.open.delete(uri);
    document?.dispose();
    if (document) this.diagnostics.cancel(document);
  }
}
