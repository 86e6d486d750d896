import { check, type Case, type Outcome } from '../check/check';
import type { Decision, Judgement, Remark } from '../check/judgement';
import type { Stretch } from '../check/reader/tokens';
import { stretchOf } from '../check/reading';
import type { Fact } from '../content/fact';
import type { Span, WrittenSentence } from '../content/sentence';
import type { GeneratorName } from '../neural/networks';
import { leansOnHeading } from '../phrasing/referring';
import type { Models } from './models';
import type { Style } from './shape';

export type Engine = GeneratorName | 'grammar' | 'author' | 'verbatim';

/** A sentence with the facts that it was written for. */
export interface Draft extends WrittenSentence {
  engine: Engine;
  facts: Fact[];
  /** How many of the grammar's wordings DualEnc ranked, where this is the one that it picked. */
  pickedFrom?: number;
}

export interface JudgedSentence extends Draft {
  judgements: Judgement[];
  /** Findings that are no fact's verdict. `facts` index the sentence's own. */
  remarks?: (Omit<Remark, 'code'> & { code: Remark['code'] | 'unverified' | 'stale-text' })[];
}

export function drafted({ text, spans }: WrittenSentence, facts: Fact[], engine: Engine): Draft {
  return { text, spans, facts, engine };
}

/** Whether a sentence raises no finding. */
export function isClean({ judgements, remarks = [] }: JudgedSentence): boolean {
  return remarks.length === 0 && judgements.every(({ verdict }) => verdict === 'confirmed');
}

function within({ start, end }: Stretch, sentence: Stretch): Stretch {
  const clamp = (offset: number): number =>
    Math.min(Math.max(offset, sentence.start), sentence.end) - sentence.start;
  return { start: clamp(start), end: clamp(end) };
}

/** The part of an outcome that is about one stretch of its text. `numbers` are that stretch's facts. */
export function judged(
  { decisions, remarks }: Outcome,
  stretch: Stretch,
  numbers: readonly number[],
): Pick<JudgedSentence, 'judgements' | 'remarks' | 'spans'> {
  const own = numbers.map((number) => decisions[number] as Decision);
  const isInside = ({ start, end }: Stretch): boolean => start >= stretch.start && end <= stretch.end;
  return {
    judgements: own.map(({ verdict, message, fault, evidence }) => ({
      verdict,
      message,
      fault,
      words: evidence.length > 0 ? within(stretchOf(evidence), stretch) : undefined,
    })),
    spans: own.flatMap(({ evidence }, fact) =>
      evidence
        .filter(isInside)
        .map(({ role, ...place }): Span => ({ fact, role, ...within(place, stretch) })),
    ),
    remarks: remarks.filter(isInside).map(({ code, message, facts, start, end }) => ({
      code,
      message,
      facts: facts.map((number) => numbers.indexOf(number)).filter((number) => number >= 0),
      ...within({ start, end }, stretch),
    })),
  };
}

/**
 * The grammar builds its sentence from the facts. Where the checker reads something else in it, a reader might too,
 * which is worth a warning; but the fault is as likely the checker's.
 */
function asDoubts<S extends JudgedSentence>(sentence: S): S {
  const doubt = (message = ''): string => `This sentence could be misread. ${message}`;
  return {
    ...sentence,
    judgements: sentence.judgements.map((one, fact) =>
      one.verdict === 'wrong' ||
      (one.verdict === 'missing' && sentence.spans.some((span) => span.fact === fact))
        ? { verdict: 'unverified', message: doubt(one.message), words: one.words }
        : one,
    ),
    remarks: sentence.remarks?.map((one) =>
      one.code === 'unsupported-claim' ? { ...one, code: 'unverified', message: doubt(one.message) } : one,
    ),
  };
}

/** The checker and the models, for one piece of work. Where the models fail, it tells `onModelError` and goes on without them. */
export class Judge {
  constructor(
    readonly style: Style,
    public models: Models | undefined,
    private readonly onModelError: (error: unknown) => void,
    readonly signal?: AbortSignal,
  ) {}

  /** Work that the text can do without. */
  async ifModels<T>(work: (models: Models) => T | Promise<T>): Promise<T | undefined> {
    try {
      return this.models && (await work(this.models));
    } catch (error) {
      this.onModelError(error);
      return (this.models = undefined);
    }
  }

  /** With `byRules`, only what has a wording of the lexicon is confirmed. */
  async check(matter: Case, byRules = false): Promise<Outcome> {
    this.signal?.throwIfAborted();
    const { lexicon, locale } = this.style;
    if (byRules) return check(matter, { lexicon, locale }, () => Promise.resolve(undefined));
    const mined = await this.ifModels(({ wordings, phrases }) => ({ wordings, phrases }));
    return check(matter, { lexicon, locale, ...mined }, (question) =>
      this.ifModels(async (models) => (await models.verify([question], this.signal))[0]),
    );
  }

  /** Reads sentences as one text, and holds each against its own facts. */
  async read<D extends Draft>(
    drafts: readonly D[],
    byRules = false,
  ): Promise<{ outcome: Outcome; sentences: (D & JudgedSentence)[] }> {
    let [offset, number] = [0, 0];
    const places = drafts.map(({ text, facts }) => ({
      start: offset,
      end: (offset += text.length + 1) - 1,
      numbers: facts.map(() => number++),
    }));
    const outcome = await this.check(
      {
        text: drafts.map(({ text }) => text).join(' '),
        facts: drafts.flatMap(({ facts }) => facts),
        topic: drafts
          .flatMap(({ facts }) => facts)
          .find(
            (fact) =>
              fact.follows ?? (leansOnHeading(fact) || (fact.isUnderHeading && fact.claim.is === 'subclass')),
          )?.subject,
        plan: {
          ends: places.map(({ end }) => end),
          sentenceOf: drafts.flatMap(({ facts }, i) => facts.map(() => i)),
        },
      },
      byRules,
    );
    const sentences = drafts.map((draft, i) => {
      const place = places[i] as (typeof places)[number];
      const sentence = { ...draft, ...judged(outcome, place, place.numbers), spans: draft.spans };
      return draft.engine === 'grammar' ? asDoubts(sentence) : sentence;
    });
    return { outcome, sentences };
  }

  async passage<D extends Draft>(drafts: readonly D[]): Promise<(D & JudgedSentence)[]> {
    return (await this.read(drafts)).sentences;
  }

  /** An author's sentence, which may also say any of `others`. */
  async typed(facts: Fact[], others: Fact[], text: string, before = ''): Promise<JudgedSentence> {
    const start = before ? before.length + 1 : 0;
    const outcome = await this.check({
      text: before ? `${before}\n${text}` : text,
      facts,
      others,
      topic: facts[0]?.subject,
      from: start,
    });
    const numbers = facts.map((_, i) => i);
    return {
      text,
      engine: 'author',
      facts,
      ...judged(outcome, { start, end: start + text.length }, numbers),
    };
  }
}
