import type { TextDocument } from 'vscode-languageserver-textdocument';
import { URI } from 'vscode-uri';
import { LiveSource } from '../describe/live-source';
import { sourceOf, type OpenOptions, type Surroundings } from '../describe/open';
import type { Source } from '../describe/source';
import type { Settings } from '../protocol/requests';
import type { Syntax } from '../rdf/graph';
import type { Fence } from '../store/fence';
import { loadProject } from '../store/project-file';
import type { Writer } from '../describe/writer';
import { AuthorStore } from './author-store';
import { History } from './history';
import { Snapshot } from './snapshot';

const MAX_MEGABYTES = 50;

export interface DocumentHost {
  readonly writer: Writer;
  readonly settings: Settings;
  readonly fence: Fence | undefined;
  described(document: OpenDocument): void;
  storedChanged(document: OpenDocument): void;
}

function isTooLarge(text: string): boolean {
  return text.length > MAX_MEGABYTES * 2 ** 20;
}

export function pathOf(uri: string): string | undefined {
  const parsed = URI.parse(uri);
  return parsed.scheme === 'file' ? parsed.fsPath : undefined;
}

/** A document that the editor has open. What changed is read again on demand. */
export class OpenDocument {
  readonly store: AuthorStore;
  readonly history = new History();
  readonly path: string | undefined;
  isClosed = false;
  private current: Snapshot | undefined;
  private readonly file: string;
  private readonly syntax: Syntax;
  private readonly live: LiveSource;
  private readonly draft: LiveSource;
  private drafting: AbortController | undefined;

  constructor(
    public text: TextDocument,
    private readonly host: DocumentHost,
  ) {
    this.path = pathOf(text.uri);
    this.file = this.path ?? URI.parse(text.uri).path;
    this.syntax = text.languageId === 'ntriples' ? 'ntriples' : 'turtle';
    this.live = new LiveSource(this.file, this.syntax);
    this.draft = new LiveSource(this.file, this.syntax);
    this.store = new AuthorStore(this.path, host.fence, () => host.storedChanged(this));
  }

  get uri(): string {
    return this.text.uri;
  }

  get snapshot(): Snapshot {
    const { host } = this;
    return (this.current ??= new Snapshot(
      this.follow(this.live, this.text.getText()),
      this.text.version,
      host.writer,
      () => host.described(this),
    ));
  }

  /** The text as it is now, read anew, for work that goes on while the author types. */
  read(options: OpenOptions = { all: this.host.settings.all }): Source {
    const { file, syntax } = this;
    const text = this.text.getText();
    return this.refused(text) ?? sourceOf({ text, file, syntax }, options, this.surroundings());
  }

  /**
   * Of some texts that the author may be about to have, the first with the fewest faults. Its source holds until the
   * signal says otherwise.
   */
  tryOut(texts: readonly [string, ...string[]]): { source: Source; signal: AbortSignal } {
    this.drafting?.abort();
    this.drafting = new AbortController();
    let [best, fewest] = [texts[0], Infinity];
    for (const text of texts) {
      const faults = fewest === 0 || isTooLarge(text) ? fewest : this.draft.graphOf(text).errors.length;
      if (faults < fewest) [best, fewest] = [text, faults];
    }
    return { source: this.follow(this.draft, best), signal: this.drafting.signal };
  }

  private follow(live: LiveSource, text: string): Source {
    return this.refused(text) ?? live.sourceOf(text, { all: this.host.settings.all }, this.surroundings());
  }

  private refused(text: string): Source | undefined {
    if (!isTooLarge(text)) return undefined;
    const source = sourceOf({ text: '', file: this.file }, {}, this.surroundings());
    const message = `The file is larger than the editor's limit of ${MAX_MEGABYTES} MB. Use the command line, or split it.`;
    source.graph.errors.push({ code: 'limit-exceeded', message, start: 0, end: 0 });
    return source;
  }

  private surroundings(): Surroundings {
    const project = this.path === undefined ? undefined : loadProject(this.path, this.host.fence);
    return { sidecar: this.store, project, locale: this.host.settings.locale };
  }

  outdate(): void {
    this.drafting?.abort();
    this.current?.outdate();
    this.current = undefined;
  }

  dispose(): void {
    this.isClosed = true;
    this.outdate();
    this.store.dispose();
  }
}
