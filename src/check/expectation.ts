import { IS_A, type Entity, type Fact, type Locale } from '../content/fact';
import type { Claim, Link, Value } from '../content/meaning';
import { entitiesInClass } from '../content/owl/claims';
import { entitiesInRule } from '../content/rules/rules';
import type { WrittenSentence } from '../content/sentence';
import { wordsOf } from '../content/words/words';
import type { Frame } from '../lexicon/frame';
import type { Lexicon } from '../lexicon/lexicon';
import { turned } from '../lexicon/turn';
import type { Wordings } from '../lexicon/wordings';
import { phrase } from '../phrasing/phrase';
import { variantsOf } from '../phrasing/variants';
import { itemsOf, wordingFor } from '../phrasing/wordings';
import { phraseKey, type PhrasesFile } from './mined-phrases';
import { patternOfWording, type Pattern, type Said } from './patterns';
import type { Cast, Referent } from './reader/cast';
import { rootsOf } from './reader/roots';
import { SYMMETRIC } from './reader/word-lists';

/** What the checker knows of English for the data. */
export interface Language {
  lexicon: Lexicon;
  locale: Locale;
  /** Mined from the training texts, where the models are on. */
  wordings?: Wordings;
  phrases?: PhrasesFile;
}

function qualifiersOf({ period = {}, notes = [] }: Pick<Link, 'period' | 'notes'>): Entity[] {
  return [
    ...[period.from, period.to, period.at].flatMap((time) => time ?? []),
    ...notes.flatMap(entitiesInLink),
  ];
}

function entitiesInEntity(entity: Entity): Entity[] {
  const { statement, kind } = entity;
  if (statement?.axiom) return entitiesIn(statement.axiom);
  return statement ? [statement.subject, ...entitiesInLink(statement.link)] : kind === 'flag' ? [] : [entity];
}

function entitiesInValue(value: Value): Entity[] {
  if (value.is === 'entity') return [...entitiesInEntity(value.entity), ...qualifiersOf(value)];
  if (value.is === 'list') return value.items.flatMap(entitiesInValue);
  if (value.is === 'node') return value.links.flatMap(entitiesInLink);
  return value.is === 'class' ? entitiesInClass(value.expression) : [];
}

function entitiesInLink(link: Link): Entity[] {
  return [...entitiesInValue(link.value), ...qualifiersOf(link)];
}

/** Every name and value that a claim holds. */
function entitiesIn(claim: Claim): Entity[] {
  return claim.is === 'link' ? entitiesInLink(claim) : entitiesInRule(claim).flatMap(entitiesInEntity);
}

/** What a text must hold to say one fact. */
export class Expectation {
  readonly subject: Referent;
  /** Every name and value but the subject. */
  readonly values: Referent[];
  /** Whether each of the values is an object of the subject, with nothing more to it. */
  readonly isPlain: boolean;
  private known:
    | { frames: Frame[]; patterns: { pattern: Pattern; inverse: boolean }[]; vocabulary: Set<string> }
    | undefined;
  private written: WrittenSentence | undefined;

  constructor(
    readonly fact: Fact,
    cast: Cast,
    private readonly language: Language,
    /** The subject's flags that are true, which may stand before its class: "a nullable column". */
    private readonly flags: readonly Fact[] = [],
  ) {
    const { claim, subject } = fact;
    this.subject = cast.of(subject);
    this.values = [...(subject.statement ? entitiesInEntity(subject) : []), ...entitiesIn(claim)].map(
      (entity) => cast.of(entity),
    );
    this.isPlain =
      claim.is === 'link' &&
      !subject.statement &&
      !claim.denied &&
      this.values.every(({ words }) => words.length > 0) &&
      qualifiersOf(claim).length === 0 &&
      !claim.notes?.length &&
      itemsOf(claim.value).every(
        (item) =>
          item.is === 'entity' &&
          entitiesInValue(item).length === 1 &&
          !item.entity.statement &&
          !item.notes?.length,
      ) &&
      // A wording with a clause inside it is more than one statement.
      !/,| (that|which|whose|who|where|and) /.test(wordingFor(claim, language, [], subject).frame.wording);
  }

  /** The lexicon's wordings, the best first. */
  get frames(): readonly Frame[] {
    return this.wordings.frames;
  }

  get patterns(): readonly { pattern: Pattern; inverse: boolean }[] {
    return this.wordings.patterns;
  }

  /** The roots that go with the relation. */
  get vocabulary(): ReadonlySet<string> {
    return this.wordings.vocabulary;
  }

  /** Whether the relation holds both ways, as marriage does. */
  get isSymmetric(): boolean {
    return wordsOf(`${this.fact.predicate} ${this.frames[0]?.wording ?? ''}`).some((word) =>
      SYMMETRIC.has(word),
    );
  }

  /** The fact as a sentence by itself. */
  get sentence(): string {
    return this.alone?.text ?? '';
  }

  /** The words of that sentence for the fact's subject or its object. */
  phraseOf(role: 'subject' | 'object'): string {
    const spans = this.alone?.spans.filter((span) => span.role === role) ?? [];
    const [span] = spans.sort((a, b) => a.start - b.start);
    return span ? this.sentence.slice(span.start, span.end) : '';
  }

  private get alone(): WrittenSentence | undefined {
    const { lexicon, locale } = this.language;
    return (this.written ??= phrase(
      [[{ ...this.fact, runLength: 1, isUnderHeading: false }]],
      lexicon,
      locale,
    )[0]);
  }

  /** The roots that the training texts use for the relation. */
  get minedRoots(): string[] {
    return rootsOf(this.language.wordings?.minedWords(this.fact.predicate).join(' ') ?? '');
  }

  /** Whether the training texts say the relation in these words. */
  isMined(said: Said, isBackward: boolean): boolean {
    const { phrases = {} } = this.language;
    const label = this.fact.predicate.toLowerCase();
    return Object.hasOwn(phrases, label) && (phrases[label]?.includes(phraseKey(said, isBackward)) ?? false);
  }

  private get wordings(): NonNullable<Expectation['known']> {
    if (this.known) return this.known;
    const { claim, subject, predicate, object } = this.fact;
    const frames: Frame[] = [];
    if (claim.is === 'link') {
      const guessed = this.language.lexicon.guessed(claim.property);
      // Values that differ in kind share a wording that fits any.
      const mixed = wordingFor(claim, this.language, [{ is: 'unknown' }], subject);
      for (const { frame, other } of [
        wordingFor(claim, this.language, [], subject),
        wordingFor(claim, this.language),
        mixed,
      ])
        frames.push(frame, other ?? frame);
      for (const frame of [...frames])
        frames.push(...variantsOf(frame, claim.value, subject), ...[turned(frame) ?? []].flat());
      // An author may use the whole label, where the text leaves out the subject's class.
      frames.push(guessed, this.language.lexicon.guessed({ ...claim.property, short: undefined }));
      for (const flag of predicate === IS_A ? this.flags : []) {
        const lead =
          flag.claim.is === 'link' && wordingFor(flag.claim, this.language, [], subject).frame.lead;
        if (lead) frames.push({ ...guessed, inverse: false, wording: `{subject} is ${lead} {object}` });
      }
      // A class that has only an id is no noun, and one such as "software" cannot be counted.
      if (predicate === IS_A)
        for (const words of ['an instance', 'a piece'])
          frames.push({ ...guessed, inverse: false, wording: `{subject} is ${words} of {object}` });
    }
    const distinct = [...new Set(frames)];
    const patterns = distinct.map(({ wording, inverse }) => ({
      pattern: patternOfWording(wording),
      inverse,
    }));
    const vocabulary = new Set([
      ...rootsOf(`${predicate} ${object.unit ?? ''}`),
      ...patterns.flatMap(({ pattern }) => pattern.roots),
    ]);
    return (this.known = { frames: distinct, patterns, vocabulary });
  }
}
