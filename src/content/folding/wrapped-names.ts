// Nodes that only spell their owner's name again, whole or in parts.
import type { Triple } from '../../rdf/graph';
import type { Term } from '../../rdf/terms';
import { RDF } from '../../rdf/vocabulary';
import type { Data } from '../reading';
import { wordsOf } from '../words/words';
import { among, fieldName, isType } from './fields';
import nodes from './nodes.json';

const NAMING = /(name|title|appellation|identifiedby|elementlist)$/;
/** A name has fewer nodes than this. */
const MOST_NODES = 20;

type Context = Pick<Data, 'graph' | 'ownership' | 'entities' | 'labels'>;

/** The texts below a node, less those that classify it. Undefined where it also links to something. */
function textsBelow(node: Term, { graph, ownership }: Context): string[] | undefined {
  const texts: string[] = [];
  const queue = [node];
  for (const part of queue) {
    const own = graph.about(part);
    const hasContent = own.some((link) => among(nodes.contents)(link) || among(nodes.values)(link));
    for (const link of own) {
      const isAboutName = isType(link) || among(nodes.classifiers)(link) || among(nodes.nameDetails)(link);
      if (isAboutName || link.object.value === `${RDF}nil` || (hasContent && fieldName(link) === 'label'))
        continue;
      if (link.object.termType === 'Literal') texts.push(link.object.value);
      else if (ownership.link(link.object) && queue.length < MOST_NODES) queue.push(link.object);
      else return undefined;
    }
  }
  return texts;
}

export function wrapsOwnName(triple: Triple, context: Context): boolean {
  if (!NAMING.test(fieldName(triple)) || context.ownership.link(triple.object) !== triple) return false;
  const words = new Set(textsBelow(triple.object, context)?.flatMap(wordsOf));
  const known = new Set(
    words.size > 0
      ? wordsOf(context.labels.of(triple.subject) ?? context.entities.of(triple.subject).text)
      : [''],
  );
  return words.size === known.size && [...words].every((word) => known.has(word));
}
