// Stored files and regions hold what these give, so neither may change.
import { createHash } from 'node:crypto';

/** With sorted keys, so that version control shows only real changes. */
export function sortedJson(value: unknown, indent?: number): string {
  const sorted = (_: string, part: unknown): unknown =>
    part && typeof part === 'object' && !Array.isArray(part)
      ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1)))
      : part;
  return JSON.stringify(value, sorted, indent);
}

export function hashOf(text: string): string {
  return createHash('sha256').update(text).digest('hex').slice(0, 16);
}
