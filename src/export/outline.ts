import { basename } from 'node:path';
import type { Description, Result } from '../describe/result';
import { relativeKey } from '../rdf/relative';
import { localName } from '../rdf/vocabulary';
import { detailsOf, paragraphsOf, printable } from './paragraphs';
import { withTables } from './tables';
import { hashOf } from '../store/stored-file';

/** Plain text. No format may read markup into it. */
export interface Run {
  text: string;
  /** `#anchor`, or an http, https or mailto address. */
  href?: string;
  code?: boolean;
}

export interface Paragraph {
  quoted: boolean;
  runs: Run[];
  /** A list that the paragraph leads into. */
  items?: Run[][];
  /** Code that the paragraph leads into, line for line. */
  code?: string;
}

export interface Section {
  anchor: string;
  /** Absent for triples that are described as one. */
  title: string | undefined;
  /** 0 for the outermost sections. */
  depth: number;
  paragraphs: Paragraph[];
  /** Facts that the text has no room for, each row a label and its values. */
  details?: [label: Run[], values: Run[]][];
  /** Rows of cells. The first row is the header. */
  table?: Run[][][];
  sources: { sentence: string; triples: string[] }[];
}

/** A document in no format yet. */
export interface Outline {
  title: string | undefined;
  contents: Section[];
  sections: Section[];
}

/** What a format writes for an outline, whose sections need have only their headings yet. */
export interface Layout {
  opening: string;
  section(section: Section): string;
  /** Between any two of the parts that are not empty. */
  gap: string;
  closing: string;
}

type Heading = Pick<Description, 'subject' | 'title'>;

/** What must be known of each file before a document's first section can be written. */
export interface Headings extends Pick<Result, 'file' | 'base'> {
  descriptions: readonly Heading[];
}

export interface OutlineOptions {
  title?: string;
  /** List each sentence's triples. */
  sources?: boolean;
  /** Default: true. */
  contents?: boolean;
  /** Show many subjects of one shape as a table. */
  tables?: boolean;
}

/** Fewer sections are seen at a glance. */
const LEAST_FOR_CONTENTS = 3;

/** From the IRI alone, so that it survives a new label, a new order and new neighbours. At most 40 characters, for Word. */
function anchorFor(name: string, identity: string): string {
  const slug =
    name
      .normalize('NFKD')
      .toLowerCase()
      .replace(/\p{M}/gu, '')
      .match(/[a-z0-9]+/g)
      ?.join('-') ?? '';
  return `${slug
    .replace(/^(?![a-z])/, 's')
    .slice(0, 28)
    .replace(/-$/, '')}-${hashOf(identity).slice(0, 6)}`;
}

function subjectAnchor({ subject, title }: Heading, base: string): string {
  const key = subject?.startsWith('<') ? relativeKey(subject, base) : title;
  return anchorFor(localName(key.replace(/^<|>$/g, '')), key);
}

function sourcesOf({ sentences, blocks }: Description, result: Result): Section['sources'] {
  const details = blocks.flatMap(({ rows = [] }) =>
    rows.map(({ label, cells }) => ({ text: label, triples: cells.flatMap(({ triples }) => triples) })),
  );
  return [...sentences, ...details].map((sentence) => ({
    sentence: printable(sentence.text.replace(/\s+/g, ' ')),
    triples: sentence.triples
      .flatMap((i) => result.triples[i] ?? [])
      .map(({ subject, predicate, object }) =>
        printable(relativeKey(`${subject} ${predicate} ${object} .`, result.base)),
      ),
  }));
}

/** Several files become one document, with a section for each file and links across them. */
export class Outliner {
  private readonly depth: number;
  private readonly taken = new Map<string, number>();
  /** For each file, its subjects' sections without their text. */
  private readonly headings: Map<string | null, Section>[];
  private readonly fileSections: Section[][];
  /** For each IRI, its section in the first file that has one. */
  private readonly firstOf = new Map<string, Section>();

  constructor(
    files: readonly Headings[],
    private readonly options: OutlineOptions = {},
  ) {
    this.depth = files.length > 1 ? 1 : 0;
    this.headings = files.map(
      ({ descriptions, base }) => new Map(descriptions.map((one) => [one.subject, this.heading(one, base)])),
    );
    this.fileSections = files.map(({ file }) => {
      const name = basename(file);
      const anchor = this.unique(anchorFor(name, name));
      return this.depth > 0
        ? [{ anchor, title: printable(name), depth: 0, paragraphs: [], sources: [] }]
        : [];
    });
    // A blank node's label means nothing outside its file.
    for (const headings of this.depth > 0 ? this.headings.toReversed() : [])
      for (const [key, section] of headings) if (key?.startsWith('<')) this.firstOf.set(key, section);
  }

  /** By default, with sections that have only their headings. */
  outline(
    sections = this.headings.flatMap((own, file) => [...this.openingOf(file), ...own.values()]),
  ): Outline {
    const { title, contents = true } = this.options;
    const listed = sections.filter((section) => section.title !== undefined);
    return {
      title: title && printable(title),
      contents: contents && listed.length >= LEAST_FOR_CONTENTS ? listed : [],
      sections,
    };
  }

  /** The heading of a file, where there are several. */
  openingOf(file: number): Section[] {
    return this.fileSections[file] ?? [];
  }

  /** For a result with some or all of a file's descriptions. */
  sectionsOf(file: number, result: Result): Section[] {
    const headings = this.headings[file];
    return result.descriptions.map((description) => {
      const heading = headings?.get(description.subject) ?? this.heading(description, result.base);
      const linkTo = (key: string): string | undefined => {
        const target = headings?.get(key) ?? this.firstOf.get(key);
        return target && target !== heading ? `#${target.anchor}` : undefined;
      };
      return {
        ...heading,
        paragraphs: paragraphsOf(description, result, linkTo),
        details: detailsOf(description, result, linkTo),
        sources: this.options.sources ? sourcesOf(description, result) : [],
      };
    });
  }

  private heading(description: Heading, base: string): Section {
    return {
      anchor: this.unique(subjectAnchor(description, base)),
      title: description.subject === null ? undefined : printable(description.title),
      depth: this.depth,
      paragraphs: [],
      sources: [],
    };
  }

  private unique(anchor: string): string {
    const earlier = this.taken.get(anchor) ?? 0;
    this.taken.set(anchor, earlier + 1);
    return earlier === 0 ? anchor : `${anchor}-${earlier + 1}`;
  }
}

export function outlineOf(results: readonly Result[], options: OutlineOptions = {}): Outline {
  const outliner = new Outliner(results, options);
  return outliner.outline(
    results.flatMap((result, file) => {
      const plain = outliner.sectionsOf(file, result);
      return [...outliner.openingOf(file), ...(options.tables ? withTables(plain, result) : plain)];
    }),
  );
}

export function laidOut({ sections }: Outline, layout: Layout): string {
  const parts = [layout.opening, ...sections.map((section) => layout.section(section)), layout.closing];
  return parts.filter(Boolean).join(layout.gap);
}
