// Names that no standard label predicate gives: `productName`, `headline`, or a title that is a node of its own.
import type { Graph, Triple } from '../../rdf/graph';
import type { Term } from '../../rdf/terms';
import { localName, RDF } from '../../rdf/vocabulary';
import { isMachineId, isOpaque, wordsFromIri } from './iri-names';
import { compareText, type Languages } from '../values/languages';
import { nameInIri } from './iri-words';
import lists from './names.json';
import { arePeople } from './people';
import { looksLikePlaceholder } from '../values/placeholders';
import { nameRank } from '../predicates';
import { isParagraph } from './titles';
import { headOf } from '../words/word-classes';
import { wordsOf } from '../words/words';

const MAY_NAME = /name|nick|title|label|headline|display|appellation|identifie|term$|question/i;

export interface HeldName {
  text: string;
  /** The subject's triple that the name says whole. Undefined where the node that wraps the name has more to tell. */
  triple?: Triple;
  /** The node that wraps it. */
  wrapper?: Term;
}

interface Context {
  graph: Graph;
  languages: Languages;
  nounOfClass(type: Term): string | undefined;
}

/** A name, and the triples below the subject's own that hold it. */
interface Text {
  text: string;
  language: string;
  triples: Triple[];
}

const bareWords = new WeakMap<Term, string>();

/** "name" for `hasName`, `hasOrHadName` and `Patient.name`. */
export function bareWordsOf(predicate: Term): string {
  const words =
    bareWords.get(predicate) ??
    wordsFromIri(predicate.value)
      .toLowerCase()
      .replace(/^has (or had )?/, '');
  bareWords.set(predicate, words);
  return words;
}

function literalText(triple: Triple): Text | undefined {
  const { object } = triple;
  if (object.termType !== 'Literal' || looksLikePlaceholder(object)) return undefined;
  const text = object.value.replace(/\s+/g, ' ').trim();
  const isName =
    /\p{L}/u.test(text) &&
    !isParagraph(text) &&
    !/^unlabell?ed$/.test(text) &&
    !isMachineId(text) &&
    !/<\/?\w+>/.test(text);
  return isName ? { text, language: object.language, triples: [triple] } : undefined;
}

/** The one text in the best language. Of two, neither is known to be the name. */
function soleBest(texts: readonly Text[], languages: Languages): Text | undefined {
  const [best, ...others] = texts.toSorted(
    (a, b) => languages.compare(a.language, b.language) || compareText(a.text, b.text),
  );
  return others.some(({ language, text }) => language === best?.language && text !== best.text)
    ? undefined
    : best;
}

/** The text of a triple's object: a literal, or a node with a value, with a given and a family name, or with a list of one. */
function textOf(triple: Triple, context: Context, depth = 0): Text | undefined {
  if (triple.object.termType === 'Literal' || depth > 3) return literalText(triple);
  const own = context.graph.about(triple.object);
  const by = (words: string): Text | undefined =>
    soleBest(
      own.flatMap(
        (inner) => (bareWordsOf(inner.predicate) === words && textOf(inner, context, depth + 1)) || [],
      ),
      context.languages,
    );
  const rest = own.find(({ predicate }) => predicate.value === `${RDF}rest`);
  if (rest) {
    const only = rest.object.value === `${RDF}nil` ? by('first') : undefined;
    return only && { ...only, triples: [triple, rest, ...only.triples] };
  }
  for (const words of lists.wrappedTextWords) {
    const inner = by(words);
    if (inner) return { ...inner, triples: [triple, ...inner.triples] };
  }
  const [given, family] = [by('given') ?? by('given name'), by('family') ?? by('family name')];
  return (
    given &&
    family && {
      text: `${given.text} ${family.text}`,
      language: '',
      triples: [triple, ...given.triples, ...family.triples],
    }
  );
}

function nounsOf(node: Term, context: Context): string[] {
  return context.graph
    .aboutBy(node, `${RDF}type`)
    .flatMap(({ object }) => context.nounOfClass(object)?.toLowerCase() ?? []);
}

/** A person's title is "Dr" or "Head of Sales", so a title names only a thing of another class, or what has an author or the like. */
function takesTitle(term: Term, { predicate }: Triple, context: Context): boolean {
  if (lists.personalTitleVocabularies.some((start) => predicate.value.startsWith(start))) return false;
  const types = context.graph.aboutBy(term, `${RDF}type`);
  const kinds = types.map(({ object }) => arePeople(object.value, context.nounOfClass(object)));
  const others = context.graph.predicatesOf(term).flatMap((other) => wordsOf(bareWordsOf(other)));
  const has = (words: readonly string[]): boolean => words.some((word) => others.includes(word));
  if (kinds.includes(true) || has(lists.personWords)) return false;
  return kinds.includes(false) || has(lists.workWords);
}

/** Whether an IRI is only an id, or says no more than `instructor1` does of an instructor. */
function isKindAndNumber({ termType, value }: Term, nouns: readonly string[]): boolean {
  const word = /^(\p{L}+)[-_]?\d+$/u.exec(localName(value))?.[1]?.toLowerCase();
  const isKind = word && [...nouns, 'user'].some((noun) => noun.replace(/ /g, '').includes(word));
  return termType === 'NamedNode' && (isOpaque(value) || Boolean(isKind));
}

/** Lower is better; undefined for a triple that does not name its subject. */
function rankOf(triple: Triple, context: Context): number | undefined {
  const { subject, predicate, object } = triple;
  const words = bareWordsOf(predicate);
  const nouns = nounsOf(subject, context);
  const wrapperNouns = nounsOf(object, context);
  if (wrapperNouns.flatMap(wordsOf).some((word) => lists.secondaryNameWords.includes(word))) return undefined;
  if (lists.wrapperLinkWords.includes(words))
    return wrapperNouns.some((noun) => lists.wrapperClassNouns.includes(headOf(noun))) ? 0 : undefined;
  const [, start, end = ''] = /^(.+?) ?(name|title|label)$/.exec(words) ?? [];
  // Without a class, `categoryTitle` beside `categoryDescription` shows what the thing is.
  const isOfKind = (): boolean =>
    nouns.length === 0 &&
    end === 'title' &&
    !/\b(job|position|role|post)$/.test(start ?? '') &&
    isOpaque(subject.value) &&
    context.graph.predicatesOf(subject).every((other) => bareWordsOf(other).startsWith(`${start} `));
  if (start && isOfKind()) return 0;
  const isOfClass = start && nouns.some((noun) => ` ${noun}`.endsWith(` ${start}`));
  if (words.endsWith('title') && !takesTitle(subject, triple, context)) return undefined;
  if (isOfClass) return lists.classNameEndings.indexOf(end) - lists.classNameEndings.length;
  // A document has a file name too, but is called by it only for want of another.
  const isLastResort =
    lists.accountNameWords.includes(words) ||
    (/^(file ?|base)name$/.test(words) && !nouns.some((noun) => /\b(file|folder|directory)$/.test(noun)));
  if (isLastResort)
    return object.termType === 'Literal' && isKindAndNumber(subject, nouns)
      ? lists.ownNameWords.length + 1
      : undefined;
  // A label that is a node is more often a tag that is stuck on the subject.
  if (words === 'label' && object.termType !== 'Literal') return undefined;
  // Another name is better than an id, but not than the words of an IRI.
  if (lists.otherNameWords.includes(words) || nouns.some((noun) => words === `${headOf(noun)} question`))
    return subject.termType === 'NamedNode' &&
      object.termType === 'Literal' &&
      (isOpaque(subject.value) || nameInIri(subject.value) === undefined)
      ? lists.ownNameWords.length
      : undefined;
  const rank = lists.ownNameWords.indexOf(words);
  return rank < 0 ? undefined : rank;
}

/** Whether a triple gives again, under a predicate for names, the name that its subject has. */
export function restatesName({ predicate, object }: Triple, name: string | undefined): boolean {
  return (
    object.termType === 'Literal' &&
    object.value === name &&
    nameRank(predicate) === undefined &&
    lists.ownNameWords.includes(bareWordsOf(predicate))
  );
}

/** Whether a wrapping node has nothing but the name, its own kind and its language. */
function isBareWrapper({ triples }: Text, graph: Graph): boolean {
  return triples.every(({ object }) =>
    graph
      .about(object)
      .every((own) => triples.includes(own) || lists.wrapperDetailWords.includes(bareWordsOf(own.predicate))),
  );
}

/** Lower for a wrapping node that is marked as the preferred name or as English, higher for a former name. */
function preferenceOf({ triples: [link] }: Text, graph: Graph): number {
  const marks = (link ? graph.about(link.object) : [])
    .filter(({ predicate }) => lists.wrapperDetailWords.includes(bareWordsOf(predicate)))
    .flatMap(({ object }) => [object, ...graph.about(object).map((inner) => inner.object)])
    .flatMap(({ value }) => wordsOf(localName(value)));
  const count = (words: readonly string[]): number => words.filter((word) => marks.includes(word)).length;
  return 3 * count(lists.secondaryNameWords) - count(lists.preferredNameMarks);
}

export function mayHoldName({ value }: Term): boolean {
  return MAY_NAME.test(localName(value)) && !value.includes('dbpedia.org/');
}

export function heldNameOf(term: Term, context: Context): HeldName | undefined {
  const { graph, languages } = context;
  // An infobox's "title" is an office or a championship.
  if (term.value.includes('dbpedia.org/')) return undefined;
  const names = graph
    .predicatesOf(term)
    .filter(mayHoldName)
    .flatMap(({ value }) => graph.aboutBy(term, value))
    .flatMap((triple) => {
      const rank = rankOf(triple, context);
      const text = rank !== undefined && textOf(triple, context);
      return text ? { ...text, rank, triple, preference: preferenceOf(text, graph) } : [];
    });
  const [best] = names.sort(
    (a, b) =>
      a.rank - b.rank ||
      languages.compare(a.language, b.language) ||
      a.preference - b.preference ||
      compareText(a.text + a.triple.predicate.key, b.text + b.triple.predicate.key),
  );
  if (!best) return undefined;
  const { text, triple } = best;
  return {
    text,
    ...(isBareWrapper(best, graph) && { triple }),
    ...(triple.object.termType !== 'Literal' && { wrapper: triple.object }),
  };
}
