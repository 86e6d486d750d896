// The hash of format 1 misses some changes to the data, and such a region does not say what its export read. What is
// left is its text. A release may word the same data otherwise, so a mere difference from today's text proves nothing:
// each test here looks for something in the old text that no release can have taken from today's data.
import { proseOf } from '../describe/markdown-text';
import type { Result } from '../describe/result';
import type { Source } from '../describe/source';
import type { Graph, Triple } from '../rdf/graph';
import type { Term } from '../rdf/terms';
import { localName, RDF } from '../rdf/vocabulary';
import { triplesAround } from './inputs-hash-1';
import { resolvedEntries } from './inputs-hash-2';

/** Today's export of the region. `keys` are the IRIs that were looked up for a subject. */
interface Present {
  source: Source;
  subject: Term | undefined;
  result: Result;
  markdown: string;
  keys: readonly string[];
}

/** Words in lower case, with camel case split, and numbers without their sign, separators or padding zeros. */
function wordsOf(text: string): string[] {
  const words =
    text.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ').match(/\p{L}+|\d+(?:,\d{3}(?!\d))*(?:\.\d+)?/gu) ?? [];
  return words.map((word) =>
    /^\d/.test(word) ? String(Number(word.replace(/,/g, ''))) : word.toLowerCase(),
  );
}

/** What a text may call a term: its value, its labels, or else the end of its IRI. */
function wordsFor(term: Term, { content }: Source, graphs: readonly Graph[]): string[] {
  if (term.termType !== 'NamedNode') return term.termType === 'Literal' ? wordsOf(term.value) : [];
  const isLabelled = graphs.some((graph) =>
    graph
      .about(graph.term(term.key) ?? term)
      .some(
        ({ predicate, object }) =>
          object.termType === 'Literal' && /^(label|name|prefLabel)$/.test(localName(predicate.value)),
      ),
  );
  return wordsOf(`${content.titleOf(term)} ${isLabelled ? '' : localName(term.value)}`);
}

/** Whether the text has a word or a number that the data has lost, where the hash does not look. */
function hasReplacedValue(old: string, now: string, { source, subject, keys }: Present): boolean {
  if (!subject) return false;
  const { graph } = source;
  const graphs = [graph, ...source.labelFiles.map((lender) => lender.graph)];
  const hashed = new Set(triplesAround(subject, graph));
  const hashedNodes = new Set([...hashed].map((triple) => triple.subject));
  const read = keys.flatMap((key) => graph.term(key) ?? []);
  const unhashed = [
    ...read.flatMap((term) => triplesAround(term, graph)),
    ...graph.pointingAt(subject),
  ].filter((triple) => !hashed.has(triple));
  const wordsIn = (triples: Iterable<Triple>): string[] =>
    [...triples].flatMap((triple) =>
      [triple.subject, triple.predicate, triple.object].flatMap((term) => wordsFor(term, source, graphs)),
    );
  const named = new Set([
    subject,
    ...[...hashed].filter((triple) => triple.subject === subject).map(({ object }) => object),
  ]);
  const farTerms = read.filter(
    (term) => !named.has(term) && !hashedNodes.has(term) && !graph.isPredicate(term),
  );
  const far = new Set([...wordsIn(unhashed), ...farTerms.flatMap((term) => wordsFor(term, source, graphs))]);
  const [before, after] = [new Set(wordsOf(old)), new Set(wordsOf(now))];
  const known = new Set([...wordsIn(hashed), ...far, ...after]);

  // Only names and numbers count, since the other words are the release's own.
  const values = old.match(/(?<=[^.!?\n] |[“(])\p{Lu}\p{L}*|“[^”]*”|\d[\d,.]*/gu) ?? [];
  const numbers = [...known].filter((word) => /^\d/.test(word)).map(Number);
  const isRounded = (word: string): boolean =>
    numbers.some(
      (number) => Number(number.toFixed(Math.min(20, word.split('.')[1]?.length ?? 0))) === Number(word),
    );
  const lost = values.flatMap(wordsOf).filter((word) => !known.has(word) && !isRounded(word));
  const gained = [...after].filter((word) => !before.has(word) && far.has(word));
  // No release made up a decimal, so its loss is proof enough.
  return lost.some((word) => gained.length > 0 || /^\d+\.\d/.test(word));
}

/** Whether a class's or a property's text lists other terms than the data now gives it. */
function listsOtherTerms(old: string, { subject, result }: Present): boolean {
  const reference = subject && result.descriptions[0]?.reference;
  if (!reference || !/^IRI: /m.test(old)) return false;
  const lists = [
    [/^Sub(?:classes|properties): (.*)$/m, reference.narrower],
    [/^Properties that use it: (.*)$/m, reference.properties],
  ] as const;
  // They are counted, since a release may name them otherwise.
  const count = (list: string | undefined): number => (list ? list.split(', ').length : 0);
  return lists.some(
    ([line, terms]) =>
      ![terms.length, count(terms.map(({ title }) => title).join(', '))].includes(count(line.exec(old)?.[1])),
  );
}

/** A list's items, where it is long enough for the hash to miss a move. */
function longListAt(head: Term, graph: Graph): Term[] {
  const cells = new Set([head]);
  for (const cell of cells) for (const { object } of graph.aboutBy(cell, `${RDF}rest`)) cells.add(object);
  const items = [...cells].flatMap((cell) => graph.aboutBy(cell, `${RDF}first`).map(({ object }) => object));
  return items.length > 6 ? items : [];
}

/** Whether the text has all the items of a list, but only in another order than the data. */
function hasMovedItem(old: string, { source, subject }: Present): boolean {
  const { graph, content } = source;
  const withoutAnd = (text: string): string[] => wordsOf(text).filter((word) => word !== 'and');
  const said = withoutAnd(old);
  const inOrder = ` ${said.join(' ')} `;
  const heads = (subject ? triplesAround(subject, graph) : graph.triples).filter(
    ({ predicate, object }) => object.termType === 'BlankNode' && predicate.value !== `${RDF}rest`,
  );
  return heads.some(({ object }) => {
    const items = longListAt(object, graph).flatMap((item) =>
      withoutAnd(item.termType === 'Literal' ? item.value : content.titleOf(item)),
    );
    const own = new Set(items);
    if (own.size === items.length || inOrder.includes(` ${items.join(' ')} `)) return false;
    const sorted = items.toSorted().join(' ');
    const runs = said
      .map((word) => (own.has(word) ? word : '\n'))
      .join(' ')
      .split('\n');
    return runs.some((run) => run.trim().split(' ').sort().join(' ') === sorted);
  });
}

/** Whether the text uses a name or a wording from `rdf-prose.json` whose key no longer means anything in the data. */
function usesDetachedEntry(old: string, now: string, { source }: Present): boolean {
  const { names = [], phrases = [] } = source.project ?? {};
  const entries = [
    ...names,
    ...[...phrases].flatMap(([key, { say }]) => [say ?? []].flat().map((one) => [key, one] as const)),
  ];
  return entries.some(([key, wording]) => {
    const [longest = ''] = wording
      .split(/\{[^}]*\}/)
      .map((part) => part.trim())
      .sort((a, b) => b.length - a.length);
    const isDetached = resolvedEntries(new Map([[key, true]]), source).size === 0;
    return isDetached && longest.length > 3 && old.includes(longest) && !now.includes(longest);
  });
}

/** Whether the text has the value of a fact that the author hid, and today's text has not. */
function saysHiddenValue(old: string, now: string, { source, subject }: Present): boolean {
  const [before, after] = [old, now].map((text) => ` ${wordsOf(text).join(' ')} `);
  const triples = subject ? source.whole.ownership.triplesOf(subject) : [...source.hidden];
  return triples.some((triple) => {
    if (!source.isHidden(triple)) return false;
    const { object } = triple;
    const words = wordsOf(object.termType === 'Literal' ? object.value : source.whole.titleOf(object));
    const value = ` ${words.join(' ')} `;
    return words.join('').length > 2 && before?.includes(value) && !after?.includes(value);
  });
}

/** Whether the unedited text of a region of format 1 was provably written from other data than today's. */
export function showsOlderData(text: string, present: Present): boolean {
  // The list of sources spells out IRIs and blank node labels.
  const [old = '', now = ''] = [text, present.markdown].map(
    (markdown) => proseOf(markdown.replace(/^ +- `.*$/gm, '')).text,
  );
  return (
    saysHiddenValue(old, now, present) ||
    listsOtherTerms(old, present) ||
    hasReplacedValue(old, now, present) ||
    hasMovedItem(old, present) ||
    usesDetachedEntry(old, now, present)
  );
}
