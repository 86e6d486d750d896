import { unwatchFile, watchFile, type StatsListener } from 'node:fs';
import { stampOf } from '../describe/files/named-files';
import type { Fence } from '../store/fence';
import { parseProject, projectPaths, type Project } from '../store/project-file';
import { Sidecar, storedPathOf, type Fits, type Loaded } from '../store/sidecar';
import { NOTHING_STORED, type StoredFile } from '../store/stored-file';
import { sortedJson } from '../store/hashing';

const POLL_MS = 500;

export function holdsNothing({ descriptions, inserted }: StoredFile): boolean {
  return descriptions.length + inserted.length === 0;
}

/** What the author stored for one open document: beside its file, or in memory where it has none. */
export class AuthorStore {
  private readonly sidecar: Sidecar | undefined;
  private readonly storedPath: string | undefined;
  /** What the client holds for a document without a file. */
  private given: Loaded = { stored: NOTHING_STORED };
  private last = this.given;
  /** The state of the project files when the document was last told to read them. */
  private notedProjects = '';

  /** Polling finds outside changes in any folder and under any editor. */
  constructor(
    private readonly path: string | undefined,
    readonly fence: Fence | undefined,
    private readonly onOutsideChange: () => void,
  ) {
    if (path === undefined) return;
    this.sidecar = new Sidecar(path, fence);
    this.storedPath = storedPathOf(path, this.sidecar.fence);
    this.noteProjects();
    for (const [file, listener] of this.watched())
      watchFile(file, { interval: POLL_MS, persistent: false }, listener);
  }

  /** As it was last read or written. */
  get stored(): StoredFile {
    return this.last.stored;
  }

  /** For a virtual document. Files that it names are not read. */
  get project(): Project | undefined {
    const { path, text } = this.given.project ?? {};
    return path && text !== undefined
      ? { ...parseProject(text, path), with: [], contexts: new Map() }
      : undefined;
  }

  load(fits: Fits): Loaded {
    return (this.last = this.sidecar?.load(fits) ?? this.last);
  }

  /** For a document without a file: what the client is to keep, once the author has changed it. */
  get held(): StoredFile | undefined {
    return this.sidecar || this.last === this.given ? undefined : this.last.stored;
  }

  hold(loaded: Loaded): void {
    if (!this.sidecar) this.last = this.given = loaded;
  }

  update(change: (stored: StoredFile) => StoredFile): void {
    const { sidecar, last } = this;
    if (!sidecar && last.problem) throw new Error(last.problem);
    this.last = sidecar
      ? { stored: sidecar.update(change) }
      : { ...last, stored: { ...change(last.stored), version: NOTHING_STORED.version } };
  }

  /** Keeps the polling from reporting a change that is known already, such as a style that the author just saved. */
  noteProjects(): void {
    this.notedProjects = this.projectsStamp();
  }

  dispose(): void {
    for (const [file, listener] of this.watched()) unwatchFile(file, listener);
  }

  private watched(): [string, StatsListener][] {
    if (this.path === undefined || this.storedPath === undefined) return [];
    return [
      [this.storedPath, this.check],
      ...projectPaths(this.path).map((file): [string, StatsListener] => [file, this.projectChanged]),
    ];
  }

  private projectsStamp(): string {
    return (this.path === undefined ? [] : projectPaths(this.path)).map((file) => stampOf(file)).join();
  }

  private readonly projectChanged = (): void => {
    if (this.projectsStamp() !== this.notedProjects) this.onOutsideChange();
  };

  private readonly check = (): void => {
    const now = this.path === undefined ? this.last : new Sidecar(this.path, this.fence).load(() => false);
    if (sortedJson([now.stored, now.problem]) !== sortedJson([this.last.stored, this.last.problem]))
      this.onOutsideChange();
  };
}
