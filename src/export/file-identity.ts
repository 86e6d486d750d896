import { statSync } from 'node:fs';

/** Equal for all names of one file, and undefined where there is no such file. */
export function identityOf(path: string): string | undefined {
  try {
    const { dev, ino } = statSync(path, { bigint: true });
    // Some network drives number no files.
    return ino === 0n ? path : `${dev} ${ino}`;
  } catch {
    return undefined;
  }
}
