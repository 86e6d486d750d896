import type { Entity, Fact } from '../content/fact';
import type { Role, WrittenSentence } from '../content/sentence';
import { tokenise } from '../content/words';
import type { Wordings } from '../lexicon/wordings';

export type Verdict = 'confirmed' | 'missing' | 'wrong' | 'unverified';

export interface Judgement {
  verdict: Verdict;
  /** What is wrong, for any verdict but `confirmed`. */
  message?: string;
}

const PRONOUN = /^(it|its|he|his|him|she|her)$/i;

export function quoteFact({ subject, predicate, object }: Fact): string {
  return `“${[subject.text, predicate, object.text].join(' – ')}”`;
}

/**
 * Holds a sentence against the facts that it was planned to say. A fact is confirmed where the sentence refers to
 * both its entities and has words for its predicate. Which entity those words are said of is not checked.
 */
export function checkCoverage(
  facts: readonly Fact[],
  { text, spans }: WrittenSentence,
  wordings: Wordings,
): Judgement[] {
  // With the names blanked out, so that a word inside a name states nothing.
  const names = spans.filter(
    ({ role, start, end }) => role !== 'predicate' && !PRONOUN.test(text.slice(start, end)),
  );
  const bare = names.reduce(
    (rest, { start, end }) => rest.slice(0, start) + '#'.padEnd(end - start) + rest.slice(end),
    text,
  );
  const wordsUpTo = (end: number): string[] => tokenise(bare.slice(0, end).toLowerCase());

  return facts.map((fact, index) => {
    const find = (role: Role, entity: Entity): number | undefined =>
      spans.find((span) => {
        const said = text.slice(span.start, span.end);
        return (
          span.fact === index &&
          span.role === role &&
          (said.toLowerCase() === entity.text.toLowerCase() || PRONOUN.test(said))
        );
      })?.start;
    const [subject, object] = [find('subject', fact.subject), find('object', fact.object)];
    if (subject === undefined || object === undefined) {
      const absent = object === undefined ? fact.object : fact.subject;
      return {
        verdict: 'missing',
        message: `The text leaves out ${quoteFact(fact)}: its sentence does not name ${absent.text}.`,
      };
    }
    if (wordings.states(fact.predicate, wordsUpTo(text.length), wordsUpTo(object).reverse()))
      return { verdict: 'confirmed' };
    return {
      verdict: 'unverified',
      message: `The text may not say ${quoteFact(fact)}: its sentence names both, but lacks words for “${fact.predicate}”.`,
    };
  });
}
