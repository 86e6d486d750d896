// What tells things of one name apart: a kind, an owner, a date, a value.
import type { Graph } from '../../rdf/graph';
import type { Term } from '../../rdf/terms';
import { localName, OWL, RDF } from '../../rdf/vocabulary';
import { isMachineId } from './iri-names';
import type { Labels } from './labels';
import { compareText } from '../values/languages';
import type { MadeNames, SimpleNames } from './made-names';
import lists from './names.json';
import { isPage } from '../dbpedia/pages';
import { groupBy } from '../group-by';
import { isVague } from '../words/word-classes';
import { wordsOf } from '../words/words';

const LONGEST_MARK = 40;
const LONGEST_GLOSS = 60;
const MOST_MARKS = 3;
/** Later marks go only to the terms that still need one. */
const MOST_SHARED = 2;
const MOST_ROUNDS = 6;

/** The better sorts of mark come first. Those from `number` on are used only where the others tell nothing apart. */
const SORTS = ['kind', 'gloss', 'owner', 'name', 'date', 'words', 'text', 'number', 'id', 'folder'] as const;

export interface Mark {
  sort: (typeof SORTS)[number];
  /** Marks of one sort are compared where this is equal. For a value, it is the predicate. */
  source: string;
  text: string;
}

export interface Difference {
  marks: string[];
  /** Its place among those that the marks leave alike. */
  number?: number;
}

interface Context {
  graph: Graph;
  labels: Labels;
  made: MadeNames;
  names: SimpleNames;
}

function valueMarksOf(term: Term, { graph, labels, names }: Context): Mark[] {
  return graph.predicatesOf(term).flatMap((predicate): Mark | [] => {
    const all = graph.aboutBy(term, predicate.value);
    const isGloss = localName(predicate.value) === 'description';
    const [triple, other] = isGloss
      ? all.filter(({ object }) => object.termType === 'Literal' && object.language === 'en')
      : all;
    if (!triple || other || predicate.value === `${RDF}type`) return [];
    const value = isGloss ? { text: triple.object.value, kind: 'text' } : names.ofObject(triple);
    if (!value || value.kind === 'flag' || /[“\n]/.test(value.text)) return [];
    if (value.text.length > (isGloss ? LONGEST_GLOSS : LONGEST_MARK) || isMachineId(value.text)) return [];
    const { text, kind } = value;
    const source = predicate.value;
    if (
      kind === 'number' ||
      (kind === 'year' && /^\d+$/.test(triple.object.value) && !/year|date|period/i.test(source))
    )
      return {
        sort: 'number',
        source,
        text: `${labels.ofPredicate(predicate).replace(/^has /, '')} ${text}`,
      };
    if (kind === 'date' || kind === 'year') {
      const verb = /^\p{Ll}+ed$/u.exec(labels.ofPredicate(predicate))?.[0];
      return { sort: 'date', source, text: `${verb ? `${verb} ` : ''}${text.replace(/,? at /, ', ')}` };
    }
    return { sort: isGloss ? 'gloss' : kind === 'name' ? 'name' : 'text', source, text };
  });
}

/** The last resort: the parts of an IRI that are no machine's ids, from its end to its host's name. */
function iriMarksOf({ value }: Term): Mark[] {
  const [host = '', ...path] = value
    .replace(/^\w+:(\/\/)?(www\.)?/, '')
    .split(/[/#:]/)
    .filter(Boolean);
  return [...path.reverse(), host.replace(/\.\w+$/, '')].flatMap((text, i): Mark | [] => {
    if (text.length > LONGEST_MARK / 2 || isMachineId(text) || (value.startsWith('file:') && i > 0))
      return [];
    if (i > 0 && lists.emptySegments.includes(text)) return [];
    return {
      sort: i > 0 ? 'folder' : /\d/.test(text) ? 'id' : 'words',
      source: i < path.length ? String(i) : 'host',
      text,
    };
  });
}

function lettersOf(text: string): string {
  return wordsOf(text).join('');
}

export function marksOf(term: Term, context: Context): Mark[] {
  const kind = context.made.kindOf(term);
  const name = lettersOf(context.names.ofNode(term) ?? '');
  const owner = context.made.ownerOf(term, kind?.noun ?? '');
  const isTwin =
    isPage(term.value) &&
    [...context.graph.predicatesOf(term), ...context.graph.predicatesTo(term)].some(
      ({ value }) => value === `${OWL}sameAs`,
    );
  return [
    // What sets it apart from the file's own record of the same thing is where it is kept.
    ...(isTwin ? [{ sort: 'kind', source: 'site', text: 'DBpedia' } as const] : []),
    ...(kind?.type && !isVague(kind.noun) && kind.noun !== 'item'
      ? [{ sort: 'kind', source: '', text: kind.noun } as const]
      : []),
    // After a made name, "Track 2 (Blue)" would pass for its title.
    ...(owner
      ? [{ sort: 'owner', source: '', text: context.labels.of(term) ? owner : `of ${owner}` } as const]
      : []),
    ...valueMarksOf(term, context),
    ...iriMarksOf(term),
  ].filter(({ sort, text }) =>
    sort === 'kind' ? !name.endsWith(lettersOf(text)) : lettersOf(text) !== name,
  );
}

interface Member {
  term: Term;
  /** All that could tell it apart, by a key that sorts the better marks first. */
  own: Map<string, string>;
  marks: string[];
}

function isWeak(key: string): boolean {
  return Number.parseInt(key) >= SORTS.indexOf('number');
}

/** The key of the mark that splits some groups into the most parts. A group of one needs any mark. */
function bestKey(groups: readonly Member[][]): string | undefined {
  const gains = new Map<string, number>();
  for (const group of groups) {
    const all = group.flatMap(({ own, marks }) => (marks.length < MOST_MARKS ? [...own] : []));
    for (const same of groupBy(all, ([key]) => key)) {
      const key = same[0]?.[0] ?? '';
      // One that lacks a mark is told apart by that, but less well.
      const gain =
        new Set(same.map(([, text]) => text)).size -
        (same.length < group.length || group.length === 1 ? 0.5 : 1);
      if (gain > 0) gains.set(key, (gains.get(key) ?? 0) + gain);
    }
  }
  return [...gains].sort(
    ([a, x], [b, y]) => Number(isWeak(a)) - Number(isWeak(b)) || y - x || compareText(a, b),
  )[0]?.[0];
}

/**
 * A few marks that tell each of some terms from the others, in time that is linear in their number. All get the same
 * sorts of mark, so that they read alike. With `isPlainTaken`, another term has the name without marks.
 */
export function differencesAmong(
  terms: readonly Term[],
  marksOfTerm: (term: Term) => Mark[],
  isPlainTaken: boolean,
): Map<Term, Difference> {
  const all = terms.map((term): Member => ({
    term,
    own: new Map(
      marksOfTerm(term).map(({ sort, source, text }) => [`${SORTS.indexOf(sort)} ${source}`, text]),
    ),
    marks: [],
  }));
  const alike = (): Member[][] => groupBy(all, ({ marks }) => marks.join(', '));
  const clashes = (group: Member[]): boolean =>
    group.length > 1 || (isPlainTaken && group[0]?.marks.length === 0);
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const clashing = alike().filter(clashes);
    const key = bestKey(clashing);
    if (!key) break;
    for (const { own, marks } of round < MOST_SHARED && !isWeak(key) ? all : clashing.flat()) {
      const text = own.get(key);
      own.delete(key);
      if (text && marks.length < MOST_MARKS && !marks.includes(text)) marks.push(text);
    }
  }
  // Where the better marks fail, an id that each has is better than a mixture of both.
  const ids = terms.map((term) => marksOfTerm(term).find(({ sort }) => sort === 'id')?.text);
  const isMixed = all.some(({ marks }, i) => marks.includes(ids[i] ?? '')) || alike().some(clashes);
  if (isMixed && new Set(ids).size === ids.length && !ids.includes(undefined))
    return new Map(terms.map((term, i) => [term, { marks: [ids[i] ?? ''] }]));
  return new Map(
    alike().flatMap((group) =>
      group.map(({ term, marks }, i) => [term, { marks, ...(clashes(group) && { number: i + 1 }) }] as const),
    ),
  );
}
