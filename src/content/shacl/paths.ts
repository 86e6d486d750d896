import type { Triple } from '../../rdf/graph';
import type { Term } from '../../rdf/terms';
import { SHACL } from '../../rdf/vocabulary';
import { isOpaque } from '../names/iri-names';
import { allOf } from '../reading';
import type { Structure } from '../rules/structure';
import { nameIn } from '../rules/terms';
import { wordsOf } from '../words/words';
import type { Path } from './claims';
import vocabulary from './vocabulary.json';

const UNARY = ['inverse', 'zeroOrMore', 'oneOrMore', 'zeroOrOne'] as const;
const LONGEST_NAME = 5;

function several(is: 'sequence' | 'alternative', head: Term, structure: Structure): Path | undefined {
  const of = allOf(structure.list(head)?.map((step) => understood(step, structure)));
  return of && (of.length > 1 ? { is, of } : of[0]);
}

function understood(term: Term, structure: Structure): Path | undefined {
  if (term.termType === 'NamedNode') {
    const property = structure.data.schema.property(term);
    return term.value.endsWith('#nil') ? undefined : { is: 'property', property };
  }
  return structure.nested(() => {
    const sequence = several('sequence', term, structure);
    const [only, other] = structure.about(term);
    if (sequence || !only || other) return sequence;
    structure.use([only]);
    const name = nameIn(SHACL, only.predicate);
    if (name === 'alternativePath') return several('alternative', only.object, structure);
    const is = UNARY.find((kind) => name === `${kind}Path`);
    const of = is && understood(only.object, structure);
    return of && { is, of };
  });
}

/** Whether a shape's name is one for its values, as "keyword" is, and not for the rule, as "Title is required" is. */
function namesValues(name: string): boolean {
  const words = wordsOf(name);
  return (
    words.length <= LONGEST_NAME &&
    /^\p{L}[\p{L}\d '/-]*$/u.test(name) &&
    !/\p{Ll}\p{Lu}/u.test(name) &&
    !words.some((word) => vocabulary.wordsOfRuleNames.includes(word))
  );
}

/** The path of a property shape, from its `sh:path` triples. */
export function pathOf(triples: readonly [Triple, ...Triple[]], structure: Structure): Path {
  const [{ subject: shape, object }, other] = triples;
  structure.use(triples);
  const path = other ? undefined : understood(object, structure);
  if (!path) return { is: 'verbatim', code: structure.verbatim(triples) };
  if (path.is !== 'property') return path;
  // `sh:name` is meant for the property. Any other label is the shape's, and serves only where the property has no words.
  const { labels } = structure.data;
  const label = labels.tripleOf(shape);
  const isForProperty =
    label?.predicate.value === `${SHACL}name` || (isOpaque(object.value) && !labels.of(object));
  const isEnglish = label?.object.termType === 'Literal' && /^(en\b|$)/.test(label.object.language);
  const name = isForProperty && isEnglish ? labels.of(shape) : undefined;
  return name && namesValues(name) ? { ...path, property: { ...path.property, words: name } } : path;
}
