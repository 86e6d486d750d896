import { IS_A, type Entity, type Fact } from '../content/fact';
import { entityValue, type Link } from '../content/meaning';
import type { Axiom } from '../content/owl/claims';
import { sharesSubject } from '../content/rules/rules';
import type { Constraint } from '../content/shacl/claims';
import { opensInLowerCase } from '../content/words/words';
import type { Frame } from '../lexicon/frame';
import { anotherOf } from './another';
import { clauseOf, join, type Block } from './blocks';
import { isOwned, wordRun, type Circumstances, type Told } from './links';
import type { Mark } from './marks';
import { axiomClause, continues } from './owl/axioms';
import { joined, noun, type Part } from './parts';
import { pronounFor, type Referring } from './referring';
import { termLeadOf } from './rules/term-leads';
import { areAlike, constraintClause } from './shacl/constraints';
import { clauseAbout, phraseOf } from './values';
import { wordingFor, type Context } from './wordings';

interface Run {
  subject: Entity;
  facts: [Fact, ...Fact[]];
  numbers: number[];
}

function runsIn(facts: readonly Fact[]): Run[] {
  const runs: Run[] = [];
  facts.forEach((fact, number) => {
    const open = runs.at(-1);
    const isNode = fact.claim.is === 'link' && fact.claim.value.is === 'node';
    const isAxiom =
      open?.subject.key === fact.subject.key &&
      sharesSubject(open.facts[0].claim) &&
      sharesSubject(fact.claim);
    if (open && (isAxiom || (open.facts[0].run === fact.run && !isNode))) {
      open.facts.push(fact);
      open.numbers.push(number);
    } else runs.push({ subject: fact.subject, facts: [fact], numbers: [number] });
  });
  return runs;
}

function subjectsOf({ subject, chain }: Block): Entity[] {
  return [subject, ...chain.flatMap(subjectsOf)];
}

/** One planned sentence as a functional description. Its facts are said in their order. */
export class SentenceBuilder {
  private readonly clauses: (Block | Part)[] = [];
  /** Facts whose object is the grammatical subject. */
  readonly inverted = new Set<number>();
  private runs: Run[] = [];
  /** The first fact's class, where it is said before the subject's name. */
  private kind: string | undefined;

  /** `before` is the last fact of the previous sentence, and `after` the first of the next. */
  constructor(
    private readonly context: Context,
    private readonly referring: Referring,
    private readonly before: Fact | undefined,
    private readonly after: Fact | undefined,
  ) {}

  build(facts: readonly Fact[]): Part {
    const lead = termLeadOf(facts, this.context, this.referring);
    if (lead) return lead;
    this.runs = runsIn(facts);
    this.runs.forEach((run, i, all) =>
      this.add(run, all[i + 1]?.subject.key === run.subject.key ? all[i + 1] : undefined),
    );
    const parts = this.clauses.map((one, i) => ('cat' in one ? one : this.mainClause(one, i)));
    // After "Its contact is a desk whose phone is…", "it" could be the desk.
    const endsInNode = facts.some(
      ({ claim }) =>
        claim.is === 'link' &&
        claim.value.is === 'node' &&
        claim.value.links.length > 0 &&
        !claim.value.plural,
    );
    this.referring.endSentence(
      endsInNode ? [] : this.clauses.flatMap((one) => ('cat' in one ? [] : subjectsOf(one))),
      facts.map(({ object }) => object),
    );
    return joined(parts, 'and', true);
  }

  /** `next` is the run that follows, if it has the same subject. */
  private add({ subject, facts, numbers }: Run, next: Run | undefined): void {
    const [first] = facts;
    const { claim } = first;
    const before =
      this.clauses.length === 0 && this.before?.subject.key === subject.key ? this.before : undefined;
    if (claim.is === 'constraint') {
      const previous = before?.claim.is === 'constraint' ? before.claim : undefined;
      const turn = this.referring.turnAfter(previous !== undefined && areAlike(previous, claim));
      const run = facts.map((one, i) => ({ constraint: one.claim as Constraint, fact: numbers[i] ?? 0 }));
      this.referring.meet(subject);
      return void this.clauses.push(constraintClause(run, subject, this.context, previous, turn));
    }
    if (claim.is !== 'link') {
      const run = facts.map((one, i) => ({ axiom: one.claim as Axiom, fact: numbers[i] ?? 0 }));
      const isOwn = claim.is !== 'instance' || claim.individual.key === subject.key;
      const short = claim.is === 'instance' && isOwn ? this.referring.opening(subject, 'subject') : undefined;
      const name = isOwn ? (short ?? phraseOf(entityValue(subject), 'thing', this.context)) : undefined;
      const earlier = before?.claim;
      const goesOn =
        earlier && earlier.is !== 'link' && earlier.is !== 'constraint' && continues(earlier, claim);
      this.referring.meet(subject);
      return void this.clauses.push(
        axiomClause(run, this.context, this.referring.turnAfter(goesOn ?? false), name),
      );
    }
    const run = facts.map((one, i): Told => ({ link: one.claim as Link, fact: numbers[i] }));
    if (wordingFor(claim, this.context).frame.inverse) return this.addInverted(subject, run);
    const another =
      before?.run === first.run &&
      anotherOf({ link: claim, fact: numbers[0] }, this.referring.count(first.run), this.context);
    if (another) this.clauses.push(another);
    else if (numbers.join() === '0' && this.introduces(first, next)) this.kind = first.object.text;
    else this.addRun(subject, run, first, next !== undefined || this.after?.subject.key === subject.key);
  }

  /** A sentence should not open with an address: "The document https://… is about Ann". */
  private introduces({ subject, predicate, object }: Fact, next: Run | undefined): boolean {
    const claim = next?.facts[0].claim;
    const isVerb =
      claim?.is === 'link' &&
      !isOwned(claim, this.context, { subject }) &&
      !wordingFor(claim, this.context).frame.inverse;
    return isVerb && predicate === IS_A && object.kind === 'name' && subject.text.includes('://');
  }

  /** The object comes first: "Ann and Bo drew the plans for it". A possessive or a date belongs to one value alone. */
  private addInverted(subject: Entity, run: readonly Told[]): void {
    const wording = wordingFor((run[0] as Told).link, this.context);
    const areAlike = !wording.frame.owned && run.every(({ link }) => !link.period && !link.notes?.length);
    for (const group of areAlike ? [run] : run.map((told) => [told])) {
      const [{ link, fact = 0 }] = group as [Told];
      const heads = group.map((told) => {
        this.inverted.add(told.fact ?? 0);
        const head = phraseOf(told.link.value, 'thing', this.context);
        return this.context.marks.on(head, [{ fact: told.fact ?? 0, role: 'subject' }]);
      });
      const worded = wordRun([{ link: { ...link, value: entityValue(subject) }, fact }], this.context);
      const shared = group.slice(1).map((told): Mark => ({ fact: told.fact ?? 0, role: 'object' }));
      worded.rest = worded.rest.map((part) =>
        part.cat === 'fragment' ? this.context.marks.on(part, shared) : part,
      );
      this.clauses.push(clauseAbout(joined(heads), worded));
    }
  }

  /** Where the subject could only be named again, a verb is better than a possessive. So is it before a pronoun that could be taken for what is owned. */
  private wantsVerbs(subject: Entity): Circumstances['asVerb'] {
    const own = this.runs.filter((run) => run.subject.key === subject.key).map(({ facts }) => facts[0].claim);
    if (!pronounFor(subject))
      return own.length > 1 || this.referring.knows(subject) || (subject.person === true && 'listed');
    const possessives = (asVerb: boolean): number =>
      own.filter((claim) => claim.is === 'link' && isOwned(claim, this.context, { subject, asVerb })).length;
    if (this.hasVerbBeside(subject)) return 'listed';
    const isNamed = this.runs[0]?.subject.key !== subject.key || !this.referring.continues(subject);
    // "The key of the mapping of the shop" would be one "of" too many.
    if (
      isNamed &&
      !subject.statement &&
      subject.key.startsWith('_:') &&
      /^the .*( of |”$)|'s /.test(subject.text)
    )
      return 'always';
    return isNamed && own.length > 1 && possessives(false) === own.length && possessives(true) === 0;
  }

  /** Whether the sentence has a verb for the subject anyway, which a possessive would interrupt. */
  private hasVerbBeside(subject: Entity): boolean {
    return this.runs.some(
      ({ subject: { key }, facts: [{ claim }] }) =>
        key === subject.key && claim.is === 'link' && !isOwned(claim, this.context, { subject }),
    );
  }

  /** "whose leader is Ann and whose leader has the title Mayor": the longer wording gives way. */
  private clashes(fact: Fact): boolean {
    const frameOf = ({ claim, subject }: Fact): Frame | undefined =>
      claim.is === 'link' ? wordingFor(claim, this.context, [], subject).frame : undefined;
    const own = frameOf(fact);
    if (!own?.owned || own.verb.lex !== 'have') return false;
    return this.runs.some(
      ({ subject, facts: [other] }) =>
        subject.key === fact.subject.key &&
        other.run !== fact.run &&
        frameOf(other)?.owned?.noun === own.owned?.noun,
    );
  }

  /** Whether the subject's runs, from a fact on, come to one with a verb. */
  private hasVerbFrom(fact: number, subject: Entity): boolean {
    const rest = this.runs.filter(({ numbers }) => numbers.some((number) => number >= fact));
    const end = rest.findIndex((run) => run.subject.key !== subject.key);
    return (end < 0 ? rest : rest.slice(0, end)).some(
      ({ facts: [{ claim }] }) =>
        claim.is === 'link' && !isOwned(claim, this.context, { subject, asVerb: true }),
    );
  }

  private addRun(subject: Entity, run: Told[], fact: Fact, isFollowed: boolean): void {
    const last = this.clauses.at(-1);
    const main = last && !('cat' in last) ? last : undefined;
    let [host, open]: (Block | undefined)[] = [undefined, main];
    while (open?.chain.length) [host, open] = [open, open.chain.at(-1)];
    const previous = open?.said.at(-1);
    const continues = open?.subject.key === subject.key;
    // A thing can be its own value, as a project is its own download page. What follows is then not about that value.
    const isChained = !continues && previous?.object?.entity.key === subject.key && subject.kind !== 'code';
    const isRelative = isChained || (continues && host !== undefined);
    const partial = fact.runLength > run.length && fact.claim.is === 'link' && fact.claim.value.is !== 'list';
    const worded = wordRun(run, this.context, {
      subject,
      partial,
      clashes: this.clashes(fact),
      asVerb: isRelative ? this.hasVerbBeside(subject) && 'listed' : this.wantsVerbs(subject),
    });
    if (this.clauses.length === 0 && this.before?.run === fact.run && !worded.verb.negative)
      worded.verb.also = true;
    const endsInType = worded.isKind === true && run.every(({ link }) => link.value.is === 'entity');

    const canJoin = !worded.frame.opening && !previous?.frame.opening;
    if (open && continues && canJoin) {
      const isAside =
        previous?.owned && this.hasVerbFrom(worded.facts[0] ?? 0, subject) && !pronounFor(subject) && !host;
      if (isAside) Object.assign(open, { asides: [...open.asides, previous], said: [worded] });
      if (isAside || join(open, worded, endsInType, this.context.marks)) {
        open.facts.push(...worded.facts);
        open.endsInType = endsInType;
        return;
      }
    }
    const block: Block = {
      subject,
      isFollowed,
      said: [worded],
      facts: [...worded.facts],
      endsInType,
      qualifiers: [],
      asides: [],
      chain: [],
    };
    const chain = isRelative && !worded.frame.opening ? (isChained ? open : host)?.chain : undefined;
    (chain ?? this.clauses).push(block);
  }

  private mainClause(block: Block, index: number): Part {
    const { marks } = this.context;
    const {
      subject,
      said: [first],
    } = block;
    const position = first?.frame.opening ? 'inner' : first?.owned ? 'possessor' : 'subject';
    const name = phraseOf(entityValue(subject), 'thing', this.context);
    if (index > 0) {
      const earlier = this.clauses[index - 1];
      const repeats =
        earlier && !('cat' in earlier) && earlier.subject.key === subject.key && earlier.chain.length === 0;
      return clauseOf(block, (repeats && this.referring.again(subject)) || name, marks);
    }
    const short = this.referring.opening(subject, position, first?.owned?.lex);
    if (this.kind) {
      const kind = marks.on(noun(this.kind, { definite: true }), [{ fact: 0, role: 'object' }]);
      return clauseOf({ ...block, facts: [0, ...block.facts] }, name, marks, kind);
    }
    // "van Gogh" takes a capital where it opens a sentence.
    if (short?.cat === 'proper' && subject.person && /^\p{Ll}+ /u.test(short.lex ?? ''))
      return clauseOf(
        block,
        { ...short, lex: short.lex?.replace(/^./, (first) => first.toUpperCase()) },
        marks,
      );
    if (short) return clauseOf(block, short, marks);
    // A label is never respelled, so one in lower case opens a sentence in quotation marks.
    const isQuoted =
      position === 'subject' &&
      subject.kind === 'name' &&
      !subject.common &&
      !subject.isTerm &&
      opensInLowerCase(subject.text);
    const kind = this.referring.introduction(subject, position === 'inner');
    return clauseOf(
      block,
      isQuoted ? { ...name, quoted: true } : name,
      marks,
      kind ? noun(kind, { definite: true }) : undefined,
    );
  }
}
