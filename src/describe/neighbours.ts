import type { RecordOf } from '../check/verifier/evidence';
import type { Entity, Fact } from '../content/fact';
import type { Link } from '../content/meaning';
import type { Triple } from '../rdf/graph';
import type { Term } from '../rdf/terms';
import { RDF } from '../rdf/vocabulary';
import type { Source } from './source';

const MOST_NEIGHBOURS = 500;

/** The other triples about the facts' subjects and objects, each as a fact. An author's sentence may say these too. */
export function neighboursOf(facts: readonly Fact[], source: Source): Fact[] {
  const { visible: graph, content } = source;
  const own = new Set(facts.flatMap(({ triples }) => triples));
  const subjects = new Set([...own].map(({ subject }) => subject));
  const nodes = new Set([...subjects, ...[...own].map(({ object }) => object)]);
  return [
    ...new Set([
      ...[...nodes].flatMap((node) => graph.about(node)),
      ...[...subjects].flatMap((node) => graph.pointingAt(node)),
    ]),
  ]
    .filter((triple) => !own.has(triple) && !source.isBookkeeping(triple))
    .slice(0, MOST_NEIGHBOURS)
    .map((triple) => content.factOf(triple));
}

const MOST_INCOMING = 40;
const MOST_IN_SHORT = 25;
const MOST_ITEMS = 60;
const DEEPEST_NODE = 3;

/** A triple's link, with what a blank node or a list holds written into it. */
function linkOf(triple: Triple, source: Source, depth: number): Link {
  const { visible: graph, content } = source;
  const link = content.factOf(triple).claim as Link;
  if (triple.object.termType !== 'BlankNode' || depth >= DEEPEST_NODE) return link;
  const items: Triple[] = [];
  for (let cell: Term | undefined = triple.object; cell && items.length < MOST_ITEMS;) {
    const [first] = graph.aboutBy(cell, `${RDF}first`);
    if (!first) break;
    items.push(first);
    cell = graph.aboutBy(cell, `${RDF}rest`)[0]?.object;
  }
  const held = items.length > 0 ? items : graph.about(triple.object).slice(0, MOST_ITEMS);
  const links = held.map((one) => linkOf(one, source, depth + 1));
  if (items.length > 0) return { ...link, value: { is: 'list', items: links.map(({ value }) => value) } };
  return links.length > 0 ? { ...link, value: { is: 'node', noun: undefined, links } } : link;
}

/** The triples about a thing, and some that point at it, or `inShort` only its first ones, as the file has them: nothing is folded or left out. */
function recordOf({ key }: Entity, inShort: boolean, source: Source): Fact[] {
  const { visible: graph, content } = source;
  const term = graph.term(key);
  if (!term || term.termType === 'Literal') return [];
  const incoming = (inShort ? [] : graph.pointingAt(term)).filter(
    ({ subject }) => subject.termType !== 'BlankNode',
  );
  return [
    ...graph.about(term).slice(0, inShort ? MOST_IN_SHORT : MOST_NEIGHBOURS),
    ...incoming.slice(0, MOST_INCOMING),
  ]
    .filter((triple) => !source.isBookkeeping(triple))
    .map((triple) => ({ ...content.factOf(triple), claim: { is: 'link', ...linkOf(triple, source, 0) } }));
}

export function recordsIn(source: Source): RecordOf {
  return (entity, inShort) => recordOf(entity, inShort, source);
}
