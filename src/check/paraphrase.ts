import { stem } from '../content/words/words';
import { type Signs } from './belief';
import { type Fault } from './judgement';
import { Pair } from './pair';
import { hypothesisOf, placesOf, plainName, premiseOf, windowOf } from './question';
import type { Referent } from './reader/cast';
import type { Item, ReadSentence } from './reader/page';
import { rootsOf } from './reader/roots';
import { means, type Statement } from './reader/statements';
import type { Match } from './reading';
import { EVENTS } from './reader/word-lists';

/** From this probability on, the verifier is not asked about another sentence. */
const SURE = 0.9;

const MOST_PLACES = 2;

/** Gathers the signs of whether a text says a fact in words of its own. */
export class Paraphrase extends Pair {
  async likeliestPlace(): Promise<{ place?: ReadSentence; probability?: number }> {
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

  looseMatch(sentence: ReadSentence): Omit<Match, 'isTelling'> | undefined {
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

  async signsOf(
    { statement }: Omit<Match, 'isTelling'>,
    misread: Fault | undefined,
    probability: number | undefined,
  ): Promise<Signs> {
    const { subject, object, expected, reading, hearing } = this;
    const [{ roots }, { items }] = [reading.saidBy(statement), statement.sentence];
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
      foreign: statement.own.some(({ word }) => EVENTS.has(word)),
      misread: misread !== undefined && misread !== 'value',
      elsewhere:
        misread === 'subject' &&
        items[items.indexOf(statement.own[0] as Item) - 1]?.start === statement.subject?.start &&
        reading.page
          .about(statement.subject?.mention?.referents[0] ?? subject)
          .includes(statement.sentence) &&
        !reading.sentencesOn(subject).includes(statement.sentence),
      turned:
        (turned ?? 0) > (probability ?? 1) ||
        (turned !== undefined &&
          expected.isMined(reading.saidBy(statement), false) &&
          !expected.isMined(reading.saidBy(statement), true)),
    };
  }

  /** The statements of a sentence that could be about this fact, the likeliest first. */
  statementsOn(sentence: ReadSentence): Statement[] {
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

  /** The sentences that have an entity's words though not its name: "bread, oil and salt" for "Bread, salt, oil". */
  private scattered(referent: Referent): ReadSentence[] {
    const roots = rootsOf(referent.entity.text);
    return this.reading.sentencesOn(referent).length > 0 || referent.amount || roots.length === 0
      ? []
      : this.reading.withRoots(roots);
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
}
