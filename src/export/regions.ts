import * as z from 'zod/mini';
import { InputError } from '../describe/input-file';
import { LOCALES } from '../describe/source';
import { conflictsIn } from '../store/merge-conflict';
import { hashOf, sortedJson } from '../store/stored-file';

const regionOptions = z.looseObject({
  subject: z.optional(z.string()),
  asOne: z.optional(z.boolean()),
  all: z.optional(z.boolean()),
  engine: z.optional(z.string()),
  locale: z.optional(z.enum(LOCALES)),
  with: z.optional(z.array(z.string())),
  sources: z.optional(z.boolean()),
  contents: z.optional(z.boolean()),
});

const regionHeader = z.looseObject({
  version: z.literal(1),
  /** Paths are relative to the document, with forward slashes. */
  data: z.string(),
  options: regionOptions,
  inputs: z.string(),
  text: z.string(),
});

export type RegionOptions = z.infer<typeof regionOptions>;
export type RegionHeader = z.infer<typeof regionHeader>;

/** From the start of the opening marker to the end of the closing one. */
export interface Region {
  start: number;
  end: number;
  header: RegionHeader;
  /** Whether someone has changed the text since it was exported. */
  edited: boolean;
}

const BEGIN = /^<!-- rdf-prose:begin (.*?)(?: -->)?\s*$/;
const END = '<!-- rdf-prose:end -->';

/** Line endings and trailing blanks are the editor's and the checkout's doing, not an edit. */
function textHash(text: string): string {
  return hashOf(text.replace(/[ \t\r]+$/gm, '').trim());
}

function parseHeader(json: string, place: string): RegionHeader {
  let value: unknown;
  try {
    value = JSON.parse(json);
  } catch {
    // Reported below, like any other damage.
  }
  const version = z.object({ version: z.number() }).safeParse(value).data?.version ?? 1;
  if (version > 1)
    throw new InputError(
      `${place}: this region was written by a newer RDF Prose (format ${version}). Update RDF Prose.`,
    );
  const { data } = regionHeader.safeParse(value);
  if (!data)
    throw new InputError(
      `${place}: the region's opening marker is damaged. Restore it, or delete the whole region.`,
    );
  return data;
}

/** The marked regions of a Markdown text. Markers inside fenced code are examples, and do not count. */
export function findRegions(document: string, file: string): Region[] {
  const regions: Region[] = [];
  let open: { start: number; body: number; header: RegionHeader; place: string } | undefined;
  let fence = '';
  const conflicts = conflictsIn(document)
    .filter(({ isClosed }) => isClosed)
    .reverse();
  for (const [i, { 0: line, index }] of [...document.matchAll(/[^\ufeff\n][^\n]*\n?|\n/g)].entries()) {
    const place = `${file}:${i + 1}`;
    const marks = /^ {0,3}(`{3,}(?=[^`]*$)|~{3,})/.exec(line)?.[1];
    if (marks && !open)
      fence = fence === '' ? marks : line.trim().startsWith(fence) && line.trim() === marks ? '' : fence;
    const json = fence === '' ? BEGIN.exec(line)?.[1] : undefined;
    const isEnd = fence === '' && line.trimEnd() === END;
    if (index >= (conflicts.at(-1)?.end ?? Infinity)) conflicts.pop();
    const conflict = conflicts.at(-1);
    if (conflict && conflict.start <= index && (open || isEnd || json !== undefined))
      throw new InputError(
        `${file}:${conflict.line}: a region has a merge conflict here. Keep either side, with your own edits from both, and export again.`,
      );
    if (json !== undefined) {
      if (open) break;
      open = { start: index, body: index + line.length, header: parseHeader(json, place), place };
    } else if (isEnd) {
      if (!open)
        throw new InputError(
          `${place}: this closes a region that was never opened. Restore the opening marker, or delete this one.`,
        );
      const edited = textHash(document.slice(open.body, index)) !== open.header.text;
      regions.push({ start: open.start, end: index + END.length, header: open.header, edited });
      open = undefined;
    }
  }
  if (open) throw new InputError(`${open.place}: this region is never closed. Put “${END}” after its text.`);
  return regions;
}

/** A replacement of part of a document. */
export interface Splice {
  start: number;
  end: number;
  text: string;
}

/** Writes a region in the place of an old one, or at the end of the document, in the document's line endings. */
export function spliceRegion(
  document: string,
  old: Region | undefined,
  header: Pick<RegionHeader, 'data' | 'options' | 'inputs'>,
  text: string,
): Splice {
  // Neither may end the comment early.
  const json = sortedJson({ ...old?.header, ...header, version: 1, text: textHash(text) })
    .replace(/--/g, '-\\u002d')
    .replace(/>/g, '\\u003e');
  const region = `<!-- rdf-prose:begin ${json} -->\n\n${text}\n${END}`;
  const gap = /^\ufeff?$|\n\r?\n$/.test(document) ? '' : document.endsWith('\n') ? '\n' : '\n\n';
  const splice = old
    ? { start: old.start, end: old.end, text: region }
    : { start: document.length, end: document.length, text: `${gap}${region}\n` };
  return { ...splice, text: /^[^\n]*\r\n/.test(document) ? splice.text.replace(/\n/g, '\r\n') : splice.text };
}
