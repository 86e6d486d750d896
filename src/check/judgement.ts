import type { BareFact } from '../content/fact';
import type { Role } from '../content/sentence';
import type { ReadSentence } from './reader/page';
import type { Stretch } from './reader/tokens';

export type Verdict = 'confirmed' | 'missing' | 'wrong' | 'unverified';

/** What is wrong with a wrong fact. */
export type Fault = 'relation' | 'subject' | 'direction' | 'value';

export interface Judgement {
  verdict: Verdict;
  /** What is wrong, for any verdict but `confirmed`. */
  message?: string;
  fault?: Fault;
  /** The words of its sentence that the message is about. */
  words?: Stretch;
}

/** A judgement with the words that decide it. Offsets are into the whole text. */
export interface Decision extends Judgement {
  sentence?: ReadSentence;
  evidence: (Stretch & { role: Role })[];
  /** Other words that it accounts for: the numbers of a rule. */
  covers?: Stretch[];
  /** Confirmed by a wording of the lexicon, word for word. */
  literal?: boolean;
}

/** A finding about a text that is no fact's verdict. */
export interface Remark extends Partial<Stretch> {
  code: 'unsupported-claim' | 'repeated-fact' | 'unverified';
  message: string;
  facts: number[];
}

const ORDER: Verdict[] = ['wrong', 'missing', 'unverified', 'confirmed'];

export function worstOf(decisions: readonly Decision[]): Decision {
  const [worst] = decisions.toSorted((a, b) => ORDER.indexOf(a.verdict) - ORDER.indexOf(b.verdict));
  if (worst?.verdict !== 'confirmed') return worst ?? { verdict: 'unverified', evidence: [] };
  const evidence = decisions
    .filter(({ sentence }) => sentence === worst.sentence)
    .flatMap((one) => one.evidence);
  return { ...worst, evidence, literal: decisions.every(({ literal }) => literal) };
}

export function quoteFact({ subject, predicate, object }: BareFact): string {
  return `“${[subject.text, predicate, object.text].join(' – ')}”`;
}
