import type { Graph } from '../rdf/graph';
import type { Memo, Memos, TermIndex } from '../rdf/memos';
import type { Term } from '../rdf/terms';
import { localName, RDF, WIKIBASE } from '../rdf/vocabulary';
import type { Entity } from './fact';
import { nameFromIri } from './iri-names';
import type { Labels } from './labels';
import { SKOS_XL } from './predicates';
import { isMain, isPlumbing } from './wikibase/terms';

export type Wording = Pick<Entity, 'text' | 'kind' | 'statement' | 'quoted'>;

const LONGEST_GLOSS = 60;

/** For the terms that share a name: how many have each of the marks that could tell one apart. */
type Rivalry = Record<'fullName' | 'weight' | 'gloss', Map<string | number | undefined, number>>;

/** What a term is called where it has no namesake, its address, and its classes' nouns. */
interface Naming {
  plainWording(term: Term): Wording;
  address(term: Term): Wording;
  kindsOf(term: Term): string[];
  /** A property's name is in quotation marks, and so no rival for a class's. */
  isProperty(term: Term): boolean;
}

/** Tells terms of one name apart. */
export class Namesakes {
  private readonly termsNamed: TermIndex;
  private readonly rivalries: Memo<string, Rivalry>;

  constructor(
    private readonly graph: Graph,
    private readonly labels: Labels,
    memos: Memos,
    private readonly naming: Naming,
  ) {
    this.termsNamed = memos.index((term) => this.contestedName(term));
    this.rivalries = memos.of((text) => this.rivalryOf(this.termsNamed(text)));
  }

  wordingOf(term: Term): Wording {
    const plain = this.naming.plainWording(term);
    if (this.isLabelNode(term)) return plain;
    const isCounted = this.contestedName(term) !== undefined;
    const hasRivals = this.termsNamed(plain.text).length > Number(isCounted);
    return hasRivals ? this.distinctWording(term, plain, isCounted) : plain;
  }

  /** Two SKOS-XL labels with the same words need not be told apart. */
  private isLabelNode(term: Term): boolean {
    return this.graph.aboutBy(term, `${SKOS_XL}literalForm`).length > 0;
  }

  private weightOf(term: Term): number {
    return Math.min(1, this.graph.about(term).length) + Number(isMain(term, this.graph));
  }

  private rivalryOf(terms: readonly Term[]): Rivalry {
    const counted = <T>(markOf: (term: Term) => T): Map<T, number> => {
      const counts = new Map<T, number>();
      for (const mark of terms.map(markOf)) counts.set(mark, (counts.get(mark) ?? 0) + 1);
      return counts;
    };
    return {
      fullName: counted(({ value }) => nameFromIri(value)),
      weight: counted((term) => this.weightOf(term)),
      gloss: counted((term) => this.glossOf(term)),
    };
  }

  /** `isCounted` says whether the term is itself among those of its name. */
  private distinctWording(term: Term, plain: Wording, isCounted: boolean): Wording {
    const rivalry = this.rivalries.get(plain.text);
    const isOwn = (kind: keyof Rivalry, mark: string | number): boolean =>
      (rivalry[kind].get(mark) ?? 0) === Number(isCounted);
    const full = nameFromIri(term.value);
    const fullIsOwn = isOwn('fullName', full);
    if (fullIsOwn && !this.labels.of(term)) return { text: full, kind: plain.kind };
    const weight = this.weightOf(term);
    if (isOwn('weight', weight) && [...rivalry.weight.keys()].every((other) => Number(other) <= weight))
      return plain;
    if (!this.labels.of(term)) return this.naming.address(term);
    const gloss = this.glossOf(term);
    if (gloss && isOwn('gloss', gloss)) return { ...plain, text: `${plain.text} (${gloss})` };
    return {
      ...plain,
      text: `${plain.text} (${fullIsOwn ? localName(term.value) : this.naming.address(term).text})`,
      kind: 'name',
    };
  }

  /** A few words that say which of several namesakes a term is: its class, or a short description. */
  private glossOf(term: Term): string | undefined {
    const [kind, other] = this.naming.kindsOf(term).filter((noun) => noun !== 'item');
    if (kind && !other) return kind;
    return this.graph
      .about(term)
      .find(
        ({ predicate, object }) =>
          localName(predicate.value) === 'description' &&
          object.termType === 'Literal' &&
          object.language === 'en' &&
          object.value.length <= LONGEST_GLOSS,
      )?.object.value;
  }

  /** The name of a node that the text may speak of, and that another of the same name must be told from. */
  private contestedName(term: Term): string | undefined {
    const { graph } = this;
    const isSpokenOf =
      term.termType === 'NamedNode' &&
      !this.naming.isProperty(term) &&
      (graph.about(term).length > 0 ||
        graph.predicatesTo(term).some(({ value }) => value !== `${RDF}type` && !value.startsWith(WIKIBASE)));
    return (
      (isSpokenOf &&
        !isPlumbing(term, graph) &&
        !this.isLabelNode(term) &&
        this.naming.plainWording(term).text) ||
      undefined
    );
  }
}
