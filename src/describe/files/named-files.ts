// Files that the data or its folder leads to, and that the user did not choose.
import { statSync, type Stats } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { Fence } from '../../store/fence';
import { InputError, readInputFile } from './input-file';

/** Undefined for any other scheme, and for a file on another host, which even to look at is to use the network. */
export function localPathOf(address: string): string | undefined {
  try {
    return /^file:(\/\/\/|\/)[^/\\]/i.test(address) ? fileURLToPath(address) : undefined;
  } catch {
    return undefined;
  }
}

/** Undefined for what is missing, outside the fence, or no plain file. To read a pipe or a device may never end. */
export function statsOf(path: string, fence?: Fence): Stats | undefined {
  try {
    const stats = fence?.objection(path) ? undefined : statSync(path, { throwIfNoEntry: false });
    return stats?.isFile() ? stats : undefined;
  } catch {
    return undefined;
  }
}

/** Differs whenever the file does. */
export function stampOf(path: string, fence?: Fence): string | undefined {
  const stats = statsOf(path, fence);
  return stats && [path, stats.ino, stats.size, stats.mtimeMs, stats.ctimeMs].join(' ');
}

export function readNamedFile(path: string, fence?: Fence): string {
  if (!statsOf(path, fence)) throw new InputError(fence?.objection(path) ?? `there is no file ${path}.`);
  return readInputFile(path).text;
}
