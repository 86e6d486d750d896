// Runs of facts that are better said as one.
import { summaryOf, type Link, type Value } from '../content/meaning';
import { summaryOfClass, type ClassExpression } from '../content/owl/claims';
import type { Fact } from '../content/fact';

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

/** Nodes of one kind that differ in their one value: "has requirements on A, B and C". */
export function asOneNode(run: readonly Fact[]): Fact[] | undefined {
  const nodes = run.flatMap(({ claim }) =>
    claim.is === 'link' && claim.value.is === 'node' ? claim.value : [],
  );
  const links = nodes.flatMap((node) => node.links);
  const [claim, [node], [link]] = [run[0]?.claim, nodes, links];
  const isPlain = ({ property, value, notes }: Link): boolean =>
    property.iri === link?.property.iri && value.is === 'entity' && !notes?.length;
  const areAlike =
    nodes.every((one) => one.noun === node?.noun && one.links.length === 1) && links.every(isPlain);
  if (claim?.is !== 'link' || !node || !link || nodes.length < 2 || !areAlike) return undefined;
  const items: Value = { is: 'list', items: links.map(({ value }) => value) };
  const value: Value = { ...node, plural: true, links: [{ property: link.property, value: items }] };
  return asOne(run, { ...claim, value }, summaryOf(value));
}
