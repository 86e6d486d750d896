import { existsSync, readFileSync } from 'node:fs';
import { systemCause, updateAtomically } from '../store/atomic-write';
import { checkWritable } from './overwrite-guard';
import type { Splice } from './regions';

/** Strictly, and with its byte order mark, so that writing it back changes no byte. A new file is empty. */
export function readMarkdown(path: string): string {
  try {
    const bytes = existsSync(path) ? readFileSync(path) : Buffer.alloc(0);
    // UTF-16 without a byte order mark passes for UTF-8 with many zero bytes.
    if (bytes.subarray(0, 4).includes(0)) throw new TypeError('The text has zero bytes.');
    return new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch (cause) {
    throw new Error(
      `Cannot read ${path}: ${cause instanceof TypeError ? 'it is not UTF-8. Save it as UTF-8' : systemCause(cause)}.`,
      { cause },
    );
  }
}

/** Refuses where the file no longer holds the text that the splice was made for. */
export function saveSplice(path: string, text: string, splice: Splice): void {
  checkWritable(path);
  updateAtomically(path, () => {
    if (readMarkdown(path) !== text)
      throw new Error(`${path} changed while the text was being written. Nothing was saved; export again.`);
    return text.slice(0, splice.start) + splice.text + text.slice(splice.end);
  });
}
