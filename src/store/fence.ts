import { lstatSync, realpathSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';

function isWithin(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way.split(sep)[0] !== '..' && !isAbsolute(way);
}

/** With links followed, also for a file that is yet to be made. Undefined for a link that leads nowhere. */
function realPath(path: string): string | undefined {
  try {
    if (lstatSync(path, { throwIfNoEntry: false })) return realpathSync(path);
    const folder = dirname(path) === path ? undefined : realPath(dirname(path));
    return folder && join(folder, basename(path));
  } catch {
    return undefined;
  }
}

/** Keeps what an untrusted workspace's files point at, by a path or by a link, inside its folders. */
export class Fence {
  constructor(private readonly folders: readonly string[]) {}

  /** The fence for what goes with a file. One that the author chose outside the workspace has its own folder. */
  around(path: string): Fence {
    return this.names(path) ? this : new Fence([...this.folders, dirname(resolve(path))]);
  }

  /** Why a file may be neither read nor written, or undefined where it may. */
  objection(path: string): string | undefined {
    // By its name first, since even to look at a path on a network share is to contact its host.
    const real = this.names(path) ? realPath(resolve(path)) : undefined;
    return real && this.folders.some((folder) => isWithin(realPath(folder) ?? folder, real))
      ? undefined
      : `${path} leads outside the workspace, which is not trusted. Trust the workspace to use it.`;
  }

  /** Gives the path back, or throws the objection. */
  admit(path: string): string {
    const objection = this.objection(path);
    if (objection) throw new Error(objection);
    return path;
  }

  private names(path: string): boolean {
    return this.folders.some((folder) => isWithin(folder, resolve(path)));
  }
}
