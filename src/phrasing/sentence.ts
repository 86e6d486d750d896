import type { Entity } from '../content/fact';
import { entityValue, type Axiom, type Constraint, type Link } from '../content/meaning';
import type { SourcedFact } from '../content/selection';
import { asQualifier, isReducible, mergeVerbs, withSharedVerbs } from './aggregation';
import { axiomClause, constraintClause } from './axioms';
import { wordRun, type Told, type Worded } from './links';
import { clauseAbout, isToldInParentheses, phraseOf } from './values';
import { wordingFor, type Context } from './wordings';
import { clause, followed, joined, pronoun, sharing, words, type Part } from './parts';
import { pronounFor, type Referring } from './referring';

/** One subject and what is said of it without naming it again. */
interface Block {
  subject: Entity;
  said: Worded[];
  /** The facts whose subject it is, those folded into another's words included. */
  facts: number[];
  /** Whether the last thing said is what the subject is. */
  endsInType: boolean;
  /** What was folded into that, as in "a song written by Ann". */
  qualifiers: Worded[];
  /** Whether the sentence has more to say of the subject. */
  isFollowed: boolean;
  /** What is said of the last object. */
  chain?: Block;
}

interface Run {
  subject: Entity;
  facts: SourcedFact[];
  numbers: number[];
}

function runsIn(facts: readonly SourcedFact[]): Run[] {
  const runs: Run[] = [];
  facts.forEach((fact, number) => {
    const open = runs.at(-1);
    const isNode = fact.claim.is === 'link' && fact.claim.value.is === 'node';
    if (open?.facts[0]?.run === fact.run && !isNode)
      Object.assign(open, { facts: [...open.facts, fact], numbers: [...open.numbers, number] });
    else runs.push({ subject: fact.subject, facts: [fact], numbers: [number] });
  });
  return runs;
}

/** One planned sentence as a functional description. Its facts are said in their order. */
export class SentenceBuilder {
  private readonly clauses: (Block | Part)[] = [];
  /** Facts whose object is the grammatical subject. */
  readonly inverted = new Set<number>();

  /** `before` is the last fact of the previous sentence. */
  constructor(
    private readonly context: Context,
    private readonly referring: Referring,
    private readonly before: SourcedFact | undefined,
  ) {}

  build(facts: readonly SourcedFact[]): Part {
    runsIn(facts).forEach((run, i, all) => this.add(run, all[i + 1]?.subject.key === run.subject.key));
    const parts = this.clauses.map((one, i) => ('cat' in one ? one : this.mainClause(one, i)));
    const subjectsOf = (block: Block | undefined): Entity[] =>
      block ? [block.subject, ...subjectsOf(block.chain)] : [];
    // After "Its contact is a desk whose phone is…", "it" could be the desk.
    const endsInNode = facts.some(
      ({ claim }) =>
        claim.is === 'link' &&
        ((claim.value.is === 'node' && !isToldInParentheses(claim.value, this.context)) ||
          claim.value.is === 'class'),
    );
    this.referring.endSentence(
      endsInNode ? [] : this.clauses.flatMap((one) => ('cat' in one ? [] : subjectsOf(one))),
    );
    return joined(parts, 'and', true);
  }

  private add({ subject, facts, numbers }: Run, isFollowed: boolean): void {
    const [first] = facts as [SourcedFact];
    const { claim } = first;
    const again =
      this.clauses.length === 0 &&
      this.before?.subject.key === subject.key &&
      this.before.claim.is === claim.is;
    if (claim.is === 'constraint')
      return void this.clauses.push(
        constraintClause(
          facts.map((one, i) => ({ constraint: one.claim as Constraint, fact: numbers[i] ?? 0 })),
          subject,
          this.context,
          again && this.referring.alternates(),
        ),
      );
    if (claim.is !== 'link')
      return void this.clauses.push(
        axiomClause(
          facts.map((one, i) => ({ axiom: one.claim as Axiom, fact: numbers[i] ?? 0 })),
          this.context,
          again && claim.is === 'subclass'
            ? this.referring.alternates()
              ? 'each'
              : 'also'
            : again
              ? 'also'
              : undefined,
        ),
      );

    const run = facts.map((one, i): Told => ({ link: one.claim as Link, fact: numbers[i] }));
    if (!wordingFor(claim, this.context).frame.inverse) return this.addRun(subject, run, first, isFollowed);
    for (const { link, fact: number = 0 } of run) {
      this.inverted.add(number);
      const worded = wordRun(
        [{ link: { ...link, value: entityValue(subject) }, fact: number }],
        this.context,
      );
      const head = this.context.marks.on(phraseOf(link.value, 'thing', this.context), [
        { fact: number, role: 'subject' },
      ]);
      this.clauses.push(clauseAbout(head, worded));
    }
  }

  private addRun(subject: Entity, run: Told[], fact: SourcedFact, isFollowed: boolean): void {
    const last = this.clauses.at(-1);
    let open = last && !('cat' in last) ? last : undefined;
    while (open?.chain) open = open.chain;
    const previous = open?.said.at(-1);
    const continues = open?.subject.key === subject.key && previous !== undefined && !previous.frame.opening;
    // Where the subject could only be named again, a verb is better than a possessive.
    // So is it before a pronoun that could be taken for what is owned.
    const isNamed = this.clauses.length > 0 || !this.referring.continues(subject);
    const asVerb = continues
      ? !previous.owned && (open !== last || !pronounFor(subject))
      : !pronounFor(subject)
        ? isFollowed || subject.person === true
        : isFollowed && isNamed;
    const partial = fact.runLength > run.length && fact.claim.is === 'link' && fact.claim.value.is !== 'list';
    const worded = wordRun(run, this.context, { subject, partial, asVerb });
    if (this.clauses.length === 0 && this.before?.run === fact.run && !worded.verb.negative)
      worded.verb.also = true;
    const endsInType =
      worded.frame.wording === '{subject} is {object}' && run.every(({ link }) => link.value.is === 'entity');

    if (open && continues && !worded.frame.opening && this.join(open, previous, worded, endsInType)) {
      open.facts.push(...worded.facts);
      open.endsInType = endsInType;
      return;
    }
    const block: Block = {
      subject,
      isFollowed,
      said: [worded],
      facts: [...worded.facts],
      endsInType,
      qualifiers: [],
    };
    // A thing can be its own value, as a project is its own download page. What follows is then not about that value.
    const isChained =
      previous?.object?.entity.key === subject.key &&
      open?.subject.key !== subject.key &&
      !worded.frame.opening &&
      subject.kind !== 'code';
    if (open && isChained) open.chain = block;
    else this.clauses.push(block);
  }

  /** Adds to what a block says of its subject, unless that takes a clause of its own. */
  private join(block: Block, previous: Worded, worded: Worded, isType: boolean): boolean {
    const { subject, qualifiers } = block;
    const last = qualifiers.at(-1);
    const merged = mergeVerbs(last ?? previous, worded);
    const qualifies = last
      ? isReducible(last, subject)
        ? isReducible(worded, subject) && worded.lead
        : !last.owned &&
          !worded.owned &&
          !isReducible(qualifiers[0] ?? last, subject) &&
          !last.object?.entity.statement
      : block.endsInType && !isType;
    if (!merged && !qualifies) {
      // After "whose country is Spain", "and has…" would be read of the country.
      if (worded.owned || previous.owned || last?.owned) return false;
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

  private predicate(block: Block, subject: Part): Part {
    const { marks } = this.context;
    const [first] = block.said as [Worded];
    const last = block.said.at(-1);
    if (block.chain)
      last?.object?.attach(
        this.predicate(
          block.chain,
          pronoun(block.chain.subject.person || block.chain.said[0]?.owned ? 'who' : 'which'),
        ),
      );
    const marked = marks.on(
      subject,
      block.facts.map((fact) => ({
        fact,
        role: 'subject',
        ...(block.subject.kind === 'code' && subject.cat === 'proper' && { code: true }),
      })),
    );
    if (first.frame.opening) return clause(followed(words(first.frame.opening), marked), first);
    if (!first.owned) return sharing(marked, withSharedVerbs(block.said));
    // "The capital of Spain", but "Ada's birth name" and "its capital".
    const takesOf =
      subject.cat !== 'pronoun' &&
      ((block.subject.person === false && (!block.isFollowed || subject.cat === 'common')) ||
        block.subject.kind !== 'name' ||
        /'s |[”)]$|^\p{Ll}/u.test(block.subject.text));
    return clause(
      takesOf
        ? { ...first.owned, definite: true, qualifier: { cat: 'pp', prep: 'of', np: marked } }
        : { ...first.owned, possessor: marked },
      first,
    );
  }

  private mainClause(block: Block, index: number): Part {
    const { subject } = block;
    const earlier = this.clauses[index - 1];
    const repeats = earlier && !('cat' in earlier) && earlier.subject.key === subject.key && !earlier.chain;
    const short =
      index === 0
        ? this.referring.opening(
            subject,
            block.said[0]?.frame.opening ? 'inner' : block.said[0]?.owned ? 'possessor' : 'subject',
          )
        : repeats
          ? this.referring.again(subject)
          : undefined;
    const name = phraseOf(entityValue(subject), 'thing', this.context);
    // A label is never respelled, so one in lower case opens a sentence in quotation marks.
    const isQuoted =
      index === 0 &&
      subject.kind === 'name' &&
      !subject.quoted &&
      /^(?!the |an )\p{Ll}+\b/u.test(subject.text) &&
      !block.said[0]?.owned &&
      !block.said[0]?.frame.opening;
    return this.predicate(block, short ?? (isQuoted ? { ...name, quoted: true } : name));
  }
}
