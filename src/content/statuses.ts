import type { Triple } from '../rdf/graph';
import type { Term } from '../rdf/terms';
import { canonicalIri, RDF, SHACL } from '../rdf/vocabulary';
import { wordsOf } from './words';
import { compareLanguages, compareText } from './languages';
import { nameRank } from './predicates';
import predicates from './predicates.json';
import { leftOut, SHOWN, type Data, type Status } from './reading';
import { wikibaseStatus } from './wikibase';

/** Finds the triples that need no fact: names, translations, and what another triple says already. */
export class Statuses {
  private readonly languages = new Map<Term, Map<string, string>>();
  private readonly known = new Map<Triple, Status | undefined>();

  constructor(
    private readonly data: Omit<Data, 'statusOf'>,
    private readonly isBookkeeping: (triple: Triple) => boolean,
  ) {}

  of(triple: Triple): Status | undefined {
    if (!this.known.has(triple)) this.known.set(triple, this.decide(triple));
    return this.known.get(triple);
  }

  /** Of an inverse pair, the side with fewer values speaks: a room names its floor, and the floor need not list its rooms. */
  isSaidInversely({ subject, predicate, object }: Triple): boolean {
    const { graph, schema, ownership } = this.data;
    const twin = graph
      .about(object)
      .find((other) => other.object === subject && schema.areInverses(predicate, other.predicate));
    if (!twin || subject === object || ownership.link(object)) return false;
    const count = (node: Term, by: Term): number =>
      graph.about(node).filter((triple) => triple.predicate === by).length;
    return (
      ownership.link(subject) !== undefined ||
      (count(subject, predicate) - count(object, twin.predicate) ||
        compareText(twin.predicate.key, predicate.key)) > 0
    );
  }

  private decide(triple: Triple): Status | undefined {
    const { graph, labels, entities } = this.data;
    const { subject, predicate, object } = triple;
    if (this.isBookkeeping(triple)) return leftOut('bookkeeping');
    if (triple === labels.tripleOf(subject)) return SHOWN;
    if (object.termType === 'Literal') {
      if (object.language && object.language !== this.bestLanguage(triple) && !this.isOwnValue(triple))
        return leftOut('other-language');
    }
    if (this.repeatsName(triple)) return labels.tripleOf(subject) ? leftOut('duplicate') : SHOWN;
    if (predicate.value === `${SHACL}message`) return leftOut('bookkeeping');
    if (entities.reified(subject)?.triples.includes(triple)) return SHOWN;
    const isEmptyType =
      predicate.value === `${RDF}type` && predicates.emptyClasses.includes(canonicalIri(object.value));
    return isEmptyType && graph.about(subject).length > 1
      ? leftOut('bookkeeping')
      : wikibaseStatus(triple, graph);
  }

  /** Another label, or a given or family name, with no word that the name lacks. */
  private repeatsName({ subject, predicate, object }: Triple): boolean {
    const { entities, schema } = this.data;
    if (object.termType !== 'Literal' || !/name|label|title/i.test(predicate.value)) return false;
    const [own, known] = [wordsOf(object.value), wordsOf(entities.of(subject).text)];
    const isPart = /^(given|first|family|last|sur) ?name$/.test(schema.property(predicate).words);
    return (
      (isPart || (nameRank(predicate) !== undefined && own.length === known.length)) &&
      own.every((word) => known.includes(word))
    );
  }

  /** A Wikibase statement's value is in whatever language it is in, and is no translation. */
  private isOwnValue({ predicate }: Triple): boolean {
    return predicate.value.includes('/prop/statement/');
  }

  /** All of a node's labels compete for one language, and so do the values of each other predicate. */
  private bestLanguage(triple: Triple): string | undefined {
    const groupOf = ({ predicate }: Triple): string =>
      nameRank(predicate) === undefined ? predicate.key : '';
    let best = this.languages.get(triple.subject);
    if (!best) {
      this.languages.set(triple.subject, (best = new Map<string, string>()));
      for (const own of this.data.graph.about(triple.subject)) {
        if (own.object.termType !== 'Literal' || this.isBookkeeping(own)) continue;
        const held = best.get(groupOf(own));
        if (held === undefined || compareLanguages(own.object.language, held, this.data.locale) < 0)
          best.set(groupOf(own), own.object.language);
      }
    }
    return best.get(groupOf(triple));
  }
}
