import type { TextDocument } from 'vscode-languageserver-textdocument';
import { URI } from 'vscode-uri';
import { sourceOf, type Input, type OpenOptions } from '../describe/open';
import type { Source } from '../describe/source';
import type { Settings } from '../protocol/requests';
import type { Graph } from '../rdf/graph';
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

export function pathOf(uri: string): string | undefined {
  const parsed = URI.parse(uri);
  return parsed.scheme === 'file' ? parsed.fsPath : undefined;
}

/** A document that the editor has open. It is read again, on demand, after each change. */
export class OpenDocument {
  readonly store: AuthorStore;
  readonly history = new History();
  readonly path: string | undefined;
  private current: Snapshot | undefined;
  /** The last text's graph, which a change to what the author stores leaves as it is. */
  private graph: Graph | undefined;

  constructor(
    public text: TextDocument,
    private readonly host: DocumentHost,
  ) {
    this.path = pathOf(text.uri);
    this.store = new AuthorStore(this.path, host.fence, () => host.storedChanged(this));
  }

  get uri(): string {
    return this.text.uri;
  }

  get snapshot(): Snapshot {
    const { host } = this;
    return (this.current ??= new Snapshot(
      this.read(this.text.getText()),
      this.text.version,
      host.writer,
      () => host.described(this),
    ));
  }

  /** Reads a text as if it were this document's. */
  read(text: string, options: OpenOptions = { all: this.host.settings.all }): Source {
    const tooLarge = text.length > MAX_MEGABYTES * 2 ** 20;
    const input: Input = {
      text: tooLarge ? '' : text,
      file: this.path ?? URI.parse(this.uri).path,
      syntax: this.text.languageId === 'ntriples' ? 'ntriples' : 'turtle',
    };
    const project = this.path === undefined ? undefined : loadProject(this.path, this.host.fence);
    const source = sourceOf(input, options, {
      sidecar: this.store,
      project,
      locale: this.host.settings.locale,
      graph: !tooLarge && this.graph?.text === text ? this.graph : undefined,
    });
    if (!tooLarge && text === this.text.getText()) this.graph = source.graph;
    const message = `The file is larger than the editor's limit of ${MAX_MEGABYTES} MB. Use the command line, or split it.`;
    if (tooLarge) source.graph.errors.push({ code: 'limit-exceeded', message, start: 0, end: 0 });
    return source;
  }

  outdate(): void {
    this.current?.outdate();
    this.current = undefined;
  }

  dispose(): void {
    this.outdate();
    this.store.dispose();
  }
}
