import { expect, test } from 'vitest';
import {
  type Clause,
  type FunctionalDescription,
  type NounPhrase,
  type Process,
  realize,
  realizeCached,
  realizeWithSpans,
} from '../../src/grammar';

export const the = (lex: string, more: Partial<NounPhrase> = {}): NounPhrase => ({
  cat: 'common',
  lex,
  definite: true,
  ...more,
});
export const a = (lex: string, more: Partial<NounPhrase> = {}): NounPhrase => ({
  cat: 'common',
  lex,
  definite: false,
  ...more,
});
export const plural = (lex: string, more: Partial<NounPhrase> = {}): NounPhrase => ({
  cat: 'common',
  lex,
  number: 'plural',
  ...more,
});
export const clause = (
  process: Process,
  participants: Clause['participants'] = {},
  more: Partial<Clause> = {},
): Clause => ({ cat: 'clause', process, participants, ...more });

/** "Ada writes the note", to be varied. */
export const writing = (process: Process = {}, more: Partial<Clause> = {}): Clause =>
  clause({ lex: 'write', ...process }, { agent: 'Ada', affected: the('note') }, more);

/** One test for each sentence. */
export function says(cases: Record<string, FunctionalDescription>) {
  test.each(Object.entries(cases))('%s', (sentence, description) => {
    expect(realize(description)).toBe(sentence);
    expect(realizeCached(description)).toEqual(realizeWithSpans(description));
  });
}
