import type { Hash } from 'node:crypto';
import { createReadStream, existsSync, readFileSync } from 'node:fs';
import { join, resolve, sep } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { packageFolder } from '../package-folder';
import { DIGESTS_FILE, newHash } from './model-digests';
import { messageOf, ModelError } from './runtime';

export function unusable(path: string, cause: unknown): ModelError {
  const missing = (cause as NodeJS.ErrnoException).code === 'ENOENT';
  const problem = missing ? 'is missing' : `cannot be loaded (${messageOf(cause).trim()})`;
  const isInstalled = resolve(path).startsWith(join(packageFolder(), 'models') + sep);
  const advice = isInstalled ? 'Install RDF Prose again.' : 'Check the folder that was given for the models.';
  return new ModelError(`The model file ${path} ${problem}. ${advice}`, { cause });
}

/** The digests that the build wrote. A folder of someone's own models may have none. */
export function recordedDigests(folder: string): Record<string, string> {
  const path = join(folder, DIGESTS_FILE);
  try {
    return existsSync(path) ? (JSON.parse(readFileSync(path, 'utf8')) as Record<string, string>) : {};
  } catch (cause) {
    throw unusable(path, cause);
  }
}

function holdAgainstDigest(hash: Hash, digest: string | undefined): void {
  if (digest !== undefined && hash.digest('hex') !== digest)
    throw new Error(`it is damaged, or is not the file that ${DIGESTS_FILE} lists`);
}

/** For a large file that ONNX Runtime reads itself. Gives its path. */
export async function checkedModelFile(folder: string, name: string): Promise<string> {
  const [path, digest, hash] = [join(folder, name), recordedDigests(folder)[name], newHash()];
  try {
    await pipeline(createReadStream(path, { highWaterMark: 2 ** 20 }), hash);
    holdAgainstDigest(hash, digest);
    return path;
  } catch (cause) {
    throw unusable(path, cause);
  }
}

export function readModelJson<T>(folder: string, name: string): T {
  const [path, digest] = [join(folder, name), recordedDigests(folder)[name]];
  try {
    const bytes = readFileSync(path);
    holdAgainstDigest(newHash().update(bytes), digest);
    return JSON.parse(String(bytes)) as T;
  } catch (cause) {
    throw unusable(path, cause);
  }
}
