// Nodes that have an IRI only because their file gives every node one.
import type { Graph, Triple } from '../../rdf/graph';
import type { Term } from '../../rdf/terms';
import { localName, OWL, RDF, RDFS, SHACL } from '../../rdf/vocabulary';
import { nameRank } from '../predicates';
import { among, fieldName, isItem, isItemNumber, isType, MOST_ITEMS, MOST_SIBLINGS } from './fields';
import nodes from './nodes.json';

/** With more triples than this, a node is a thing of its own. */
const MOST_TRIPLES = 10;
/** More values than this under one property are records, for a table. */
const MOST_VALUES = 40;

/** A part with more fields, or longer values, reads better as an article. */
const MOST_FIELDS = 3;
const LONGEST_VALUE = 60;

/** Each shape has fields of which the node needs one, and others that it may have too. */
const SHAPES: [needs: string[], allows: string[]][] = [
  [
    nodes.values,
    [...nodes.units, ...nodes.precisions, ...nodes.errors, ...nodes.pairKeys, ...nodes.classifiers],
  ],
  [[...nodes.starts, ...nodes.ends], []],
  [nodes.units, [...nodes.minima, ...nodes.maxima]],
  [nodes.geometries, []],
  [nodes.contacts, []],
];

function wordsIn(text: string): string[] {
  return (text.match(/\p{Lu}+(?!\p{Ll})|\p{Lu}?\p{Ll}+/gu) ?? []).map((word) => word.toLowerCase());
}

/** Whether an IRI tells a reader nothing that its triples do not: `n4155`, `height_of_ann`, but not `systolic_1`. */
function isMadeUp({ value }: Term, link: Triple, own: readonly Triple[]): boolean {
  const name = value.startsWith(link.subject.value)
    ? value.slice(link.subject.value.length)
    : localName(value);
  const terms = [
    link.subject,
    link.predicate,
    ...own.flatMap(({ predicate, object }) => [predicate, object]),
  ];
  const known = terms.map((term) =>
    wordsIn(term.termType === 'Literal' ? term.value.slice(0, 200) : localName(term.value)),
  );
  const isKnown = (word: string): boolean =>
    word.length === 1 ||
    /^(of|uuid|id|node|genid)$/.test(word) ||
    known.some(
      (words) => words.some((one) => one.startsWith(word)) || words.map(([first]) => first).join('') === word,
    );
  return wordsIn(name.replace(/\b(?=[a-f]*\d)[\da-f]{4,}\b/gi, '')).every(isKnown);
}

function hasShape(fields: readonly Triple[], link: Triple): boolean {
  const fits = (needs: readonly string[], allows: readonly string[]): boolean =>
    fields.some(among(needs)) && fields.every((field) => among(needs)(field) || among(allows)(field));
  const isJoin = among(nodes.contributing)(link) || among(nodes.participating)(link);
  const event = (nodes.events as Record<string, object | undefined>)[fieldName(link)];
  return (
    SHAPES.some(
      ([needs, allows]) =>
        fits(needs, allows) &&
        (needs !== nodes.contacts || fields.every((field) => fieldName(field) === fieldName(link))),
    ) ||
    (fieldName(link).endsWith('address') && fits(nodes.addressParts, [])) ||
    (fieldName(link).endsWith('name') && fits(nodes.nameParts, [])) ||
    (isJoin && fits(nodes.agents, nodes.roles)) ||
    (event !== undefined && fits(Object.keys(event), ['carriedOutBy']))
  );
}

/** A few short facts about something that is known only as "the order's payment", by a hash or by its owner's name. */
function isSmallPart({ value }: Term, link: Triple, graph: Graph): boolean {
  const own = graph.about(link.object);
  const [name, owner] = [localName(value), localName(link.subject.value)];
  const isDerived =
    owner.length > 2 && name !== owner && (value.startsWith(link.subject.value) || name.includes(owner));
  const ownersTypes = graph.aboutBy(link.subject, `${RDF}type`).map(({ object }) => object);
  const types = own.filter(isType).map(({ object }) => object);
  const isCalledAsLinked = (type: Term): boolean =>
    localName(type.value).toLowerCase().endsWith(fieldName(link)) && !ownersTypes.includes(type);
  const fields = own.filter((triple) => !isType(triple));
  const isSimple = ({ predicate, object }: Triple): boolean =>
    predicate !== link.predicate &&
    object.termType !== 'BlankNode' &&
    !/name|title/i.test(localName(predicate.value)) &&
    (object.termType !== 'Literal' || object.value.length <= LONGEST_VALUE);
  return (
    (isDerived || /^n\d+$|[\da-f]{8}/.test(name)) &&
    (types.length > 0 ? types.some(isCalledAsLinked) : isDerived) &&
    fields.length <= MOST_FIELDS &&
    fields.every(isSimple)
  );
}

/** Whether a node with an IRI is only there to hold a value, or to join the subject of `link` to one. */
export function isPlumbingNode(node: Term, link: Triple, graph: Graph): boolean {
  const own = graph.about(node);
  if (
    own.length > MOST_TRIPLES ||
    [RDF, RDFS, OWL, SHACL].some((start) => link.predicate.value.startsWith(start))
  )
    return false;
  if (among(nodes.cards)(link))
    return own.length > 0 && own.every(({ predicate }) => nameRank(predicate) === undefined);
  // What goes from one thing to another is no interval.
  if (own.some((field) => among(['from', 'to'])(field) && field.object.termType !== 'Literal')) return false;
  // What PROV qualifies is a thing, however little is known of it.
  if (among(['entity'])(link)) return false;
  const fields = own.filter((triple) => !isType(triple) && nameRank(triple.predicate) === undefined);
  const isIdentifier = own.some((triple) => isType(triple) && triple.object.value.endsWith('Identifier'));
  if (isIdentifier && among(nodes.identifying)(link) && fields.every(among(nodes.classifiers))) return true;
  if (fields.length === 0 || fields.some(({ object }) => object === link.subject || object === node))
    return false;
  const hasAtMost = (count: number): boolean =>
    graph.aboutBy(link.subject, link.predicate.value).length <= count;
  // In CIDOC, the label of a text or a dimension says which kind it is.
  const isCidocValue =
    fields.some(({ predicate }) => /^P1?90_/.test(localName(predicate.value))) &&
    [nodes.identifying, nodes.noting, nodes.measuring].some((names) => among(names)(link));
  if (isCidocValue) return hasAtMost(MOST_VALUES);
  if (own.some(({ predicate }) => nameRank(predicate) !== undefined))
    return (
      node.value.startsWith(link.subject.value) && fields.every(among(['value'])) && hasAtMost(MOST_VALUES)
    );
  const isNumbered =
    fields.length <= 3 &&
    fields.some((field) => isItem(field, link)) &&
    fields.some((field) => isItemNumber(field, link));
  return (
    // This comes first because it does not read the owner, on which a subject's region would then rest.
    isMadeUp(node, link, own) &&
    (isNumbered || hasShape(fields, link) || (hasAtMost(MOST_SIBLINGS) && isSmallPart(node, link, graph))) &&
    hasAtMost(isNumbered ? MOST_ITEMS : MOST_VALUES)
  );
}
