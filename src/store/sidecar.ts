import { existsSync, lstatSync, readdirSync, readFileSync, realpathSync, renameSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { decode } from '../rdf/decode';
import { systemCause, updateAtomically, writing } from './atomic-write';
import type { Fence } from './fence';
import { NOTHING_STORED, parseStored, STORED_SUFFIX, type StoredFile } from './stored-file';
import { sortedJson } from './hashing';

export interface Loaded {
  stored: StoredFile;
  /** Why the file is not used. It is never overwritten while this is so. */
  problem?: string;
  /** Further stored files that may be about the same data. Only their hidden facts apply. */
  others?: StoredFile[];
  /** For a virtual document: its nearest `rdf-prose.json`, which the server cannot read itself. */
  project?: { path: string; text: string };
}

/** Whether a stored file is about the data. With `exactly`, its values must be the data's too. */
export type Fits = (stored: StoredFile, exactly?: boolean) => boolean;

/** For a link, the file that it leads to. */
export function linkTarget(path: string, fence?: Fence): string | undefined {
  try {
    if (fence?.objection(path) || !lstatSync(path).isSymbolicLink()) return undefined;
    const real = realpathSync(path);
    // By way of the link's own folder where that leads there too, since the workspace may itself be reached by a link.
    const near = resolve(dirname(path), relative(realpathSync(dirname(path)), real));
    return existsSync(near) && realpathSync(near) === real ? near : real;
  } catch {
    return undefined;
  }
}

/** A link to the data uses the stored file of its target, unless it has one of its own. */
export function storedPathOf(dataPath: string, fence?: Fence): string {
  const own = dataPath + STORED_SUFFIX;
  return existsSync(own) ? own : (linkTarget(dataPath, fence) ?? dataPath) + STORED_SUFFIX;
}

function load(path: string, fence: Fence | undefined): Loaded {
  const objection = fence?.objection(path);
  if (objection) return { stored: NOTHING_STORED, problem: objection };
  try {
    return { stored: parseStored(decode(readFileSync(path))) };
  } catch (error) {
    // A link that leads nowhere stands for a file that is missing, not for none.
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'ENAMETOOLONG' || (code === 'ENOENT' && !lstatSync(path, { throwIfNoEntry: false })))
      return { stored: NOTHING_STORED };
    return {
      stored: NOTHING_STORED,
      problem: `${path} cannot be used: ${systemCause(error).replace(/\.?$/, '.')} It may hide facts, so no text is written meanwhile. It is left as it is.`,
    };
  }
}

/** Whether a stored file that cannot be read may be about the data, to judge by the triples that are legible in it. */
function mayFit(path: string, fits: Fits, exactly: boolean): boolean {
  let automatic: string[] = [];
  try {
    const strings = decode(readFileSync(path)).match(/"(?:[^"\\\n]|\\.)*"/g) ?? [];
    automatic = strings
      .filter((one) => /^"(<\S*>|_:n\d+) <\S*> ./.test(one))
      .map((one) => JSON.parse(one) as string);
  } catch {
    // Then nothing is legible.
  }
  const entry = { subject: '', plan: [], hidden: [], automatic, orphans: [], nodes: {} };
  return automatic.length === 0 ? !exactly : fits({ ...NOTHING_STORED, descriptions: [entry] }, exactly);
}

function move(from: string, to: string): void {
  if (existsSync(from) && !existsSync(to)) writing(to, () => renameSync(from, to));
}

/** The stored file beside a data file. */
export class Sidecar {
  private readonly ownPath: string;
  /** Another name's file, which was left behind when the data was renamed. */
  private adopted: string | undefined;
  readonly fence: Fence | undefined;
  /** The stored file of a link's target. */
  private readonly targetPath: string | undefined;

  constructor(dataPath: string, fence?: Fence) {
    this.fence = fence?.around(dataPath);
    this.ownPath = storedPathOf(dataPath, this.fence);
    const target = linkTarget(dataPath, this.fence);
    this.targetPath = target && target + STORED_SUFFIX;
  }

  /**
   * Where the data has no file of its own, the one left behind in its folder that `fits` it is used. So it is where
   * the data has taken the name of a deleted file, whose stored file does not fit.
   */
  load(fits: Fits): Loaded {
    const hasOwn = existsSync(this.ownPath);
    const own = load(this.ownPath, this.fence);
    const isSettled =
      own.problem !== undefined ||
      (hasOwn && (own.stored.descriptions.length === 0 || fits(own.stored, true)));
    const leftBehind = (isSettled ? [] : this.leftBehind()).map((path) => ({
      path,
      ...load(path, this.fence),
    }));
    const fitting = leftBehind.filter(({ stored }) => fits(stored, hasOwn));
    const [only, other] = fitting;
    const adopted = other ? undefined : only;
    this.adopted = adopted?.path;
    const behindLink =
      this.targetPath && this.targetPath !== this.ownPath ? [load(this.targetPath, this.fence)] : [];
    const others = [...(!adopted ? fitting : hasOwn ? [own] : []), ...behindLink];
    const damaged = leftBehind.find(
      ({ path, problem }) => problem && !this.fence?.objection(path) && mayFit(path, fits, hasOwn),
    );
    const problem =
      [own, ...others].find((one) => one.problem)?.problem ??
      (damaged &&
        `${damaged.problem} Its data is gone, and may have been renamed to this. If not, delete it.`);
    return {
      stored: (adopted ?? own).stored,
      ...(problem && { problem }),
      ...(others.length > 0 && { others: others.map(({ stored }) => stored) }),
    };
  }

  /** Reads the file again, changes it and saves it, as one step. Throws where it cannot be read or written. */
  update(change: (stored: StoredFile) => StoredFile): StoredFile {
    if (this.adopted && existsSync(this.adopted)) {
      move(this.ownPath, `${this.ownPath}.${Date.now()}.old`);
      move(this.adopted, this.ownPath);
    }
    this.adopted = undefined;
    let changed = NOTHING_STORED;
    updateAtomically(this.fence?.admit(this.ownPath) ?? this.ownPath, () => {
      const { stored, problem } = load(this.ownPath, this.fence);
      if (problem) throw new Error(problem);
      changed = { ...change(stored), version: NOTHING_STORED.version };
      return sortedJson(changed) === sortedJson(NOTHING_STORED) ? undefined : `${sortedJson(changed, 2)}\n`;
    });
    return changed;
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
