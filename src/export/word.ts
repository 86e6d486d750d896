import {
  Bookmark,
  Document,
  ExternalHyperlink,
  HeadingLevel,
  InternalHyperlink,
  Packer,
  Paragraph,
  Table,
  TableCell,
  TableRow,
  TextRun,
  type ILevelsOptions,
  type ParagraphChild,
} from 'docx';
import { isNumeric, type Flow, type FlowOf, type Lines, type Run } from '../markup/flow';
import type { Page, Section } from './sections';

/** In twentieths of a point. */
const INDENT = 400;

/** Word's lists have nine levels. */
const LEVELS = 9;

const RULE = { style: 'single', size: 4, color: 'BFBFBF' } as const;
const NO_RULE = { style: 'none' } as const;

const STYLES = {
  default: {
    document: { run: { font: 'Calibri', size: 22 }, paragraph: { spacing: { after: 140 } } },
    heading1: {
      run: { size: 30, bold: true },
      paragraph: { keepNext: true, spacing: { before: 320, after: 100 }, outlineLevel: 0 },
    },
    heading2: {
      run: { size: 26, bold: true },
      paragraph: { keepNext: true, spacing: { before: 260, after: 100 }, outlineLevel: 1 },
    },
    heading3: {
      run: { size: 23, bold: true },
      paragraph: { keepNext: true, spacing: { before: 220, after: 80 }, outlineLevel: 2 },
    },
  },
  paragraphStyles: [
    { id: 'Quote', name: 'Quote', run: { color: '404040' }, paragraph: { indent: { left: INDENT } } },
    { id: 'SmallPrint', name: 'Small Print', run: { size: 17, color: '595959' } },
    { id: 'Cell', name: 'Cell', run: { size: 20 }, paragraph: { spacing: { before: 30, after: 30 } } },
    {
      id: 'Code',
      name: 'Code',
      run: { font: 'Courier New', size: 18 },
      paragraph: { indent: { left: INDENT } },
    },
    { id: 'Contents', name: 'Contents', paragraph: { spacing: { after: 20 } } },
    { id: 'Source', name: 'Source', run: { size: 18 }, paragraph: { spacing: { after: 20 } } },
    {
      id: 'Triple',
      name: 'Triple',
      basedOn: 'Source',
      run: { font: 'Courier New', size: 16 },
      paragraph: { indent: { left: INDENT } },
    },
  ],
};

/** Word allows no hyphen in a bookmark's name. */
function bookmarkName(anchor: string): string {
  return anchor.replace(/-/g, '_');
}

function inline({ text, href, code, strong, emphasis, anchor }: Run): ParagraphChild {
  if (anchor) return new Bookmark({ id: bookmarkName(anchor), children: [] });
  const look = { text, font: code ? 'Courier New' : undefined, bold: strong, italics: emphasis };
  if (!href) return new TextRun(look);
  const children = [new TextRun({ ...look, style: 'Hyperlink' })];
  return href.startsWith('#')
    ? new InternalHyperlink({ anchor: bookmarkName(href.slice(1)), children })
    : new ExternalHyperlink({ link: href, children });
}

function codeOf(code: string): Paragraph {
  const lines = code.split(/\r\n?|\n/).map((text, i) => new TextRun({ text, break: i > 0 ? 1 : undefined }));
  return new Paragraph({ style: 'Code', children: lines });
}

function tableOf({ header, rows, isDetails }: FlowOf<'table'>): Table {
  const numeric = (header ?? []).map((_, i) => isNumeric(rows.map((row) => row[i] ?? [])));
  const cellOf = (lines: Lines, column: number, isHeading: boolean): TableCell =>
    new TableCell({
      width: isDetails ? { size: column === 0 ? 30 : 70, type: 'pct' } : undefined,
      children: (lines.length > 0 ? lines : [[]]).map(
        (runs) =>
          new Paragraph({
            style: 'Cell',
            alignment: numeric[column] ? 'right' : undefined,
            children: runs.map((run) => inline(isHeading ? { ...run, strong: true } : run)),
          }),
      ),
    });
  const rowOf = (cells: Lines[]): TableRow =>
    new TableRow({
      tableHeader: cells === header || undefined,
      children: cells.map((lines, i) =>
        cellOf(lines, i, cells === header || (isDetails === true && i === 0)),
      ),
    });
  return new Table({
    width: { size: 100, type: 'pct' },
    borders: {
      top: RULE,
      bottom: RULE,
      insideHorizontal: RULE,
      left: NO_RULE,
      right: NO_RULE,
      insideVertical: NO_RULE,
    },
    margins: { left: 0, right: 120 },
    rows: [...(header ? [header] : []), ...rows].map(rowOf),
  });
}

/** Word counts each numbered list by a definition of its own. */
type Numberings = { reference: string; levels: ILevelsOptions[] }[];

/** Where a flow stands: how far it is indented, and whether it is quoted or opens a list's item. */
interface Place {
  numberings: Numberings;
  depth: number;
  isQuoted?: boolean;
  /** More of a list follows, with less room between. */
  isTight?: boolean;
  marker?: { bullet: { level: number } } | { numbering: { reference: string; level: number } };
}

function listOf({ items, start }: FlowOf<'list'>, place: Place): (Paragraph | Table)[] {
  const { numberings, depth } = place;
  const reference = `list-${numberings.length}`;
  if (start !== undefined)
    numberings.push({ reference, levels: [{ level: 0, format: 'decimal', text: '%1.', start }] });
  const marker =
    start === undefined
      ? { bullet: { level: Math.min(depth, LEVELS - 1) } }
      : { numbering: { reference, level: 0 } };
  return items.flatMap((item, number) =>
    item.flatMap((flow, i) =>
      flowOf(flow, {
        ...place,
        depth: depth + 1,
        marker: i === 0 ? marker : undefined,
        isTight: place.isTight === true || number < items.length - 1,
      }),
    ),
  );
}

function flowOf(flow: Flow, place: Place): (Paragraph | Table)[] {
  const { depth, isQuoted, marker } = place;
  switch (flow.kind) {
    case 'paragraph': {
      const left = (depth + Number(isQuoted ?? false)) * INDENT;
      return [
        new Paragraph({
          style: flow.isSmallPrint ? 'SmallPrint' : isQuoted ? 'Quote' : undefined,
          ...(depth > 0 && { indent: { left, hanging: marker ? INDENT * 0.75 : 0 } }),
          ...(place.isTight && { spacing: { after: 50 } }),
          ...marker,
          children: flow.runs.map(inline),
        }),
      ];
    }
    case 'quotation':
      return flow.content.flatMap((one) => flowOf(one, { ...place, isQuoted: true, marker: undefined }));
    case 'code':
      return [codeOf(flow.text)];
    case 'table':
      // Word leaves no room below a table, and joins two that touch.
      return [tableOf(flow), new Paragraph({ spacing: { after: 0 } })];
    case 'list':
      return listOf(flow, place);
  }
}

function sectionOf(
  { anchor, aliases = [], title, depth, flows, sources }: Section,
  numberings: Numberings,
): (Paragraph | Table)[] {
  const heading = [HeadingLevel.HEADING_1, HeadingLevel.HEADING_2, HeadingLevel.HEADING_3][depth];
  const marks = aliases.map((alias) => inline({ text: '', anchor: alias }));
  const bookmark = (text: string): Bookmark =>
    new Bookmark({ id: bookmarkName(anchor), children: [new TextRun(text)] });
  return [
    ...(title === undefined ? [] : [new Paragraph({ heading, children: [...marks, bookmark(title)] })]),
    ...(title === undefined && marks.length > 0
      ? [new Paragraph({ style: 'Contents', children: marks })]
      : []),
    ...flows.flatMap((flow) => flowOf(flow, { numberings, depth: 0 })),
    ...(sources.length > 0
      ? [
          new Paragraph({
            style: 'Source',
            keepNext: true,
            children: [new TextRun({ text: 'Sources', bold: true })],
          }),
        ]
      : []),
    ...sources.flatMap(({ sentence, triples }) => [
      new Paragraph({ style: 'Source', text: sentence }),
      ...triples.map((text) => new Paragraph({ style: 'Triple', text })),
    ]),
  ];
}

/** The contents are plain links, since a contents field stays empty until Word is told to update it. */
export function renderWord({ title, overview, contents, sections }: Page): Promise<Buffer> {
  const numberings: Numberings = [];
  const children = [
    ...(title ? [new Paragraph({ heading: HeadingLevel.TITLE, text: title })] : []),
    ...(overview ? [new Paragraph({ text: overview })] : []),
    ...contents.map(
      ({ title: text = '', anchor, depth }) =>
        new Paragraph({
          style: 'Contents',
          indent: { left: depth * INDENT },
          children: [inline({ text, href: `#${anchor}` })],
        }),
    ),
    ...sections.flatMap((section) => sectionOf(section, numberings)),
  ];
  return Packer.toBuffer(
    new Document({
      title,
      creator: 'RDF Prose',
      lastModifiedBy: 'RDF Prose',
      styles: STYLES,
      numbering: { config: numberings },
      sections: [{ children }],
    }),
  );
}
