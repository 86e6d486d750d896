import { LRUCache } from 'lru-cache';
import { checkCoverage, type Judgement } from '../check/coverage';
import type { Selection, SourcedFact } from '../content/content';
import type { Fact } from '../content/fact';
import type { WrittenSentence } from '../content/sentence';
import type { Wordings } from '../lexicon/wordings';
import { writable } from '../plan/author-plan';
import type { Plan } from '../plan/planner';
import { loadWordings } from '../runtime/model-files';
import type { Runtime } from '../runtime/runtime';
import type { Engine } from './result';
import type { Source } from './source';

export interface JudgedSentence extends WrittenSentence {
  engine: Engine;
  facts: SourcedFact[];
  judgements: Judgement[];
}

/** One description, before it is numbered into a result. */
export interface Written {
  selection: Selection;
  passages: JudgedSentence[][];
  hidden: SourcedFact[];
  authored: boolean;
}

export interface WriteOptions {
  signal?: AbortSignal;
  /** Only each description's first passage. */
  openingOnly?: boolean;
}

type Passages = SourcedFact[][][];

const CACHED_PASSAGES = 5000;

/** A fact without its triples, which stay in this process. */
function bare({ subject, predicate, object }: Fact): Fact {
  return { subject, predicate, object };
}

/** Asks only for what the cache lacks, so that an edit generates only the passages that it changed. */
async function cached<Q, A extends object>(
  cache: LRUCache<string, A>,
  questions: Q[],
  ask: (questions: Q[]) => Promise<A[]>,
): Promise<A[]> {
  const keys = questions.map((question) => JSON.stringify(question));
  const known = keys.map((key) => cache.get(key));
  const open = questions.filter((_, i) => !known[i]);
  const fresh = (open.length > 0 ? await ask(open) : []).reverse();
  return keys.map((key, i) => {
    const answer = known[i] ?? (fresh.pop() as A);
    cache.set(key, answer);
    return answer;
  });
}

function verbatim(fact: SourcedFact): JudgedSentence {
  const { text } = fact.object;
  const spans = [{ fact: 0, role: 'object' as const, start: 0, end: text.length }];
  return { text, spans, engine: 'verbatim', facts: [fact], judgements: [{ verdict: 'confirmed' }] };
}

/** Plans, writes and checks descriptions. All their passages go to the models together. */
export class Writer {
  private readonly plans = new LRUCache<string, Plan>({ max: CACHED_PASSAGES });
  private readonly texts = new LRUCache<string, WrittenSentence[]>({ max: CACHED_PASSAGES });
  private wordings: Wordings | undefined;

  constructor(
    readonly runtime: Runtime,
    private readonly models: string,
  ) {}

  async write(
    source: Source,
    selections: readonly Selection[],
    { signal, openingOnly }: WriteOptions = {},
  ): Promise<Written[]> {
    const jobs = selections.map((selection) => {
      const { passages = [], hidden = [] } = source.storedPlan(selection)?.plan ?? {};
      const decided = new Set([...passages.flat(2), ...hidden]);
      const rest = selection.facts.filter((fact) => !decided.has(fact));
      const toPlan = source.content.passagesOf(
        selection,
        rest.filter((fact) => !fact.prose),
      );
      const prose = rest.filter((fact) => fact.prose).map((fact) => [[fact]]);
      return {
        selection,
        hidden,
        fixed: writable(passages),
        prose,
        toPlan: openingOnly ? toPlan.slice(0, 1) : toPlan,
      };
    });

    const questions = jobs.flatMap(({ toPlan }) =>
      toPlan.map(({ facts, opens }) => ({ facts: facts.map(bare), opens })),
    );
    const orders = (await cached(this.plans, questions, (open) => this.runtime.plan(open, signal))).reverse();
    const plans = jobs.map(({ fixed, toPlan, prose }): Passages => {
      const planned = toPlan.map(({ facts }) =>
        (orders.pop() ?? []).map((sentence) => sentence.flatMap((i) => facts[i] ?? [])),
      );
      // Facts that came after the author's plan follow it. The author's prose follows what says what the thing is.
      const all = [...fixed, ...planned.slice(0, 1), ...prose, ...planned.slice(1)];
      return openingOnly ? all.slice(0, 1) : all;
    });

    const passages = (await this.writePassages(plans.flat(), signal)).reverse();
    return jobs.map(({ selection, hidden, fixed }, i) => ({
      selection,
      hidden,
      authored: fixed.length > 0,
      passages: (plans[i] ?? []).map(() => passages.pop() ?? []),
    }));
  }

  /** The checked sentences of planned passages. */
  async writePassages(passages: Passages, signal?: AbortSignal): Promise<JudgedSentence[][]> {
    const proseOf = (passage: SourcedFact[][]): SourcedFact | undefined =>
      passage.flat().find((fact) => fact.prose);
    const questions = passages
      .filter((passage) => !proseOf(passage))
      .map((passage) => passage.map((facts) => facts.map(bare)));
    const texts = (await cached(this.texts, questions, (open) => this.runtime.write(open, signal))).reverse();
    return passages.map((passage) => {
      const prose = proseOf(passage);
      if (prose) return [verbatim(prose)];
      const wordings = (this.wordings ??= loadWordings(this.models));
      return (texts.pop() ?? []).map((sentence, i) => {
        const facts = passage[i] ?? [];
        return {
          ...sentence,
          engine: 'dualenc',
          facts,
          judgements: checkCoverage(facts, sentence, wordings),
        };
      });
    });
  }
}
