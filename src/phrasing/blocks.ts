// What is said of one subject without naming it again, as a clause.
import type { Entity } from '../content/fact';
import { isPluralNoun } from '../content/words/word-classes';
import { asQualifier, isNominal, isReducible, withoutVerb, withSharedVerbs } from './aggregation';
import { needsClosingComma } from './entities';
import { hasGivenName } from './family-names';
import { adjectiveOf, isAlias, isOrigin, repeatsKind } from './forms';
import type { Worded } from './links';
import type { Marks } from './marks';
import { merged } from './merging';
import {
  aside,
  clause,
  followed,
  joined,
  pp,
  pronoun,
  relative,
  sharing,
  words,
  type Part,
  type Predication,
} from './parts';
import { pronounFor } from './referring';

export interface Block {
  subject: Entity;
  /** Either one possessive or verbs. A possessive may also follow what the subject is. */
  said: Worded[];
  /** Possessives that are said in passing: "Ann, whose club is Ajax, lives in York". */
  asides: Worded[];
  /** Whether more is said of the subject right away. */
  isFollowed: boolean;
}

/** Cuts what is said of a subject into clauses. One that has no pronoun keeps a possessive as an aside, if it `mayHaveAsides`. */
export function blocksOf(subject: Entity, all: readonly Worded[], mayHaveAsides: boolean): Block[] {
  const blocks: Block[] = [];
  const verbAt = all.findIndex(({ owned }) => !owned);
  const count =
    mayHaveAsides && !pronounFor(subject) && !all[verbAt]?.frame.opening ? Math.max(verbAt, 0) : 0;
  for (const one of all.slice(count)) {
    const open = blocks.at(-1);
    const last = open?.said.at(-1);
    // After "whose country is Spain", "and has…" would be read of the country.
    const canJoin =
      last && !last.owned && !last.frame.opening && !one.frame.opening && (!one.owned || last.isKind);
    if (canJoin) open?.said.push(one);
    else blocks.push({ subject, said: [one], asides: open ? [] : all.slice(0, count), isFollowed: true });
  }
  return blocks;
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

/** "is a ticket" and "is open" make "is an open ticket". Gives what is left to say. */
function withAdjectives(said: readonly Worded[], marks: Marks): readonly Worded[] {
  const start = said.findIndex((one, i) => said[i - 1]?.isKind && adjectiveOf(one));
  const end = said.findIndex((one, i) => i > start && !adjectiveOf(one));
  const folded = start < 0 ? [] : said.slice(start, end < 0 ? undefined : end);
  const adjectives = folded.map(
    (one): Part =>
      one.objects?.phrase ??
      marks.on(
        { cat: 'adj', lex: one.frame.lead },
        one.facts.flatMap((fact) => (['predicate', 'object'] as const).map((role) => ({ fact, role }))),
      ),
  );
  const isFolded = folded.length > 0 && said[start - 1]?.objects?.describe(adjectives);
  return isFolded ? said.filter((one) => !folded.includes(one)) : said;
}

/** The verbs of a block. What follows a kind qualifies its noun: "is a song written by Ann", "is a unit of Acme". */
function predicationsOf(all: readonly Worded[], subject: Entity, marks: Marks): Predication[] {
  const said = withAdjectives(all, marks);
  const end = said.findIndex((one, i) => !one.isKind && said[i - 1]?.isKind);
  const [kind, next] = [said[end - 1], said[end]];
  if (!kind?.objects || !next) return withSharedVerbs(merged(said));
  const [before, after] = [said.slice(0, end - 1), said.slice(end)];
  const qualified = (...parts: Part[]): Worded => ({ ...kind, rest: [...kind.rest, ...parts] });
  if (
    repeatsKind(next.frame, kind.object?.entity.text) &&
    isNominal(next) &&
    next.verb.tense === kind.verb.tense
  )
    return withSharedVerbs([...before, qualified(...next.rest), ...merged(after.slice(1))]);
  if (isNominal(next) || after.some(({ isKind }) => isKind)) return withSharedVerbs(merged(said));
  const qualifiers = merged(
    after,
    after.every((one) => isReducible(one, subject)),
  );
  return withSharedVerbs([...before, qualified(asQualifier(qualifiers, subject))]);
}

/** How many of the first verbs go before the subject, where their tense would clash: "Built in 1901, it is owned by Acme". */
function frontedCount(said: readonly Worded[]): number {
  const at = said.findIndex(({ verb }) => verb.tense !== 'past');
  const isPresent = ({ verb, isKind }: Worded): boolean => verb.tense !== 'past' && !isKind;
  // "Created by Ann, it is about bees" would suggest that the one explains the other.
  return at > 0 &&
    said[at]?.verb.lex !== 'be' &&
    said.slice(0, at).every(isOrigin) &&
    said.slice(at).every(isPresent)
    ? at
    : 0;
}

function markedSubject({ said, asides, subject }: Block, phrase: Part, marks: Marks): Part {
  const code = subject.kind === 'code' && phrase.cat === 'proper';
  const facts = [...asides, ...said].flatMap((one) => one.facts);
  return marks.on(
    phrase,
    facts.map((fact) => ({ fact, role: 'subject', ...(code && { code }) })),
  );
}

function whose(worded: Worded, who: Part = pronoun('who')): Part {
  return relative({ cat: 'common', ...worded.owned, possessor: who }, [worded]);
}

export function relativePronoun({ person, text, plural }: Entity): Part {
  return pronoun((person ?? hasGivenName(text)) ? 'who' : 'which', plural);
}

/** A block as a relative clause: "which is in Spain", "whose mayor is Bo". */
export function relativeOf(block: Block, marks: Marks): Part {
  const { subject, said } = block;
  if (said[0]?.owned) return whose(said[0], markedSubject(block, pronoun('who'), marks));
  return relative(
    markedSubject(block, relativePronoun(subject), marks),
    predicationsOf(said, subject, marks),
    subject.plural,
  );
}

function withVerbs({ said, asides, subject }: Block, phrase: Part, isPronoun: boolean, marks: Marks): Part {
  const [first, second] = said;
  const alias = !isPronoun && first && second && isAlias(first.frame) && isReducible(first, subject);
  const inPassing = [
    ...asides.map((one) => whose(one)),
    ...(alias && isNominal(second) ? [withoutVerb(first)] : []),
  ];
  const rest = said.slice(inPassing.length - asides.length);
  // A name's own "The" is best at the start of a sentence.
  const opensItself = !isPronoun && /^(The|An?) /.test(subject.text);
  const count = inPassing.length > 0 || opensItself ? 0 : frontedCount(rest);
  const main = sharing(
    followed(phrase, inPassing.length > 0 && aside(joined(inPassing))),
    predicationsOf(rest.slice(count), subject, marks),
    subject.plural,
  );
  if (count === 0) return main;
  const origin = aside(joined(merged(rest.slice(0, count)).map(withoutVerb)));
  return { cat: 'fragment', head: main, modifier: { ...origin, position: 'front' } };
}

/** A block as a main clause. `kind` is a noun to put before the subject's name. */
export function clauseOf(block: Block, subject: Part, marks: Marks, kind?: Part): Part {
  const [first] = block.said as [Worded];
  const named = markedSubject(block, subject, marks);
  const marked = kind ? followed(kind, named) : named;
  if (first.frame.opening) return clause(followed(words(first.frame.opening), marked), first);

  const closed: Part =
    subject.cat === 'proper' && needsClosingComma({ ...block.subject, text: subject.lex ?? '' })
      ? { ...marked, setOff: 'comma', setOffSide: 'after' }
      : marked;
  if (!first.owned) return withVerbs(block, closed, subject.cat === 'pronoun', marks);
  if (kind ?? takesOf(block, subject))
    return clause({ ...first.owned, definite: true, qualifier: pp('of', closed) }, first);
  // "The United States' capital".
  const possessor: Part =
    marked.cat === 'proper' &&
    block.subject.text.endsWith('s') &&
    (marked.definite ?? (!block.subject.person && isPluralNoun(block.subject.text)))
      ? { ...marked, number: 'plural' }
      : marked;
  return clause({ ...first.owned, possessor }, first);
}
