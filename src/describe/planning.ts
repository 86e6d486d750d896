import type { Fact, Passage } from '../content/fact';
import type { Selection } from '../content/selection';
import { paragraphsOf } from '../outline/passages';
import { formOf } from '../phrasing/forms';
import { isPossessive } from '../phrasing/phrase';
import { expand, planByRule, runsOf, withComplexApart } from '../plan/runs';
import { shortSentences } from '../plan/short-sentences';
import { inTimeOrder } from '../plan/time-order';
import type { Models } from '../write/models';
import { isPhrasedAnyway } from '../write/proposals';
import type { Source } from './source';

/** A planned passage. */
export type Sentences = Fact[][];

/** The planner's plans, for a generator that writes everything. */
export async function planForModel(
  passages: Passage<Fact>[],
  { lexicon }: Source,
  models: Models,
  signal?: AbortSignal,
): Promise<Sentences[]> {
  return (await models.plan(passages, signal)).map((plan, i) => {
    const sentences = plan.map((indices) => indices.flatMap((index) => passages[i]?.facts[index] ?? []));
    // The planner's breaks suit WebNLG's wordings, not the lexicon's.
    return withComplexApart(
      isPhrasedAnyway(sentences, models)
        ? shortSentences(sentences.flat(), (fact) => isPossessive(fact, lexicon))
        : sentences,
    );
  });
}

/** Passages for facts that no model is asked about. */
export function planByRules(selection: Selection, facts: readonly Fact[], { lexicon }: Source): Sentences[] {
  return paragraphsOf(selection, facts)
    .flat()
    .map((passage) => {
      const runs = runsOf(passage);
      return expand(planByRule(passage, runs), runs, (fact) => formOf(fact, lexicon));
    });
}

/** The planner sees each run of values as one fact, and rules adjust its plans. Where it gives none, a rule plans. */
export async function planForGrammar(
  passages: Passage<Fact>[],
  source: Source,
  planner: (heads: Passage<Fact>[]) => Promise<number[][][] | undefined>,
): Promise<{ plans: Sentences[]; byRule: boolean }> {
  const runs = passages.map(runsOf);
  const heads = passages.map(({ opens }, i) => ({
    opens,
    facts: (runs[i] ?? []).flatMap((run) => run.slice(0, 1)),
  }));
  const plans = await planner(heads);
  return {
    plans: heads.map((head, i) =>
      expand(
        inTimeOrder(plans?.[i] ?? planByRule(head, runs[i] ?? []), runs[i] ?? []),
        runs[i] ?? [],
        (fact) => formOf(fact, source.lexicon),
      ),
    ),
    byRule: !plans,
  };
}
