import type { Entity } from '../content/fact';
import { isSimple } from '../content/meaning';
import type { SourcedFact } from '../content/selection';
import type { ModelEntity, ModelFact } from '../neural/passage-input';
import { hasArticle, modelPhraseOf } from '../phrasing/model-phrase';
import { canonicalIri } from '../rdf/vocabulary';
import type { Source } from './source';

export function isForModel(facts: readonly SourcedFact[]): boolean {
  return facts.every((fact) => !fact.prose && isSimple(fact.claim) && !fact.subject.statement);
}

/** Whether the author has worded a fact's predicate. */
export function isAuthors({ claim }: SourcedFact, { ownPhrases }: Source): boolean {
  return claim.is === 'link' && ownPhrases.has(canonicalIri(claim.property.iri));
}

/**
 * A fact as the generator is given it: with `phrased`, in the lexicon's words and not by its label. With `strict`, a
 * name that has no article in the grammar's text can have none in the model's.
 */
export function forModel(fact: SourcedFact, source: Source, phrased: boolean, strict: boolean): ModelFact {
  const phrase = phrased || isAuthors(fact, source) ? modelPhraseOf(fact, source.lexicon) : undefined;
  const named = (entity: Entity): ModelEntity => ({
    ...entity,
    ...(entity.quoted && strict && { text: `“${entity.text}”` }),
    definite: hasArticle(entity) || (strict ? false : undefined),
  });
  const { subject, predicate, object } = fact;
  return {
    subject: named(subject),
    predicate,
    object: named(phrase?.object ?? object),
    phrase: phrase?.words,
  };
}
