// A shape or a class with rules on many properties gets a table, with a row for each property, in place of sentences.
import { IS_A, linkIn, type Fact } from '../content/fact';
import { groupBy } from '../content/group-by';
import { reasonOf, SHOWN, type Data } from '../content/reading';
import { isRequired, rowPathOf, type RuleRow } from '../content/rules/rule-rows';
import type { Selection } from '../content/selection';
import type { Constraint } from '../content/shacl/claims';
import { isTargeting } from '../content/shacl/targets';
import { compareText } from '../content/values/languages';
import type { Triple } from '../rdf/graph';
import type { Term } from '../rdf/terms';
import { RDF, RDFS, SHACL } from '../rdf/vocabulary';

/** Fewer rules, or rules on fewer properties, read better as sentences. */
const LEAST = { rules: 4, rows: 2 };

/** The property shape that a rule was read from. */
function propertyShapeOf({ claim, triples }: Fact): Term | undefined {
  return claim.is === 'constraint' && triples[0].predicate.value === `${SHACL}property`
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

function descriptionsOf(shapes: readonly Term[], data: Data): Triple[] {
  // The comment of a property shape that several shapes share is no fact of theirs.
  const predicatesOf = (shape: Term): string[] => [
    `${SHACL}description`,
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
function rowsOf(subject: Term, free: readonly Fact[], data: Data): RuleRow[] {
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
            descriptions: descriptionsOf(shapes, data),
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
function leadFor(rows: readonly RuleRow[], selection: Selection): Fact | undefined {
  const first = rows[0]?.rules[0] as Fact;
  const isShape = first.claim.is === 'constraint';
  const own = selection.triples.filter(
    (triple) => triple.subject === selection.subject && selection.statuses.get(triple)?.status === 'shown',
  );
  const targeting = isShape ? own.filter(({ predicate }) => isTargeting(predicate)) : [];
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
    targets: first.claim.is === 'constraint' ? first.claim.targets : [],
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

/** Moves the rules on a subject's properties to a table, where they are many. `placed` triples stay where the author put them. */
export function withRuleTable(selection: Selection, data: Data, placed: ReadonlySet<Triple>): Selection {
  const { subject, facts } = selection;
  if (!subject || facts.every(({ claim }) => claim.is === 'link')) return selection;
  const rows = rowsOf(
    subject,
    facts.filter(({ triples }) => !triples.some((one) => placed.has(one))),
    data,
  );
  const isMany = rows.flatMap(({ rules }) => rules).length >= LEAST.rules;
  // Sentences have no room for a property's description.
  const isDescribed = rows.some(({ descriptions, notes }) => descriptions.length + notes.length > 0);
  if (rows.length < LEAST.rows || !(isMany || isDescribed)) return selection;

  const tabled = new Set(rows.flatMap(({ rules, notes }) => [...rules, ...notes]));
  const rest = facts.filter((fact) => !tabled.has(fact));
  const lead = leadFor(rows, selection);
  const statuses = new Map(selection.statuses);
  for (const { triples } of tabled) for (const triple of triples) statuses.set(triple, SHOWN);
  for (const triple of rows.flatMap(({ descriptions }) => descriptions))
    if (statuses.has(triple)) statuses.set(triple, SHOWN);
  for (const triple of lead?.triples ?? []) statuses.delete(triple);
  const at = rest.findIndex(({ claim, topic }) => claim.is === 'constraint' || topic !== 'identity');
  return {
    ...selection,
    facts: lead ? rest.toSpliced(at < 0 ? rest.length : at, 0, lead) : rest,
    statuses,
    rules: rows,
  };
}
