// An author's sentence is not published while it says a hidden fact.
import type { Fact } from '../content/fact';
import { contentWordsOf } from '../content/words/words';
import type { Triple } from '../rdf/graph';
import type { FoundEdit } from '../store/stored-plan';
import type { Source } from './source';
import { placesOf } from './staleness';

/** "51,234.5", "51,235", "51K" and "51 thousand". */
const NUMBER_FORMATS: Intl.NumberFormatOptions[] = [
  {},
  { maximumFractionDigits: 0 },
  { notation: 'compact' },
  { notation: 'compact', compactDisplay: 'long' },
];

/** The ways in which a sentence may write a triple's value. */
function spellingsOf(triple: Triple, source: Source): string[] {
  const { object } = triple;
  const { whole } = source;
  if (object.termType === 'Quad' || whole.ownership.link(object) || object.termType === 'BlankNode')
    return [];
  const { predicate, object: value } = whole.factOf(triple);
  const { text, kind } = value;
  if (kind === 'flag') return [contentWordsOf(predicate).at(-1) ?? ''];
  const amount = kind === 'number' ? Number(object.value) : NaN;
  const rounded = amount >= 1000 ? NUMBER_FORMATS.map((format) => amount.toLocaleString('en', format)) : [];
  // People are often called by one of their names.
  const names = value.person ? text.split(' ').filter((name) => /^\p{Lu}\p{Ll}+$/u.test(name)) : [];
  const year = kind === 'date' ? (/\d{4}/.exec(text) ?? []) : [];
  return [
    text.replace(/^“(.*)”$/s, '$1'),
    ...(object.termType === 'Literal' ? [object.value] : []),
    ...year,
    ...rounded,
    ...names,
  ];
}

function has(text: string, value: string): boolean {
  return placesOf(value.toLowerCase(), text.toLowerCase()).length > 0;
}

/**
 * Whether a sentence was written for a fact that is hidden now, or holds a hidden value of its subject or of a thing
 * that it mentions. A value that the subject's visible facts show anyway does not count.
 */
export function saysHiddenFact(
  source: Source,
  { edit, facts, hidden }: FoundEdit,
  visibleFacts: readonly Fact[],
): boolean {
  if (hidden?.length) return true;
  if (source.hidden.size === 0) return false;
  const { ownership } = source.whole;
  const nodes = facts.flatMap(({ triples }) => triples.flatMap(({ subject, object }) => [subject, object]));
  const roots = new Set(nodes.map((node) => ownership.rootOf(node)));
  const shown = visibleFacts.flatMap(({ subject, predicate, object }) => [
    subject.text,
    predicate,
    object.text,
  ]);
  return [...source.hidden]
    .filter(({ subject }) => roots.has(ownership.rootOf(subject)))
    .flatMap((triple) => spellingsOf(triple, source))
    .some((value) => has(edit.text, value) && !shown.some((words) => has(words, value)));
}
