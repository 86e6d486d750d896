import type { BareFact } from '../../../src/content/fact';
import { contentWordsOf, isFunctionWord } from '../../../src/content/words/words';
import type { Vocabulary } from '../../../src/neural/vocabulary';
import type { Wording, WordingsFile } from '../../../src/lexicon/wordings';
import type { AlignedSample, Piece } from './alignment';

const ITERATIONS = 8;
/** The least share of a predicate's facts with which a word must be aligned. */
const SHARE = { word: 0.015, cue: 0.04, before: 0.08 };
/** The least share of a word's uses that a predicate must account for, unless the word is in most of its facts. */
const CUE_PRECISION = 0.05;
/** The least share of a word's uses that must be inside a noun phrase for an entity, for it to name a kind. */
const KIND_SHARE = 0.1;
const ANY = '';

interface Pair {
  facts: BareFact[];
  labels: string[];
  pieces: Piece[];
  words: string[];
}

class Counts extends Map<string, Map<string, number>> {
  of(label: string): Map<string, number> {
    if (!this.has(label)) this.set(label, new Map());
    return this.get(label) ?? new Map<string, number>();
  }

  add(label: string, word: string, amount: number): void {
    this.of(label).set(word, (this.of(label).get(word) ?? 0) + amount);
  }

  /** The words counted at least so often, most frequent first. */
  atLeast(label: string, least: number): string[] {
    return [...this.of(label)]
      .filter(([, count]) => count >= least)
      .sort((a, b) => b[1] - a[1])
      .map(([word]) => word);
  }
}

/** IBM Model 1: how often each word is expected to come from each predicate. */
function expectedCounts(pairs: readonly Pair[]): Counts {
  let counts: Counts | undefined;
  for (let iteration = 0; iteration < ITERATIONS; iteration++) {
    const last = counts;
    const totals = new Map(
      [...(last ?? [])].map(([label, words]) => [label, [...words.values()].reduce((a, b) => a + b, 0)]),
    );
    counts = new Counts();
    for (const { labels, words } of pairs) {
      const sources = [ANY, ...labels];
      for (const word of words) {
        const weights = sources.map((label) =>
          last ? (last.of(label).get(word) ?? 0) / (totals.get(label) ?? 1) : 1,
        );
        const sum = weights.reduce((a, b) => a + b, 0);
        for (const [i, label] of sources.entries()) counts.add(label, word, (weights[i] ?? 0) / sum);
      }
    }
  }
  return counts ?? new Counts();
}

function wordBeforeObject({ object }: BareFact, pieces: readonly Piece[]): string | undefined {
  const at = pieces.findIndex((piece) => typeof piece !== 'string' && piece.key === object.key);
  const piece = pieces
    .slice(0, Math.max(at, 0))
    .findLast((one) => typeof one !== 'string' || !/^(the|an?)$/i.test(one));
  return typeof piece === 'string' ? piece.toLowerCase() : undefined;
}

/** Words such as "dish" and "character", with which the texts say what kind of thing an entity is. */
function kindWords(samples: readonly AlignedSample[], uses: ReadonlyMap<string, number>): Set<string> {
  const counts = new Counts();
  for (const { entity, type, text } of samples.flatMap((sample) => sample.mentions)) {
    const own = contentWordsOf(entity);
    if (type === 'description')
      for (const word of contentWordsOf(text)) if (!own.includes(word)) counts.add(ANY, word, 1);
  }
  return new Set(
    counts
      .atLeast(ANY, 5)
      .filter((word) => (counts.of(ANY).get(word) ?? 0) >= KIND_SHARE * (uses.get(word) ?? 0)),
  );
}

/** Ties words to the predicates that the model may reword. */
export function mineWordings(samples: readonly AlignedSample[], vocabulary: Vocabulary): WordingsFile {
  const pairs = samples.flatMap(({ plan, sentences }) =>
    sentences.map((pieces, i): Pair => {
      const facts = plan[i] ?? [];
      const words = pieces.flatMap((piece) => (typeof piece === 'string' ? piece.toLowerCase() : []));
      const content = words.filter(
        (word) => /^[\p{L}\p{N}]/u.test(word) && !isFunctionWord(word) && vocabulary.has(word),
      );
      return { facts, labels: facts.map((fact) => fact.predicate.toLowerCase()), pieces, words: content };
    }),
  );
  const counts = expectedCounts(pairs);
  const uses = new Counts();
  const alone = new Counts();
  for (const { labels, words } of pairs) {
    for (const label of labels) uses.add('labels', label, 1);
    for (const word of words) uses.add('words', word, 1);
    if (new Set(labels).size === 1) for (const word of words) alone.add(labels[0] ?? ANY, word, 1);
  }
  // Elsewhere, what has a country need not be a dish.
  const kinds = kindWords(samples, uses.of('words'));

  const predicates = new Map<string, Wording>();
  const least = (label: string, share: number): number =>
    Math.max(1.5, share * (uses.of('labels').get(label) ?? 0));
  for (const label of [...counts.keys()].filter((one) => vocabulary.knowsPredicate(one)).sort()) {
    const isTelling = (word: string): boolean =>
      (counts.of(label).get(word) ?? 0) >=
      Math.min(CUE_PRECISION * (uses.of('words').get(word) ?? 0), least(label, 0.3));
    const tied = (share: number): string[] =>
      counts
        .atLeast(label, least(label, share))
        .filter((word) => alone.of(label).has(word) && !kinds.has(word));
    predicates.set(label, { words: tied(SHARE.word), cues: tied(SHARE.cue).filter(isTelling), before: [] });
  }

  const before = new Counts();
  for (const { facts, pieces, words } of pairs) {
    for (const fact of facts) {
      const label = fact.predicate.toLowerCase();
      const word = wordBeforeObject(fact, pieces);
      const cued = words.some((one) => predicates.get(label)?.cues.includes(one) || label.includes(one));
      if (word && isFunctionWord(word) && word !== 'and' && !cued) before.add(label, word, 1);
    }
  }
  for (const [label, wording] of predicates)
    wording.before = before.atLeast(label, least(label, SHARE.before));
  return { predicates: Object.fromEntries(predicates) };
}
