import { basename } from 'node:path';
import type { Heading } from '../describe/document';
import type { Description, Result } from '../describe/result';
import { relativeKey } from '../rdf/relative';
import { localName } from '../rdf/vocabulary';
import { detailsOf, tableOf } from './cells';
import { paragraphsOf, printable } from './paragraphs';
import { withTables } from './tables';
import { hashOf } from '../store/stored-file';

/** Plain text. No format may read markup into it. */
export interface Run {
  text: string;
  /** `#anchor`, or an http, https or mailto address. */
  href?: string;
  code?: boolean;
  /** The anchor of a subject that has a row and no section. */
  anchor?: string;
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
  /** Further anchors that lead here: those of the subjects in a list. */
  aliases?: string[];
  /** Absent for triples that are described as one, and for a table that its group's heading names. */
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
export interface Page {
  title: string | undefined;
  /** What the document holds. Each of several files has its own, in its section. */
  overview: string | undefined;
  contents: Section[];
  sections: Section[];
}

/** What a format writes for a page, whose sections need have only their headings yet. */
export interface Layout {
  opening: string;
  section(section: Section): string;
  /** Between any two of the parts that are not empty. */
  gap: string;
  closing: string;
}

/** What must be known of each file before a document's first section can be written. */
export interface Headings extends Pick<Result, 'file' | 'base' | 'overview'> {
  descriptions: readonly Heading[];
}

export interface PageOptions {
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

/** Identifies a description within its file. */
function keyOf({ subject, members }: Heading): string | null {
  return subject ?? (members?.[0] ? `members ${members[0].subject}` : null);
}

function overviewOf({ overview }: Headings): string | undefined {
  return overview && printable(overview.sentences.map(({ text }) => text).join(' '));
}

/** Where a description stands in its file, before it has its text. */
interface Place {
  /** The heading of the group that it opens. */
  before: Section[];
  section: Section;
}

/** Several files become one document, with a section for each file and links across them. */
export class Sectioner {
  private readonly depth: number;
  private readonly taken = new Map<string, number>();
  private readonly places: Map<string | null, Place>[];
  /** For each file, its subjects' anchors. */
  private readonly anchors: Map<string, string>[];
  private readonly fileSections: Section[][];
  /** For each IRI, its anchor in the first file that has one. */
  private readonly firstOf = new Map<string, string>();

  constructor(
    private readonly files: readonly Headings[],
    private readonly options: PageOptions = {},
  ) {
    this.depth = files.length > 1 ? 1 : 0;
    this.anchors = files.map(({ descriptions, base }) => {
      const subjects = descriptions.flatMap((one): Heading[] => one.members ?? [one]);
      return new Map(subjects.map((one) => [one.subject ?? '', this.unique(subjectAnchor(one, base))]));
    });
    this.places = files.map((_, file) => this.placesIn(file));
    this.fileSections = files.map((file) => {
      const [name, overview] = [basename(file.file), overviewOf(file)];
      const paragraphs = overview ? [{ quoted: false, runs: [{ text: overview }] }] : [];
      return this.depth > 0 ? [{ ...this.bareSection(name, 0), paragraphs }] : [];
    });
    // A blank node's label means nothing outside its file.
    for (const anchors of this.depth > 0 ? this.anchors.toReversed() : [])
      for (const [key, anchor] of anchors) if (key.startsWith('<')) this.firstOf.set(key, anchor);
  }

  /** By default, with sections that have only their headings. */
  page(
    sections = this.places.flatMap((own, file) => [
      ...this.openingOf(file),
      ...[...own.values()].flatMap(({ before, section }) => [...before, section]),
    ]),
  ): Page {
    const { title, contents = true } = this.options;
    const listed = sections.filter((section) => section.title !== undefined);
    const [only, other] = this.files;
    return {
      title: title && printable(title),
      overview: only && !other ? overviewOf(only) : undefined,
      contents: contents && listed.length >= LEAST_FOR_CONTENTS ? listed : [],
      sections,
    };
  }

  /** The heading of a file, where there are several. */
  openingOf(file: number): Section[] {
    return this.fileSections[file] ?? [];
  }

  /** For a result with some or all of a file's descriptions: each one's section, and the headings before it. */
  sectionsOf(file: number, result: Result): Place[] {
    const anchorOf = (key: string): string | undefined => this.anchors[file]?.get(key);
    return result.descriptions.map((description) => {
      const place = this.places[file]?.get(keyOf(description));
      const heading = place?.section ?? this.bareSection(description.title, this.depth);
      const linkTo = (key: string): string | undefined => {
        const target = anchorOf(key) ?? this.firstOf.get(key);
        return target && target !== heading.anchor ? `#${target}` : undefined;
      };
      const table = tableOf(description, result, linkTo, anchorOf);
      const section = {
        ...heading,
        aliases: [
          ...((!table && description.members) || []).flatMap(({ subject }) => anchorOf(subject) ?? []),
          ...(description.folded ?? []).map((subject) =>
            subjectAnchor({ subject, title: '' }, this.files[file]?.base ?? ''),
          ),
        ],
        paragraphs: paragraphsOf(description, result, linkTo),
        details: detailsOf(description, result, linkTo),
        table,
        sources: this.options.sources ? sourcesOf(description, result) : [],
      };
      return { before: place?.before ?? [], section };
    });
  }

  private placesIn(file: number): Map<string | null, Place> {
    const { descriptions = [] } = this.files[file] ?? {};
    const entries = descriptions.map((description, i): [string | null, Place] => {
      const { subject, title, group, members } = description;
      const opensGroup = group !== undefined && group !== descriptions[i - 1]?.group;
      const before = opensGroup ? [this.bareSection(group, this.depth)] : [];
      const depth = this.depth + Number(group !== undefined);
      const anchor = members
        ? this.unique(anchorFor(title, `${title} table`))
        : this.anchors[file]?.get(subject ?? '');
      const hasTitle = members ? title !== group : subject !== null;
      const section = {
        anchor: anchor ?? '',
        title: hasTitle ? printable(title) : undefined,
        depth,
        paragraphs: [],
        sources: [],
      };
      return [keyOf(description), { before, section }];
    });
    return new Map(entries);
  }

  private bareSection(title: string, depth: number): Section {
    return {
      anchor: this.unique(anchorFor(title, title)),
      title: printable(title),
      depth,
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

export function pageOf(results: readonly Result[], options: PageOptions = {}): Page {
  const sectioner = new Sectioner(results, options);
  return sectioner.page(
    results.flatMap((result, file) => {
      const places = sectioner.sectionsOf(file, result);
      const plain = places.map(({ section }) => section);
      const sections = options.tables ? withTables(plain, result) : plain;
      return [
        ...sectioner.openingOf(file),
        ...places.flatMap(({ before }, i) => [...before, ...(sections[i] ? [sections[i]] : [])]),
      ];
    }),
  );
}

export function laidOut({ sections }: Page, layout: Layout): string {
  const parts = [layout.opening, ...sections.map((section) => layout.section(section)), layout.closing];
  return parts.filter(Boolean).join(layout.gap);
}
