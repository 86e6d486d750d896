import { contentWordsOf, stem, wordsOf } from '../content/words';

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

  /** "… is a product of Soap" says the opposite of "product: Soap". */
  private isReversed(predicate: string, before: readonly string[]): boolean {
    const own = wordsOf(predicate);
    const lead = before
      .filter((word) => !/^(the|an?|also)$/.test(word))
      .slice(0, own.length + 2)
      .reverse();
    return (
      /^(is|was|are|were|been)$/.test(lead[0] ?? '') && lead.slice(1).join(' ') === `${own.join(' ')} of`
    );
  }

  private isMinedCue(word: string, predicate: string): boolean {
    return this.predicates.get(predicate.toLowerCase())?.cues.includes(word) ?? false;
  }

  /**
   * Whether a sentence has words for a predicate. `words` are those outside names, in lower case, and `before` are
   * the ones that lead up to the object, nearest first. A predicate that no text taught needs all its own words.
   */
  states(predicate: string, words: readonly string[], before: readonly string[]): boolean {
    const stems = this.ownStems(predicate);
    if (stems.length === 0)
      return words.some((word) => wordsOf(predicate).at(-1) === word.replace(/^an$/, 'a'));
    if (this.isReversed(predicate, before)) return false;
    const present = new Set(words.map(stem));
    if (stems.every((own) => present.has(own))) return true;
    const mined = this.predicates.get(predicate.toLowerCase());
    const nearest = before.find((word) => !/^(the|an?)$/.test(word)) ?? '';
    return (
      mined !== undefined &&
      (words.some((word) => mined.cues.includes(word)) || mined.before.includes(nearest))
    );
  }
}
