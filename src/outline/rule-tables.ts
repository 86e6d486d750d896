// A shape or a class with rules on many properties gets a table, with a row for each property, in place of sentences.
import type { Content } from '../content/content';
import { IS_A, linkIn, type Entity, type Fact } from '../content/fact';
import { asDetail } from '../content/folding/asides';
import { groupBy } from '../content/group-by';
import { entityValue, type Link } from '../content/meaning';
import { isOpaque } from '../content/names/iri-names';
import { leftOut, reasonOf, SHOWN, type Data } from '../content/reading';
import { isRequired, rowPathOf, type RuleRow } from '../content/rules/rule-rows';
import type { Selection } from '../content/selection';
import type { Constraint, Path } from '../content/shacl/claims';
import { OSLC_DESCRIPTION } from '../content/shacl/oslc';
import { isTargeting, targetsOf } from '../content/shacl/targets';
import { compareText } from '../content/values/languages';
import type { Triple } from '../rdf/graph';
import type { Term } from '../rdf/terms';
import { localName, OSLC, RDF, RDFS, SHACL } from '../rdf/vocabulary';

/** Fewer rules, or rules on fewer properties, read better as sentences. */
const LEAST = { rules: 4, rows: 2 };

/** The property shape that a rule was read from. */
function propertyShapeOf({ claim, triples }: Fact): Term | undefined {
  return claim.is === 'constraint' &&
    [`${SHACL}property`, `${OSLC}property`].includes(triples[0].predicate.value)
    ? triples[0].object
    : undefined;
}

function orderOf(shapes: readonly Term[], { graph }: Data): number {
  const orders = shapes.flatMap((shape) => graph.aboutBy(shape, `${SHACL}order`));
  return Math.min(
    ...orders.map(({ object }) => Number(object.value)).filter(Number.isFinite),
    Number.MAX_VALUE,
  );
}

/** Whether a path has a property that is known only by an id. */
function showsId(path: Path): boolean {
  if (path.is !== 'property') return path.is !== 'verbatim' && [path.of].flat().some(showsId);
  const { iri, words } = path.property;
  return isOpaque(iri) && words.includes(localName(iri));
}

/** The triples of a shape's targets, if one of them is a class that is known only by an id. */
function targetsWithIds({ subject, triples, statuses }: Selection, data: Data): Triple[] {
  const targeting = triples.filter(
    (triple) => triple.subject === subject && isTargeting(triple.predicate) && statuses.get(triple) === SHOWN,
  );
  const isId = ({ object }: Triple): boolean =>
    object.termType === 'NamedNode' && isOpaque(object.value) && !data.labels.ofClass(object);
  return targeting.some(isId) ? targeting : [];
}

function descriptionsOf(shapes: readonly Term[], data: Data, withMessages: boolean): Triple[] {
  // The comment of a property shape that several shapes share is no fact of theirs.
  const predicatesOf = (shape: Term): string[] => [
    `${SHACL}description`,
    ...(data.graph.aboutBy(shape, `${OSLC}occurs`).length > 0 ? [OSLC_DESCRIPTION] : []),
    ...(withMessages ? [`${SHACL}message`] : []),
    ...(data.ownership.link(shape) ? [] : [`${RDFS}comment`]),
  ];
  return data.ownership
    .sorted(shapes.flatMap((shape) => predicatesOf(shape).flatMap((iri) => data.graph.aboutBy(shape, iri))))
    .filter(
      (triple) =>
        triple.object.termType === 'Literal' && reasonOf(data.statusOf(triple)) !== 'other-language',
    );
}

/** In the shape's own order, else the required properties first. `free` are the facts that may leave the text. */
function rowsOf(subject: Term, free: readonly Fact[], data: Data, targetsIds: boolean): RuleRow[] {
  const rules = free.filter((fact) => fact.subject.key === subject.key && rowPathOf(fact.claim));
  const notes = groupBy(
    free.filter(
      (fact) =>
        linkIn(fact) && fact.subject.key !== subject.key && !(fact.prose && fact.object.kind === 'code'),
    ),
    (fact) => fact.subject.key,
  );
  const notesOf = new Map(notes.map((own) => [own[0]?.subject.key, own]));
  const keyOf = ({ claim }: Fact): string => {
    const path = rowPathOf(claim);
    const { force, severity } =
      claim.is === 'constraint' ? claim.rules[0] : { force: '', severity: undefined };
    return JSON.stringify([path?.is === 'property' ? path.property.iri : path, force, severity?.key]);
  };
  const nameOf = ({ path }: RuleRow): string =>
    path.is === 'property' ? path.property.words.toLowerCase() : '~';
  return groupBy(rules, keyOf)
    .flatMap((own) => {
      const path = rowPathOf((own[0] as Fact).claim);
      const shapes = own.flatMap((fact) => propertyShapeOf(fact) ?? []);
      const notes = shapes.flatMap(({ key }) => notesOf.get(key) ?? []);
      return path
        ? {
            path,
            rules: own,
            // Where the terms are ids, the author's message is all that says in words what the rule is.
            descriptions: descriptionsOf(shapes, data, targetsIds || showsId(path)),
            notes,
            order: orderOf(shapes, data),
          }
        : [];
    })
    .sort(
      (a, b) =>
        a.order - b.order ||
        Number(isRequired(b)) - Number(isRequired(a)) ||
        compareText(nameOf(a), nameOf(b)),
    );
}

/** "This shape applies to every dataset and constrains 12 properties." It says the triples of the targets, else of the type. */
function leadFor(rows: readonly RuleRow[], selection: Selection, targetsIds: boolean): Fact | undefined {
  const first = rows[0]?.rules[0] as Fact;
  const isShape = first.claim.is === 'constraint';
  const own = selection.triples.filter(
    (triple) => triple.subject === selection.subject && selection.statuses.get(triple)?.status === 'shown',
  );
  const targeting = isShape && !targetsIds ? own.filter(({ predicate }) => isTargeting(predicate)) : [];
  const types = own.filter(({ predicate }) => predicate.value === `${RDF}type`);
  const [triple, ...more] = targeting.length > 0 ? targeting : types.slice(0, 1);
  if (!triple) return undefined;
  const distinct = (some: readonly RuleRow[]): RuleRow['path'][] =>
    groupBy(some, ({ path }) => JSON.stringify(path.is === 'property' ? path.property.iri : path)).map(
      (alike) => (alike[0] as RuleRow).path,
    );
  const count = distinct(rows).length;
  const claim: Constraint = {
    is: 'constraint',
    targets: first.claim.is === 'constraint' && !targetsIds ? first.claim.targets : [],
    rules: [
      {
        force: 'violation',
        requirement: {
          is: 'tabled',
          by: isShape ? 'shape' : 'class',
          count,
          required: distinct(rows.filter(isRequired)),
        },
      },
    ],
  };
  const run = `${first.subject.key} table`;
  return {
    ...first,
    predicate: isShape ? 'constrains' : 'restricts',
    object: { key: run, text: `${count} properties`, kind: 'text' },
    triples: [triple, ...more],
    claim,
    run,
    bundle: run,
    runLength: 1,
    leadsTerm: isShape && !selection.facts.some(({ predicate }) => predicate === IS_A),
  };
}

/** A text of a shape's only property shape, as a quotation about the shape itself. */
function quotationOf(triple: Triple, { subject }: Fact, content: Content): Fact {
  const fact = content.factOf(triple);
  const object: Entity = { key: triple.object.key, kind: 'text', text: triple.object.value.trim() };
  const property = content.schema.property(triple.predicate);
  return {
    ...fact,
    subject,
    object,
    claim: { is: 'link', property, value: entityValue(object) },
    prose: true,
  };
}

/**
 * Moves the rules on a subject's properties to a table, where they are many or would fill a sentence with ids. `placed`
 * triples stay where the author put them.
 */
export function withRuleTable(
  selection: Selection,
  content: Content,
  placed: ReadonlySet<Triple>,
): Selection {
  const { data } = content;
  const { subject, facts } = selection;
  if (!subject || facts.every(({ claim }) => claim.is === 'link')) return selection;
  const idTargets = targetsWithIds(selection, data);
  const rows = rowsOf(
    subject,
    facts.filter(({ triples }) => !triples.some((one) => placed.has(one))),
    data,
    idTargets.length > 0,
  );
  const isMany = rows.flatMap(({ rules }) => rules).length >= LEAST.rules;
  // Sentences have no room for a property's description.
  const isDescribed = rows.some(({ descriptions, notes }) => descriptions.length + notes.length > 0);
  const hasIds = rows.some(
    ({ path, rules }) => rules[0]?.claim.is === 'constraint' && (idTargets.length > 0 || showsId(path)),
  );
  const isOslc = rows.some(({ rules }) => rules[0]?.triples[0].predicate.value === `${OSLC}property`);
  if (!hasIds && !isOslc && (rows.length < LEAST.rows || !(isMany || isDescribed))) return selection;

  const tabled = new Set(rows.flatMap(({ rules, notes }) => [...rules, ...notes]));
  // The sentence before an OSLC shape's table says that it is a shape, and what it describes.
  const isInLead = ({ subject: owner, predicate, object }: Triple): boolean =>
    owner === subject &&
    (isTargeting(predicate)
      ? targetsOf(subject, data) !== 'listed'
      : predicate.value === `${RDF}type` && object.value === `${OSLC}ResourceShape`);
  const inLead = facts.filter(({ triples }) => isOslc && isInLead(triples[0]) && !placed.has(triples[0]));
  const rest = facts.filter((fact) => !tabled.has(fact) && !inLead.includes(fact));
  const statuses = new Map(selection.statuses);
  for (const { triples } of inLead) statuses.set(triples[0], SHOWN);
  const [only] = rows.length === 1 ? rows : [];
  const quoted = only?.descriptions.filter((triple) => selection.statuses.has(triple)) ?? [];
  const quotations = quoted.map((triple) => quotationOf(triple, only?.rules[0] as Fact, content));
  // "This shape constrains one property" would add nothing to the quotation.
  const needsLead = quotations.length === 0 || idTargets.length === 0;
  const lead = needsLead
    ? leadFor(rows, { ...selection, facts: rest, statuses }, idTargets.length > 0)
    : undefined;
  for (const { triples } of tabled) for (const triple of triples) statuses.set(triple, SHOWN);
  for (const triple of rows.flatMap(({ descriptions }) => descriptions))
    if (statuses.has(triple)) statuses.set(triple, SHOWN);
  for (const triple of [...(lead?.triples ?? []), ...quoted]) statuses.delete(triple);
  for (const triple of idTargets) statuses.set(triple, leftOut('over-budget'));
  const at = rest.findIndex(({ claim, topic }) => claim.is === 'constraint' || topic !== 'identity');
  return {
    ...selection,
    facts: rest.toSpliced(at < 0 ? rest.length : at, 0, ...(lead ? [lead] : []), ...quotations),
    details: [...idTargets.map((triple) => content.factOf(triple)), ...(selection.details ?? [])],
    statuses,
    rules: rows.map((row) => ({
      ...row,
      descriptions: row.descriptions.filter((one) => !quoted.includes(one)),
    })),
  };
}

/** A sentence has no room for its property's description, which becomes a detail. */
export function withRuleDescriptions(selection: Selection, content: Content): Selection {
  const { subject, facts, details = [] } = selection;
  if (!subject || facts.every(({ claim }) => claim.is !== 'constraint')) return selection;
  const statuses = new Map(selection.statuses);
  const added = rowsOf(subject, facts, content.data, false).flatMap(({ path, descriptions }) =>
    descriptions
      .filter((triple) => reasonOf(statuses.get(triple)) === 'bookkeeping')
      .map((triple): Fact => {
        statuses.set(triple, SHOWN);
        const fact = content.factOf(triple, subject);
        const label = `description of ${path.is === 'property' ? `“${path.property.words.replace(IS_A, 'type')}”` : 'a path'}`;
        const claim = { is: 'link' as const, ...asDetail(fact.claim as Link, label) };
        return { ...fact, subject: content.entities.of(subject), predicate: label, claim };
      }),
  );
  return added.length > 0 ? { ...selection, statuses, details: [...details, ...added] } : selection;
}
