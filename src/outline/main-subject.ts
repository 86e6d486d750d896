import { compareText } from '../content/values/languages';
import type { Content } from '../content/content';
import { isMain } from '../content/wikibase/terms';
import type { Term } from '../rdf/terms';
import { localName, RDF } from '../rdf/vocabulary';
import type { Material } from './material';
import words from './words.json';

function hasWordsForName(subject: Term, content: Content): boolean {
  const { text, kind, isUnnamed } = content.entities.of(subject);
  return kind === 'name' && !isUnnamed && /^\p{L}+( \p{L}+)+$/u.test(text) && !/untitled/i.test(text);
}

/** An editor puts an `owl:Ontology` at the top of every file, also of one that holds only instances. */
function isMereHeader(subject: Term, { graph, content, subjects }: Material): boolean {
  return (
    graph.aboutBy(subject, `${RDF}type`).every(({ object }) => localName(object.value) === 'Ontology') &&
    !content.labels.of(subject) &&
    !hasWordsForName(subject, content) &&
    !isMain(subject, graph) &&
    subjects.filter((one) => content.schema.kindOf(one)).length < subjects.length / 2
  );
}

/**
 * What a document is about: its one ontology, catalogue or Wikibase item, else the one of its kind that leads to the
 * most other subjects, if that is half of them. `singles` are the subjects that have no fellows.
 */
export function mainSubjectOf(material: Material, singles: readonly Term[]): Term | undefined {
  const { graph, content, subjects } = material;
  const isOfClass = (name: string) => (subject: Term) =>
    graph.aboutBy(subject, `${RDF}type`).some(({ object }) => localName(object.value) === name);
  for (const isCandidate of [
    (subject: Term) => isMain(subject, graph),
    ...words.mainClasses.map(isOfClass),
  ]) {
    const [only, other] = subjects.filter(isCandidate);
    if (only && !other && !isMereHeader(only, material)) return only;
  }

  const described = new Set(subjects);
  const linksOf = (subject: Term): number =>
    new Set(
      content.ownership
        .triplesOf(subject)
        .flatMap(({ object }) => (described.has(object) && object !== subject ? object : [])),
    ).size;
  // The person who made the data is not what it is about, unless it is a profile that leads to most of the rest.
  const isSide = (subject: Term): boolean =>
    content.entities.of(subject).person === true && linksOf(subject) < subjects.length / 2;
  const [best, second] = singles
    .filter(
      (subject) => subject.termType === 'NamedNode' && !content.schema.kindOf(subject) && !isSide(subject),
    )
    .map((subject) => ({ subject, links: linksOf(subject) }))
    .sort((a, b) => b.links - a.links || compareText(a.subject.key, b.subject.key));
  const instances = subjects.filter((subject) => !content.schema.kindOf(subject)).length;
  const standsOut =
    best &&
    best.links > Math.max(1, second?.links ?? 0) &&
    (best.links >= instances / 4 || best.links >= 2 * (second?.links ?? 0));
  return standsOut && distancesFrom(best.subject, material).size > instances / 2 ? best.subject : undefined;
}

/** How many links lead from the main subject to each of the subjects that it reaches. */
export function distancesFrom(main: Term | undefined, { content, subjects }: Material): Map<Term, number> {
  const described = new Set(subjects);
  const distances = new Map(main ? [[main, 0]] : []);
  for (const [subject, distance] of distances)
    for (const { object } of content.ownership.triplesOf(subject))
      if (described.has(object) && !distances.has(object)) distances.set(object, distance + 1);
  return distances;
}
