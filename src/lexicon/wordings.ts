import { contentWordsOf, stem } from '../content/words/words';

/** How the training texts word one predicate. */
export interface Wording {
  /** Words that go with it. */
  words: string[];
  /** Those of them that state it. */
  cues: string[];
  /** Function words that state it when they stand right before the object, as "in" does for "country". */
  before: string[];
}

export interface WordingsFile {
  /** By label, in lower case. */
  predicates: Record<string, Wording>;
}

/** The words that are tied to each predicate: its own, and those mined from the training texts. */
export class Wordings {
  private readonly predicates: Map<string, Wording>;
  private readonly stems = new Map<string, string[]>();

  constructor(file: WordingsFile) {
    this.predicates = new Map(Object.entries(file.predicates));
  }

  mined(predicate: string): Wording | undefined {
    return this.predicates.get(predicate.toLowerCase());
  }

  minedWords(predicate: string): readonly string[] {
    return this.predicates.get(predicate.toLowerCase())?.words ?? [];
  }

  private ownStems(predicate: string): string[] {
    let stems = this.stems.get(predicate);
    if (!stems) this.stems.set(predicate, (stems = contentWordsOf(predicate).map(stem)));
    return stems;
  }

  /** Whether a lower-case word is the predicate's own, in any inflection, or one that states it. */
  isCue(word: string, predicate: string): boolean {
    return this.ownStems(predicate).includes(stem(word)) || this.isMinedCue(word, predicate);
  }

  private isMinedCue(word: string, predicate: string): boolean {
    return this.predicates.get(predicate.toLowerCase())?.cues.includes(word) ?? false;
  }
}
