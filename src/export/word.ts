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
  type ParagraphChild,
} from 'docx';
import type { Page, Run, Section } from './sections';

/** In twentieths of a point. */
const INDENT = 400;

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
    { id: 'Quote', name: 'Quote', run: { italics: true }, paragraph: { indent: { left: INDENT } } },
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

function inline({ text, href, code, anchor }: Run): ParagraphChild {
  if (anchor) return new Bookmark({ id: bookmarkName(anchor), children: [] });
  if (!href) return new TextRun({ text, font: code ? 'Courier New' : undefined });
  const children = [new TextRun({ text, style: 'Hyperlink' })];
  return href.startsWith('#')
    ? new InternalHyperlink({ anchor: bookmarkName(href.slice(1)), children })
    : new ExternalHyperlink({ link: href, children });
}

function codeOf(code: string): Paragraph {
  const lines = code.split(/\r\n?|\n/).map((text, i) => new TextRun({ text, break: i > 0 ? 1 : undefined }));
  return new Paragraph({ style: 'Code', children: lines });
}

function tableOf(rows: Run[][][], hasHeader: boolean): Table {
  const cell = (runs: Run[]): TableCell =>
    new TableCell({ children: [new Paragraph({ style: 'Contents', children: runs.map(inline) })] });
  return new Table({
    width: { size: 100, type: 'pct' },
    rows: rows.map(
      (cells, i) => new TableRow({ tableHeader: hasHeader && i === 0, children: cells.map(cell) }),
    ),
  });
}

function sectionOf({
  anchor,
  aliases = [],
  title,
  depth,
  paragraphs,
  details,
  table,
  sources,
}: Section): (Paragraph | Table)[] {
  const heading = [HeadingLevel.HEADING_1, HeadingLevel.HEADING_2, HeadingLevel.HEADING_3][depth];
  const marks = aliases.map((alias) => ({ text: '', anchor: alias }));
  const bookmark = (text: string): Bookmark =>
    new Bookmark({ id: bookmarkName(anchor), children: [new TextRun(text)] });
  return [
    ...(title === undefined ? [] : [new Paragraph({ heading, children: [bookmark(title)] })]),
    ...paragraphs.flatMap(({ quoted, runs, items = [], code }, i) => [
      ...(runs.length > 0
        ? [
            new Paragraph({
              style: quoted ? 'Quote' : undefined,
              children: [...(i === 0 ? marks : []), ...runs].map(inline),
            }),
          ]
        : []),
      ...(code === undefined ? [] : [codeOf(code)]),
      ...items.map(
        (item) => new Paragraph({ style: 'Contents', bullet: { level: 0 }, children: item.map(inline) }),
      ),
    ]),
    ...(details ? [tableOf(details, false)] : []),
    // Word would join two tables that touch.
    ...(details && table ? [new Paragraph('')] : []),
    ...(table ? [tableOf(table, true)] : []),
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
    ...sections.flatMap(sectionOf),
  ];
  return Packer.toBuffer(
    new Document({
      title,
      creator: 'RDF Prose',
      lastModifiedBy: 'RDF Prose',
      styles: STYLES,
      sections: [{ children }],
    }),
  );
}
