import { instanceNounOf } from '../content/names/instance-nouns';
import { compareText } from '../content/values/languages';
import predicates from '../content/predicates.json';
import { headOf, isGeneral, isVague, tagsOf } from '../content/words/word-classes';
import { wordsOf } from '../content/words/words';
import type { Triple } from '../rdf/graph';
import type { Term } from '../rdf/terms';
import { canonicalIri, RDF, RDFS } from '../rdf/vocabulary';
import type { Material } from './material';
import words from './words.json';

/** A thing without a type is what its IRI calls it, as in `…/invoice/16`, or the one predicate that points at it: `hasReview`. */
function untypedNounOf(subject: Term, { graph, content }: Material): string[] {
  const [predicate, other] = graph.predicatesTo(subject);
  const collection = /\/([a-z]+(?:[-_][a-z]+)?)\/\d+$/.exec(subject.value)?.[1]?.replace(/[-_]/, ' ');
  const role = predicate && !other && content.schema.property(predicate).words.replace(/^has /, '');
  const isNoun = (noun: string): boolean =>
    /^[a-z]+( [a-z]+)?$/.test(noun) &&
    wordsOf(noun).every((word) => tagsOf(word)[0] === 'NN') &&
    !words.vagueRoles.includes(headOf(noun));
  return [collection ?? '', role || ''].filter(isNoun).slice(0, 1);
}

/** The nouns for what a subject is. Several are left where its types are equally specific. */
function nounsOf(subject: Term, material: Material): string[] {
  const { graph, content } = material;
  const { noun, statement } = content.entities.of(subject);
  if (statement) return ['statement'];
  if (noun && content.schema.kindOf(subject)) return [noun];
  const types = graph
    .aboutBy(subject, `${RDF}type`)
    .flatMap(({ object }) => (predicates.emptyClasses.includes(canonicalIri(object.value)) ? [] : object));
  if (types.length === 0) return untypedNounOf(subject, material);
  const nouns = [...new Set(types.flatMap((type) => instanceNounOf(type, graph, content.labels) ?? []))];
  if (noun && nouns.includes(noun)) return [noun];
  const specific = nouns.filter((one) => !isVague(one) && !isGeneral(one));
  return specific.length > 0 ? specific : nouns;
}

export interface Kind {
  /** Undefined for the subjects that have no type. */
  noun: string | undefined;
  subjects: Term[];
}

/** Each subject is of one kind here: its commonest, which keeps it with its fellows. */
export function kindsOf(material: Material): Kind[] {
  const nouns = new Map(material.subjects.map((subject) => [subject, nounsOf(subject, material)]));
  const uses = new Map<string, number>();
  for (const noun of [...nouns.values()].flat()) uses.set(noun, (uses.get(noun) ?? 0) + 1);
  const kinds = new Map<string | undefined, Term[]>();
  for (const [subject, own] of nouns) {
    const [noun] = own.sort((a, b) => (uses.get(b) ?? 0) - (uses.get(a) ?? 0) || compareText(a, b));
    if (!kinds.get(noun)?.push(subject)) kinds.set(noun, [subject]);
  }
  return [...kinds].map(([noun, subjects]) => ({ noun, subjects }));
}

/** The triples that point at those of the subjects' classes that a noun names. */
function linksToClasses(
  subjects: readonly Term[],
  { graph, content }: Pick<Material, 'graph' | 'content'>,
  noun: string,
): Triple[] {
  const types = new Set(
    subjects.flatMap((subject) => graph.aboutBy(subject, `${RDF}type`).map(({ object }) => object)),
  );
  return [...types]
    .filter((type) => instanceNounOf(type, graph, content.labels) === noun)
    .flatMap((type) => graph.pointingAt(type));
}

/** All that the data types with those of the subjects' classes that a noun names, or with their subclasses. */
export function instancesOf(subjects: readonly Term[], material: Material, noun: string): Term[] {
  const links = new Set(linksToClasses(subjects, material, noun));
  for (const { subject, predicate } of links)
    if (predicate.value === `${RDFS}subClassOf`)
      for (const link of material.graph.pointingAt(subject)) links.add(link);
  const typed = [...links].filter(({ predicate }) => predicate.value === `${RDF}type`);
  return typed.map(({ subject }) => material.content.ownership.principalOf(subject));
}

/** Whether the subjects are all the instances that the data has of their classes, so that "each" and "the" can speak of them. */
export function areAllInstances(subjects: readonly Term[], material: Material, noun: string): boolean {
  return (
    subjects.every((subject) => material.graph.aboutBy(subject, `${RDF}type`).length > 0) &&
    new Set([...subjects, ...instancesOf(subjects, material, noun)]).size === subjects.length &&
    !linksToClasses(subjects, material, noun).some(({ predicate }) => predicate.value.endsWith('#subClassOf'))
  );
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
