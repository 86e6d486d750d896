import type { Expectation } from './expectation';
import type { Decision } from './judgement';
import { directionOf, saidBy, type Said } from './patterns';
import type { Cast, Referent } from './reader/cast';
import { Page, type Item, type ReadSentence } from './reader/page';
import { rootsOf } from './reader/roots';
import { statementsOf, type Statement } from './reader/statements';
import { markStrayNames } from './reader/stray-names';
import type { Stretch } from './reader/tokens';
import { AUXILIARIES, DOUBTS, isContentWord, NEGATIONS } from './reader/word-lists';
import { Words } from './reader/words';

/** A statement that has a fact's relation, with its two ends in the fact's order. */
export interface Match {
  statement: Statement;
  subject: Item | undefined;
  object: Item | undefined;
  /** The wording has a word of its own. "Is in" and "has" fit many relations. */
  isTelling?: true;
}

export function stretchOf(items: readonly (Stretch | undefined)[]): Stretch {
  const all = items.flatMap((item) => item ?? []);
  return { start: Math.min(...all.map(({ start }) => start)), end: Math.max(...all.map(({ end }) => end)) };
}

interface Circumstances {
  /** Where the sentences end, if that is known. */
  ends?: readonly number[];
  topic?: Referent;
  isKnown: (word: string) => boolean;
  /** The roots of the facts' wordings. */
  wording?: ReadonlySet<string>;
}

/** A text as the checker has read it, with no knowledge yet of which facts it should say. */
export class Reading {
  readonly page: Page;
  /** By sentence. */
  readonly statements: Statement[][];
  /** The statements that say a fact in the lexicon's words. */
  readonly literal = new Set<Statement>();
  /** Whether a word is somewhere in the data or its wordings. */
  readonly isKnown: (word: string) => boolean;
  private byRoot: Map<string, Set<ReadSentence>> | undefined;
  private readonly byReferent = new Map<Referent, ReadSentence[]>();
  private readonly words: Words[] = [];
  private readonly said = new Map<Statement, Said>();
  private readonly referring = new Map<Referent, Set<ReadSentence>>();

  constructor(text: string, cast: Cast, { ends, topic, isKnown, wording = new Set() }: Circumstances) {
    this.isKnown = isKnown;
    this.page = new Page(text, cast, ends);
    markStrayNames(this.page, isKnown);
    // In "its SHA-1 hash", "its MD5 sum" and "its ISBN", what looks like a value is part of the wording.
    for (const item of this.page.sentences.flatMap(({ items }) => items)) {
      const isLoose =
        item.mention?.fit === 'short' ||
        (item.mention?.stray === 'number' && /\p{L}[-_]?$/u.test(text.slice(item.start - 2, item.start)));
      if (isLoose && rootsOf(this.page.quote(item)).every((root) => wording.has(root))) item.common = true;
    }
    this.statements = statementsOf(this.page, topic);
    for (const { subject, object, sentence } of this.statements.flat())
      for (const referent of [subject, object].flatMap((item) => item?.mention?.referents ?? []))
        this.referring.set(referent, (this.referring.get(referent) ?? new Set<ReadSentence>()).add(sentence));
  }

  /** The sentences that name an entity or stand for it with a pronoun, in order. */
  sentencesOn(referent: Referent): readonly ReadSentence[] {
    const sentences =
      this.byReferent.get(referent) ??
      [...new Set([...this.page.about(referent), ...(this.referring.get(referent) ?? [])])].sort(
        (a, b) => a.number - b.number,
      );
    this.byReferent.set(referent, sentences);
    return sentences;
  }

  wordsOf(sentence: ReadSentence): Words {
    return (this.words[sentence.number] ??= new Words(this.page.quote(sentence)));
  }

  /** The sentences that have all of some roots. */
  withRoots(roots: readonly string[]): ReadSentence[] {
    if (!this.byRoot) {
      this.byRoot = new Map();
      for (const sentence of this.page.sentences)
        for (const root of rootsOf(this.page.quote(sentence)))
          this.byRoot.set(root, (this.byRoot.get(root) ?? new Set<ReadSentence>()).add(sentence));
    }
    const [first, ...rest] = roots.map((root) => this.byRoot?.get(root) ?? new Set<ReadSentence>());
    return [...(first ?? [])].filter((sentence) => rest.every((other) => other.has(sentence)));
  }

  /** The words that deny, doubt or limit a statement: its own, and those of an opening such as "It is false that". */
  operatorsOf(statement: Statement): string[] {
    const { items } = statement.sentence;
    const first = items.findIndex(({ mention }) => mention);
    const opening = items.slice(0, Math.max(0, first)).map(({ word }) => word);
    const governs = /^(if|whether|unless|neither)$/.test(opening[0] ?? '') || opening.includes('that');
    return [
      ...(governs ? opening.filter((word) => NEGATIONS.has(word) || DOUBTS.has(word)) : []),
      ...(items.at(-1)?.word === '?' ? ['?'] : []),
      ...this.saidBy(statement).operators,
    ];
  }

  statementsIn(sentences: readonly ReadSentence[]): Statement[] {
    return sentences.flatMap(({ number }) => this.statements[number] ?? []);
  }

  saidBy(statement: Statement): Said {
    const said = this.said.get(statement) ?? saidBy(statement, this.page);
    this.said.set(statement, said);
    return said;
  }

  /** The statements that have a fact's relation, whatever they say it of. */
  matches({ patterns, vocabulary }: Expectation, sentences: readonly ReadSentence[]): Match[] {
    return this.statementsIn(sentences).flatMap((statement) => {
      const { subject, object } = statement;
      if (!object) return [];
      for (const { pattern, inverse } of patterns) {
        const direction = directionOf(this.saidBy(statement), pattern, vocabulary);
        const isTelling = pattern.roots.length > 0 || undefined;
        if (direction)
          return (direction === 'backward') === inverse
            ? { statement, subject, object, isTelling }
            : { statement, subject: object, object: subject, isTelling };
      }
      return [];
    });
  }

  evidenceOf({ statement, subject, object }: Match): Pick<Decision, 'sentence' | 'evidence'> {
    const { own, words: all, sentence } = statement;
    const words = (own.some(({ word }) => !/^(the|an?)$/.test(word)) ? own : all)
      .concat(statement.tail[0]?.word === "'s" ? statement.tail : [])
      .filter(({ start, end, common }) => end > start && !common);
    // In "the capital of Spain is" the words stand on both sides of the subject, and the first ones tell more.
    const before = words.filter(({ start }) => start < (statement.subject?.start ?? 0));
    const parts = { subject, predicate: words[0] && stretchOf(before[0] ? before : words), object };
    const evidence = (['subject', 'predicate', 'object'] as const).flatMap((role) =>
      parts[role] ? { role, ...stretchOf([parts[role]]) } : [],
    );
    return { sentence, evidence };
  }

  /** A statement as it is written: from its verb, or from its subject where that comes right before. */
  quoted({ sentence, subject, words, own, object, tail }: Statement): string {
    const said = own.some(({ word }) => isContentWord(word) || AUXILIARIES.has(word)) ? own : words;
    const stretch = stretchOf([...said, object, ...tail]);
    const isNext =
      subject && /^\W*$/.test(this.page.text.slice(subject.end, stretch.start).replace(/,/g, 'x'));
    return this.page.quote(
      stretch.end > stretch.start ? stretchOf([stretch, isNext ? subject : undefined]) : sentence,
    );
  }

  /** A statement as a clause by itself, with a name in the place of a pronoun. */
  retold({ subject, words, object, tail }: Statement): string {
    const nameOf = (item: Item | undefined): string =>
      item ? (item.mention?.referents[0]?.entity.text ?? this.page.quote(item)) : '';
    const rest = [
      ...words.map((item) =>
        item.end > item.start ? this.page.quote(item) : item.word.replace('whose', "'s"),
      ),
      object ? this.page.quote(object) : '',
      ...tail.map((item) => this.page.quote(item)),
    ];
    return [nameOf(subject), ...rest]
      .join(' ')
      .replace(/ (?='s )/, '')
      .replace(/\s+/g, ' ')
      .trim();
  }
}
