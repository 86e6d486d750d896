import type { BareFact } from '../content/fact';

/** In runs of one predicate. */
const MOST_CLAUSES = 3;
const MOST_FACTS = 5;

function continuesRun(last: BareFact | undefined, fact: BareFact): boolean {
  return last?.subject.key === fact.subject.key && last.predicate === fact.predicate;
}

/**
 * The facts in their order, broken so that a model can follow: a sentence has one subject and may end in a clause about
 * its last object. `isPossessive` tells a fact that is worded "its X is Y", and so has a clause of its own.
 */
export function shortSentences<F extends BareFact>(
  facts: readonly F[],
  isPossessive: (fact: F) => unknown,
): F[][] {
  const fits = (open: readonly F[], fact: F): boolean => {
    const [first, last] = [open[0], open.at(-1)];
    if (!first || !last || open.length >= MOST_FACTS) return false;
    if (continuesRun(last, fact)) return true;
    const clauses = open.filter((one, i) => !continuesRun(open[i - 1], one));
    if (clauses.length >= MOST_CLAUSES || clauses.length < open.length) return false;
    if (fact.subject.key === last.object.key) return last.subject.key === first.subject.key;
    const hasOwnClause = isPossessive(fact) || isPossessive(last);
    return fact.subject.key === last.subject.key && (!hasOwnClause || open.length === 1);
  };
  const sentences: F[][] = [];
  facts.forEach((fact, i) => {
    const open = sentences.at(-1) ?? [];
    // A list of values is enough for the second clause.
    const isCrowded =
      open.length > 1 &&
      !continuesRun(open.at(-1), fact) &&
      facts[i + 1] &&
      continuesRun(fact, facts[i + 1] as F);
    if (fits(open, fact) && !isCrowded) open.push(fact);
    else sentences.push([fact]);
  });
  return sentences;
}
