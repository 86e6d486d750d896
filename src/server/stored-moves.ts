// Takes what the author stored along when its data gets another name.
import { constants, copyFileSync, existsSync, renameSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import type { FileRename } from 'vscode-languageserver';
import { sourceOfFile } from '../describe/open';
import type { SavedAsParams } from '../protocol/requests';
import { messageOf } from '../runtime/runtime';
import { writing } from '../store/atomic-write';
import type { Fence } from '../store/fence';
import { fits } from '../store/fits';
import { Sidecar, storedPathOf, type Loaded } from '../store/sidecar';
import { NOTHING_STORED, STORED_SUFFIX } from '../store/stored-file';
import { sortedJson } from '../store/hashing';
import { holdsNothing } from './author-store';
import { pathOf } from './open-document';
import type { Workspace } from './workspace';

/** A data file's own stored file, and never one that it would adopt. */
function loadOwn(data: string, fence: Fence | undefined): Loaded {
  return new Sidecar(data, fence).load(() => false);
}

/** Frees the name of a data file's stored file. What was there is another file's work, and is kept. */
function setAside(data: string, workspace: Workspace): void {
  const path = data + STORED_SUFFIX;
  if (!existsSync(path)) return;
  const aside = `${path}.${Date.now()}.old`;
  writing(aside, () => renameSync(path, aside));
  workspace.connection.window.showInformationMessage(
    `The plans and sentences of the earlier ${basename(data)} are kept in ${basename(aside)}.`,
  );
}

/** For data that brings no stored file to its new name. A new edition of the same data keeps the one that is there. */
function keepOnlyIfFitting(data: string, workspace: Workspace): void {
  if (!existsSync(data + STORED_SUFFIX)) return;
  const { stored, problem } = loadOwn(data, workspace.fence);
  const { graph } = workspace.documentAt(data)?.read() ?? sourceOfFile(data, {}, { fence: workspace.fence });
  if (!problem && !fits(graph, stored, true)) setAside(data, workspace);
}

function moveStored(from: string, to: string, workspace: Workspace): void {
  const [old, own] = [from + STORED_SUFFIX, to + STORED_SUFFIX];
  // Where only the case of the name has changed, the file system may have both names for one file.
  if (old.toLowerCase() !== own.toLowerCase()) setAside(to, workspace);
  writing(own, () => renameSync(old, own));
}

function refresh(data: string, workspace: Workspace): void {
  const document = workspace.documentAt(data);
  if (document) workspace.storedChanged(document);
}

/** The stored files in a renamed folder have moved with it. */
export function followRenames(files: readonly FileRename[], workspace: Workspace): void {
  const renamed = new Set(files.map(({ newUri }) => newUri));
  for (const { oldUri, newUri } of files) {
    const [from, to] = [pathOf(oldUri), pathOf(newUri)];
    if (!from || !to || renamed.has(newUri + STORED_SUFFIX)) continue;
    try {
      if (existsSync(from + STORED_SUFFIX)) moveStored(from, to, workspace);
      else keepOnlyIfFitting(to, workspace);
      refresh(to, workspace);
    } catch (error) {
      workspace.connection.window.showErrorMessage(
        `Your plans and sentences are still in ${from}${STORED_SUFFIX}. ${messageOf(error)}`,
      );
    }
  }
}

/** After Save As or the first save of a new document. The first document keeps its own. */
export function followSaveAs({ from, to, held }: SavedAsParams, workspace: Workspace): void {
  const target = workspace.document(to);
  const [origin, data] = [pathOf(from), target.path];
  const { graph } = target.snapshot.source;
  const sidecar = origin === undefined ? undefined : new Sidecar(origin, workspace.fence);
  const { stored = NOTHING_STORED, problem } =
    sidecar?.load((one, exactly) => fits(graph, one, exactly)) ?? held ?? {};
  if (problem) {
    if (!origin || !data) throw new Error(problem);
    // It cannot be read, but may hide facts of the copy too.
    const file = sidecar?.fence?.admit(storedPathOf(origin)) ?? storedPathOf(origin);
    setAside(data, workspace);
    writing(data, () => copyFileSync(file, data + STORED_SUFFIX, constants.COPYFILE_EXCL));
  } else if (!data) {
    if (!holdsNothing(stored)) target.store.update(() => stored);
  } else if (holdsNothing(stored)) {
    keepOnlyIfFitting(data, workspace);
  } else if (sortedJson(loadOwn(data, workspace.fence)) !== sortedJson({ stored })) {
    setAside(data, workspace);
    new Sidecar(data, workspace.fence).update(() => stored);
  }
  workspace.storedChanged(target);
}

/** Moves a stored file that was left in another folder beside a document, where it alone fits the data. */
export function reclaim({ uri, paths }: { uri: string; paths: string[] }, workspace: Workspace): void {
  const document = workspace.findDocument(uri);
  const data = document?.path;
  if (!data || existsSync(storedPathOf(data))) return;
  const { source } = document.snapshot;
  if (!holdsNothing(source.stored)) return;
  const fitting = paths
    .filter((path) => path.endsWith(STORED_SUFFIX) && dirname(path) !== dirname(data))
    .map((path) => path.slice(0, -STORED_SUFFIX.length))
    .filter((old) => !existsSync(old) && fits(source.graph, loadOwn(old, workspace.fence).stored, true));
  const namesakes = fitting.filter((old) => basename(old) === basename(data));
  const [old, other] = namesakes.length > 0 ? namesakes : fitting;
  if (!old) return;
  const { window } = workspace.connection;
  if (other)
    return window.showInformationMessage(
      `${basename(data)} may have been moved from ${old} or ${other}. To keep its sentences and hidden facts, move that file's ${STORED_SUFFIX} beside it.`,
    );
  moveStored(old, data, workspace);
  workspace.storedChanged(document);
  window.showInformationMessage(
    `${basename(data)} has moved, so its plans and sentences were brought over from ${dirname(old)}.`,
  );
}
