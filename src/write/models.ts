import { LRUCache } from 'lru-cache';
import type { Shape } from '../content/shape';
import type { Proposal } from '../neural/generate';
import type { GeneratorName } from '../neural/networks';
import type { Answer, Question } from '../neural/verifier';
import type { Plan, PlanJob } from '../plan/planner';
import { readModelJson } from '../runtime/model-files';
import type { Runtime } from '../runtime/runtime';
import { AnswerCache, hashOf } from './answer-cache';
import { advantageOf, contrastOf, featuresOf, type Features } from './choice';
import { objectionTo, type Objection } from './objections';
import type { Rewordings } from './rewordings';

/** A generator's pattern, as it was judged from its shape alone. */
export interface Candidate extends Proposal {
  objection?: Objection;
  features: Features;
}

const JUDGED_SHAPES = 10_000;

/** The models, behind a cache, so that no question is asked twice. */
export class Models {
  private readonly judged = new LRUCache<Proposal[], Candidate[]>({ max: JUDGED_SHAPES });
  /** By their keys, the questions that have been asked and not yet answered. */
  private readonly pending = new Map<string, Promise<void>>();
  private rewordings: Rewordings | undefined;
  private weights: Features | undefined;

  constructor(
    readonly runtime: Runtime,
    private readonly folder: string,
    private readonly cache = new AnswerCache(),
  ) {}

  /** With nothing cached, the networks are sure to be needed, so they load while the data is read. */
  loadEarly(): void {
    // A failure comes up again with the first question.
    if (this.cache.isEmpty) this.runtime.load().catch(() => undefined);
  }

  plan(jobs: PlanJob[], signal?: AbortSignal): Promise<Plan[]> {
    return this.ask('plan', jobs, true, (open) => this.runtime.plan(open, signal));
  }

  /** For each planned sentence, the likeliest first. */
  async write(shapes: Shape[], generator: GeneratorName, signal?: AbortSignal): Promise<Candidate[][]> {
    const all = await this.ask(generator, shapes, true, (open) =>
      this.runtime.write(open, generator, signal),
    );
    return all.map((proposals, i) => {
      const candidates =
        this.judged.get(proposals) ??
        proposals.map((one) => this.candidateOf(one, proposals[0]?.score ?? 0, shapes[i] as Shape));
      this.judged.set(proposals, candidates);
      return candidates;
    });
  }

  /** Only an answer about a pattern, whose question has stand-ins for the data, `isLasting`. */
  verify(questions: Question[], isLasting: boolean, signal?: AbortSignal): Promise<Answer[]> {
    return this.ask('verify', questions, isLasting, (open) => this.runtime.verify(open, signal));
  }

  /** The log-odds that a pattern reads better than the grammar's text, its `rival`. */
  advantageOf({ pattern, features }: Candidate, rival: string): number {
    return advantageOf(
      { ...features, ...contrastOf(pattern, rival) },
      (this.weights ??= readModelJson<Features>(this.folder, 'choice.json')),
    );
  }

  private candidateOf(proposal: Proposal, best: number, shape: Shape): Candidate {
    const rewordings = (this.rewordings ??= readModelJson<Rewordings>(this.folder, 'rewordings.json'));
    const objection = objectionTo(proposal.pattern, shape, rewordings);
    return { ...proposal, objection, features: objection ? {} : featuresOf(proposal, best, shape) };
  }

  /** Asks each distinct question that is not in the cache, once. */
  private async ask<Q, A extends object>(
    model: string,
    questions: Q[],
    isLasting: boolean,
    ask: (questions: Q[]) => Promise<A[]>,
  ): Promise<A[]> {
    const keys = questions.map((question) => hashOf([model, question]));
    // What another job is asking will be in the cache, unless that job fails.
    const others = new Set(keys.flatMap((key) => this.pending.get(key) ?? []));
    if (others.size > 0) await Promise.allSettled(others);
    const answers = new Map(keys.map((key) => [key, this.cache.get(key)]));
    const open = new Map(keys.flatMap((key, i) => (answers.get(key) ? [] : [[key, questions[i] as Q]])));
    if (open.size === 0) return keys.map((key) => answers.get(key) as A);
    const asked = ask([...open.values()]).then((fresh) => {
      if (fresh.length < open.size)
        throw new Error('The models gave fewer answers than they were asked for.');
      const entries = [...open.keys()].map((key, i): [string, A] => [key, fresh[i] as A]);
      for (const [key, answer] of entries) answers.set(key, answer);
      this.cache.add(entries, isLasting);
    });
    for (const key of open.keys()) this.pending.set(key, asked);
    await asked.finally(() => open.forEach((_, key) => this.pending.delete(key)));
    return keys.map((key) => answers.get(key) as A);
  }
}
