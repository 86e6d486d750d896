import { existsSync, readdirSync, readFileSync, renameSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { decode } from '../rdf/decode';
import { systemCause, updateAtomically, writing } from './atomic-write';
import type { Fence } from './fence';
import {
  inLowestVersion,
  NOTHING_STORED,
  parseStored,
  sortedJson,
  STORED_SUFFIX,
  type StoredFile,
} from './stored-file';

export interface Loaded {
  stored: StoredFile;
  /** Why the file is not used. It is never overwritten while this is so. */
  problem?: string;
}

function load(path: string, fence: Fence | undefined): Loaded {
  const objection = fence?.objection(path);
  if (objection) return { stored: NOTHING_STORED, problem: objection };
  try {
    return { stored: parseStored(decode(readFileSync(path))) };
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return { stored: NOTHING_STORED };
    return {
      stored: NOTHING_STORED,
      problem: `${path} cannot be used: ${systemCause(error).replace(/\.?$/, '.')} Meanwhile its plans and sentences are ignored, and it is left as it is.`,
    };
  }
}

function move(from: string, to: string): void {
  if (existsSync(from) && !existsSync(to)) writing(to, () => renameSync(from, to));
}

/** The stored file beside a data file. */
export class Sidecar {
  private readonly ownPath: string;
  /** Another name's file, which was left behind when the data was renamed. */
  private adopted: string | undefined;
  private readonly fence: Fence | undefined;

  constructor(dataPath: string, fence?: Fence) {
    this.fence = fence?.around(dataPath);
    this.ownPath = dataPath + STORED_SUFFIX;
  }

  /** Where the data has no file of its own, the one left behind in its folder that `fits` it is used. */
  load(fits: (stored: StoredFile) => boolean): Loaded {
    const [only, other] = existsSync(this.ownPath)
      ? []
      : this.leftBehind().filter((path) => fits(load(path, this.fence).stored));
    this.adopted = other ? undefined : only;
    return load(this.adopted ?? this.ownPath, this.fence);
  }

  /** Reads the file again, changes it and saves it, as one step. Throws where it cannot be read or written. */
  update(change: (stored: StoredFile) => StoredFile): StoredFile {
    if (this.adopted) move(this.adopted, this.ownPath);
    this.adopted = undefined;
    let changed = NOTHING_STORED;
    updateAtomically(this.fence?.admit(this.ownPath) ?? this.ownPath, () => {
      const { stored, problem } = load(this.ownPath, this.fence);
      if (problem) throw new Error(problem);
      changed = inLowestVersion(change(stored));
      return sortedJson(changed) === sortedJson(NOTHING_STORED) ? undefined : `${sortedJson(changed, 2)}\n`;
    });
    return changed;
  }

  /** Follows the data to its new path, unless that has a stored file already. */
  moveTo(dataPath: string): void {
    move(this.ownPath, dataPath + STORED_SUFFIX);
  }

  private leftBehind(): string[] {
    const folder = dirname(this.ownPath);
    try {
      const names = readdirSync(folder).filter((name) => name.endsWith(STORED_SUFFIX));
      return names
        .map((name) => join(folder, name))
        .filter((path) => !existsSync(path.slice(0, -STORED_SUFFIX.length)));
    } catch {
      return [];
    }
  }
}
