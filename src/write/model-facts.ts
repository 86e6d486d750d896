import type { Entity, Fact } from '../content/fact';
import { isSimple } from '../content/meaning';
import type { ModelEntity, ModelFact } from '../neural/passage-input';
import { needsClosingComma } from '../phrasing/entities';
import { hasArticle, modelPhraseOf, pluralPhrase } from '../phrasing/model-phrase';
import { isAuthors, slotKeyOf, type Style } from './shape';

export function isForModel(facts: readonly Fact[]): boolean {
  return facts.every((fact) => !fact.prose && isSimple(fact.claim) && !fact.subject.statement);
}

function modelFactOf(fact: Fact, style: Style, phrased: boolean): ModelFact {
  const phrase = phrased || isAuthors(fact, style) ? modelPhraseOf(fact, style.lexicon) : undefined;
  // A name has the article, the quotation marks and the commas that the grammar gives it.
  const named = (entity: Entity): ModelEntity => ({
    ...entity,
    key: slotKeyOf(entity),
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

/** A sentence's facts as the generator is given them: in the lexicon's words where `isPhrased`, else by their labels. */
export function forModel(
  facts: readonly Fact[],
  style: Style,
  isPhrased: (fact: Fact) => boolean,
): ModelFact[] {
  return withPlurals(facts.map((fact) => modelFactOf(fact, style, isPhrased(fact))));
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
