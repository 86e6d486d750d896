import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';

/** Where the public corpora are kept. They are not part of the repository: see docs/development.md. */
export const dataFolder: string = resolve(process.env.RDF_PROSE_DATA ?? '../shared/data');

export function hasData(path: string): boolean {
  return existsSync(join(dataFolder, path));
}

export function dataPath(path: string): string {
  if (!hasData(path)) {
    throw new Error(`${path} is not in ${dataFolder}. Set RDF_PROSE_DATA to the folder that holds it.`);
  }
  return join(dataFolder, path);
}
