// Joins what is said of one thing so that each "and", "or" and "not" has one reading.
import { withSharedVerbs } from '../aggregation';
import { clause, followed, joined, words, type Part, type Predication } from '../parts';

export interface Said extends Predication {
  /** It ends in a clause or a list, so that whatever came next could be taken for part of that. */
  trails?: boolean;
  /** It limits a literal, as "has at most 8 characters" does, and is clear without its verb. */
  isLimit?: boolean;
}

/** Verb phrases with one subject. A `correlative`, "both" or "either", shows where they begin. */
export interface Coordinated {
  of: VerbPhrase[];
  conjunction: 'and' | 'or';
  correlative?: string;
}

export type VerbPhrase = Said | Coordinated;

export function trails(phrase: VerbPhrase): boolean {
  return 'of' in phrase || phrase.trails === true;
}

/** Leaves out repeated verbs. In "has a base and a cheese as a topping" the role would seem to be that of both. */
export function sharingVerbs(all: readonly Predication[]): Predication[] {
  const hasRole = ({ rest }: Predication): boolean => rest.at(-1)?.cat === 'pp';
  const isMixed = all.some((one) => one.verb.lex === 'have' && !hasRole(one));
  return withSharedVerbs(all.map((one) => (isMixed && hasRole(one) ? { ...one, closed: true } : one)));
}

/** A subject with its verb phrase. */
export function saying(subject: Part, phrase: VerbPhrase, plural = false): Part {
  if (!('of' in phrase)) return clause(subject, phrase);
  const { of, conjunction, correlative } = phrase;
  const understood: Part = { cat: 'implicit', number: plural ? 'plural' : 'singular' };
  const conjuncts = of.map((one, i) => saying(i === 0 && !correlative ? subject : understood, one, plural));
  if (!correlative) return joined(conjuncts, conjunction);
  const list: Part = { cat: 'coordination', conjuncts, conjunction, correlative };
  return subject.cat === 'implicit' ? list : followed(subject, list);
}

/** Items that have commas or conjunctions of their own. */
export function withSemicolons(conjuncts: Part[], conjunction = 'and'): Part {
  return conjuncts.length > 1
    ? { cat: 'coordination', conjuncts, conjunction, separator: 'semicolon', serial: true }
    : joined(conjuncts);
}

/** "meets at least one of these conditions: it has a file; or it has a URL". Inside another clause, the list is in parentheses. */
export function meeting(
  howMany: 'all' | 'at least one' | 'exactly one' | 'none',
  clauses: Part[],
  isInner: boolean,
): Said {
  const list = withSemicolons(clauses, howMany === 'all' ? 'and' : 'or');
  const amount = howMany === 'all' && clauses.length === 2 ? 'both' : howMany;
  return {
    verb: { lex: 'meet' },
    rest: [
      words(clauses.length === 1 ? 'this condition' : `${amount} of these conditions`),
      { cat: 'fragment', head: list, ...(isInner ? { parenthetical: true } : { setOff: 'colon' }) },
    ],
    closed: true,
    trails: !isInner,
  };
}
