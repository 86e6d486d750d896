import type { Entity, Fact } from '../content/fact';
import { isSimple } from '../content/meaning';
import type { ModelEntity, ModelFact } from '../neural/passage-input';
import { needsClosingComma } from '../phrasing/entities';
import { hasArticle, modelPhraseOf, pluralPhrase } from '../phrasing/model-phrase';
import { canonicalIri } from '../rdf/vocabulary';
import type { Source } from './source';

export function isForModel(facts: readonly Fact[]): boolean {
  return facts.every((fact) => !fact.prose && isSimple(fact.claim) && !fact.subject.statement);
}

/** Whether the author has worded a fact's predicate. */
export function isAuthors({ claim }: Fact, { ownPhrases }: Source): boolean {
  return claim.is === 'link' && ownPhrases.has(canonicalIri(claim.property.iri));
}

export interface Manner {
  /** In the lexicon's words, and not by its label. */
  phrased: boolean;
  /** In the lexicon's second wording. */
  second?: boolean;
}

function modelFactOf(fact: Fact, source: Source, { phrased, second }: Manner): ModelFact {
  const phrase = phrased || isAuthors(fact, source) ? modelPhraseOf(fact, source.lexicon, second) : undefined;
  // A name has the article, the quotation marks and the commas that the grammar gives it.
  const named = (entity: Entity): ModelEntity => ({
    ...entity,
    ...(entity.quoted && { text: `“${entity.text}”` }),
    definite: hasArticle(entity),
    setOff: needsClosingComma(entity),
  });
  const { subject, predicate, object } = fact;
  return {
    subject: named(subject),
    predicate,
    object: named(phrase?.object ?? object),
    phrase: phrase?.words,
  };
}

/** A sentence's facts as the generator is given them. */
export function forModel(
  facts: readonly Fact[],
  source: Source,
  manner: (fact: Fact) => Manner,
): ModelFact[] {
  return withPlurals(facts.map((fact) => modelFactOf(fact, source, manner(fact))));
}

/** Several values make a phrase plural, for the model can copy a word but not inflect it. */
export function withPlurals<F extends ModelFact>(facts: readonly F[]): F[] {
  return facts.map((fact, i) => {
    const isRun = [facts[i - 1], facts[i + 1]].some(
      (other) => other?.subject.key === fact.subject.key && other.phrase?.join() === fact.phrase?.join(),
    );
    return fact.phrase && isRun ? { ...fact, phrase: pluralPhrase(fact.phrase) } : fact;
  });
}
