import { instanceNounOf } from '../content/instance-nouns';
import { compareText } from '../content/languages';
import { isGeneral, isVague } from '../content/word-classes';
import type { Term } from '../rdf/terms';
import { canonicalIri, RDF } from '../rdf/vocabulary';
import type { Material } from './material';

/** The nouns for what a subject is. Several are left where its types are equally specific. */
function nounsOf(subject: Term, { graph, content }: Material): string[] {
  const types = graph.aboutBy(subject, `${RDF}type`).map(({ object }) => object);
  const { noun, statement } = content.entities.of(subject);
  if (statement) return ['statement'];
  if (noun && (types.length > 0 || content.schema.kindOf(subject))) return [noun];
  const nouns = types.flatMap((type) =>
    /#(NamedIndividual|Thing)$/.test(type.value) ? [] : (instanceNounOf(type, graph, content.labels) ?? []),
  );
  const specific = nouns.filter((one) => !isVague(one) && !isGeneral(one));
  return specific.length > 0 ? specific : nouns;
}

/** The subjects by the noun for their kind, which is undefined for those without a type. */
export function byKind(material: Material): Map<string | undefined, Term[]> {
  const nouns = new Map(material.subjects.map((subject) => [subject, nounsOf(subject, material)]));
  const uses = new Map<string, number>();
  for (const noun of [...nouns.values()].flat()) uses.set(noun, (uses.get(noun) ?? 0) + 1);
  const kinds = new Map<string | undefined, Term[]>();
  for (const [subject, own] of nouns) {
    // Its commonest kind keeps a subject with its fellows.
    const [noun] = own.sort((a, b) => (uses.get(b) ?? 0) - (uses.get(a) ?? 0) || compareText(a, b));
    if (!kinds.get(noun)?.push(subject)) kinds.set(noun, [subject]);
  }
  return kinds;
}

/** Whether a subject is an instance of one of some classes, or of a subclass of one. */
export function isInstance(
  subject: Term,
  classes: ReadonlySet<string>,
  { graph, content }: Pick<Material, 'graph' | 'content'>,
): boolean {
  return graph
    .about(subject)
    .filter(({ predicate }) => predicate.value === `${RDF}type` || predicate.value.endsWith('/direct/P31'))
    .some(({ object }) =>
      [canonicalIri(object.value), ...content.schema.ancestorsOf(object.value)].some((iri) =>
        classes.has(iri),
      ),
    );
}
