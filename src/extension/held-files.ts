import * as vscode from 'vscode';
import { PROJECT_FILE } from '../store/project-file';
import type { Loaded } from '../store/sidecar';
import { NOTHING_STORED, parseStored, STORED_SUFFIX, type StoredFile } from '../store/stored-file';
import { sortedJson } from '../store/hashing';
import { movedUri, type Move } from './document-moves';
import { messageOf, plain } from './plain-message';
import { writablePath } from './trust';
import { readVirtual, unlessMissing } from './virtual-files';

const STATE_KEY = 'held';

/** Where a virtual document's stored file is. An old revision from version control uses that of the working file. */
function storedUriOf(document: string): vscode.Uri | undefined {
  const uri = vscode.Uri.parse(document);
  if (uri.scheme === 'untitled' || vscode.workspace.fs.isWritableFileSystem(uri.scheme) === undefined)
    return undefined;
  if (uri.scheme === 'git') return vscode.Uri.file(uri.fsPath + STORED_SUFFIX);
  // With a query, the path need not be what names the file.
  return uri.query ? undefined : uri.with({ path: uri.path + STORED_SUFFIX });
}

async function projectAbove(file: vscode.Uri): Promise<Loaded['project']> {
  const folder = vscode.Uri.joinPath(file, '..');
  const own = vscode.Uri.joinPath(folder, PROJECT_FILE);
  if (
    folder.path === file.path ||
    (own.scheme === 'file' && !vscode.workspace.isTrusted && !vscode.workspace.getWorkspaceFolder(own))
  )
    return undefined;
  if (own.scheme === 'file') writablePath(own);
  const bytes = await readVirtual(own);
  return bytes ? { path: own.path, text: new TextDecoder().decode(bytes) } : projectAbove(folder);
}

async function read(document: string): Promise<Loaded> {
  try {
    const file = storedUriOf(document);
    // Throws for a link that leads out of an untrusted workspace.
    if (file?.scheme === 'file') writablePath(file);
    const bytes = file && (await readVirtual(file));
    const project = file && (await projectAbove(file));
    return {
      ...(project && { project }),
      stored: bytes ? parseStored(new TextDecoder('utf-8', { fatal: true }).decode(bytes)) : NOTHING_STORED,
    };
  } catch (error) {
    const problem = `${document}${STORED_SUFFIX} cannot be used: ${messageOf(error)}`;
    return { stored: NOTHING_STORED, problem };
  }
}

/**
 * What the author stored for documents that are no files on a disk, which the server can neither read nor write. It
 * is kept beside a virtual document that can be written, and otherwise in the workspace's state.
 */
export class HeldFiles implements vscode.Disposable {
  /** Fires with a document's URI when what is held for it was changed from outside. */
  readonly changed = new vscode.EventEmitter<string>();
  /** By URI, what was last read or written. */
  private readonly known = new Map<string, Loaded>();
  /** By URI, what the file beside the data held before the author's changes. */
  private readonly basis = new Map<string, StoredFile>();
  private readonly watchers = new Map<string, vscode.Disposable>();
  private writing: Promise<unknown> = Promise.resolve();

  constructor(private readonly state: vscode.Memento) {}

  get inWorkspaceState(): Record<string, StoredFile> {
    return this.state.get(STATE_KEY, {});
  }

  lastKnown(uri: string): Loaded | undefined {
    return this.known.get(uri);
  }

  async load(uri: string): Promise<Loaded> {
    await this.writing;
    const [beside, stored] = [await read(uri), this.inWorkspaceState[uri]];
    if (!stored) this.basis.set(uri, beside.stored);
    // What the file beside it hides stays hidden, also where the author's changes could not be written there.
    const isOwn = !stored || sortedJson(beside.stored) === sortedJson(this.basis.get(uri) ?? NOTHING_STORED);
    const loaded = { ...beside, stored: stored ?? beside.stored, ...(!isOwn && { others: [beside.stored] }) };
    this.known.set(uri, loaded);
    this.watch(uri);
    return loaded;
  }

  keep(uri: string, stored: StoredFile): void {
    if (sortedJson(stored) === sortedJson(this.known.get(uri)?.stored)) return;
    this.known.set(uri, { stored, project: this.known.get(uri)?.project });
    this.setInState(uri, stored);
    if (vscode.workspace.fs.isWritableFileSystem(vscode.Uri.parse(uri).scheme))
      this.inTurn(() => this.writeBeside(uri, stored));
  }

  /** After a rename. The stored files in a renamed folder have moved with it. */
  move(move: Move): void {
    for (const [uri, stored] of Object.entries(this.inWorkspaceState)) {
      const to = movedUri(uri, move);
      if (!to) continue;
      this.setInState(uri, undefined);
      this.setInState(to, stored);
    }
    this.inTurn(async () => {
      const [from, to] = [storedUriOf(move.from), storedUriOf(move.to)];
      const { fs } = vscode.workspace;
      if (!from || !to) return;
      // What lies at the new name is a deleted file's.
      await fs.rename(to, to.with({ path: `${to.path}.${Date.now()}.old` })).then(undefined, unlessMissing);
      await fs.rename(from, to).then(undefined, unlessMissing);
    });
    for (const uri of vscode.workspace.textDocuments.map((document) => document.uri.toString()))
      if (uri.startsWith(move.to) && !uri.startsWith('file:')) this.changed.fire(uri);
  }

  forget(uri: string): void {
    this.known.delete(uri);
    this.setInState(uri, undefined);
  }

  dispose(): void {
    vscode.Disposable.from(this.changed, ...this.watchers.values()).dispose();
  }

  private async writeBeside(uri: string, stored: StoredFile): Promise<void> {
    const file = storedUriOf(uri);
    if (!file) return;
    if (
      sortedJson({ ...(await read(uri)), project: undefined }) !==
      sortedJson({ stored: this.basis.get(uri) ?? NOTHING_STORED })
    )
      throw new Error(`${file.path} was changed meanwhile.`);
    if (sortedJson(stored) === sortedJson(NOTHING_STORED)) await vscode.workspace.fs.delete(file);
    else await vscode.workspace.fs.writeFile(file, Buffer.from(`${sortedJson(stored, 2)}\n`));
    this.basis.set(uri, stored);
    if (this.known.get(uri)?.stored === stored) this.setInState(uri, undefined);
  }

  private watch(uri: string): void {
    const file = this.watchers.has(uri) ? undefined : storedUriOf(uri);
    if (!file) return;
    const pattern = new vscode.RelativePattern(
      vscode.Uri.joinPath(file, '..'),
      `{*${STORED_SUFFIX},${PROJECT_FILE}}`,
    );
    const watcher = vscode.workspace.createFileSystemWatcher(pattern);
    const check = async (): Promise<void> => {
      await this.writing;
      if (sortedJson(await read(uri)) !== sortedJson(this.known.get(uri))) this.changed.fire(uri);
    };
    for (const event of [watcher.onDidChange, watcher.onDidCreate, watcher.onDidDelete]) event(check);
    this.watchers.set(uri, watcher);
  }

  private inTurn(write: () => Promise<void>): void {
    this.writing = this.writing.then(write).catch((error: unknown) => {
      const message = `Your plans and sentences could not be saved beside the data. ${messageOf(error)}`;
      void vscode.window.showErrorMessage(plain(message));
    });
  }

  private setInState(uri: string, stored: StoredFile | undefined): void {
    const others = Object.entries(this.inWorkspaceState).filter(([key]) => key !== uri);
    void this.state.update(STATE_KEY, Object.fromEntries(stored ? [...others, [uri, stored]] : others));
  }
}
