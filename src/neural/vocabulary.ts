import { MAX_PASSAGE_FACTS } from '../content/fact';
import { isFunctionWord, stem } from '../content/words/words';

/** Enough for a passage whose facts share no entity. */
export const SLOTS = 2 * MAX_PASSAGE_FACTS;

const SUFFIXES = ['ed', 'er', 'or', 'ing', 'ion', 'al', 'ly', 's'];

/** The first ids of every vocabulary. `<br>` ends a sentence, and starts the decoder. */
export const SPECIAL_TOKENS: string[] = [
  '<pad>',
  '<br>',
  ...Array.from({ length: SLOTS }, (_, slot) => `<E${slot}>`),
  ...[
    '<S>',
    '<P>',
    '<Pnew>',
    '<O>',
    '<person>',
    '<gendered>',
    '<date>',
    '<year>',
    '<num>',
    '<code>',
    '<name>',
  ],
  ...['<unk>', ...SUFFIXES.map((suffix) => `<unk-${suffix}>`)],
];
export const PAD = 0;
export const BREAK = 1;
export const FIRST_SLOT = 2;

/** What is left of a word that the model does not know. */
export function shapeOf(word: string): string {
  if (/^\d/.test(word)) return '<num>';
  const suffix = SUFFIXES.find((ending) => word.endsWith(ending));
  return suffix ? `<unk-${suffix}>` : '<unk>';
}

/** What the paper's ablations take from the generator's input. */
export const ABLATIONS = ['plan', 'mentions', 'delimiters', 'phrases'] as const;
export type Ablation = (typeof ABLATIONS)[number];

export interface VocabularyFile {
  /** The special tokens, the words that the decoder can write, then those that are only read. */
  tokens: string[];
  /** How many of the tokens the decoder scores. */
  outputSize: number;
  /** Words that are not usually written in lower case. */
  spellings: Record<string, string>;
  /** Labels of predicates that training showed often enough for the model to reword them. */
  predicates: string[];
  /** What the model was trained without, and so must not be given. */
  without?: Ablation[];
}

export class Vocabulary {
  readonly outputSize: number;
  readonly functionWords: readonly string[];
  private readonly stems = new Map<string, string[]>();
  private readonly ids: Map<string, number>;
  private readonly spellings: Map<string, string>;
  private readonly predicates: Set<string>;

  constructor(private readonly file: VocabularyFile) {
    this.outputSize = file.outputSize;
    this.ids = new Map(file.tokens.map((token, id) => [token, id]));
    this.spellings = new Map(Object.entries(file.spellings));
    this.predicates = new Set(file.predicates);
    const words = file.tokens.slice(SPECIAL_TOKENS.length, file.outputSize);
    this.functionWords = words.filter(isFunctionWord);
    for (const word of words) this.stems.set(stem(word), [...this.wordsOfStem(stem(word)), word]);
  }

  wordsOfStem(root: string): readonly string[] {
    return this.stems.get(root) ?? [];
  }

  has(token: string): boolean {
    return this.ids.has(token);
  }

  /** The token's id, or its shape's. */
  id(token: string): number {
    return this.ids.get(token) ?? this.ids.get(shapeOf(token)) ?? PAD;
  }

  token(id: number): string {
    return this.file.tokens[id] ?? '<unk>';
  }

  spelling(word: string): string {
    return this.spellings.get(word) ?? word;
  }

  lacks(part: Ablation): boolean {
    return this.file.without?.includes(part) ?? false;
  }

  knowsPredicate(label: string): boolean {
    return this.predicates.has(label.toLowerCase());
  }
}
