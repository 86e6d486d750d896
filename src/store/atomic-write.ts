import { randomBytes } from 'node:crypto';
import { existsSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';

/** Replaces a file whole or not at all. A link is followed, and the file's mode is kept. */
export function writeAtomically(path: string, content: string | Uint8Array): void {
  const target = existsSync(path) ? realpathSync(path) : path;
  const existing = statSync(target, { throwIfNoEntry: false });
  // A device or a pipe, such as /dev/stdout, cannot be replaced.
  if (existing && !existing.isFile()) return writeFileSync(target, content);
  const temporary = `${target}.${randomBytes(4).toString('hex')}.tmp`;
  try {
    writeFileSync(temporary, content, { mode: existing?.mode, flush: true });
    renameSync(temporary, target);
  } catch (cause) {
    rmSync(temporary, { force: true });
    throw new Error(`Cannot write ${path}: ${systemCause(cause)}.`, { cause });
  }
}

/** "no such file or directory" from Node's "ENOENT: no such file or directory, open '…'". */
export function systemCause(error: unknown): string {
  const message = error instanceof Error ? error.message : String(error);
  return /^E[A-Z]+: ([^,]+)/.exec(message)?.[1] ?? message;
}
