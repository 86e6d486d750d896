// Names for axioms that are subjects of their own, and have no label.
import type { Role } from '../../rdf/graph';
import type { Term } from '../../rdf/terms';
import { OWL, RDF, RDFS } from '../../rdf/vocabulary';
import { oneLine } from '../names/labels';
import type { Data } from '../reading';
import { Structure, type Views } from '../rules/structure';
import { nameIn } from '../rules/terms';
import { SWRL } from './swrl';

const OPENINGS = new Map([
  ['AllDisjointClasses', 'Disjoint classes'],
  ['AllDisjointProperties', 'Disjoint properties'],
  ['AllDifferent', 'Distinct individuals'],
]);
const MOST_NAMED = 4;

/**
 * "the definition of “cell death”", for an annotation's annotation, as OBO ontologies give their sources. Undefined
 * unless the annotated triple is in the graph, and so is shown in its own subject's article.
 */
export function annotationNameOf(
  { subject, predicate, object }: Record<Role, Term>,
  { graph, labels }: Pick<Views, 'graph' | 'labels'>,
): string | undefined {
  const noun = /\b(definition|comment|(\w+ )?synonym)$/.exec(
    labels.ofPredicate(predicate).replace(/^has /, ''),
  )?.[0];
  const values = graph.aboutBy(subject, predicate.value);
  const owner = labels.of(subject);
  if (!noun || !owner || object.termType !== 'Literal' || !values.some((own) => own.object === object))
    return undefined;
  if (noun.endsWith('synonym')) return `the ${noun} “${oneLine(object.value)}” of “${owner}”`;
  return values.length === 1 ? `the ${noun} of “${owner}”` : undefined;
}

/** "Disjoint classes: Cat, Dog, Eel, and 2 more", "Rule for “has uncle”". */
export function axiomTitleOf(node: Term, data: Data): string | undefined {
  const { graph, labels, entities } = data;
  if (node.termType !== 'BlankNode' || labels.of(node)) return undefined;
  const objectsOf = (subject: Term, ...predicates: string[]): Term[] =>
    predicates.flatMap((predicate) => graph.aboutBy(subject, predicate).map(({ object }) => object));
  const itemsOf = (...predicates: string[]): Term[] => {
    const [head, other] = objectsOf(node, ...predicates);
    return (head && !other && Structure.read(data, (structure) => structure.list(head))?.value) || [];
  };
  const listed = (terms: readonly Term[]): string => {
    const named = terms.length > MOST_NAMED ? terms.slice(0, MOST_NAMED - 1) : terms;
    const names = named.map((term) => entities.of(term).text);
    return new Intl.ListFormat(data.locale).format(
      named === terms ? names : [...names, `${terms.length - named.length} more`],
    );
  };
  const areNamed = (terms: Term[]): boolean =>
    terms.length > 0 && terms.every(({ termType }) => termType === 'NamedNode');

  const [opening] = objectsOf(node, `${RDF}type`)
    .flatMap((type) => OPENINGS.get(nameIn(OWL, type)) ?? [])
    .sort();
  const members = opening ? itemsOf(`${OWL}members`, `${OWL}distinctMembers`) : [];
  if (areNamed(members)) return `${opening}: ${listed(members)}`;
  const superclasses = data.ownership
    .sorted(graph.aboutBy(node, `${RDFS}subClassOf`))
    .map(({ object }) => object);
  const properties = objectsOf(node, `${OWL}onProperty`);
  if (areNamed(superclasses)) return `Axiom on ${listed(areNamed(properties) ? properties : superclasses)}`;
  const concluded = itemsOf(`${SWRL}head`).flatMap((atom) =>
    objectsOf(atom, `${SWRL}classPredicate`, `${SWRL}propertyPredicate`),
  );
  return areNamed(concluded) ? `Rule for ${listed([...new Set(concluded)])}` : undefined;
}
