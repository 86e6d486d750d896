import type { Random } from '../../../bench/random';
import { contentWordsOf } from '../../../src/content/words/words';
import { entitiesOf, graphOf, NOTHING_HIDDEN, type FactGraph, type Hidden } from '../../../src/neural/graph';
import type { Vocabulary } from '../../../src/neural/vocabulary';
import { stepFlags } from '../../../src/plan/step-flags';
import type { Sample } from './sources';

const CHANCE = { hideWord: 0.3, hideMention: 0.5 };

/** What `data.py` reads. The facts are in gold order, so step `i` chooses node `i`. */
export interface PlannerExample extends FactGraph {
  /** For each step and fact. */
  flags: number[][][];
  /** For each step: whether a sentence starts there. */
  breaks: number[];
}

/** With `random`, some words are hidden. */
export function plannerExample({ plan }: Sample, vocabulary: Vocabulary, random?: Random): PlannerExample {
  const facts = plan.flat();
  const words = new Set(facts.flatMap((fact) => contentWordsOf(fact.predicate)));
  const hidden: Hidden = random
    ? {
        predicateWords: new Set([...words].filter(() => random.chance(CHANCE.hideWord))),
        entities: new Set(
          entitiesOf(facts).flatMap(({ key }) => (random.chance(CHANCE.hideMention) ? [key] : [])),
        ),
      }
    : NOTHING_HIDDEN;
  const indices = plan.map((sentence) => sentence.map((fact) => facts.indexOf(fact)));
  const before = (step: number): number[][] =>
    indices.map((sentence) => sentence.filter((i) => i < step)).filter((sentence) => sentence.length > 0);
  return {
    ...graphOf(facts, vocabulary, hidden),
    flags: facts.map((_, step) => stepFlags(before(step), facts.length)),
    breaks: plan.flatMap((sentence) => sentence.map((_, i) => Number(i === 0))),
  };
}
