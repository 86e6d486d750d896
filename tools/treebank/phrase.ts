/** A node of a tree whose punctuation and traces have been lifted out. It covers words `start` to `end`. */
export interface Phrase {
  label: string;
  /** Function tags, such as `SBJ`. */
  readonly tags: readonly string[];
  word?: string;
  children: Phrase[];
  parent?: Phrase;
  start: number;
  readonly end: number;
  /** The number that ties it to a trace. */
  readonly index?: string;
  /** The traces that stood among its children, such as `NP *T*`. */
  readonly traces: readonly string[];
}

/** A phrase that the tree implies but does not bracket. `children` must not be empty. */
export function group(label: string, children: Phrase[], parent = children[0]?.parent): Phrase {
  const [start, end] = [children[0]?.start ?? 0, children.at(-1)?.end ?? 0];
  return { label, tags: [], children, parent, start, end, traces: [] };
}

export function wordsOf(phrase: Phrase): Phrase[] {
  return phrase.word === undefined ? phrase.children.flatMap(wordsOf) : [phrase];
}

/** The lower-case text of a few function words. */
export function textOf(phrases: readonly Phrase[]): string {
  return phrases
    .flatMap(wordsOf)
    .map((leaf) => leaf.word?.toLowerCase())
    .join(' ');
}

/** The word, if the phrase is only one. */
export function onlyWord(phrase: Phrase | undefined): Phrase | undefined {
  if (!phrase || phrase.word !== undefined) return phrase;
  return phrase.children.length === 1 ? onlyWord(phrase.children[0]) : undefined;
}

export function is(phrase: Phrase | undefined, labels: RegExp): boolean {
  return phrase !== undefined && labels.test(phrase.label);
}

export function hasTag(phrase: Phrase | undefined, ...tags: string[]): boolean {
  return phrase?.tags.some((tag) => tags.includes(tag)) ?? false;
}

export function isAdverbial(phrase: Phrase): boolean {
  return hasTag(phrase, 'ADV', 'TMP', 'LOC', 'MNR', 'PRP', 'EXT', 'VOC', 'DIR') && !hasTag(phrase, 'PRD');
}

export function isArticle(phrase: Phrase | undefined): boolean {
  return phrase?.label === 'DT' && /^(?:the|an?)$/i.test(phrase.word ?? '');
}

export const NOUN = /^NN/;
export const VERB = /^(?:VB.?|MD|TO)$/;
export const NOMINAL = /^(?:NP|NX|NML|WHNP)$/;
export const CLAUSE = /^(?:S|SQ|SINV|SBARQ)$/;
export const CONJUNCTION = /^(?:CC|CONJP)$/;
