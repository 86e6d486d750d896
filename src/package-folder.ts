import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** The package's folder, whether this code runs from `dist` or from `src`. */
export function packageFolder(): string {
  let folder = __dirname;
  while (!existsSync(join(folder, 'package.json')) && dirname(folder) !== folder) folder = dirname(folder);
  return folder;
}
