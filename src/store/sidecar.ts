import { existsSync, readdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { systemCause, writeAtomically } from './atomic-write';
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

function load(path: string): Loaded {
  try {
    return { stored: parseStored(readFileSync(path, 'utf8')) };
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return { stored: NOTHING_STORED };
    return {
      stored: NOTHING_STORED,
      problem: `${path} cannot be used: ${systemCause(error)}. The plans and sentences in it are ignored, and it is left as it is.`,
    };
  }
}

/** The stored file beside a data file. */
export class Sidecar {
  private readonly ownPath: string;
  /** Another name's file, which was left behind when the data was renamed. */
  private adopted: string | undefined;

  constructor(dataPath: string) {
    this.ownPath = dataPath + STORED_SUFFIX;
  }

  /** Where the data has no file of its own, the one left behind in its folder that `fits` it is used. */
  load(fits: (stored: StoredFile) => boolean): Loaded {
    const [only, other] = existsSync(this.ownPath)
      ? []
      : this.leftBehind().filter((path) => fits(load(path).stored));
    this.adopted = other ? undefined : only;
    return load(this.adopted ?? this.ownPath);
  }

  /** Reads the file again, changes it and saves it. Throws where it cannot be read or written. */
  update(change: (stored: StoredFile) => StoredFile): StoredFile {
    if (this.adopted && existsSync(this.adopted) && !existsSync(this.ownPath))
      renameSync(this.adopted, this.ownPath);
    this.adopted = undefined;
    const { stored, problem } = load(this.ownPath);
    if (problem) throw new Error(problem);
    const changed = inLowestVersion(change(stored));
    if (sortedJson(changed) === sortedJson(NOTHING_STORED)) rmSync(this.ownPath, { force: true });
    else writeAtomically(this.ownPath, `${sortedJson(changed, 2)}\n`);
    return changed;
  }

  /** Follows the data to its new path, unless that has a stored file already. */
  moveTo(dataPath: string): void {
    const target = dataPath + STORED_SUFFIX;
    if (existsSync(this.ownPath) && !existsSync(target)) renameSync(this.ownPath, target);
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
