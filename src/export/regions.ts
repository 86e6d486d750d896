import * as z from 'zod/mini';
import { InputError } from '../describe/files/input-file';
import { conflictsIn } from '../store/merge-conflict';
import { hashOf, sortedJson } from '../store/hashing';
import { linesOf, type CodeBlock } from './markdown-lines';
import { regionOptions } from './region-options';

const NEWEST_VERSION = 2;

const regionHeader = z.looseObject({
  version: z.literal([1, NEWEST_VERSION]),
  /** Paths are relative to the document, with forward slashes. */
  data: z.string(),
  options: regionOptions,
  inputs: z.string(),
  reads: z.optional(z.looseObject({ about: z.optional(z.string()), links: z.optional(z.string()) })),
  sentences: z.optional(z.string()),
  text: z.string(),
});

export type RegionHeader = z.infer<typeof regionHeader>;

/** From the start of the opening marker to the end of the closing one. */
export interface Region {
  start: number;
  end: number;
  /** Of the opening marker, counted from 1. */
  line: number;
  /** Where the opening marker's line ends. */
  markerEnd: number;
  header: RegionHeader;
  /** What lies between the markers' lines, with LF line endings. */
  text: string;
  /** Whether someone has changed the text since it was exported. */
  edited: boolean;
}

/** The first group is what sets the marker inside a quotation or a list. */
const BEGIN = /^([\s>]*(?:(?:[-*+]|\d+[.)])\s+)?)<!--\s*rdf-prose:begin\s(.*)$/s;
const END = /^\s*<!--\s*rdf-prose:end\s*-->/;
const END_MARKER = '<!-- rdf-prose:end -->';

/** Line endings and trailing blanks are the editor's and the checkout's doing, not an edit. */
export function textHash(text: string): string {
  return hashOf(text.replace(/[ \t\r]+$/gm, '').trim());
}

function parseHeader(marker: string, place: string): RegionHeader {
  let value: unknown;
  try {
    value = JSON.parse(marker.trimEnd().replace(/-->$/, ''));
  } catch {
    // Reported below, like any other damage.
  }
  const version = z.object({ version: z.number() }).safeParse(value).data?.version ?? 1;
  if (version > NEWEST_VERSION)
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

function unclosedFence({ line }: CodeBlock, file: string): InputError {
  return new InputError(
    `${file}:${line}: this code fence is never closed, so the region after it would show as code. Close it.`,
  );
}

/** The marked regions of a Markdown text. Markers inside fenced code are examples, and do not count. */
export function findRegions(document: string, file: string): Region[] {
  const regions: Region[] = [];
  let open: (Omit<Region, 'end' | 'text' | 'edited'> & { body: number }) | undefined;
  const conflicts = conflictsIn(document.replace(/\r(?!\n)/g, '\n'))
    .filter(({ isClosed }) => isClosed)
    .reverse();
  const lines = linesOf(document);
  for (const [i, { text, start, end, code }] of lines.entries()) {
    const place = `${file}:${i + 1}`;
    const [, lead = '', marker] = BEGIN.exec(text) ?? [];
    // An indented block of code starts with a line that has no fence.
    const isFenced = code && /```|~~~/.test(lines[code.line - 1]?.text ?? '');
    if (isFenced && !open) {
      if (code.isUnclosed && /"inputs":\s*"\w{16}"/.test(marker ?? '')) throw unclosedFence(code, file);
      continue;
    }
    const closing = END.exec(text)?.[0];
    if (start >= (conflicts.at(-1)?.end ?? Infinity)) conflicts.pop();
    const conflict = conflicts.at(-1);
    if (conflict && conflict.start <= start && (open || closing || marker !== undefined))
      throw new InputError(
        `${file}:${conflict.line}: a region has a merge conflict here. Keep either side, with your own edits from both, and export again.`,
      );
    if (marker !== undefined && /^ {0,3}$/.test(lead)) {
      if (open) break;
      const header = parseHeader(marker, place);
      open = { start, line: i + 1, markerEnd: start + text.length, body: end, header };
    } else if (!open && /"inputs":\s*"\w{16}"/.test(marker ?? '')) {
      throw new InputError(
        `${place}: a region cannot be indented, or be in a list or a quotation. Move its markers to the start of their lines.`,
      );
    } else if (closing && open) {
      const { body, ...opening } = open;
      const own = document.slice(body, start).replace(/\r\n?/g, '\n');
      regions.push({
        ...opening,
        end: start + closing.length,
        text: own,
        edited: textHash(own) !== open.header.text,
      });
      open = undefined;
    } else if (closing && !code) {
      throw new InputError(
        `${place}: this closes a region that was never opened. Restore the opening marker, or delete this one.`,
      );
    }
  }
  if (open)
    throw new InputError(
      `${file}:${open.line}: this region is never closed. Put “${END_MARKER}” after its text.`,
    );
  return regions;
}

/** A replacement of part of a document. */
export interface Splice {
  start: number;
  end: number;
  text: string;
}

function openingMarker(header: RegionHeader): string {
  // Neither may end the comment early.
  const json = sortedJson(header).replace(/--/g, '-\\u002d').replace(/>/g, '\\u003e');
  return `<!-- rdf-prose:begin ${json} -->`;
}

/** Changes a region's opening marker, and keeps its text. */
export function spliceMarker({ start, markerEnd }: Region, header: RegionHeader): Splice {
  return { start, end: markerEnd, text: openingMarker(header) };
}

/** Writes a region in the place of an old one, or at the end of the document, in the document's line endings. */
export function spliceRegion(
  { path, text: document }: { path: string; text: string },
  old: Region | undefined,
  header: Pick<RegionHeader, 'data' | 'options' | 'inputs' | 'reads' | 'sentences'>,
  text: string,
): Splice {
  const marker = openingMarker({ ...old?.header, ...header, version: NEWEST_VERSION, text: textHash(text) });
  const region = `${marker}\n\n${text}\n${END_MARKER}`;
  const lineEnd = /\r\n?|\n/.exec(document)?.[0] ?? '\n';
  if (old) return { start: old.start, end: old.end, text: region.replace(/\n/g, lineEnd) };

  const tail = document.slice(-4).replace(/\r\n?/g, '\n');
  const gap = /^\ufeff?$|\n\n$/.test(tail) ? '' : tail.endsWith('\n') ? '\n' : '\n\n';
  const code = linesOf(`${document}\n\n${END_MARKER}`).at(-1)?.code;
  if (code) throw unclosedFence(code, path);
  return { start: document.length, end: document.length, text: `${gap}${region}\n`.replace(/\n/g, lineEnd) };
}
