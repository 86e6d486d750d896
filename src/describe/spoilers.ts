// An author's sentence is not published while it says a hidden fact.
import type { SourcedFact } from '../content/selection';
import type { Triple } from '../rdf/graph';
import type { FoundEdit } from '../store/stored-plan';
import type { Source } from './source';
import { placesOf } from './staleness';

/** The ways in which a sentence may write a triple's value. */
function spellingsOf(triple: Triple, source: Source): string[] {
  const { object } = triple;
  const { whole } = source;
  if (object.termType === 'Quad' || whole.ownership.link(object) || object.termType === 'BlankNode')
    return [];
  const { text, kind } = whole.factOf(triple).object;
  if (kind === 'flag') return [];
  const year = kind === 'date' ? (/\d{4}/.exec(text) ?? []) : [];
  return [text.replace(/^“(.*)”$/s, '$1'), ...(object.termType === 'Literal' ? [object.value] : []), ...year];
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
  visibleFacts: readonly SourcedFact[],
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
