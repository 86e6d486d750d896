import { unwatchFile, watchFile, type StatsListener } from 'node:fs';
import type { Fence } from '../store/fence';
import { projectPaths } from '../store/project-file';
import { Sidecar, type Loaded } from '../store/sidecar';
import { NOTHING_STORED, sortedJson, STORED_SUFFIX, type StoredFile } from '../store/stored-file';

const POLL_MS = 500;

/** What the author stored for one open document: beside its file, or in memory where it has none. */
export class AuthorStore {
  private readonly sidecar: Sidecar | undefined;
  private last: Loaded = { stored: NOTHING_STORED };

  /** Polling finds outside changes in any folder and under any editor. */
  constructor(
    private readonly path: string | undefined,
    readonly fence: Fence | undefined,
    private readonly onOutsideChange: () => void,
  ) {
    if (path === undefined) return;
    this.sidecar = new Sidecar(path, fence);
    for (const [file, listener] of this.watched())
      watchFile(file, { interval: POLL_MS, persistent: false }, listener);
  }

  /** As it was last read or written. */
  get stored(): StoredFile {
    return this.last.stored;
  }

  load(fits: (stored: StoredFile) => boolean): Loaded {
    return (this.last = this.sidecar?.load(fits) ?? this.last);
  }

  update(change: (stored: StoredFile) => StoredFile): void {
    this.last = { stored: this.sidecar ? this.sidecar.update(change) : change(this.last.stored) };
  }

  dispose(): void {
    for (const [file, listener] of this.watched()) unwatchFile(file, listener);
  }

  private watched(): [string, StatsListener][] {
    if (this.path === undefined) return [];
    return [
      [this.path + STORED_SUFFIX, this.check],
      ...projectPaths(this.path).map((file): [string, StatsListener] => [file, this.projectChanged]),
    ];
  }

  /** A file that does not exist is reported once, unchanged, when the watching starts. */
  private readonly projectChanged: StatsListener = (now, before) =>
    now.mtimeMs !== before.mtimeMs && this.onOutsideChange();

  private readonly check = (): void => {
    const now = this.path === undefined ? this.last : new Sidecar(this.path, this.fence).load(() => false);
    if (sortedJson(now) !== sortedJson(this.last)) this.onOutsideChange();
  };
}
