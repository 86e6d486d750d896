import type { Question } from '../neural/verifier';
import { stem } from '../content/words';
import { beliefIn, type Signs } from './belief';
import type { Referent } from './cast';
import type { Expectation } from './expectation';
import { quoteFact, type Decision, type Fault } from './judgement';
import type { Item, ReadSentence } from './page';
import { hypothesisOf, placesOf, plainName, premiseOf, windowOf } from './question';
import type { Match, Reading } from './reading';
import { rootOf, rootsOf } from './roots';
import { means, type Statement } from './statements';
import { squash } from './tokens';
import { NEGATIONS } from './word-lists';

/** What one check shares among its facts. */
export interface Hearing {
  reading: Reading;
  /** The verifier's probability, or undefined where there is none. */
  ask(question: Question): Promise<number | undefined>;
  /** Whether some fact of the data is what a statement says. */
  isTrue(statement: Statement): boolean;
  /** Whether a statement has the wording of another predicate of the data, and not this fact's. */
  hasOtherRelation(statement: Statement, expected: Expectation): boolean;
  /** The statements that have decided a fact. */
  used: Set<Statement>;
}

/** From this probability on, the verifier is not asked about another sentence. */
const SURE = 0.9;
const MOST_PLACES = 2;

interface Misreading {
  fault: Fault;
  match: Match;
  message: string;
}

/** Judges whether a text says that one object is a subject's. */
export class PlainFact {
  private readonly reading: Reading;
  private readonly subject: Referent;

  /** `within` limits the search to some sentences. */
  constructor(
    private readonly expected: Expectation,
    private readonly object: Referent,
    private readonly hearing: Hearing,
    private readonly within?: readonly ReadSentence[],
  ) {
    [this.reading, this.subject] = [hearing.reading, expected.subject];
  }

  private get quoted(): string {
    return quoteFact({ ...this.expected.fact, object: this.object.entity });
  }

  private inScope(sentences: readonly ReadSentence[]): ReadSentence[] {
    return sentences.filter((sentence) => this.within?.includes(sentence) ?? true);
  }

  /** Where the text has the fact in a wording of the lexicon. */
  literalMatches(): Match[] {
    const { subject, object, expected, reading } = this;
    const other = new Set(reading.sentencesOn(subject));
    return reading
      .matches(expected, this.inScope(reading.sentencesOn(object).filter((one) => other.has(one))))
      .filter(
        (match) =>
          (means(match.subject, subject) && means(match.object, object)) ||
          (expected.isSymmetric && means(match.subject, object) && means(match.object, subject)),
      );
  }

  async decide(): Promise<Decision> {
    const { reading, hearing } = this;
    const literal = this.literalMatches();
    const isExact = ({ statement, object }: Match): boolean =>
      object?.mention?.fit !== 'coarse' && this.operatorsOf(statement).length === 0;
    const denial = literal.find(({ statement }) =>
      this.operatorsOf(statement).some((word) => NEGATIONS.has(word)),
    );
    if (denial) return this.qualified(denial);
    const match = literal.find((one) => isExact(one) && !one.statement.implied) ?? literal.find(isExact);
    if (match) {
      hearing.used.add(match.statement);
      return { verdict: 'confirmed', literal: true, ...reading.evidenceOf(match) };
    }
    if (literal[0]) return this.qualified(literal[0]);

    const familiar = this.minedMatch();
    if (familiar && isExact(familiar)) {
      hearing.used.add(familiar.statement);
      return { verdict: 'confirmed', ...reading.evidenceOf(familiar) };
    }

    const { place, probability } = await this.likeliestPlace();
    const loose = place && this.looseMatch(place);
    const misread = this.misreading();
    if (!loose) return misread ? this.wrong(misread.fault, misread.match, misread.message) : this.missing();
    const signs = await this.signsOf(loose, misread?.fault, probability);
    const belief = beliefIn(signs);
    if (belief === 'confirmed') {
      hearing.used.add(loose.statement);
      return isExact({ ...loose, isTelling: false })
        ? { verdict: 'confirmed', ...reading.evidenceOf(loose) }
        : this.qualified(loose);
    }
    const quote = `“${reading.quoted(loose.statement)}”`;
    if (belief === 'unverified') {
      hearing.used.add(misread?.match.statement ?? loose.statement);
      const message =
        misread?.message.replace('says', 'seems to say') ??
        `The text may not say ${this.quoted}: it has ${quote}.`;
      return { verdict: 'unverified', message, ...reading.evidenceOf(misread?.match ?? loose) };
    }
    if (misread) return this.wrong(misread.fault, misread.match, misread.message);
    if (belief === 'missing') {
      hearing.used.add(loose.statement);
      return this.missing();
    }
    // Its words are another fact's, so the text says nothing of this one.
    if (this.statementsOn(loose.statement.sentence).every((one) => hearing.isTrue(one)))
      return this.missing();
    if (signs.turned)
      return this.wrong(
        'direction',
        loose,
        `The text says ${quote}; the data says it the other way round: ${this.quoted}.`,
      );
    const other = signs.cued && !signs.attached ? loose.statement.subject?.mention?.referents[0] : undefined;
    return other && other !== this.object
      ? this.wrong(
          'subject',
          loose,
          `The text says ${quote} of ${other.entity.text}; the data says that of ${this.subject.entity.text}.`,
        )
      : this.wrong('relation', loose, `The text says ${quote}; the data says ${this.quoted}.`);
  }

  /** Where the text has the fact as the training texts word it, with a word of its own. */
  private minedMatch(): Match | undefined {
    const { subject, object, expected, reading } = this;
    for (const statement of reading.statementsIn(this.inScope(reading.sentencesOn(object))))
      for (const ends of [
        [statement.subject, statement.object],
        [statement.object, statement.subject],
      ]) {
        if (!means(ends[0], subject) || !means(ends[1], object)) continue;
        const said = reading.saidBy(statement);
        if (
          said.roots.length > said.spare.length &&
          expected.isMined(said, ends[0] === statement.object) &&
          !this.hearing.hasOtherRelation(statement, expected)
        )
          return { statement, subject: ends[0], object: ends[1], isTelling: true };
      }
    return undefined;
  }

  private async signsOf(
    { statement }: Omit<Match, 'isTelling'>,
    misread: Fault | undefined,
    probability: number | undefined,
  ): Promise<Signs> {
    const { subject, object, expected, reading, hearing } = this;
    const { roots } = reading.saidBy(statement);
    const cues = [...expected.vocabulary, ...expected.minedRoots];
    const isCue = (root: string): boolean => cues.some((cue) => stem(cue) === stem(root));
    const isBackward = this.names(statement.subject, object) && this.names(statement.object, subject);
    const turned =
      isBackward && probability !== undefined && !expected.isSymmetric
        ? await this.ask(statement.sentence, true)
        : undefined;
    // In "…, where Rome is the capital" the words follow the object.
    const following = reading
      .statementsIn([statement.sentence])
      .filter((one) => means(one.subject, object) && (!one.object || one.object.mention?.fit === 'anaphor'));
    const isFollowed = following.some((one) => reading.saidBy(one).roots.some(isCue));
    const cued = isFollowed || roots.some(isCue);
    return {
      probability,
      cued,
      near: rootsOf(reading.page.quote(statement.sentence)).some(isCue),
      familiar: reading
        .statementsIn([statement.sentence])
        .some(
          (one) =>
            one.object === statement.object &&
            expected.isMined(reading.saidBy(one), !this.names(one.object, object)),
        ),
      attached: reading
        .statementsIn([statement.sentence])
        .some(
          (one) =>
            one.object === statement.object &&
            (isBackward || (this.names(one.subject, subject) && this.names(one.object, object))),
        ),
      rival: !isFollowed && !hearing.isTrue(statement) && hearing.hasOtherRelation(statement, expected),
      misread: misread !== undefined && misread !== 'value',
      turned:
        (turned ?? 0) > (probability ?? 1) ||
        (turned !== undefined &&
          expected.isMined(reading.saidBy(statement), false) &&
          !expected.isMined(reading.saidBy(statement), true)),
    };
  }

  /** The verifier's probability that a sentence says the fact, or says it turned round. */
  private ask(place: ReadSentence, turned = false): Promise<number | undefined> {
    const {
      subject,
      object,
      expected,
      reading: { page },
    } = this;
    const names = [plainName(subject), plainName(object)];
    const [first = '', second = ''] = turned ? names.reverse() : names;
    // A text that never names its topic is read as if a heading did.
    const heading =
      page.about(subject).length === 0 && this.reading.sentencesOn(subject).length > 0
        ? `${plainName(subject)}. `
        : '';
    return this.hearing.ask({
      premise: heading + premiseOf(page, windowOf(page, place, [subject, object]), [subject, object]),
      hypothesis: hypothesisOf(expected.frames[0]?.wording ?? '', expected.fact.predicate, first, second),
    });
  }

  /** Words that deny, doubt or limit a statement and are no part of the relation's own wording. */
  private operatorsOf(statement: Statement): string[] {
    return this.reading
      .operatorsOf(statement)
      .filter(
        (word) =>
          !this.expected.vocabulary.has(rootOf(word)) &&
          !this.expected.frames.some(({ preposition }) => preposition === word) &&
          !this.expected.frames.some(({ verb }) => verb.modal === word.replace('could', 'can')),
      );
  }

  private qualified(match: Omit<Match, 'isTelling'>): Decision {
    const words = this.operatorsOf(match.statement);
    this.hearing.used.add(match.statement);
    if (words.some((word) => NEGATIONS.has(word)))
      return this.wrong('relation', match, `The text denies ${this.quoted}, which the data says.`);
    const reason = words[0] ? `it adds “${words[0]}”` : 'its value is less exact';
    return {
      verdict: 'unverified',
      message: `The text may not say ${this.quoted}: ${reason}.`,
      ...this.reading.evidenceOf(match),
    };
  }

  private wrong(fault: Fault, match: Omit<Match, 'isTelling'>, message: string): Decision {
    this.hearing.used.add(match.statement);
    return { verdict: 'wrong', fault, message, ...this.reading.evidenceOf(match) };
  }

  private missing(): Decision {
    const absent = [this.object, this.subject].find(
      (one) => this.inScope(this.reading.sentencesOn(one)).length === 0,
    );
    const reason = absent
      ? `: ${this.within ? 'its sentence' : 'it'} does not name ${absent.entity.text}`
      : ': it names both, but not how they are related';
    return { verdict: 'missing', message: `The text leaves out ${this.quoted}${reason}.`, evidence: [] };
  }

  /** A name inside a longer one, as Texas is in "Austin, Texas", is named too. */
  private names(item: Item | undefined, referent: Referent): boolean {
    if (means(item, referent)) return true;
    const name = referent.words.join(' ');
    return (
      !referent.amount &&
      name.length > 3 &&
      (item?.mention?.referents.some(({ words }) => ` ${words.join(' ')} `.includes(` ${name} `)) ?? false) &&
      squash(this.reading.page.quote(item as Item)).includes(referent.words.join(''))
    );
  }

  /** The sentences that have an entity's words though not its name: "bread, oil and salt" for "Bread, salt, oil". */
  private scattered(referent: Referent): ReadSentence[] {
    const roots = rootsOf(referent.entity.text);
    return this.reading.sentencesOn(referent).length > 0 || referent.amount || roots.length === 0
      ? []
      : this.reading.withRoots(roots);
  }

  private async likeliestPlace(): Promise<{ place?: ReadSentence; probability?: number }> {
    const { subject, object, expected, reading } = this;
    const [subjects, objects] = [subject, object].map((one) => [
      ...reading.sentencesOn(one),
      ...this.scattered(one),
    ]) as [ReadSentence[], ReadSentence[]];
    const [both, apart] = [
      objects.filter((one) => subjects.includes(one)),
      placesOf(reading.page, subject, object),
    ];
    const later = objects.filter(({ number }) => number > (subjects[0]?.number ?? Infinity));
    const places = this.inScope([...new Set([...both, ...apart, ...later])]).slice(0, MOST_PLACES);
    let best: { place?: ReadSentence; probability?: number } = { place: places[0] };
    for (const place of places)
      for (const turned of expected.isSymmetric ? [false, true] : [false]) {
        const probability = (best.probability ?? 0) < SURE ? await this.ask(place, turned) : undefined;
        if (probability !== undefined && probability > (best.probability ?? -1))
          best = { place, probability };
      }
    return best;
  }

  /** The statements of a sentence that could be about this fact, the likeliest first. */
  private statementsOn(sentence: ReadSentence): Statement[] {
    const { subject, object } = this;
    const all = this.reading.statementsIn([sentence]).filter(({ implied }) => !implied);
    const joining = all.filter(
      (one) =>
        (this.names(one.subject, subject) && this.names(one.object, object)) ||
        (this.names(one.subject, object) && this.names(one.object, subject)),
    );
    const ending = all.filter((one) => this.names(one.object, object));
    return joining.length > 0
      ? joining
      : ending.length > 0
        ? ending
        : all.filter((one) => this.names(one.subject, object) || this.names(one.object, subject));
  }

  private looseMatch(sentence: ReadSentence): Omit<Match, 'isTelling'> | undefined {
    const { vocabulary } = this.expected;
    const all = this.statementsOn(sentence);
    const statement = all.find((one) =>
      this.reading.saidBy(one).roots.some((root) => vocabulary.has(root)),
    ) ??
      all.find((one) => !this.hearing.isTrue(one)) ??
      all[0] ??
      this.reading.statementsIn([sentence])[0] ?? { sentence, words: [], own: [], tail: [] };
    const find = (referent: Referent): Item | undefined =>
      [statement.subject, statement.object, ...sentence.items].find((item) => this.names(item, referent));
    const isForward = this.names(statement.object, this.object);
    return {
      statement,
      subject: isForward ? statement.subject : find(this.subject),
      object: find(this.object),
    };
  }

  /** The relation in the lexicon's words, but turned round, or with another subject or value. */
  private misreading(): Misreading | undefined {
    const { subject, object, expected, reading, hearing } = this;
    const sentences = this.inScope([
      ...new Set([...reading.sentencesOn(object), ...reading.sentencesOn(subject)]),
    ]);
    const isUnnamed = reading.page.about(object).length === 0;
    const matches = reading
      .matches(expected, sentences)
      .filter(
        ({ statement, isTelling }) =>
          !statement.implied &&
          (isTelling || isUnnamed) &&
          !hearing.isTrue(statement) &&
          this.operatorsOf(statement).length === 0,
      );
    const says = (statement: Statement): string => `The text says that ${reading.retold(statement)}`;
    const found = (fault: Fault, match: Match | undefined, rest: string): Misreading | undefined =>
      match && { fault, match, message: `${says(match.statement)}; the data ${rest}.` };
    const isOther = (item: Item | undefined): boolean =>
      Boolean(item?.mention?.stray ?? item?.mention?.referents.length) && !item?.common;
    return (
      found(
        'direction',
        matches.find((one) => means(one.subject, object) && means(one.object, subject)),
        'says it the other way round',
      ) ??
      found(
        'subject',
        matches.find((one) => means(one.object, object) && isOther(one.subject)),
        `says that of ${subject.entity.text}`,
      ) ??
      found(
        'value',
        matches.find(
          (one) =>
            means(one.subject, subject) &&
            isOther(one.object) &&
            !hearing.used.has(one.statement) &&
            (one.isTelling || one.object?.mention?.stray === this.strayKind),
        ) ?? (isUnnamed ? this.strayValue(sentences) : undefined),
        `has ${this.valueText}`,
      )
    );
  }

  private get valueText(): string {
    const { text, unit } = this.object.entity;
    return unit ? `${text} (${unit})` : text;
  }

  private get strayKind(): 'number' | 'date' | 'name' {
    return this.object.amount ? 'number' : this.object.entity.kind === 'date' ? 'date' : 'name';
  }

  /** A value of the object's kind that the data lacks, among words for the relation. */
  private strayValue(sentences: readonly ReadSentence[]): Match | undefined {
    const cues = [...this.expected.vocabulary, ...this.expected.minedRoots].filter(
      (root) => !rootsOf('located').includes(root),
    );
    const statement = this.reading
      .statementsIn(sentences)
      .find(
        (one) =>
          one.object?.mention?.stray === this.strayKind &&
          !one.implied &&
          !this.hearing.used.has(one) &&
          this.reading.saidBy(one).roots.some((root) => cues.includes(root)),
      );
    return statement && { statement, subject: statement.subject, object: statement.object, isTelling: true };
  }
}
