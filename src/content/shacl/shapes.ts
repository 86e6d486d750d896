// Reads what a shape requires: each of SHACL Core's constraint components.
import type { Triple } from '../../rdf/graph';
import type { Term } from '../../rdf/terms';
import { canonicalIri, localName, RDF, SHACL } from '../../rdf/vocabulary';
import type { Entity } from '../fact';
import type { Bounds, Property } from '../meaning';
import { allOf } from '../reading';
import type { Structure } from '../rules/structure';
import { countOf, exactValue, FACET_NAMES, facetOf, nameIn, nounFor, booleanOf } from '../rules/terms';
import { ALWAYS, conjunctsOf, NEVER, type Path, type Requirement } from './claims';
import { pathOf } from './paths';
import { allOfThese, anyOfThese, counted, negated, oneOfThese } from './simplify';
import vocabulary from './vocabulary.json';

const NODE_KINDS = new Map(Object.entries(vocabulary.nodeKinds));
/** What a value is comes first, and a lower bound before an upper one. */
const ORDER: string[] = ['class', 'datatype', 'nodeKind', 'in', ...FACET_NAMES];
/** DASH defines further constraint components. */
const DASH = 'http://datashapes.org/dash#';

export function parameterOf({ predicate }: Triple): string {
  return nameIn(SHACL, predicate);
}

export function isDeactivated(shape: Term, structure: Structure): boolean {
  return structure.about(shape, `${SHACL}deactivated`).some(({ object }) => booleanOf(object));
}

function isPresentation({ predicate }: Triple): boolean {
  return vocabulary.presentation.includes(nameIn(SHACL, predicate) || nameIn(DASH, predicate));
}

/** Whether a triple of a shape may require something. A predicate of an unknown vocabulary may. */
export function mayConstrain(triple: Triple): boolean {
  const iri = canonicalIri(triple.predicate.value);
  return (
    !isPresentation(triple) &&
    // SHACL does not define `sh:example` and the like, but authors write them as notes.
    !vocabulary.notes.includes(parameterOf(triple)) &&
    !vocabulary.notConstraints.includes(parameterOf(triple)) &&
    !vocabulary.annotationNamespaces.some((namespace) => iri.startsWith(namespace))
  );
}

/** The object of the one triple with a parameter. */
function soleValue(shape: Term, name: string, structure: Structure): Term | undefined {
  const [only, other] = structure.about(shape, SHACL + name);
  return other ? undefined : only?.object;
}

function propertyIn(term: Term, { data }: Structure): Property | undefined {
  return term.termType === 'NamedNode' ? data.schema.property(term) : undefined;
}

/** `sh:class`, `sh:datatype` and `sh:nodeKind`. SHACL 1.2 lets each take a list of alternatives. */
function kindOf(name: string, object: Term, structure: Structure): Requirement | undefined {
  const nouns = allOf(
    (structure.list(object) ?? [object]).map((term) => {
      if (term.termType !== 'NamedNode') return undefined;
      return name === 'nodeKind' ? NODE_KINDS.get(localName(term.value)) : [nounFor(term, structure.data)];
    }),
  )?.flat();
  return nouns && (nouns.length > 0 ? { is: 'kind', nouns } : NEVER);
}

function patternsOf(shape: Term, structure: Structure): Requirement | undefined {
  const [flags, other] = structure.take(shape, `${SHACL}flags`);
  const facets = allOf(
    structure.take(shape, `${SHACL}pattern`).map((one) => facetOf('pattern', one, structure.data)),
  );
  if (!facets?.length || other) return undefined;
  const options: Entity | undefined = flags?.value
    ? { key: flags.key, text: flags.value, kind: 'code' }
    : undefined;
  return allOfThese(facets.map((facet) => ({ is: 'facet', facet, flags: options })));
}

function closedOf(shape: Term, structure: Structure): Requirement | undefined {
  const closed = structure.take(shape, `${SHACL}closed`).map(booleanOf);
  const ignored = allOf(
    structure.take(shape, `${SHACL}ignoredProperties`).map((head) => structure.list(head)),
  );
  if (!ignored || closed.includes(undefined)) return undefined;
  if (!closed.includes(true)) return ALWAYS;
  const parts = structure.about(shape, `${SHACL}property`).map(({ object }) => object);
  // A described shape's property shapes are facts of their own, which the author may have hidden, and one that is
  // defined in another file has no path here. A list of the others would forbid too much.
  const paths = structure.isNested
    ? allOf(parts.map((part) => soleValue(part, 'path', structure)))
    : undefined;
  const named = new Set([...(paths ?? []), ...ignored.flat()]);
  return {
    is: 'closed',
    allowed: [...named].flatMap((term) => propertyIn(term, structure) ?? []),
    andListed: !paths,
  };
}

/** Parameters that only mean something together. */
function groupOf(triple: Triple, structure: Structure): Triple[] {
  const group = [/^(pattern|flags)$/, /^(closed|ignoredProperties)$/, /^qualified/].find((names) =>
    names.test(parameterOf(triple)),
  );
  return group ? structure.about(triple.subject).filter((own) => group.test(parameterOf(own))) : [triple];
}

/** What a parameter requires of a node by itself. Undefined where it is not understood. */
function understood(triple: Triple, structure: Structure): Requirement | undefined {
  const { subject, object } = triple;
  const name = parameterOf(triple);
  const values = (): Entity[] | undefined =>
    structure.list(object)?.map((item) => exactValue(item, structure.data));
  switch (name) {
    case 'class':
    case 'datatype':
    case 'nodeKind':
      return kindOf(name, object, structure);
    case 'hasValue':
      return { is: 'in', items: [exactValue(object, structure.data)] };
    case 'in':
    case 'languageIn': {
      const items = values();
      if (!items?.length) return items && NEVER;
      return name === 'in' ? { is: 'in', items } : { is: 'language', tags: items };
    }
    case 'pattern':
    case 'flags':
      return patternsOf(subject, structure);
    case 'closed':
    case 'ignoredProperties':
      return closedOf(subject, structure);
    case 'equals':
    case 'disjoint': {
      const other = propertyIn(object, structure);
      return other && { is: 'self', relation: name, other };
    }
    // `sh:shape` is what `sh:node` was called in the drafts, and published shapes still use it.
    case 'shape':
    case 'node':
    case 'property':
      return conformanceTo(object, structure, name === 'property');
    case 'not':
      return negated(conformanceTo(object, structure));
    case 'and':
    case 'or':
    case 'xone': {
      const shapes = structure.list(object)?.map((item) => conformanceTo(item, structure));
      return shapes && { and: allOfThese, or: anyOfThese, xone: oneOfThese }[name](shapes);
    }
    default: {
      const facet = /^m(in|ax)/.test(name) ? facetOf(name, object, structure.data) : undefined;
      return facet && { is: 'facet', facet };
    }
  }
}

/** What a parameter of a node shape requires, with the others of its group. */
export function requirementOf(triple: Triple, structure: Structure): Requirement {
  const group = groupOf(triple, structure);
  structure.use(group);
  return understood(triple, structure) ?? { is: 'verbatim', code: structure.verbatim(group) };
}

/** The bounds that two parameters give. Undefined where one is ill-formed. */
function boundsOf(shape: Term, names: [string, string], structure: Structure): Bounds | undefined {
  const given = names.map((name) => structure.take(shape, SHACL + name).map(countOf));
  if (given.some((counts) => counts.length > 1 || counts.includes(undefined))) return undefined;
  return { min: given[0]?.[0], max: given[1]?.[0] };
}

function qualifiedOf(shape: Term, path: Path, structure: Structure): Requirement | undefined {
  const own = soleValue(shape, 'qualifiedValueShape', structure);
  const bounds = boundsOf(shape, ['qualifiedMinCount', 'qualifiedMaxCount'], structure);
  if (!own || !bounds || (bounds.min ?? bounds.max) === undefined) return undefined;
  const areDisjoint = booleanOf(soleValue(shape, 'qualifiedValueShapesDisjoint', structure));
  // With disjoint shapes, a value that fits a sibling's shape is not counted.
  const { graph, ownership } = structure.data;
  const parents = areDisjoint
    ? graph.pointingAt(shape).filter((link) => parameterOf(link) === 'property')
    : [];
  const siblings = ownership
    .sorted(parents)
    .flatMap(({ subject }) => structure.about(subject, `${SHACL}property`))
    .flatMap(({ object }) => structure.about(object, `${SHACL}qualifiedValueShape`))
    .flatMap(({ object }) => (object === own ? [] : object));
  const excluded = anyOfThese([...new Set(siblings)].map((one) => conformanceTo(one, structure.borrowing())));
  return {
    is: 'qualified',
    path,
    ...bounds,
    shape: allOfThese([conformanceTo(own, structure), negated(excluded)]),
  };
}

/** What a parameter of a property shape requires: of the values together, or of `each`. */
function onPath(
  triple: Triple,
  path: Path,
  structure: Structure,
): { together?: Requirement; each?: Requirement } {
  const name = parameterOf(triple);
  const { subject, object } = triple;
  const other = (): Property | undefined => propertyIn(object, structure);
  if (name.startsWith('qualified')) return { together: qualifiedOf(subject, path, structure) };
  switch (name) {
    case 'hasValue':
      return { together: { is: 'includes', path, value: exactValue(object, structure.data) } };
    case 'uniqueLang':
      if (booleanOf(object) === undefined) return {};
      return { together: booleanOf(object) ? { is: 'unique-language', path } : ALWAYS };
    case 'equals': {
      const property = other();
      return { together: property && { is: 'equals', path, other: property } };
    }
    case 'disjoint':
    case 'lessThan':
    case 'lessThanOrEquals': {
      const property = other();
      return { each: property && { is: 'pair', relation: name, other: property } };
    }
    default:
      return { each: understood(triple, structure) };
  }
}

function inReadingOrder(triples: readonly Triple[]): Triple[] {
  const rank = (triple: Triple): number => ORDER.indexOf(parameterOf(triple)) + 1 || ORDER.length + 1;
  return triples.toSorted((a, b) => rank(a) - rank(b));
}

/** The first triple of each group of parameters, without a node kind that the datatype or the class implies. */
function leadingTriples(triples: readonly Triple[], structure: Structure): Triple[] {
  structure.use(triples);
  const names = triples.map(parameterOf);
  const isImplied = (triple: Triple): boolean =>
    parameterOf(triple) === 'nodeKind' &&
    names.includes({ Literal: 'datatype', BlankNodeOrIRI: 'class' }[nameIn(SHACL, triple.object)] ?? '-');
  return inReadingOrder(triples).filter(
    (triple) => groupOf(triple, structure)[0] === triple && !isImplied(triple),
  );
}

/** What some parameters of a property shape require of the node that has the path. */
export function propertyRequirementOf(
  shape: Term,
  path: Path,
  parameters: readonly Triple[],
  structure: Structure,
): Requirement {
  const bounds = boundsOf(shape, ['minCount', 'maxCount'], structure);
  const [together, each, unknown]: [Requirement[], Requirement[], Triple[]] = [[], [], []];
  for (const triple of leadingTriples(parameters, structure)) {
    if (bounds && /^m(in|ax)Count$/.test(parameterOf(triple))) continue;
    const read = onPath(triple, path, structure);
    if (read.together) together.push(...conjunctsOf(read.together));
    else if (read.each) each.push(...conjunctsOf(read.each));
    else unknown.push(...groupOf(triple, structure));
  }
  if (unknown.length > 0) together.push({ is: 'verbatim-on-path', path, code: structure.verbatim(unknown) });
  const [first, second] = together;
  // The one value that is allowed and the one that is required are the same.
  if (bounds?.max === 1 && (bounds.min ?? 0) <= 1 && first?.is === 'includes' && !second)
    return { is: 'values', path, min: 1, max: 1, each: [{ is: 'in', items: [first.value] }, ...each] };
  return allOfThese([counted({ is: 'values', path, ...bounds, each }), ...together]);
}

/** Uses what a shape says of itself that its sentence shows or that needs no saying, and gives its path. */
export function enter(shape: Term, structure: Structure): Path | undefined {
  // A shape that has an article shows its description there.
  const isAlone = structure.data.graph.pointingAt(shape).every((link) => parameterOf(link) !== 'property');
  const hasArticle = isAlone && structure.data.ownership.rootOf(shape) === shape;
  structure.ignore(
    structure
      .about(shape)
      .filter((own) => isPresentation(own) && !(hasArticle && parameterOf(own) === 'description')),
  );
  structure.take(shape, `${SHACL}severity`);
  structure.take(shape, `${SHACL}deactivated`);
  const [path, ...more] = structure.about(shape, `${SHACL}path`);
  return path && pathOf([path, ...more], structure);
}

/** A named shape, as the requirement to fit it. */
export function fitting(shape: Term, structure: Structure): Requirement {
  const entity = structure.data.entities.of(shape);
  return {
    is: 'fits',
    shapes: [entity.kind === 'name' && !entity.text.startsWith('“') ? { ...entity, quoted: true } : entity],
    off: isDeactivated(shape, structure),
  };
}

/**
 * What it takes to fit a shape inside another. Its severity plays no part: a result of any severity means that the
 * node does not fit. A named shape is referred to, unless it is a value of `sh:property`, which has no description.
 */
export function conformanceTo(shape: Term, structure: Structure, isProperty = false): Requirement {
  const all = structure.about(shape);
  if (shape.termType !== 'BlankNode' && (!isProperty || all.length === 0)) return fitting(shape, structure);
  return structure.nested(() => {
    structure.take(shape, `${RDF}type`);
    const path = enter(shape, structure);
    const parameters = all.filter(mayConstrain);
    if (isDeactivated(shape, structure)) {
      const code = structure.verbatim([...structure.about(shape, `${SHACL}path`), ...parameters]);
      return { is: 'fits', shapes: [code], off: true };
    }
    if (path) return propertyRequirementOf(shape, path, parameters, structure);
    return allOfThese(
      leadingTriples(parameters, structure).map((triple) => requirementOf(triple, structure)),
    );
  });
}
