// Spreadsheets and databases fill an empty cell with "", "N/A" or "unknown". Such a value is no date and no name.
import type { Triple } from '../../rdf/graph';
import type { Term } from '../../rdf/terms';
import { localName } from '../../rdf/vocabulary';
import { wordsOfIdentifier } from '../names/iri-names';
import lists from './literals.json';
import type { ObjectKind } from '../meaning';
import { nounOf } from '../predicates';
import { wordsOf } from '../words/words';

const LONGEST_PLACEHOLDER = 30;
const BLANKS = new Set(lists.blanks);
const WORDS = new Set(lists.placeholderWords);

/** No placeholder can be a value of these kinds. */
const SPECIFIC: readonly ObjectKind[] = ['date', 'number', 'person', 'place', 'country', 'link', 'class'];

function normalised({ termType, value }: Term): string | undefined {
  const text = termType === 'Literal' ? value.trim() : undefined;
  return text !== undefined && text.length <= LONGEST_PLACEHOLDER ? text.toLowerCase() : undefined;
}

/** Whether a predicate takes any string as it stands, as a code or a separator does. */
export function takesAnyString(words: string): boolean {
  return lists.verbatimNouns.includes(wordsOf(words).at(-1) ?? '');
}

/** Whether a literal is one that often stands for a missing value. */
export function looksLikePlaceholder(term: Term): boolean {
  const text = normalised(term);
  return text !== undefined && (BLANKS.has(text) || WORDS.has(text));
}

/** "unknown" for `:Unknown`. An encyclopedia's page of that name is about something. */
export function placeholderIn({ termType, value }: Term): string | undefined {
  if (termType !== 'NamedNode' || value.includes('dbpedia.org/')) return undefined;
  const words = wordsOfIdentifier(localName(value).slice(0, LONGEST_PLACEHOLDER)).toLowerCase();
  return WORDS.has(words) && /^(none$|un|not )/.test(words) ? words : undefined;
}

/** Whether the value of a name or a label is none. "Nan" may be a name, "unknown" a label, and anything a concept's. */
export function isMissingName({ predicate, object }: Triple): boolean {
  const text = normalised(object);
  if (text === undefined || /(prefLabel|literalForm)$/.test(predicate.value)) return text === '';
  const mayBeName =
    /label$/i.test(predicate.value) || /^\p{Lu}\p{Ll}+( \p{L}+)*$|^NA$/u.test(object.value.trim());
  return BLANKS.has(text) || (WORDS.has(text) && !mayBeName);
}

/** Whether a value stands for none at all, given its predicate's words and the kind of value that it takes. */
export function isPlaceholder(term: Term, words: string, kind: ObjectKind): boolean {
  if (term.termType === 'NamedNode') {
    const name = wordsOfIdentifier(localName(term.value).slice(0, LONGEST_PLACEHOLDER));
    return /^(date|person)$/.test(kind) && (name === 'false' || (WORDS.has(name) && !/^na[nt]?$/.test(name)));
  }
  const text = normalised(term);
  // An empty separator or prefix is meant, but an empty id identifies nothing.
  if (text === '' && /\b(id|identifier)$/i.test(words)) return true;
  if (text === undefined || takesAnyString(words)) return false;
  if (BLANKS.has(text)) return true;
  // Namibia and North America, a town in Thailand, and a given name.
  if (/^(NA|Nan|Nat)$/.test(term.value.trim()) && /^(place|country|person)$/.test(kind))
    return kind === 'person' && text === 'na';
  if (/^(false|no)$/.test(text))
    return SPECIFIC.includes(kind) && !(text === 'no' && /^(place|country)$/.test(kind));
  if (text === '0') return kind === 'date';
  if (lists.absences.includes(text))
    return kind === 'date' || kind === 'person' || /^(employer|works for)$/.test(words);
  // After a verb, as in "reports to nobody", the word would be read as a name.
  return WORDS.has(text) && (SPECIFIC.includes(kind) || nounOf(words) === undefined);
}
