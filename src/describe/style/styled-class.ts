// The class that a subject's house style is for, and its other subjects.
import type { Content } from '../../content/content';
import { instanceNounOf } from '../../content/names/instance-nouns';
import { rememberedFor } from '../../remembered';
import { plural } from '../../phrasing/summaries';
import { iri as namedNode, type Term } from '../../rdf/terms';
import { RDFS } from '../../rdf/vocabulary';
import type { Example } from '../../styles/example';
import { Names } from '../../styles/names';
import { routesOf } from '../../styles/paths';
import { reachOf } from '../../styles/reach';
import { isTyping } from '../../styles/membership';
import type { Source } from '../source';

export interface StyledClass {
  iri: string;
  /** Its key in `classes`, if it has a style already. */
  key?: string;
  subjects: Term[];
  /** "paintings". */
  nouns: string;
}

/** So many subjects show which values are sometimes absent. */
const MOST_COMPARED = 1000;

function instancesOf(type: Term, content: Content): Term[] {
  const { graph } = content.data;
  const [classes, found] = [new Set([type]), new Set<Term>()];
  for (const one of classes)
    for (const triple of graph.pointingAt(one))
      if (triple.predicate.value === `${RDFS}subClassOf`) classes.add(triple.subject);
      else if (isTyping(triple) && content.ownership.rootOf(triple.subject) === triple.subject)
        found.add(triple.subject);
  return [...found];
}

/** The panel counts them at each keystroke. */
const instancesIn = rememberedFor((content: Content) =>
  content.memos.of((type: Term) => instancesOf(type, content)),
);

export function styledClass(iri: string, source: Source): StyledClass {
  const { visible: graph, content, sheet } = source;
  const type = graph.term(`<${iri}>`) ?? graph.term(`<${iri.replace(/^https:/, 'http:')}>`) ?? namedNode(iri);
  const subjects = graph.term(type.key)
    ? instancesIn(content).get(type)
    : source.subjects().filter((one) => sheet.classesOf(one, content).includes(iri));
  const key = sheet.house.classes.find(({ name }) => sheet.names.means(name, iri))?.name;
  return {
    iri: type.value,
    key,
    subjects,
    nouns: plural(instanceNounOf(type, graph, content.labels) ?? 'subject'),
  };
}

/** The class whose `text` the subject follows, else the one that its text calls it by, else its commonest. */
export function classToStyle(subject: Term, source: Source): StyledClass | undefined {
  const { visible: graph, content, sheet } = source;
  const classes = sheet.classesOf(subject, content);
  const styled = classes.find((iri) =>
    sheet.house.classes.some(({ name, text }) => text && sheet.names.means(name, iri)),
  );
  if (styled) return styledClass(styled, source);
  const { noun } = content.entities.of(subject);
  const types = graph
    .about(subject)
    .filter(isTyping)
    .flatMap(({ object }) => (object.termType === 'NamedNode' ? object : []));
  const weightOf = (type: Term): number =>
    graph.pointingAt(type).length > 1 && instanceNounOf(type, graph, content.labels) === noun
      ? Infinity
      : graph.pointingAt(type).length;
  const [type] = types.sort((a, b) => weightOf(b) - weightOf(a) || content.ownership.compare(a, b));
  return type && styledClass(type.value, source);
}

/** Names of their own, since they note the prefixes that the project will have to declare. */
export function freshNames({ graph, project }: Source): Names {
  return new Names(graph, project?.style.prefixes);
}

export function exampleOf(
  subject: Term,
  { iri, subjects }: StyledClass,
  source: Source,
  names: Names,
): Example {
  const { content, visible: graph } = source;
  const others = subjects.slice(0, MOST_COMPARED);
  return {
    subject,
    classIri: iri,
    content,
    names,
    language: source,
    reach: reachOf(subject, content, names),
    isSometimesAbsent: (path) => others.some((other) => routesOf(path, other, graph, names).length === 0),
  };
}
