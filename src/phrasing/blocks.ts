import type { Entity } from '../content/fact';
import { isPluralNoun } from '../content/words/word-classes';
import {
  asQualifier,
  isNominal,
  isReducible,
  mergeEnclosed,
  mergeValues,
  mergeVerbs,
  withSharedVerbs,
} from './aggregation';
import { needsClosingComma } from './entities';
import { hasGivenName } from './family-names';
import type { Worded } from './links';
import type { Marks } from './marks';
import { clause, followed, joined, pronoun, sharing, words, type Part, type Predication } from './parts';
import { clauseAbout } from './values';

/** One subject and what is said of it without naming it again. */
export interface Block {
  subject: Entity;
  said: Worded[];
  /** The facts whose subject it is, those folded into another's words included. */
  facts: number[];
  /** Whether the last thing said is what the subject is. */
  endsInType: boolean;
  /** What was folded into that, as in "a song written by Ann". */
  qualifiers: Worded[];
  /** Whether more is said of the subject right away. */
  isFollowed: boolean;
  /** Possessives that are said in passing: "Ann, whose club is Ajax, lives in York". */
  asides: Worded[];
  /** What is said of the last object: "which is in Spain and whose mayor is Bo". */
  chain: Block[];
}

/** Whether it can join the phrase that follows the block's noun. */
function qualifies({ subject, qualifiers, endsInType }: Block, worded: Worded, isType: boolean): boolean {
  const [first, last] = [qualifiers[0], qualifiers.at(-1)];
  if (!first || !last) return endsInType && !isType && !isNominal(worded);
  if (last.owned ?? worded.owned ?? last.object?.entity.statement) return false;
  // "an album by Ann" has no verb to give back, so only a participle can follow it.
  return first.lead || !isReducible(first, subject)
    ? true
    : isReducible(worded, subject) && Boolean(worded.lead);
}

/** Adds to what a block says of its subject, unless that takes a clause of its own. */
export function join(block: Block, worded: Worded, isType: boolean, marks: Marks): boolean {
  const { subject, qualifiers } = block;
  const [previous = worded, last] = [block.said.at(-1), qualifiers.at(-1)];
  const merged =
    mergeValues(last ?? previous, worded, marks) ||
    mergeEnclosed(last ?? previous, worded, marks) ||
    mergeVerbs(last ?? previous, worded);
  if (!merged && !qualifies(block, worded, isType)) {
    // After "whose country is Spain", "and has…" would be read of the country.
    if (worded.owned ?? previous.owned ?? last?.owned) return false;
    block.said.push(worded);
    block.qualifiers = [];
    return true;
  }
  if (!merged) qualifiers.push(worded);
  if (qualifiers.length > 0)
    previous.rest.splice(last ? -1 : previous.rest.length, 1, asQualifier(qualifiers, subject));
  previous.object = worded.object;
  return true;
}

/** "The capital of Spain", but "Ada's birth name", and "Spain's capital" where "its" follows. */
function takesOf(
  { subject: { person, kind, quoted, text }, isFollowed, said }: Block,
  phrase: Part,
): boolean {
  if (phrase.cat === 'pronoun') return false;
  // "the airport's code"
  if (phrase.cat === 'common' && phrase.definite && !said[0]?.owned?.lex?.includes(' of ')) return false;
  if (phrase.cat === 'proper' && phrase.lex !== text && text.startsWith(`${phrase.lex},`)) return false;
  if (kind !== 'name' || quoted || /'s |, |[”)]$|^\p{Ll}/u.test(text)) return true;
  if (said[0]?.owned?.lex?.includes(' of ') && !/s$| of /.test(text)) return false;
  return !person && !isFollowed && (person === false || text.endsWith('s'));
}

/** "is a property and the inverse of X", but "is a property that is the inverse of X and has one value". */
function predicationsOf({ said, subject }: Block): Predication[] {
  const [first, second, ...more] = said;
  const all = withSharedVerbs(said);
  const isKind = first?.isKind && first.rest.length === 1;
  if (!isKind || !second || more.length === 0 || all.length === 1) return all;
  return [{ ...first, rest: [...first.rest, asQualifier([second, ...more], subject)] }];
}

/** A block as a clause. `kind` is a noun to put before the subject's name. */
export function clauseOf(block: Block, subject: Part, marks: Marks, kind?: Part): Part {
  const [first] = block.said as [Worded];
  const relatives = block.chain.map((own) =>
    clauseOf(
      own,
      pronoun(
        (own.subject.person ?? hasGivenName(own.subject.text)) || own.said[0]?.owned ? 'who' : 'which',
        own.subject.plural,
      ),
      marks,
    ),
  );
  if (relatives.length > 0) block.said.at(-1)?.object?.attach(joined(relatives));
  const isName = subject.cat === 'proper';
  const code = block.subject.kind === 'code' && isName;
  const named = marks.on(
    subject,
    block.facts.map((fact) => ({ fact, role: 'subject', ...(code && { code }) })),
  );
  const marked = kind ? followed(kind, named) : named;
  if (first.frame.opening) return clause(followed(words(first.frame.opening), marked), first);

  const closed: Part =
    isName && needsClosingComma({ ...block.subject, text: subject.lex ?? '' })
      ? { ...marked, setOff: 'comma', setOffSide: 'after' }
      : marked;
  if (!first.owned) {
    const asides = block.asides.map((one) => clauseAbout(pronoun('who'), one));
    const aside = asides.length > 0 && ({ cat: 'fragment', head: joined(asides), setOff: 'comma' } as const);
    return sharing(followed(closed, aside), predicationsOf(block), block.subject.plural);
  }
  // "Variations of bread include…"
  const isOpenSet =
    first.verb.lex === 'include' && (block.subject.common ?? block.subject.sort === 'product');
  if (kind ?? takesOf(block, subject))
    return clause(
      {
        ...first.owned,
        ...(!isOpenSet && { definite: true }),
        qualifier: { cat: 'pp', prep: 'of', np: closed },
      },
      first,
    );
  // "The United States' capital".
  const possessor: Part =
    marked.cat === 'proper' &&
    block.subject.text.endsWith('s') &&
    (marked.definite ?? (!block.subject.person && isPluralNoun(block.subject.text)))
      ? { ...marked, number: 'plural' }
      : marked;
  return clause({ ...first.owned, possessor }, first);
}
