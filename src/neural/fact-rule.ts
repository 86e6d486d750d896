// The constraint on each fact: a sentence that has no words for it pays at its break.
import { contentWordsOf, stem, wordsOf } from '../content/words/words';
import type { Wordings } from '../lexicon/wordings';
import { automatonOf, type Automaton } from './automaton';
import type { SlotFact } from './passage-input';
import { ARTICLES, KIND, KINDS } from './sentence-rules';

export const UNWORDED = 4;

/** What a phrase may lose when it is joined to another. */
const MAY_GO = /^(is|are|was|were|has|have|an?|the|'s)$/;
const FORMS_OF_BE = ['is', 'was', 'are', 'were', 'been'];

/** Each needed word doubles the states. The checker holds a longer phrase to its other words. */
const MOST_NEEDED = 8;

export const SYMBOL = { break: 0, object: 1, other: 2 };
const FIRST_WORD = 3;

/** What it takes to state a fact. */
interface Demand {
  /** All of these, as `normal` gives them; or else one of the cues, or a lead-in right before the object. */
  needed: string[];
  normal: (word: string) => string;
  cues: readonly string[];
  leadIns: readonly string[];
  /** After a form of "be" and before the object, these say the opposite: "is a product of Soap" for "product: Soap". */
  reversal: string[];
}

function demandOf({ predicate, words, isPhrase }: SlotFact, wordings: Wordings): Demand {
  const plain = { needed: [], normal: (word: string) => word, cues: [], leadIns: [], reversal: [] };
  const distinct = (all: string[]): string[] => [...new Set(all)].slice(-MOST_NEEDED);
  if (isPhrase) return { ...plain, needed: distinct(words.filter((word) => !MAY_GO.test(word))) };
  const [own, stems] = [wordsOf(predicate), contentWordsOf(predicate).map(stem)];
  if (stems.length === 0)
    return { ...plain, needed: own.slice(-1), normal: (word) => (word === 'an' ? 'a' : word) };
  const { cues = [], before = [] } = wordings.mined(predicate) ?? {};
  return {
    needed: distinct(stems),
    normal: stem,
    cues,
    leadIns: before,
    reversal: [...own.slice(-MOST_NEEDED), 'of'],
  };
}

interface Said {
  /** A bit for each needed word that has not come. */
  missing: number;
  object: 'ahead' | 'named' | 'reversed';
  afterLeadIn: boolean;
  /** How many of the reversal's words have followed a form of "be"; -1 where there is none. */
  matched: number;
}

export interface FactRule extends Automaton {
  symbolOf(word: string): number;
}

export function factRule(fact: SlotFact, wordings: Wordings): FactRule {
  const { needed, normal, cues, leadIns, reversal } = demandOf(fact, wordings);
  const passedOver = [...ARTICLES, 'also'];
  const special =
    reversal.length > 0
      ? [...new Set([...cues, ...leadIns, ...reversal, ...FORMS_OF_BE, ...passedOver])]
      : [];
  const letters = [
    ...needed.map((_, bit) => ({ word: '', bit })),
    ...special.map((word) => ({ word, bit: needed.indexOf(normal(word)) })),
  ];
  const settled = { afterLeadIn: false, matched: -1 };

  const next = (said: Said, symbol: number): Said | number => {
    if (symbol === SYMBOL.break) return 0;
    const { word = '', bit = -1 } = letters[symbol - FIRST_WORD] ?? {};
    const missing = cues.includes(word) ? 0 : bit < 0 ? said.missing : said.missing & ~(1 << bit);
    if (said.object !== 'ahead') return { ...said, missing };
    if (symbol === SYMBOL.object) {
      const object = said.matched === reversal.length ? 'reversed' : 'named';
      return { ...settled, object, missing: said.afterLeadIn ? 0 : missing };
    }
    const afterLeadIn = ARTICLES.includes(word) ? said.afterLeadIn : leadIns.includes(word);
    if (passedOver.includes(word)) return { ...said, missing, afterLeadIn };
    const matched = reversal[said.matched] === word ? said.matched + 1 : FORMS_OF_BE.includes(word) ? 0 : -1;
    return { ...said, missing, afterLeadIn, matched };
  };

  const symbols = new Map(special.map((word, i) => [word, FIRST_WORD + needed.length + i]));
  return {
    ...automatonOf<Said>({
      starts: [{ ...settled, missing: 2 ** needed.length - 1, object: 'ahead' }],
      symbols: FIRST_WORD + letters.length,
      kinds: KINDS,
      key: ({ missing, object, afterLeadIn, matched }) => `${missing} ${object} ${afterLeadIn} ${matched}`,
      next,
      cost: ({ missing, object }, kind) =>
        kind === KIND.break && (missing !== 0 || object === 'reversed') ? UNWORDED : 0,
    }),
    symbolOf: (word) => {
      // A word that is not needed has the index -1, which gives `SYMBOL.other`.
      if (!symbols.has(word)) symbols.set(word, FIRST_WORD + needed.indexOf(normal(word)));
      return symbols.get(word) ?? SYMBOL.other;
    },
  };
}
