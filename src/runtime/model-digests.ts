// A network with some wrong bytes still loads, and then plans and checks badly. Only a checksum shows it.
import { createHash, type Hash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** In the models' folder, where the build writes it. */
export const DIGESTS_FILE = 'digests.json';

export function newHash(): Hash {
  return createHash('sha256');
}

/** By file name, the SHA-256 of what the models load from their folder. */
export function modelDigests(folder: string): Record<string, string> {
  const entries = existsSync(folder) ? readdirSync(folder, { withFileTypes: true }) : [];
  return Object.fromEntries(
    entries
      .filter((entry) => !entry.isDirectory() && entry.name !== DIGESTS_FILE)
      .filter(({ name }) => !/^\.|\.md$|\.expected\.json$/.test(name))
      .map(({ name }) => [
        name,
        newHash()
          .update(readFileSync(join(folder, name)))
          .digest('hex'),
      ]),
  );
}
