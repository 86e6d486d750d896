// Which words of a sentence or a cell are links, and which are code.
import type { Cell, Result, Sentence, Span } from '../describe/result';
import { addressIn, addressRun, withAddressesLinked } from '../markup/addresses';
import type { Run } from '../markup/flow';

/** A subject that has a place in the document. */
export interface Target {
  anchor: string;
  title: string;
}

/** Some words of a text, and how they are shown. */
interface Mark {
  start: number;
  end: number;
  href?: string;
  code?: boolean;
}

type Value = Pick<Cell, 'triples' | 'code' | 'address'>;

/** Searching a longer text for names would take too long. */
const MOST_NAMES_SOUGHT = 200;
const MOST_TRIPLES = 500;

/** The name within a phrase: without its article, its quotation marks, or the noun before them. */
function nameIn(phrase: string): { start: number; end: number } {
  const quoted = /^(?:[\p{Ll} ]+ )?“(?=[^“”]+”?$)/u.exec(phrase)?.[0];
  if (quoted) return { start: quoted.length, end: phrase.replace(/”$/, '').length };
  return { start: /^(an?|the) (?=\S)/.exec(phrase)?.[0].length ?? 0, end: phrase.length };
}

/** Where a title stands in a text as whole words, in any case, and perhaps in the plural. */
function placesOf(title: string, text: string): { start: number; end: number }[] {
  const pattern = title.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&').replace(/y$/, '(?:y|ies)');
  // The word boundaries are tested apart, since letter classes are slow to compile for each title.
  return [...text.matchAll(new RegExp(`${pattern}(?:e?s)?`, 'giu'))]
    .map(({ 0: words, index }) => ({ start: index, end: index + words.length }))
    .filter(
      ({ start, end }) =>
        !/[\p{L}\p{N}_/#-]/u.test(text.charAt(start - 1)) && !/[\p{L}\p{N}_-]/u.test(text.charAt(end)),
    );
}

function unmarked(text: string): Run[] {
  return withAddressesLinked(text, addressRun);
}

/** Of marks that overlap, the first and longest holds. */
function runsOf(text: string, marks: readonly Mark[], from = 0, to = text.length): Run[] {
  const runs: Run[] = [];
  let done = from;
  for (const { start, end, href, code } of marks.toSorted((a, b) => a.start - b.start || b.end - a.end)) {
    if (start < done || end > to) continue;
    const words = text.slice(start, end);
    const isAddress = href !== undefined && addressIn(words) !== undefined;
    runs.push(
      ...unmarked(text.slice(done, start)),
      isAddress ? addressRun(words, href) : { text: words, href, code },
    );
    done = end;
  }
  return [...runs, ...unmarked(text.slice(done, to))];
}

export class Linker {
  /** `subject` is the one whose article is being linked. */
  constructor(
    private readonly result: Result,
    private readonly subject: string | null,
    private readonly targetOf: (key: string) => Target | undefined,
  ) {}

  hrefOf(key: string): string | undefined {
    const target = this.targetOf(key);
    return target && `#${target.anchor}`;
  }

  /** A stretch of a sentence. */
  sentence({ text, spans }: Pick<Sentence, 'text' | 'spans'>, from?: number, to?: number): Run[] {
    return runsOf(
      text,
      spans.flatMap((span) => this.marksOfSpan(text, span)),
      from,
      to,
    );
  }

  /** `subject` is that of the cell's row, if it has one. */
  cell(cell: Cell, subject = this.subject): Run[] {
    const text = cell.text.replace(/\s{2,}|[^\S ]/g, ' ');
    return runsOf(text, text ? this.marksOfValue(text, cell, subject) : []);
  }

  private marksOfSpan(text: string, { fact, role, start, end, triple, code, address }: Span): Mark[] {
    if (role === 'predicate') return [];
    const words = text.slice(start, end);
    const triples = triple === undefined ? (this.result.facts[fact]?.triples ?? []) : [triple];
    const first = this.result.triples[triples[0] ?? -1];
    const valueRole = first?.object === this.subject && first.subject !== this.subject ? 'subject' : 'object';
    // A link on "each reading" would lead to one of them.
    if (role !== valueRole || /^[Ee]ach \p{Ll}/u.test(words))
      return code ? [{ start, end, code, href: addressIn(words) }] : [];
    return this.marksOfValue(words, { triples, code, address }, this.subject).map((mark) => ({
      ...mark,
      start: start + mark.start,
      end: start + mark.end,
    }));
  }

  private marksOfValue(text: string, { triples, code, address }: Value, subject: string | null): Mark[] {
    // A long list has a span for each item, and each would go through all of the list's triples.
    const own = triples
      .slice(0, triples.length > MOST_TRIPLES ? 1 : undefined)
      .flatMap((i) => this.result.triples[i] ?? []);
    // A fact may point at the subject, and then its value is the triple's subject.
    const ends = own.map((triple) => (triple.object === subject ? triple.subject : triple.object));
    const terms = new Set(ends);
    // A value that is made of several triples, such as "a mast or an oar", may name several subjects.
    const named = terms.size > 1 && terms.size <= MOST_NAMES_SOUGHT && !code ? this.namesIn(text, terms) : [];
    if (named.length > 0) return named;
    const target = ends[0] === undefined ? undefined : this.targetOf(ends[0]);
    const href = (target && `#${target.anchor}`) ?? addressIn(text) ?? addressIn(address ?? '');
    if (!href && !code) return [];
    const isWhole = code ?? text === target?.title;
    return [{ ...(isWhole ? { start: 0, end: text.length } : nameIn(text)), href, code }];
  }

  /** A name that two of the subjects share is not linked. */
  private namesIn(text: string, terms: ReadonlySet<string>): Mark[] {
    const targets = [...terms].flatMap((key) => this.targetOf(key) ?? []);
    const titles = targets.map(({ title }) => title.toLowerCase());
    return targets.flatMap(({ title, anchor }, i) =>
      title && titles.indexOf(titles[i] ?? '') === titles.lastIndexOf(titles[i] ?? '')
        ? placesOf(title, text).map((place) => ({ ...place, href: `#${anchor}` }))
        : [],
    );
  }
}
