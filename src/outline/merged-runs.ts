// Runs of facts that are better said as one.
import { summaryOf, type Link, type Value } from '../content/meaning';
import { summaryOfClass, type ClassExpression } from '../content/owl/claims';
import type { Fact } from '../content/fact';

type Node = Value & { is: 'node' };

/** Equal for links that say the same. */
function keyOf({ value, notes = [], period, denied }: Link): unknown {
  return [
    value.is === 'node' ? [value.noun, value.links.map(keyOf)] : summaryOf(value),
    notes.map(keyOf),
    period,
    denied,
  ];
}

/** One fact for all of a run's triples. */
function asOne(run: readonly Fact[], claim: Fact['claim'], text: string): Fact[] {
  const [first] = run as [Fact];
  const triples: Fact['triples'] = [first.triples[0], ...run.flatMap((fact) => fact.triples).slice(1)];
  return [
    {
      ...first,
      bundle: first.run,
      triples,
      claim,
      runLength: 1,
      object: { key: first.run, text, kind: 'text' },
    },
  ];
}

/** "No A is a B", twenty times over, as "No A is a B, a C, … or a Z". */
export function asOneDenial(run: readonly Fact[]): Fact[] | undefined {
  const claim = run[0]?.claim;
  if (claim?.is !== 'disjoint') return undefined;
  const of = run.flatMap((fact) => (fact.claim.is === 'disjoint' ? fact.claim.expression : []));
  const expression: ClassExpression = { is: 'or', of };
  return asOne(run, { ...claim, expression }, summaryOfClass(expression));
}

/** Several nodes of one kind as one, where they differ only in the value of one link. */
function mergedNodes(run: readonly Fact[], nodes: readonly Node[]): Fact[] | undefined {
  const [claim, [node]] = [run[0]?.claim, nodes];
  if (claim?.is !== 'link' || !node || nodes.length < 2) return undefined;
  const columns = node.links.map((_, i) => nodes.flatMap(({ links }) => links[i] ?? []));
  const [varying, other] = columns.filter(
    (column) => new Set(column.map((link) => JSON.stringify(keyOf(link)))).size > 1,
  );
  const isPlain = ({ value, notes, period, denied }: Link): boolean =>
    value.is === 'entity' && value.entity.kind !== 'flag' && !notes?.length && !period && !denied;
  if (!varying || other || !varying.every(isPlain)) return undefined;
  const items: Value = { is: 'list', items: varying.map(({ value }) => value) };
  const links = node.links.map((link, i) =>
    columns[i] === varying ? { property: link.property, value: items } : link,
  );
  const value: Value = { ...node, plural: true, links };
  return asOne(run, { ...claim, value }, summaryOf(value));
}

/** Nodes of one kind that differ in one value: "has requirements on A, B and C". */
export function asOneNode(run: readonly Fact[]): Fact[] | undefined {
  const nodes = run.flatMap(({ claim }) =>
    claim.is === 'link' && claim.value.is === 'node' ? claim.value : [],
  );
  const shapes = new Set(
    nodes.map(({ noun, links }) =>
      JSON.stringify([noun, links.map(({ property }) => property.iri + property.words)]),
    ),
  );
  return nodes.length === run.length && shapes.size === 1 ? mergedNodes(run, nodes) : undefined;
}
