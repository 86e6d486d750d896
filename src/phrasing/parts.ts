// Small functional descriptions, from which the others are put together.
import type { Clause, FunctionalDescription, NounPhrase, Process, Role } from '../grammar';
import type { Verb } from '../lexicon/frame';

export type Part = FunctionalDescription;

/** A verb with all that follows it. */
export interface Predication {
  verb: Verb & { negative?: boolean; id?: string };
  /** Fixed words right after the verb, such as "a member". */
  lead?: Part & { lex?: string };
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

export function pp(prep: string, np: Part): Part {
  return { cat: 'pp', prep, np };
}

/** The process type of a verb, and the roles of its subject and of the phrase after it. */
function rolesOf({ lex, voice }: Verb): [Process['type'], Role, Role] {
  if (voice) return ['material', 'affected', 'attribute'];
  if (lex === 'be') return ['ascriptive', 'carrier', 'attribute'];
  return lex === 'have' ? ['possessive', 'possessor', 'possessed'] : ['material', 'agent', 'affected'];
}

/** Without a subject, it is the predicate of a clause that is not finite. */
export function clause(subject: Part | undefined, predication: Predication): Clause {
  const { lex, tense, perfect, modal, voice, adverb, particle, negative, also, id } = predication.verb;
  const [type, first, second] = rolesOf(predication.verb);
  const circumstance = [...complementOf(predication)];
  const participants: Clause['participants'] = subject ? { [first]: subject } : {};
  const [next, last] = [circumstance[0], circumstance.at(-1)];
  if (next && !/^(pp|word|adv|clause)$/.test(next.cat)) participants[second] = circumstance.shift();
  if (voice && last?.cat === 'pp' && last.prep === 'by' && !last.id) {
    participants.agent = last.np;
    circumstance.pop();
  }
  const polarity = negative ? 'negative' : undefined;
  return {
    cat: 'clause',
    process: { type, lex, tense, perfect, modal, voice, particle, modifier: adverb, polarity, id },
    participants,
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

/** A relative clause whose subject is `wh`: "who is a poet and lives in York", "whose sisters are Bo and Cy". */
export function relative(wh: Part, predications: readonly Predication[], plural = false): Part {
  const number = plural ? 'plural' : 'singular';
  return joined(
    predications.map((predication, i) =>
      i === 0
        ? {
            ...clause({ cat: 'gap', ...(wh.cat !== 'common' && { number }) }, predication),
            mood: 'relative',
            wh,
          }
        : clause({ cat: 'implicit', number }, predication),
    ),
  );
}

/** A phrase between commas. */
export function aside(head: Part): Part {
  return { cat: 'fragment', head, setOff: 'comma' };
}
