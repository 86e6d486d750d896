import { remembered } from '../../remembered';
import type { Triple } from '../../rdf/graph';
import type { Memo, Memos } from '../../rdf/memos';
import type { Term } from '../../rdf/terms';
import { canonicalIri, localName, RDF, WIKIBASE } from '../../rdf/vocabulary';
import { IS_A, type Locale } from '../fact';
import { heldNameOf, mayHoldName, type HeldName } from './held-names';
import { isMachineId, isOpaque, nounFromIri, wordsFromIri, wordsOfIdentifier } from './iri-names';
import type { Lookup, Query } from '../lookup';
import { compareText, Languages } from '../values/languages';
import { knownLabel } from './known-terms';
import { isMissingName } from '../values/placeholders';
import { builtInPhrase, copiedOboPhrase, nameRank, SKOS_XL } from '../predicates';
import { isParagraph } from './titles';
import lists from '../words/word-lists.json';
import { capitalised } from '../words/words';
import { textIn } from '../values/wrapped-text';

function languageOf({ object }: Triple): string {
  return object.termType === 'Literal' ? object.language : '';
}

function canName(triple: Triple): boolean {
  const text = triple.object.termType === 'Literal' ? textIn(triple.object).trim() : '';
  const isId = /^(https?:\/\/\S+|(urn:uuid:)?_?[\da-f-]{32,}|_\d{14,})$/i.test(text) && isMachineId(text);
  return !/^(unlabell?ed)?$/.test(text) && !isParagraph(text) && !isId && !isMissingName(triple);
}

/** "Latin name" for "latin name". */
function withProperCapitals(words: string): string {
  return words.replace(/(?<=^| )\p{Ll}+(?= |$)/gu, (word) =>
    lists.properWords.includes(capitalised(word)) ? capitalised(word) : word,
  );
}

export function oneLine(text: string): string {
  return text.replace(/\s{2,}|[^\S ]/g, ' ').trim();
}

export function unlabelledWords(predicate: Term): string {
  return `property ${localName(predicate.value)}`;
}

/** 0 for a given name's predicate, 1 for a family name's, and -1 for any other. */
const namePartOf = remembered((iri) =>
  [/^(given|first)_?name$/i, /^((family|last)_?name|surname)$/i].findIndex((form) =>
    form.test(localName(iri)),
  ),
);

const LABELS: Query = (graph, own) =>
  [
    ...graph.about(own).filter(({ predicate }) => nameRank(predicate) !== undefined),
    ...graph
      .aboutBy(own, `${SKOS_XL}prefLabel`)
      .flatMap(({ object }) => graph.aboutBy(object, `${SKOS_XL}literalForm`)),
  ].filter(canName);

/** The labels that the data gives its terms. */
export class Labels {
  /** For names and quotations. */
  readonly languages: Languages;
  /** For the nouns and verbs of sentences. */
  private readonly english: Languages;
  private readonly best: Memo<Term, Triple | undefined>;
  private readonly bestInEnglish: Memo<Term, Triple | undefined>;
  private readonly fullNames: Memo<Term, string | undefined>;
  private readonly held: Memo<Term, HeldName | undefined>;
  private readonly predicates: Memo<Term, string>;

  constructor(
    private readonly lookup: Lookup,
    { locale, languages: chosen }: { locale: Locale; languages?: readonly string[] },
    memos: Memos,
    /** The author's names, by IRI. */
    private readonly names: ReadonlyMap<string, string> = new Map(),
  ) {
    const languages = (this.languages = new Languages(locale, chosen));
    this.english = new Languages(locale);
    this.best = memos.of((term) => this.bestLabel(term, languages));
    this.bestInEnglish = chosen?.length ? memos.of((term) => this.bestLabel(term, this.english)) : this.best;
    this.fullNames = memos.of((term) => this.fullName(term));
    const { graph } = lookup;
    const nounOfClass = (type: Term): string | undefined => this.ofClass(type);
    this.held = memos.of((term) => heldNameOf(term, { graph, languages, nounOfClass }));
    this.predicates = memos.of((term) => withProperCapitals(this.wordsOf(term)));
  }

  /** The triple that gives a term its name. With SKOS-XL, its subject is the term's label. */
  tripleOf(term: Term): Triple | undefined {
    return term.termType === 'Literal' ? undefined : this.best.get(term);
  }

  private bestLabel({ key }: Term, languages: Languages): Triple | undefined {
    const bestOf = (labels: Triple[]): Triple | undefined =>
      labels.sort(
        (a, b) =>
          languages.compare(languageOf(a), languageOf(b)) ||
          (nameRank(a.predicate) ?? 0) - (nameRank(b.predicate) ?? 0) ||
          compareText(a.object.key + a.predicate.key, b.object.key + b.predicate.key),
      )[0];
    const own = bestOf(this.lookup.own(key, LABELS));
    if (own && !languages.wantsTranslation(languageOf(own))) return own;
    const borrowed = bestOf(this.lookup.borrowed(key, LABELS));
    return !own || (borrowed && languages.rank(languageOf(borrowed)) < languages.rank(languageOf(own)))
      ? borrowed
      : own;
  }

  of(term: Term): string | undefined {
    if (term.termType === 'Literal') return knownLabel(term.value);
    const label = this.tripleOf(term);
    return (
      this.authorsName(term) ??
      (label
        ? oneLine(textIn(label.object))
        : (this.fullNames.get(term) ?? this.heldName(term)?.text ?? knownLabel(term.value)))
    );
  }

  /** The name of a term without a label, where some other predicate holds one. */
  heldName(term: Term): HeldName | undefined {
    const needsOne = term.termType !== 'Literal' && !this.tripleOf(term) && !this.fullNames.get(term);
    return needsOne && !this.authorsName(term) ? this.held.get(term) : undefined;
  }

  /** The name that a node wraps for the one thing that points at it. */
  nameIn(node: Term): HeldName | undefined {
    const [link, other] = this.lookup.graph.pointingAt(node);
    const name = link && !other && mayHoldName(link.predicate) ? this.heldName(link.subject) : undefined;
    return name?.wrapper === node ? name : undefined;
  }

  /** Whether a node is there to hold a name: a SKOS-XL label, or the title node that another is named by. */
  wrapsName(node: Term): boolean {
    return (
      this.lookup.graph.aboutBy(node, `${SKOS_XL}literalForm`).length > 0 || this.nameIn(node) !== undefined
    );
  }

  /** The label of an IRI that may be in no triple, as a datatype's is. */
  ofIri(iri: string): string | undefined {
    const term = this.lookup.graph.term(`<${iri}>`) ?? this.lookup.find(`<${iri}>`, LABELS)[0]?.subject;
    return term && this.of(term);
  }

  /** A property's or class's label. One in another language would be a foreign word inside an English sentence. */
  private englishOf(term: Term): string | undefined {
    const label = term.termType === 'Literal' ? undefined : this.bestInEnglish.get(term);
    const usable = label && (isOpaque(term.value) || this.english.accepts(languageOf(label)));
    return this.authorsName(term) ?? (usable ? oneLine(textIn(label.object)) : undefined);
  }

  /** From one given name and one family name. */
  private fullName(term: Term): string | undefined {
    const triples = this.lookup.find(term.key, (graph, own) =>
      graph.about(own).filter(({ predicate }) => namePartOf(predicate.value) >= 0),
    );
    const parts = [0, 1].map((part) =>
      triples.filter((triple) => namePartOf(triple.predicate.value) === part && canName(triple)),
    );
    return parts.every((own) => own.length === 1)
      ? parts
          .flat()
          .map(({ object }) => oneLine(object.value.replace(/_/g, ' ')))
          .join(' ')
      : undefined;
  }

  authorsName({ termType, value }: Term): string | undefined {
    return termType === 'NamedNode' ? this.names.get(canonicalIri(value)) : undefined;
  }

  /** The common noun for a class, if it has one. */
  ofClass(term: Term): string | undefined {
    if (term.termType !== 'NamedNode') return undefined;
    const label = this.englishOf(term) ?? knownLabel(term.value);
    // schema.org's labels are identifiers.
    if (label) return /^((\p{Lu}\p{Ll}+){2,}|\w+_\p{L}+)$/u.test(label) ? nounFromIri(label) : label;
    if (/^\p{Lu}$/u.test(localName(term.value))) return localName(term.value);
    return isOpaque(term.value) ? undefined : nounFromIri(term.value);
  }

  ofPredicate(predicate: Term): string {
    return this.predicates.get(predicate);
  }

  private wordsOf(predicate: Term): string {
    if (predicate.value === `${RDF}type`) return IS_A;
    // Wikibase labels a property, and links it to the predicates that stand for it.
    const [property] = this.lookup.find(predicate.key, (graph, own) =>
      graph.pointingAt(own).filter((link) => link.predicate.value.startsWith(WIKIBASE)),
    );
    const label =
      builtInPhrase(predicate) ??
      this.englishOf(predicate) ??
      (property && this.englishOf(property.subject)) ??
      knownLabel(predicate.value) ??
      copiedOboPhrase(predicate);
    if (label)
      return /^(\p{Ll}\p{L}*|(\p{Lu}\p{Ll}+)+|\p{L}+(_\p{L}+)+)$/u.test(label)
        ? wordsOfIdentifier(label)
        : label;
    // CIM writes the class before a property that has a capital of its own: `Equipment.EquipmentContainer`.
    const own = predicate.value.replace(/(?<=#)\p{Lu}\p{L}+\.(?=\p{Lu}\p{Ll}\p{L}+$)/u, '');
    return isOpaque(predicate.value) ? unlabelledWords(predicate) : wordsFromIri(own);
  }
}
