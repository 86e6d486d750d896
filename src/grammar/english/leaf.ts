import type { Features, Shared } from '../unifier/rule';

/** A word for morphology to inflect. Only the grammar makes these. */
export function leaf(kind: string, features: Features = {}): Features {
  return { cat: 'leaf', kind, ...features };
}

export function functionWord(lex: string | Shared): Features {
  return leaf('plain', { lex });
}
