import { basename } from 'node:path';
import type { Description, Result, Sentence } from '../describe/result';
import { relativeKey } from '../rdf/relative';
import { localName } from '../rdf/vocabulary';
import { hashOf } from '../store/stored-file';

/** Plain text. No format may read markup into it. */
export interface Run {
  text: string;
  /** `#anchor`, or an http, https or mailto address. */
  href?: string;
}

export interface Section {
  anchor: string;
  /** Absent for triples that are described as one. */
  title: string | undefined;
  /** 0 for the outermost sections. */
  depth: number;
  paragraphs: { quoted: boolean; runs: Run[] }[];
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
}

/** Fewer sections are seen at a glance. */
const LEAST_FOR_CONTENTS = 3;

/** Control characters steer terminals and are not allowed in Word's XML. */
export function printable(text: string): string {
  return text.replace(/(?![\t\n\r])[\p{Cc}\p{Cs}\ufffe\uffff]/gu, '\ufffd');
}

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

function runsOf(sentence: Sentence, result: Result, linkTo: (key: string) => string | undefined): Run[] {
  const runs: Run[] = [];
  let done = 0;
  for (const { fact, role, start, end } of sentence.spans.toSorted((a, b) => a.start - b.start)) {
    const triple = result.triples[result.facts[fact]?.triples[0] ?? -1];
    const text = sentence.text.slice(start, end);
    if (role !== 'object' || !triple || start < done) continue;
    const address = /^https?:\/\/\S+$/.test(text)
      ? text
      : triple.object === `<mailto:${text}>`
        ? `mailto:${text}`
        : undefined;
    const href = linkTo(triple.object) ?? address;
    if (!href) continue;
    runs.push({ text: sentence.text.slice(done, start) }, { text, href });
    done = end;
  }
  return [...runs, { text: sentence.text.slice(done) }]
    .filter(({ text }) => text !== '')
    .map((run) => ({ ...run, text: printable(run.text) }));
}

function paragraphsOf(
  description: Description,
  result: Result,
  linkTo: (key: string) => string | undefined,
): Section['paragraphs'] {
  return description.blocks.flatMap((block): Section['paragraphs'] => {
    const sentences = block.sentences.flatMap((i) => description.sentences[i] ?? []);
    if (block.kind !== 'quotation') {
      const runs = sentences.flatMap((sentence, i) => [
        ...(i > 0 ? [{ text: ' ' }] : []),
        ...runsOf(sentence, result, linkTo),
      ]);
      return [{ quoted: false, runs }];
    }
    const parts = sentences.flatMap(({ text }) => text.split(/\n\s*\n/));
    return parts.map((text) => ({
      quoted: true,
      runs: [{ text: printable(text.replace(/\s+/g, ' ').trim()) }],
    }));
  });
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
  { title, sources, contents = true }: OutlineOptions = {},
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
    const own = parts.map(({ description, anchor }) => {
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
