import { PIECE, type Pieces } from './pieces';

/** What a word has in common with the other side of the question. The network has an embedding for each. */
export const MARKS = {
  /** A function word or a punctuation mark. */
  plain: 0,
  /** Of the data: the sentence lacks it, or has it. */
  unsaid: 1,
  said: 2,
  /** Of the sentence: the premise has it, or a part of it; only the rest of the data has it; nothing has it. */
  given: 3,
  partlyGiven: 4,
  elsewhere: 5,
  new: 6,
  /** Of the sentence: a number or a date that the data lacks. */
  newValue: 7,
} as const;

export type MarkedWord = [word: string, mark: (typeof MARKS)[keyof typeof MARKS]];

/** Does the premise, some lines of the data, support the sentence? */
export interface Question {
  premise: MarkedWord[];
  sentence: MarkedWord[];
}

/** In log-odds. A word that was cut off for length has 0. */
export interface Answer {
  /** That the premise supports the whole sentence. */
  holds: number;
  /** For each word of the premise: that the sentence says its fact rightly. */
  premise: number[];
  /** For each word of the sentence: that the premise supports it. */
  sentence: number[];
}

/** The network's input. `words` has each piece's word, counted through the premise and then the sentence, or -1. */
export interface Input {
  ids: number[];
  marks: number[];
  words: number[];
}

/** The network tells positions apart up to this distance. */
const MOST_PIECES = 256;
const MOST_SENTENCE_PIECES = 112;
/** An address or a hash keeps its first and its last pieces. Its mark tells whether the whole of it agrees. */
const KEPT = { first: 3, last: 7 };

/** An identifier such as "hasPart" or "Person:Ann_Lee" is read as its words. */
function partsOf(word: string): string[] {
  const address = word.replace(/https?:\/\/(www\.)?/, '/');
  return address === word ? word.split(/_|(?<=\p{L}:)(?=\p{Lu})|(?<=\p{Ll}{2})(?=\p{Lu}\p{Ll})/u) : [address];
}

export function inputOf({ premise, sentence }: Question, pieces: Pieces): Input {
  const cut = (words: readonly MarkedWord[], first: number): number[][] =>
    words.flatMap(([word, mark], i) =>
      partsOf(word)
        .flatMap((part) =>
          pieces.idsOf(part).filter((_, at, all) => at < KEPT.first || at >= all.length - KEPT.last),
        )
        .map((id) => [id, mark, first + i]),
    );
  const text = cut(sentence, premise.length).slice(0, MOST_SENTENCE_PIECES);
  const data = cut(premise, 0).slice(0, MOST_PIECES - 3 - text.length);
  const separator = [PIECE.separator, MARKS.plain, -1];
  const rows = [[PIECE.first, MARKS.plain, -1], ...data, separator, ...text, separator];
  const column = (i: number): number[] => rows.map((row) => row[i] ?? 0);
  return { ids: column(0), marks: column(1), words: column(2) };
}

/** From the network's output, which has a number for each piece. A word gets its first piece's. */
export function answerOf(
  { premise, sentence }: Question,
  { words }: Input,
  output: readonly number[],
): Answer {
  const ofWord = (word: number): number => output[words.indexOf(word)] ?? 0;
  return {
    holds: output[0] ?? 0,
    premise: premise.map((_, i) => ofWord(i)),
    sentence: sentence.map((_, i) => ofWord(premise.length + i)),
  };
}
