// Small functional descriptions, from which the others are put together.
import type { Clause, FunctionalDescription, NounPhrase } from '../grammar';
import type { Verb } from '../lexicon/frame';

export type Part = FunctionalDescription;

/** A verb with all that follows it. */
export interface Predication {
  verb: Verb & { negative?: boolean; id?: string };
  /** Fixed words right after the verb, such as "born" or "a member". */
  lead?: Part & { lex: string };
  rest: Part[];
  /** It ends in a list, so no other can share its verb. */
  closed?: boolean;
}

export function words(lex: string): Part & { lex: string } {
  return { cat: 'word', lex };
}

export function noun(lex: string, features: Omit<NounPhrase, 'cat'> = {}): NounPhrase {
  return { cat: 'common', lex, ...features };
}

export function pronoun(lex: string, plural = false): Part {
  return { cat: 'pronoun', lex, number: plural ? 'plural' : 'singular' };
}

export function joined(parts: Part[], conjunction = 'and', serial?: boolean): Part {
  const [only, other] = parts;
  return only && !other
    ? only
    : { cat: 'coordination', conjuncts: parts, conjunction, ...(serial !== undefined && { serial }) };
}

/** A phrase with others after it. */
export function followed(head: Part, ...after: (Part | undefined | false)[]): Part {
  const modifier = after.flatMap((part): Part[] => (part ? [{ ...part, position: 'end' }] : []));
  return modifier.length > 0 ? { cat: 'fragment', head, modifier } : head;
}

export function be(...rest: Part[]): Predication {
  return { verb: { lex: 'be' }, rest };
}

export function have(...rest: Part[]): Predication {
  return { verb: { lex: 'have' }, rest };
}

export function complementOf({ lead, rest }: Predication): Part[] {
  return lead ? [lead, ...rest] : rest;
}

export function clause(subject: Part, predication: Predication): Clause {
  const { lex, tense, perfect, modal, negative, also, id } = predication.verb;
  const circumstance = complementOf(predication);
  return {
    cat: 'clause',
    process: { lex, tense, perfect, modal, id, polarity: negative ? 'negative' : undefined },
    participants: { agent: subject },
    ...(circumstance.length > 0 && { circumstance }),
    ...(also && { adverbial: 'also' }),
  };
}

/** One subject with several predications: "is a poet and lives in York". */
export function sharing(
  subject: Part,
  predications: readonly Predication[],
  plural = false,
  conjunction = 'and',
): Part {
  const understood: Part = { cat: 'implicit', number: plural ? 'plural' : 'singular' };
  return joined(
    predications.map((predication, i) => clause(i === 0 ? subject : understood, predication)),
    conjunction,
  );
}
