// Nodes that stand for a text: a SKOS-XL label, or a definition or a note that has its text in `rdf:value`.
import type { Triple } from '../../rdf/graph';
import type { Literal } from '../../rdf/terms';
import { RDF } from '../../rdf/vocabulary';
import { compareText } from '../values/languages';
import { holdsProse, SKOS_XL } from '../predicates';
import type { Data } from '../reading';

type TextTriple = Triple & { object: Literal };

/** The triple that holds the text which a triple's object stands for, in the best language that it has. */
export function textTripleOf(
  { predicate, object }: Triple,
  { graph, schema, senses, labels }: Pick<Data, 'graph' | 'schema' | 'senses' | 'labels'>,
): TextTriple | undefined {
  if (object.termType === 'Literal') return undefined;
  const isLabel = predicate.value.startsWith(SKOS_XL) && predicate.value.endsWith('Label');
  const texts = graph
    .aboutBy(object, isLabel ? `${SKOS_XL}literalForm` : `${RDF}value`)
    .filter((triple): triple is TextTriple => triple.object.termType === 'Literal');
  if (texts.length === 0) return undefined;
  const property = schema.property(predicate);
  if (!isLabel && !holdsProse(property.words) && senses(property).object !== 'prose') return undefined;
  return texts.sort(
    (a, b) =>
      labels.languages.compare(a.object.language, b.object.language) ||
      compareText(a.object.key, b.object.key),
  )[0];
}
