// What has changed in the data since the author wrote a sentence. It compares triples and names, never wordings, so
// that a new release makes no sentence stale.
import indefinite from 'indefinite';
import type { Fact } from '../content/fact';
import { groupBy } from '../content/group-by';
import type { Selection } from '../content/selection';
import type { Triple } from '../rdf/graph';
import { localName } from '../rdf/vocabulary';
import type { StoredEdit } from '../store/stored-file';
import type { FoundEdit } from '../store/stored-plan';
import type { TripleLines } from '../store/triple-lines';
import type { Source } from './source';

type Copy = StoredEdit['triples'][number];

/** A value that is new has no `from`, and one that is gone has no `to`. */
export interface ValueChange {
  predicate: string;
  from?: string;
  to?: string;
}

export interface Staleness {
  changes: ValueChange[];
  /** The author's sentence with the new values in it, where each old one stands in it exactly once. */
  updated?: string;
}

/** A triple that only holds a structure together has no words for its object. */
function wordsOf({ content }: Source, fact: Fact, triple: Triple): Copy['words'] {
  const { claim } = fact;
  const hasOneValue = claim.is === 'link' && claim.value.is === 'entity';
  const isHead = triple === fact.triples[0];
  const { subject, predicate, object } = isHead && hasOneValue ? fact : content.factOf(triple);
  // Where the head has the whole value, the others add words only as qualifiers.
  const isStructure =
    hasOneValue && !isHead && ((!claim.period && !claim.notes?.length) || predicate === fact.predicate);
  const isNode = !(isHead && hasOneValue) && content.ownership.link(triple.object) !== undefined;
  return { subject: subject.text, predicate, object: isStructure || isNode ? '' : object.text };
}

/** An edit that is up to date with its facts. */
export function editOf(source: Source, lines: TripleLines, facts: readonly Fact[], text: string): StoredEdit {
  return {
    text,
    facts: facts.map(({ triples: [first] }) => lines.lineOf(first)),
    triples: facts.flatMap((fact) =>
      fact.triples.map((triple) => ({ triple: lines.lineOf(triple), words: wordsOf(source, fact, triple) })),
    ),
  };
}

/** Where a value stands in a text by itself: "12" is not in "112" or "12,480". */
export function placesOf(value: string, text: string): number[] {
  const escaped = value.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
  const pattern = new RegExp(`(?<![\\p{L}\\p{N}]|\\d[.,])${escaped}(?![\\p{L}\\p{N}]|[.,]\\d)`, 'gu');
  return value ? [...text.matchAll(pattern)].map(({ index }) => index) : [];
}

function updated(text: string, changes: readonly ValueChange[]): string | undefined {
  const splices = changes.flatMap(({ from, to }) => {
    const [start, other] = from && to ? placesOf(from, text) : [];
    return from && to && start !== undefined && other === undefined
      ? [{ start, end: start + from.length, to }]
      : [];
  });
  if (splices.length < changes.length) return undefined;
  let [result, done] = ['', 0];
  for (const { start, end, to } of splices.sort((a, b) => a.start - b.start)) {
    if (start < done) return undefined;
    const article = indefinite(to, { articleOnly: true });
    result +=
      text
        .slice(done, start)
        .replace(/(?<=^|\s)(a)n? $/i, (_, first: string) => `${first}${article.slice(1)} `) + to;
    done = end;
  }
  return result + text.slice(done);
}

/** An old value and a new one are one change where they are the only ones of their predicate. */
function exchanges(gone: readonly Copy[], come: readonly Copy[]): ValueChange[] {
  const said = ({ words }: Copy): string => `${words.predicate}\n${words.object}`;
  // The same value under another blank node or statement id is no change to the reader.
  const only = (own: readonly Copy[], others: readonly Copy[]): Copy['words'][] => {
    const known = new Set(others.map(said));
    return own.filter((copy) => copy.words.object && !known.has(said(copy))).map(({ words }) => words);
  };
  const all: ValueChange[] = [
    ...only(gone, come).map(({ predicate, object }) => ({ predicate, from: object })),
    ...only(come, gone).map(({ predicate, object }) => ({ predicate, to: object })),
  ];
  return groupBy(all, ({ predicate }) => predicate).flatMap((own) =>
    own.length === 2 && own[0]?.from && own[1]?.to ? [{ ...own[0], ...own[1] }] : own,
  );
}

/** For a difference that no value shows, such as another unit, or "or" in the place of "and". */
function structuralChange(gone: readonly Copy[], come: readonly Copy[]): ValueChange[] {
  const brief = ({ triple }: Copy): string =>
    triple.replace(/^\S+ | _:\S+$/g, '').replace(/<([^<>\s]*)>/g, (_, iri: string) => localName(iri));
  const only = (own: readonly Copy[], others: readonly Copy[]): string | undefined => {
    const known = new Set(others.map(brief));
    return (
      own
        .map(brief)
        .filter((line) => !known.has(line))
        .join(', ') || undefined
    );
  };
  const [from, to] = [only(gone, come), only(come, gone)];
  return from || to ? [{ predicate: 'structure', from, to }] : [];
}

export function stalenessOf(
  source: Source,
  { triples, statuses }: Selection,
  lines: TripleLines,
  { edit, facts }: FoundEdit,
): Staleness | undefined {
  const byLine = (copies: Copy[]): Map<string, Copy> => new Map(copies.map((copy) => [copy.triple, copy]));
  const [then, now] = [byLine(edit.triples), byLine(editOf(source, lines, facts, '').triples)];
  const asserted = new Set(
    triples.flatMap((triple) => {
      const status = statuses.get(triple);
      return status?.status === 'left-out' && status.reason === 'deprecated' ? [] : lines.lineOf(triple);
    }),
  );
  const gone = edit.triples.filter(({ triple }) => !now.has(triple) && !asserted.has(triple));
  const come = [...now.values()].filter(({ triple }) => !then.has(triple));

  // The same triple reads differently where a label changed, or what lies behind its object.
  const renames = edit.triples.flatMap(({ triple, words }): ValueChange[] => {
    const { subject = words.subject, object = words.object } = now.get(triple)?.words ?? {};
    const isLiteral = /^\S+ \S+ "/.test(triple);
    const isUsed = (name: string): boolean => placesOf(name, edit.text).length > 0;
    return [
      ...(subject !== words.subject && isUsed(words.subject)
        ? [{ predicate: 'name', from: words.subject, to: subject }]
        : []),
      ...(object !== words.object &&
      object &&
      words.object &&
      !isLiteral &&
      (isUsed(words.object) || gone.length > 0)
        ? [{ predicate: words.predicate, from: words.object, to: object }]
        : []),
    ];
  });
  const changes = groupBy([...exchanges(gone, come), ...renames], ({ from, to }) =>
    JSON.stringify([from, to]),
  ).flatMap((alike) => alike.slice(0, 1));
  if (changes.length > 0) return { changes, updated: updated(edit.text, changes) };
  const structural = structuralChange(gone, come);
  return structural.length > 0 ? { changes: structural } : undefined;
}

export function staleMessage({ changes }: Staleness): string {
  const parts = changes.map(({ predicate, from, to }) => {
    if (from && to) return `“${predicate}” was ${from} and is now ${to}`;
    return from ? `“${predicate}” is no longer ${from}` : `“${predicate}” is now also ${to}`;
  });
  return `The data changed after you wrote this sentence: ${parts.join('; ')}.`;
}
