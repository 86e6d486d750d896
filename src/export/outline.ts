import { basename } from 'node:path';
import type { Description, Result } from '../describe/result';
import { relativeKey } from '../rdf/relative';
import { localName } from '../rdf/vocabulary';
import { paragraphsOf, printable } from './paragraphs';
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
}

export interface Section {
  anchor: string;
  /** Absent for triples that are described as one. */
  title: string | undefined;
  /** 0 for the outermost sections. */
  depth: number;
  paragraphs: Paragraph[];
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

function subjectAnchor({ subject, title }: Description, result: Result): string {
  const key = subject?.startsWith('<') ? relativeKey(subject, result.base) : title;
  return anchorFor(localName(key.replace(/^<|>$/g, '')), key);
}

function sourcesOf({ sentences }: Description, result: Result): Section['sources'] {
  return sentences.map((sentence) => ({
    sentence: printable(sentence.text.replace(/\s+/g, ' ')),
    triples: sentence.triples
      .flatMap((i) => result.triples[i] ?? [])
      .map(({ subject, predicate, object }) =>
        printable(relativeKey(`${subject} ${predicate} ${object} .`, result.base)),
      ),
  }));
}

/** Several results become one document, with a section for each file and links across them. */
export function outlineOf(
  results: readonly Result[],
  { title, sources, tables, contents = true }: OutlineOptions = {},
): Outline {
  const taken = new Map<string, number>();
  const unique = (anchor: string): string => {
    const earlier = taken.get(anchor) ?? 0;
    taken.set(anchor, earlier + 1);
    return earlier === 0 ? anchor : `${anchor}-${earlier + 1}`;
  };
  const files = results.map((result) => {
    const parts = result.descriptions.map((description) => ({
      description,
      anchor: unique(subjectAnchor(description, result)),
    }));
    return {
      result,
      parts,
      anchors: new Map(parts.map(({ description, anchor }) => [description.subject, anchor])),
    };
  });

  const depth = results.length > 1 ? 1 : 0;
  const sections = files.flatMap(({ result, parts, anchors }): Section[] => {
    const plain = parts.map(({ description, anchor }) => {
      const linkTo = (key: string): string | undefined => {
        // A blank node's label means nothing outside its file.
        const target =
          anchors.get(key) ??
          (key.startsWith('<') ? files.find((file) => file.anchors.has(key))?.anchors.get(key) : undefined);
        return target && target !== anchor ? `#${target}` : undefined;
      };
      return {
        anchor,
        title: description.subject === null ? undefined : printable(description.title),
        depth,
        paragraphs: paragraphsOf(description, result, linkTo),
        sources: sources ? sourcesOf(description, result) : [],
      };
    });
    const own = tables ? withTables(plain, result) : plain;
    if (depth === 0) return own;
    const name = basename(result.file);
    return [
      {
        anchor: unique(anchorFor(name, name)),
        title: printable(name),
        depth: 0,
        paragraphs: [],
        sources: [],
      },
      ...own,
    ];
  });
  const listed = sections.filter((section) => section.title !== undefined);
  return {
    title: title && printable(title),
    contents: contents && listed.length >= LEAST_FOR_CONTENTS ? listed : [],
    sections,
  };
}
