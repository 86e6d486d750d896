// The descriptions that RDF Prose wrote into the data earlier, and whether they still hold.
import type { Finding, Result } from '../describe/result';
import { fileFinding } from '../describe/result-builder';
import type { Source } from '../describe/source';
import { spanOf, type Triple } from '../rdf/graph';
import type { Term } from '../rdf/terms';
import { touchedByErrors } from './broken-statements';
import { isDescriptionProperty, literalText } from './description-literal';

export function descriptionsOf(source: Source, subject: Term): { inserted: Triple[]; authored: Triple[] } {
  const all = source.graph.about(subject).filter(({ predicate }) => isDescriptionProperty(predicate));
  return {
    inserted: all.filter((triple) => source.isInserted(triple)),
    authored: all.filter((triple) => !source.isInserted(triple)),
  };
}

/** Also those that get no description any more, because the inserted one is all that they have left. */
export function subjectsWithInserted(source: Source): Term[] {
  if (source.stored.inserted.length === 0) return [];
  return source.whole.roots().filter((root) => descriptionsOf(source, root).inserted.length > 0);
}

function staleMessage(result: Result, inserted: string): string {
  const text = literalText(result);
  const hidden = result.descriptions[0]?.hidden
    .map(({ words }) => words.object)
    .find((value) => inserted.includes(value) && !text.includes(value));
  const fault = hidden ? `still says “${hidden}”, which you have hidden` : 'is out of date';
  return `This inserted description ${fault}. ${text ? 'Refresh it.' : 'Nothing else is left to say, so remove it.'}`;
}

/** Gives a function that holds a subject's inserted descriptions against its present text. */
export function staleInsertions(source: Source): (subject: Term, result: Result) => Finding[] {
  if (source.stored.inserted.length === 0 || source.isWithheld) return () => [];
  const isTouched = touchedByErrors(source);
  return (subject, result) =>
    descriptionsOf(source, subject)
      .inserted.filter(({ object }) => object.value !== literalText(result) && !isTouched(subject))
      .map(({ object, places: [place] }) =>
        fileFinding(
          'stale-text',
          staleMessage(result, object.value),
          source.file,
          source.graph.lines.rangeOf(spanOf(place, 'object')),
        ),
      );
}
