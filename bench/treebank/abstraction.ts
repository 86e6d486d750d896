import lemmatize from 'wink-lemmatizer';
import { type FunctionalDescription, realize } from '../../src/grammar';
import { isSpoken, leavesOf, type Tree } from '../../tools/treebank/tree';
import type { Item } from './corpus';

type Json = Record<string, unknown>;

export interface Abstraction {
  /** Sentences that change when their description goes through JSON with its keys shuffled. */
  readonly orderDependent: number;
  /** Descriptions with a number in them, which could be a word position. */
  readonly withNumbers: number;
  /** Punctuation marks held as words, beyond those that the tree itself tags as symbols or words. */
  readonly marksAsWords: number;
  readonly passedThrough: number;
  readonly taggedAsSuch: number;
}

const VERBATIM_TAGS = /^(?:NNPS?|CD|SYM|FW|LS|\$|#)$/;
const PUNCTUATION_TAGS = /^(?:[,.:]|``|''|-[LR][RS]B-|HYPH|NFP)$/;
const VERBATIM_CATEGORIES = ['proper', 'number', 'symbol', 'foreign'];
const WORD_FEATURES = [
  'lex',
  'prep',
  'binder',
  'particle',
  'determiner',
  'conjunction',
  'correlative',
  'currency',
];

function objectsIn(value: unknown): Json[] {
  if (typeof value !== 'object' || value === null) return [];
  const inner = Object.values(value).flatMap(objectsIn);
  return Array.isArray(value) ? inner : [value as Json, ...inner];
}

/** Through JSON, with every object's keys in another order. The same seed gives the same order. */
export function shuffled(description: FunctionalDescription, seed: number): FunctionalDescription {
  let state = seed + 1;
  const random = (): number => (state = (state * 48271) % 2147483647);
  return JSON.parse(JSON.stringify(description), (_, value: unknown) => {
    if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
    const ranked = Object.entries(value).map((entry) => ({ entry, rank: random() }));
    return Object.fromEntries(ranked.sort((a, b) => a.rank - b.rank).map(({ entry }) => entry));
  }) as FunctionalDescription;
}

function stringsOf(description: unknown): { word: string; verbatim: boolean }[] {
  return objectsIn(description).flatMap((object) =>
    WORD_FEATURES.flatMap((feature) => {
      const value = object[feature];
      const verbatim = VERBATIM_CATEGORIES.includes(String(object.cat));
      return typeof value === 'string' ? value.split(' ').map((word) => ({ word, verbatim })) : [];
    }),
  );
}

/** Words that should have become features, or lemmas with features: any that survives has passed through. */
function mustNotSurvive(leaves: readonly Tree[]): Set<string> {
  const inflected = ({ label, word = '' }: Tree): boolean =>
    (/^(?:NNS|VB[DGNZ]|JJ[RS]|RB[RS])$/.test(label) && /(?:s|[^e]ed|ing|er|est)$/.test(word)) ||
    (label === 'NN' && word.endsWith('s') && lemmatize.noun(word) !== word) ||
    /^(?:the|an?|am|are|is|was|were|been)$/.test(word.toLowerCase());
  return new Set(leaves.filter(inflected).map(({ word = '' }) => word.toLowerCase()));
}

export function measureAbstraction(items: readonly Item[]): Abstraction {
  const total = { orderDependent: 0, withNumbers: 0, marksAsWords: 0, words: 0, passed: 0, tagged: 0 };
  items.forEach(({ tree, description, sentence }, index) => {
    if (!tree || !description || !sentence) return;
    if (realize(shuffled(description, index)) !== sentence) total.orderDependent++;
    if (
      objectsIn(description).some((object) =>
        Object.values(object).some((value) => typeof value === 'number'),
      )
    ) {
      total.withNumbers++;
    }
    const leaves = leavesOf(tree).filter((leaf) => isSpoken(leaf) && !PUNCTUATION_TAGS.test(leaf.label));
    const strings = stringsOf(description);
    const forbidden = mustNotSurvive(leaves);
    const isMark = (word = ''): boolean => /^[-,.:;?!()[\]"“”—–/]$/.test(word);
    const marks = strings.filter(({ word }) => isMark(word)).length;
    total.marksAsWords += Math.max(0, marks - leaves.filter((leaf) => isMark(leaf.word)).length);
    total.words += leaves.length;
    total.tagged += leaves.filter((leaf) => VERBATIM_TAGS.test(leaf.label)).length;
    total.passed += strings.filter(
      ({ word, verbatim }) => verbatim || forbidden.has(word.toLowerCase()),
    ).length;
  });
  const { words, passed, tagged, ...counts } = total;
  return { ...counts, passedThrough: passed / words, taggedAsSuch: tagged / words };
}
