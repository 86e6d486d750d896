import { existsSync } from 'node:fs';
import * as vscode from 'vscode';
import type { Draft, DraftPlace, PlacedDraft } from '../protocol/view';
import type { StoredDescription } from '../store/stored-file';
import { movedUri, type Move } from './document-moves';

const STATE_KEY = 'drafts';

type KeptDraft = Draft & { uri: string };

function isGone(uri: string): boolean {
  const { scheme, fsPath } = vscode.Uri.parse(uri);
  return scheme === 'file' && !existsSync(fsPath);
}

/** The sentences that are being typed. They are kept in the workspace's state, and so outlast the panel and the window. */
export class Drafts {
  private all: KeptDraft[];
  /** What the last anchor was made from, so that not every key asks for another. */
  private anchored = '';

  constructor(private readonly state: vscode.Memento) {
    this.all = state.get(STATE_KEY, []);
  }

  /** A document's own drafts, and those of files that are gone: it may be one of these, renamed outside the editor. */
  toLookFor(uri: string): Draft[] {
    return this.all.filter((draft) => draft.uri === uri || isGone(draft.uri));
  }

  /** Of the drafts that were looked for in a document, its own and those that were found. */
  toShow(uri: string, placed: readonly PlacedDraft[]): PlacedDraft[] {
    return placed.filter(
      ({ id, sentence }) =>
        sentence !== undefined || this.all.some((one) => one.id === id && one.uri === uri),
    );
  }

  /** The text is kept at once. Where `ask` gives no anchor, the draft keeps its old one, and the next key asks again. */
  async keep(
    id: string,
    text: string | undefined,
    place: DraftPlace,
    ask: () => Promise<StoredDescription | null>,
  ): Promise<void> {
    const old = this.all.find((draft) => draft.id === id);
    const from = JSON.stringify([id, place]);
    const isAnchored = from === this.anchored;
    const kept = { ...old, id, text, uri: place.uri, place: isAnchored ? undefined : place };
    this.save([...this.all.filter((draft) => draft !== old), kept]);
    const anchor = isAnchored ? null : await ask().catch(() => null);
    if (!anchor) return;
    this.anchored = from;
    this.save(this.all.map((draft) => (draft.id === id ? { ...draft, anchor, place: undefined } : draft)));
  }

  drop(id: string): void {
    this.save(this.all.filter((draft) => draft.id !== id));
  }

  dropAllOf(uri: string): void {
    this.save(this.all.filter((draft) => draft.uri !== uri));
  }

  move(move: Move): void {
    this.save(this.all.map((draft) => ({ ...draft, uri: movedUri(draft.uri, move) ?? draft.uri })));
  }

  private save(all: KeptDraft[]): void {
    void this.state.update(STATE_KEY, (this.all = all));
  }
}
