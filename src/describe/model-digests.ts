// A network with some wrong bytes still loads, and then plans and checks badly. Only a checksum shows it.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** In `dist`, where the build writes it. */
export const DIGESTS_FILE = 'model-digests.json';

/** By file name, the SHA-256 of what the models load from their folder. */
export function modelDigests(folder: string): Record<string, string> {
  const entries = existsSync(folder) ? readdirSync(folder, { withFileTypes: true }) : [];
  return Object.fromEntries(
    entries
      .filter((entry) => !entry.isDirectory() && !/^\.|\.md$|\.expected\.json$/.test(entry.name))
      .map(({ name }) => [
        name,
        createHash('sha256')
          .update(readFileSync(join(folder, name)))
          .digest('hex'),
      ]),
  );
}
