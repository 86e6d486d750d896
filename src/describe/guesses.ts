import type { Result } from './result';

/** The predicates that have a `guessed-phrase` hint, most used first. */
export function guessesIn({
  findings,
  triples,
}: Result): { predicate: string; uses: number; message: string }[] {
  const uses = new Map<string, number>();
  for (const { predicate } of triples) uses.set(predicate, (uses.get(predicate) ?? 0) + 1);
  return findings
    .filter(({ code }) => code === 'guessed-phrase')
    .map(({ triples: [first = 0], message }) => ({ predicate: triples[first]?.predicate ?? '', message }))
    .map((guess) => ({ ...guess, uses: uses.get(guess.predicate) ?? 0 }))
    .sort((a, b) => b.uses - a.uses);
}
