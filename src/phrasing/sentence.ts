import { isAttributed } from '../content/datasets/disagreements';
import { IS_A, type Entity, type Fact } from '../content/fact';
import { entityValue, type Link } from '../content/meaning';
import type { Axiom } from '../content/owl/claims';
import { sharesSubject } from '../content/rules/rules';
import type { Constraint } from '../content/shacl/claims';
import { opensInLowerCase } from '../content/words/words';
import { turned } from '../lexicon/turn';
import { anotherOf } from './another';
import { blocksOf, clauseOf, relativeOf, relativePronoun, type Block } from './blocks';
import { isOwned, wordRun, type Told, type Worded } from './links';
import { valuesOf } from './merging';
import { axiomClause, continues } from './owl/axioms';
import { joined, noun, relative, type Part } from './parts';
import { pronounFor, type Referring } from './referring';
import { termLeadOf } from './rules/term-leads';
import { areAlike, constraintClause } from './shacl/constraints';
import { wordTogether } from './together';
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

function toldIn({ facts, numbers }: Run): Told[] {
  return facts.map((one, i) => ({ link: one.claim as Link, fact: numbers[i] }));
}

/** Whether the property has values besides the run's. */
function isPartial({ facts }: Run): boolean {
  const [{ runLength, claim }] = facts;
  return runLength > facts.length && claim.is === 'link' && claim.value.is !== 'list';
}

/** One planned sentence as a functional description. Its facts are said in their order. */
export class SentenceBuilder {
  private readonly clauses: (Block | Part)[] = [];
  /** Facts whose object is the grammatical subject. */
  readonly inverted = new Set<number>();
  /** The subjects of its clauses, relative ones included. */
  private readonly subjects: Entity[] = [];
  /** The main clauses that end in a relative one. */
  private readonly interrupted = new Set<Block | Part | undefined>();
  /** The last thing said, if a relative clause can follow it. */
  private last: Worded | undefined;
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
    const runs = runsIn(facts);
    for (let at = 0, run; (run = runs[at]);) {
      const { key } = run.subject;
      const end = runs.findIndex((other, i) => i > at && other.subject.key !== key);
      at += this.add(runs.slice(at, end < 0 ? undefined : end) as [Run, ...Run[]]);
    }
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
      endsInNode ? [] : this.subjects,
      facts.map(({ object }) => object),
    );
    return joined(parts, 'and', true);
  }

  /** Adds the first of one subject's runs, and those that can share its clauses. Gives their number. */
  private add(runs: [Run, ...Run[]]): number {
    const [run, next] = runs;
    const { subject, facts, numbers } = run;
    const [first] = facts;
    const { claim } = first;
    const before =
      this.clauses.length === 0 && this.before?.subject.key === subject.key ? this.before : undefined;
    if (claim.is !== 'link') {
      this.addRule(run, before);
      return 1;
    }
    const another =
      before?.run === first.run &&
      anotherOf({ link: claim, fact: numbers[0] }, this.referring.count(first.run), this.context);
    if (another) this.clauses.push(another);
    else if (numbers.join() === '0' && this.introduces(first, next)) this.kind = first.object.text;
    else {
      const isAlone = !next && !this.hostFor(subject) && this.clauses.length === 0;
      const end = runs.findIndex((one) => !this.startsWithSubject(one, !isAlone));
      if (end !== 0) return this.addLinks(runs.slice(0, end < 0 ? undefined : end), before);
      this.addInverted(subject, toldIn(run));
    }
    return 1;
  }

  private addRule({ subject, facts, numbers }: Run, before: Fact | undefined): void {
    const [{ claim }] = facts;
    this.last = undefined;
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
  }

  /** Whether a run is worded with its subject first, or can be if it `mayTurn`. */
  private startsWithSubject({ facts: [{ claim, subject }] }: Run, mayTurn: boolean): boolean {
    if (claim.is !== 'link') return false;
    const { frame } = wordingFor(claim, this.context, [], subject);
    return !frame.inverse || (mayTurn && turned(frame) !== undefined);
  }

  /** The values after which a clause about this subject can stand. A thing can be its own value, as a project is its own download page. */
  private hostFor(subject: Entity): Worded['objects'] {
    const isObject =
      this.last?.object?.entity.key === subject.key && this.subjects.at(-1)?.key !== subject.key;
    return isObject && subject.kind !== 'code' ? this.last?.objects : undefined;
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

  /** The object comes first: "Ann and Bo work for it", "which Ann works for". A possessive or a date belongs to one value alone. */
  private addInverted(subject: Entity, run: readonly Told[]): void {
    const { marks } = this.context;
    const { frame } = wordingFor((run[0] as Told).link, this.context);
    const areAlike = !frame.owned && run.every(({ link }) => !link.period && !link.notes?.length);
    const host = areAlike && !frame.noun ? this.hostFor(subject) : undefined;
    for (const group of areAlike ? [run] : run.map((told) => [told])) {
      const [{ link }] = group as [Told];
      const facts = group.map(({ fact = 0 }) => fact);
      const heads = group.map(({ link: { value }, fact = 0 }) => {
        this.inverted.add(fact);
        return marks.on(phraseOf(value, 'thing', this.context), [{ fact, role: 'subject' }]);
      });
      const marked = (part: Part): Part =>
        marks.on(
          part,
          facts.map((fact) => ({ fact, role: 'object' })),
        );
      const isTopic =
        this.subjects.length > 0
          ? this.subjects.every(({ key }) => key === subject.key)
          : this.referring.continues(subject);
      const short = isTopic && !frame.noun ? this.referring.again(subject) : undefined;
      const told = [{ link: { ...link, value: entityValue(subject) }, fact: facts[0] }];
      const worded = wordRun(told, this.context, { standIn: host ? { cat: 'gap' } : short && marked(short) });
      if (!host && !short) worded.objects?.share(facts.slice(1));
      const said = clauseAbout(joined(heads), worded);
      if (host) host.attach({ ...said, mood: 'relative', wh: marked(relativePronoun(subject)) });
      else this.clauses.push(said);
    }
    this.subjects.push(
      subject,
      ...run.flatMap(({ link }) => (link.value.is === 'entity' ? link.value.entity : [])),
    );
    this.last = undefined;
  }

  /** "is led by Ann, who also founded it", where the last two facts have one value and cannot share it otherwise. */
  private foldsIntoLast(said: Worded[], runs: readonly Run[]): boolean {
    const [host, last, run] = [said.at(-2), said.at(-1), runs.at(-1)];
    const value = host?.object?.entity;
    const own = run && pronounFor(run.subject);
    if (
      !host ||
      !last ||
      !run ||
      !own ||
      !value ||
      value.kind !== 'name' ||
      valuesOf(host) !== valuesOf(last)
    )
      return false;
    const frame =
      last.verb.voice && last.frame.preposition === 'by' && !last.verb.negative
        ? turned(last.frame)
        : undefined;
    const isShared =
      host.verb.voice &&
      host.frame.preposition === 'by' &&
      (host.verb.tense === last.verb.tense || said.some(({ isKind }) => isKind));
    if (!frame || isShared || host.owned) return false;
    const { marks } = this.context;
    const as = (role: 'subject' | 'object', part: Part): Part =>
      marks.on(
        part,
        last.facts.map((fact) => ({ fact, role })),
      );
    const active = wordRun(toldIn(run), this.context, {
      subject: run.subject,
      frame,
      standIn: as('subject', own),
    });
    const verb = { ...active.verb, also: true };
    host.objects?.attach(relative(as('object', relativePronoun(value)), [{ ...active, verb }], value.plural));
    return true;
  }

  private addLinks(runs: readonly Run[], before: Fact | undefined): number {
    const [{ subject, facts }] = runs as [Run];
    const host = this.hostFor(subject);
    const said = wordTogether(
      runs.map((run) => ({ told: toldIn(run), partial: isPartial(run) })),
      subject,
      this.context,
      host
        ? 'relative'
        : this.clauses.length === 0 && this.referring.continues(subject)
          ? 'topic'
          : this.referring.knows(subject)
            ? 'known'
            : 'new',
    );
    const [first] = said as [Worded];
    if (
      before &&
      before.predicate === facts[0].predicate &&
      !first.verb.negative &&
      !isAttributed(before.claim) &&
      (before.run === facts[0].run || first.owned)
    )
      first.verb.also = true;
    const isRelative = host !== undefined && said.every(({ frame }) => !frame.opening);
    const isFolded = !isRelative && this.foldsIntoLast(said, runs);
    const blocks = blocksOf(subject, isFolded ? said.slice(0, -1) : said, !isRelative);
    const last = blocks.at(-1);
    if (last) last.isFollowed = this.after?.subject.key === subject.key;
    if (isRelative) this.interrupted.add(this.clauses.at(-1));
    if (isRelative) host.attach(joined(blocks.map((block) => relativeOf(block, this.context.marks))));
    else this.clauses.push(...blocks);
    this.subjects.push(subject);
    this.last = isFolded ? undefined : said.at(-1);
    return runs.length;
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
        earlier &&
        !('cat' in earlier) &&
        earlier.subject.key === subject.key &&
        !this.interrupted.has(earlier);
      return clauseOf(block, (repeats && this.referring.again(subject)) || name, marks);
    }
    const short = this.referring.opening(subject, position, first?.owned?.lex);
    if (this.kind) {
      const kind = marks.on(noun(this.kind, { definite: true }), [{ fact: 0, role: 'object' }]);
      return clauseOf(block, marks.on(name, [{ fact: 0, role: 'subject' }]), marks, kind);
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
      subject.text.includes(' ') &&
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
