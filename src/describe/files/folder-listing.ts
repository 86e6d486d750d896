import { closeSync, openSync, readdirSync, readSync, type Dirent } from 'node:fs';
import { join } from 'node:path';
import { HEAD, isRdfFile } from '../../rdf/syntaxes';
import type { Fence } from '../../store/fence';
import { PROJECT_FILE } from '../../store/project-file';
import { STORED_SUFFIX } from '../../store/stored-file';
import { statsOf } from './named-files';

export const CATALOG_FILE = 'catalog-v001.xml';

/** A folder's files and folders, sorted. Hidden ones, `node_modules` and the files that go with the data are passed over. */
export function entriesIn(folder: string): { files: string[]; folders: string[] } {
  const entries = readdirSync(folder, { withFileTypes: true })
    .filter(
      ({ name }) =>
        !name.startsWith('.') &&
        !name.endsWith(STORED_SUFFIX) &&
        !['node_modules', PROJECT_FILE, CATALOG_FILE].includes(name),
    )
    .sort((a, b) => (a.name < b.name ? -1 : 1));
  const pathsOf = (test: (entry: Dirent) => boolean): string[] =>
    entries.filter(test).map(({ name }) => join(folder, name));
  return {
    files: pathsOf((entry) => !entry.isDirectory()),
    folders: pathsOf((entry) => entry.isDirectory()),
  };
}

function startOf(path: string, fence?: Fence): string {
  try {
    if (!statsOf(path, fence)) return '';
    const [handle, bytes] = [openSync(path, 'r'), Buffer.alloc(HEAD)];
    const size = readSync(handle, bytes);
    closeSync(handle);
    // Only ASCII matters here, so UTF-16 is read by dropping its zero bytes and its mark.
    return bytes.toString('latin1', 0, size).replace(/^[\x80-\xff]+|\0/g, '');
  } catch {
    return '';
  }
}

export function isDataFile(path: string, fence?: Fence): boolean {
  return isRdfFile(path, () => startOf(path, fence));
}
