import type { Triple } from '../rdf/graph';
import type { Memo, Memos } from '../rdf/memos';
import type { Term } from '../rdf/terms';
import { canonicalIri, OWL, RDF, SHACL } from '../rdf/vocabulary';
import { isNanopubPlumbing } from './datasets/graph-names';
import { wordsOf } from './words/words';
import { oneLine } from './names/labels';
import { compareText } from './values/languages';
import { isMissingName, isPlaceholder } from './values/placeholders';
import { SWRL } from './owl/swrl';
import { nameRank, SKOS_XL } from './predicates';
import predicates from './predicates.json';
import { IN_NAME, leftOut, SHOWN, type Data, type Status } from './reading';
import { sharedTriplesOf } from './rules/shared-nodes';
import { hasQuery } from './shacl/queries';
import { fhirStatusOf } from './folding/fhir';
import { wrapsOwnName } from './folding/wrapped-names';
import { textTripleOf } from './folding/text-nodes';
import { SAME_AS } from './folding/twins';
import { translationsAmong } from './names/translations';
import { StatementStatuses } from './wikibase/statuses';

/** Finds the triples that need no fact: names, translations, and what another triple says already. */
export class Statuses {
  private readonly translations: Memo<Term, Set<Triple>>;
  /** For each subject, the predicates all of whose values are said from their other end. */
  private readonly inverted: Memo<Term, Set<Term>>;
  /** By their root, the triples of expressions and shapes that are said in the rules that use them. */
  private readonly shared: Memo<Term, ReadonlySet<Triple>>;
  private readonly known: Memo<Triple, Status | undefined>;
  private readonly wikibase: StatementStatuses;

  constructor(
    private readonly data: Omit<Data, 'statusOf'>,
    private readonly isBookkeeping: (triple: Triple) => boolean,
    memos: Memos,
  ) {
    const { graph } = data;
    this.translations = memos.of((node) =>
      translationsAmong(
        graph.about(node).filter((own) => !isBookkeeping(own) && !this.isPlaceholder(own)),
        data,
      ),
    );
    this.inverted = memos.of(
      (node) =>
        new Set(
          graph
            .predicatesOf(node)
            .filter(({ value }) => graph.aboutBy(node, value).every((own) => this.yieldsToInverse(own))),
        ),
    );
    this.shared = memos.of((root) => sharedTriplesOf(root, data));
    this.known = memos.of((triple) => this.decide(triple));
    this.wikibase = new StatementStatuses(graph, memos);
  }

  of(triple: Triple): Status | undefined {
    return this.known.get(triple);
  }

  /** A predicate's values are left to their inverses all together or not at all, since some of them would pass for all. */
  isSaidInversely(triple: Triple): boolean {
    const { subject, predicate } = triple;
    return (
      this.yieldsToInverse(triple) &&
      (this.data.ownership.link(subject) !== undefined || this.inverted.get(subject).has(predicate))
    );
  }

  /** Of an inverse pair, the side with fewer values speaks: a room names its floor, and the floor need not list its rooms. */
  private yieldsToInverse({ subject, predicate, object }: Triple): boolean {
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
    if (this.isBookkeeping(triple) || isNanopubPlumbing(triple)) return leftOut('bookkeeping');
    if (
      predicate.value === SAME_AS &&
      subject !== object &&
      this.data.ownership.principalOf(subject) === object
    )
      return leftOut('duplicate');
    const inFhir = fhirStatusOf(triple, graph);
    if (inFhir) return inFhir;
    const name = labels.tripleOf(subject);
    if (triple === name || (name && name === textTripleOf(triple, this.data))) return SHOWN;
    if (entities.names.isInName(triple)) return IN_NAME;
    if (labels.heldName(subject)?.wrapper === object && labels.of(object)) return SHOWN;
    if (this.isPlaceholder(triple)) return leftOut('placeholder');
    if (this.translations.get(subject).has(triple)) return leftOut('other-language');
    if (this.repeatsName(triple)) return name ? leftOut('duplicate') : SHOWN;
    if (predicate.value === `${SHACL}message` && !hasQuery(subject, this.data)) return leftOut('bookkeeping');
    if (wrapsOwnName(triple, this.data)) return name ? leftOut('duplicate') : IN_NAME;
    // A rule's sentence shows its variables for what they are.
    if (object.value === `${SWRL}Variable` && graph.pointingAt(subject).length > 0) return SHOWN;
    if (entities.reified(subject)?.triples.includes(triple)) return SHOWN;
    if (this.shared.get(this.data.ownership.rootOf(subject)).has(triple)) return SHOWN;
    const isEmptyType =
      predicate.value === `${RDF}type` &&
      [...predicates.emptyClasses, `${SKOS_XL}Label`].includes(canonicalIri(object.value));
    return isEmptyType && graph.about(subject).length > 1 ? leftOut('bookkeeping') : this.wikibase.of(triple);
  }

  /** In a list, an axiom, a shape or a Wikibase statement, every value is meant as it stands. */
  private isPlaceholder(triple: Triple): boolean {
    const { graph, schema, senses } = this.data;
    const { predicate, object } = triple;
    if (object.termType !== 'Literal' && graph.about(object).length > 0) return false;
    if (
      [RDF, OWL, SHACL].some((start) => predicate.value.startsWith(start)) ||
      predicate.value.includes('/prop/')
    )
      return false;
    if (nameRank(predicate) !== undefined || /(given|first|family|last|sur)_?name$/i.test(predicate.value))
      return isMissingName(triple);
    const property = schema.property(predicate);
    return isPlaceholder(object, property.words, senses(property).object);
  }

  /** Another label, or a given or family name, with no word that the name lacks. */
  private repeatsName(triple: Triple): boolean {
    const { entities, schema } = this.data;
    const { subject, predicate } = triple;
    if (!/name|label|title/i.test(predicate.value)) return false;
    const { object } = textTripleOf(triple, this.data) ?? triple;
    if (object.termType !== 'Literal') return false;
    const [own, known] = [wordsOf(object.value), wordsOf(entities.of(subject).text)];
    const isPart = /^(given|first|family|last|sur) ?name$/.test(schema.property(predicate).words);
    return (
      ((isPart || (nameRank(predicate) !== undefined && own.length === known.length)) &&
        own.every((word) => known.includes(word))) ||
      (/^(alternat\w+|preferred|other) (name|label|title)s?$/.test(schema.property(predicate).words) &&
        oneLine(object.value) === entities.of(subject).text)
    );
  }
}
