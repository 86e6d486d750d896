import { randomBytes } from 'node:crypto';
import {
  closeSync,
  existsSync,
  fchmodSync,
  fsyncSync,
  openSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join, normalize } from 'node:path';

/** A save takes milliseconds. A lock that stands longer belongs to a process that hangs, or to none. */
const PATIENCE_MS = 5000;
const LONGEST_PAUSE_MS = 20;

const ENDING = /^\.(\d+)-[0-9a-f]{8}\.tmp$/;

/** `pieces` is called again where a write has to be repeated. */
export type Content = string | Uint8Array | { pieces(): Iterable<Uint8Array> };

export function writeContent(file: number, content: Content): void {
  const pieces = typeof content === 'object' && 'pieces' in content ? content.pieces() : [content];
  for (const piece of pieces) writeFileSync(file, piece);
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

function locksOn(target: string): { path: string; pid: number }[] {
  const [folder, name] = [dirname(target), basename(target)];
  let names: string[] = [];
  try {
    names = readdirSync(folder);
  } catch {
    // A drop folder can be written but not listed.
  }
  return names.flatMap((other) => {
    const pid = other.startsWith(name) && ENDING.exec(other.slice(name.length))?.[1];
    return pid ? [{ path: join(folder, other), pid: Number(pid) }] : [];
  });
}

/**
 * The sole right to replace a file. A writer creates its temporary file first, and goes on only if it then sees no
 * other. Unlike a lock file, this is safe to take from a writer that seems dead, as one on another machine does:
 * without its temporary file it has nothing to rename. proper-lockfile cannot stop such a writer, and both it and
 * the libraries for atomic writes would set signal handlers in the editor's process.
 */
export class WriteLock {
  private readonly path: string;
  private file: number | undefined;

  private constructor(private readonly target: string) {
    this.path = normalize(`${target}.${process.pid}-${randomBytes(4).toString('hex')}.tmp`);
    this.file = openSync(this.path, 'wx');
  }

  /** Blocks until it is this writer's turn. */
  static take(target: string): WriteLock {
    const firstSeen = new Map<string, number>();
    const stands = ({ path, pid }: { path: string; pid: number }): boolean => {
      const since = firstSeen.get(path) ?? performance.now();
      firstSeen.set(path, since);
      if (isRunning(pid) && performance.now() - since < PATIENCE_MS) return true;
      rmSync(path, { force: true });
      return false;
    };
    for (;;) {
      const lock = new WriteLock(target);
      let isAlone = false;
      try {
        isAlone = !locksOn(target).some((other) => other.path !== lock.path && stands(other));
        if (isAlone) return lock;
      } finally {
        if (!isAlone) lock.release();
      }
      // At random, so that two writers do not keep meeting.
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1 + Math.random() * LONGEST_PAUSE_MS);
    }
  }

  /** False where the lock was taken away meanwhile, and nothing is written. */
  replace(content: Content): boolean {
    if (this.file === undefined) return false;
    const mode = statSync(this.target, { throwIfNoEntry: false })?.mode;
    try {
      if (mode !== undefined) fchmodSync(this.file, mode);
    } catch {
      // Some file systems have no modes.
    }
    writeContent(this.file, content);
    fsyncSync(this.file);
    this.close();
    try {
      renameSync(this.path, this.target);
      return true;
    } catch (error) {
      if (existsSync(this.path)) throw error;
      return false;
    }
  }

  /** False as for `replace`. */
  remove(): boolean {
    if (!existsSync(this.path)) return false;
    rmSync(this.target, { force: true });
    return true;
  }

  release(): void {
    this.close();
    rmSync(this.path, { force: true });
  }

  private close(): void {
    const { file } = this;
    this.file = undefined;
    if (file !== undefined) closeSync(file);
  }
}
