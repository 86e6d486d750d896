// What a named graph is called. What is said of it is said of its content, so the name tells what that is.
import type { Graph, Triple } from '../../rdf/graph';
import type { Term } from '../../rdf/terms';
import { localName, RDF } from '../../rdf/vocabulary';
import type { Entity } from '../fact';
import { nameInIri } from '../names/iri-words';
import { isMachineId, isOpaque } from '../names/iri-names';
import type { Wording } from '../names/namesakes';
import { nameRank } from '../predicates';
import type { Data } from '../reading';
import { compareText } from '../values/languages';
import words from './words.json';

const NANOPUB = 'http://www.nanopub.org/nschema#';
const MOST_NAMED = 2;

type Context = Pick<Data, 'graph' | 'labels' | 'ownership' | 'entities'>;

/** The triples by which a nanopublication points out its provenance and its publication graph. Their content is said anyway. */
export function isNanopubPlumbing({ predicate, object }: Triple): boolean {
  const { value } = predicate.value === `${RDF}type` ? object : predicate;
  return value.startsWith(NANOPUB) && words.nanopubPlumbing.includes(value.slice(NANOPUB.length));
}

/** What a graph holds. Nothing where its name also stands for a thing that it describes, such as an ontology. */
function contentOf(name: Term, graph: Graph): Triple[] {
  const content = graph.contentOf(name);
  return content.some(({ subject }) => subject === name) ? [] : content;
}

/** The subjects that a graph is about: those that nothing else in it points at. */
export function topicsOf(name: Term, { graph, ownership }: Pick<Context, 'graph' | 'ownership'>): Term[] {
  const content = contentOf(name, graph);
  const [subjects, objects] = [
    new Set(content.map(({ subject }) => subject)),
    new Set(content.map(({ object }) => object)),
  ];
  const tops = [...subjects].filter((subject) => !objects.has(subject));
  return (tops.length > 0 ? tops : [...subjects]).sort((a, b) => ownership.compare(a, b));
}

/** The noun for a graph without a label. Undefined where its class shows that its name stands for some other thing. */
function nounOf(name: Term, { graph, labels }: Pick<Context, 'graph' | 'labels'>): string | undefined {
  if (labels.of(name)) return undefined;
  const nouns = graph
    .aboutBy(name, `${RDF}type`)
    .map(({ object }) => labels.ofClass(object)?.toLowerCase() ?? '')
    .filter((noun) => !words.vagueGraphNouns.includes(noun));
  return nouns.length === 0 ? 'statements' : words.graphNouns.find((noun) => nouns.includes(noun));
}

/** The one triple of a graph that is a single statement, labels aside. */
export function soleStatementOf(name: Term, context: Pick<Context, 'graph' | 'labels'>): Triple | undefined {
  const [only, other] = contentOf(name, context.graph).filter(
    ({ predicate }) => nameRank(predicate) === undefined,
  );
  return only && !other && only.object !== name && nounOf(name, context) ? only : undefined;
}

/** "Census 2020" for `…/census-2020`. Undefined for an id, or a word such as "graph". */
function wordsIn(iri: string): string | undefined {
  const name = isOpaque(iri) || isMachineId(localName(iri)) ? undefined : nameInIri(iri);
  const bare = name?.toLowerCase().replace(/[\s\d]+$/, '') ?? '';
  return bare.length > 2 &&
    !words.genericNames.some((generic) => bare === generic || bare.endsWith(` ${generic}`))
    ? name
    : undefined;
}

/** "the statements about Sula in Census 2020", or "the assertion about Ada and Charles". */
export function graphWordingOf(name: Term, context: Context): Wording | undefined {
  const tops = topicsOf(name, context);
  const noun = tops.length > 0 && nounOf(name, context);
  if (!noun) return undefined;
  const { graph, entities } = context;
  // A node without a name, such as an association, is known by what it joins.
  const joinedBy = (node: Term): Term[] =>
    graph
      .about(node)
      .flatMap(({ predicate, object, graphNames }) =>
        graphNames.includes(name.key) && object.termType === 'NamedNode' && predicate.value !== `${RDF}type`
          ? object
          : [],
      );
  const topics = [
    ...new Set(
      tops.flatMap((top) =>
        tops.length <= MOST_NAMED && entities.of(top).isUnnamed && joinedBy(top).length > 1
          ? joinedBy(top)
          : top,
      ),
    ),
  ].sort((a, b) => context.ownership.compare(a, b));
  const named = topics.length > MOST_NAMED + 1 ? topics.slice(0, MOST_NAMED) : topics;
  const items = named.map((topic) => entities.of(topic).text).sort(compareText);
  if (named !== topics)
    items.push(`${(topics.length - named.length).toLocaleString('en-US')} other subjects`);
  // Without the graph's own name, it would stand for all that is said of these subjects.
  const isPartial = tops.some((topic) =>
    graph.about(topic).some(({ graphNames }) => !graphNames.includes(name.key) || graphNames.length > 1),
  );
  const place =
    name.termType === 'NamedNode'
      ? (wordsIn(name.value) ??
        (isPartial && noun === 'statements' && `the graph “${localName(name.value)}”`))
      : isPartial && noun === 'statements' && 'an unnamed graph';
  return {
    text: `the ${noun} about ${new Intl.ListFormat('en-GB').format(items)}${place ? ` in ${place}` : ''}`,
    kind: 'name',
    noun: noun === 'statements' ? 'set of statements' : noun,
    plural: noun === 'statements',
    isUnnamed: true,
    iriIsHidden: true,
  };
}

/** A graph as the source of a value, told from the `others` that disagree with it. */
export function sourceNameOf(key: string, others: readonly string[], { graph, labels }: Context): Entity {
  const entity = (text: string): Entity => ({
    key: key || 'default graph',
    text,
    kind: 'name',
    person: false,
  });
  const [term, iri] = [graph.term(key), key.slice(1, -1)];
  const label = term && labels.of(term);
  if (label) return entity(label);
  if (!key.startsWith('<')) return entity(key ? 'an unnamed graph' : 'the default graph');
  const isShared = others.some((other) => other !== key && localName(other.slice(1, -1)) === localName(iri));
  return entity(
    isShared
      ? `the graph “${iri.replace(/^\w+:\/\//, '')}”`
      : (wordsIn(iri) ?? `the graph “${localName(iri)}”`),
  );
}
