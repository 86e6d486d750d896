import { formattedLinesOf } from '../describe/quotations';
import type { Block, Cell, Row } from '../describe/result';
import { bareAddress, isShortFormOf } from '../markup/addresses';
import { joined, listOf, paragraph, textOf, type Flow, type Lines, type Run } from '../markup/flow';
import { labelRun } from '../markup/notes';
import type { Linker } from './linker';

/** Values share a line while they fit one together, or while each is about a word or two. Sentences never do. */
const LONGEST_LINE = 60;
const LONGEST_SHORT_VALUE = 24;

/** Different addresses that have one short form are shown in full. */
function toldApart(values: readonly Run[][]): Run[][] {
  const addresses = new Map<string, Set<string>>();
  for (const { text, plain } of values.flat())
    if (plain && isShortFormOf(text, plain))
      addresses.set(text, (addresses.get(text) ?? new Set<string>()).add(plain));
  const inFull = (run: Run): Run => {
    const { text, plain } = run;
    if (!plain || (addresses.get(text)?.size ?? 0) < 2) return run;
    return { ...run, text: text === bareAddress(plain) ? plain : bareAddress(plain) };
  };
  return values.map((runs) => runs.map(inFull));
}

function linesOf(cells: readonly Cell[], linker: Linker, subject?: string): Lines {
  const own = cells.flatMap((cell) => cell.parts ?? cell);
  const values = toldApart(own.flatMap((cell) => formattedLinesOf(cell) ?? [linker.cell(cell, subject)]));
  const texts = values.map(textOf);
  const isShort =
    texts.join(', ').length <= LONGEST_LINE || texts.every(({ length }) => length <= LONGEST_SHORT_VALUE);
  const sharesLine = isShort && !texts.slice(0, -1).some((text) => /[.!?:]”?$/.test(text));
  return sharesLine ? [joined(values, texts.some((text) => text.includes(',')) ? '; ' : ', ')] : values;
}

/** A table would outweigh a single row. */
export function detailsOf(rows: readonly Row[], linker: Linker): Flow[] {
  const [only, other] = rows;
  if (!only) return [];
  if (other) {
    const body = rows.map(({ label, cells }) => [[[{ text: label }]], linesOf(cells, linker)]);
    return [{ kind: 'table', rows: body, isDetails: true }];
  }
  const lines = linesOf(only.cells, linker);
  return lines.length > 1
    ? [paragraph(labelRun(only.label)), listOf(lines)]
    : [paragraph(labelRun(only.label), { text: ' ' }, ...lines.flat())];
}

/** Each row starts with its anchors. */
export function tableOf(
  { rows = [], columns = [], labelColumn }: Block,
  linker: Linker,
  anchorsOf: (row: Row) => string[],
): Flow {
  const body = rows.map((row): Lines[] => {
    const { label, subject, cells } = row;
    const [[line = [], ...lines] = [], ...others] = [
      ...(labelColumn ? [{ text: label, triples: [] }] : []),
      ...cells,
    ].map((cell) => linesOf([cell], linker, subject));
    return [[[...anchorsOf(row).map((anchor) => ({ text: '', anchor })), ...line], ...lines], ...others];
  });
  const header = [...(labelColumn ? [labelColumn] : []), ...columns].map((text) => [[{ text }]]);
  return { kind: 'table', header, rows: body };
}
