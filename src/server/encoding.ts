import { isUtf8 } from 'node:buffer';
import { readFileSync } from 'node:fs';
import { statsOf } from '../describe/files/named-files';
import type { Finding } from '../describe/result';
import { fileFinding } from '../describe/result-builder';
import type { Source } from '../describe/source';

/** An editor opens a file that is not UTF-8 all the same, with U+FFFD for each byte that it cannot read. */
export function encodingFindings({ graph, file }: Source, path: string | undefined): Finding[] {
  const start = graph.text.indexOf('\ufffd');
  if (start < 0 || path === undefined) return [];
  const bytes = statsOf(path) && readFileSync(path);
  const isUtf16 = /^(fffe|feff)$/.test(bytes?.toString('hex', 0, 2) ?? '');
  if (!bytes || isUtf16 || isUtf8(bytes)) return [];
  const message =
    'The file is not UTF-8 (it may be Latin-1 or Windows-1252), so a character is lost here. Reopen it in its own encoding, and then save it as UTF-8.';
  return [fileFinding('unreadable-file', message, file, graph.lines.rangeOf({ start, end: start + 1 }))];
}
