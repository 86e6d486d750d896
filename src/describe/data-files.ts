import { readdirSync } from 'node:fs';
import { join } from 'node:path';

/** The Turtle and N-Triples files in and below a folder, sorted. Hidden folders and `node_modules` are passed over. */
export function dataFilesIn(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !name.startsWith('.') && name !== 'node_modules')
    .sort((a, b) => (a.name < b.name ? -1 : 1))
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      return entry.isDirectory() ? dataFilesIn(path) : /\.(ttl|nt)$/i.test(entry.name) ? [path] : [];
    });
}
