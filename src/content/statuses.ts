import type { Triple } from '../rdf/graph';
import type { Memo, Memos } from '../rdf/memos';
import type { Term } from '../rdf/terms';
import { canonicalIri, RDF, SHACL } from '../rdf/vocabulary';
import { wordsOf } from './words';
import { oneLine } from './labels';
import { compareLanguages, compareText } from './languages';
import { nameRank } from './predicates';
import predicates from './predicates.json';
import { leftOut, SHOWN, type Data, type Status } from './reading';
import { wikibaseStatus } from './wikibase';

/** All of a node's labels compete for one language, and so do the values of each other predicate. */
function languageGroupOf({ predicate }: Triple): string {
  return nameRank(predicate) === undefined ? predicate.key : '';
}

/** Finds the triples that need no fact: names, translations, and what another triple says already. */
export class Statuses {
  private readonly languages: Memo<Term, Map<string, string>>;
  private readonly known: Memo<Triple, Status | undefined>;

  constructor(
    private readonly data: Omit<Data, 'statusOf'>,
    private readonly isBookkeeping: (triple: Triple) => boolean,
    memos: Memos,
  ) {
    this.languages = memos.of((node) => this.bestLanguages(node));
    this.known = memos.of((triple) => this.decide(triple));
  }

  of(triple: Triple): Status | undefined {
    return this.known.get(triple);
  }

  /** Of an inverse pair, the side with fewer values speaks: a room names its floor, and the floor need not list its rooms. */
  isSaidInversely({ subject, predicate, object }: Triple): boolean {
    const { graph, schema, ownership } = this.data;
    if (object.termType === 'Literal') return false;
    const twin = graph
      .between(object, subject)
      .find((other) => schema.areInverses(predicate, other.predicate));
    if (!twin || subject === object || ownership.link(object)) return false;
    const count = (node: Term, by: Term): number => graph.aboutBy(node, by.value).length;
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
      ((isPart || (nameRank(predicate) !== undefined && own.length === known.length)) &&
        own.every((word) => known.includes(word))) ||
      (/^(alternat\w+|preferred|other) (name|label|title)s?$/.test(schema.property(predicate).words) &&
        oneLine(object.value) === entities.of(subject).text)
    );
  }

  /** A Wikibase statement's value is in whatever language it is in, and is no translation. */
  private isOwnValue({ predicate }: Triple): boolean {
    return predicate.value.includes('/prop/statement/');
  }

  private bestLanguage(triple: Triple): string | undefined {
    return this.languages.get(triple.subject).get(languageGroupOf(triple));
  }

  private bestLanguages(node: Term): Map<string, string> {
    const best = new Map<string, string>();
    for (const own of this.data.graph.about(node)) {
      if (own.object.termType !== 'Literal' || this.isBookkeeping(own)) continue;
      const held = best.get(languageGroupOf(own));
      if (held === undefined || compareLanguages(own.object.language, held, this.data.locale) < 0)
        best.set(languageGroupOf(own), own.object.language);
    }
    return best;
  }
}
