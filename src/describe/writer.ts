import type { Judgement } from '../check/judgement';
import { passagesOf, type Passage } from '../content/passages';
import { holdsProse } from '../content/predicates';
import type { Selection, SourcedFact } from '../content/selection';
import type { Proposal } from '../neural/generate';
import { isPossessive } from '../phrasing/phrase';
import { isolate, writable } from '../plan/author-plan';
import { expand, planByRule, runsOf, withComplexApart } from '../plan/runs';
import { inTimeOrder } from '../plan/time-order';
import { ModelError } from '../runtime/runtime';
import { bestOf, ownTextOf, wordingsOf } from './candidates';
import { Judge, type JudgedSentence } from './judge';
import { forModel, isForModel } from './model-facts';
import type { Models } from './models';
import type { Source } from './source';

export const ENGINES = ['auto', 'dualenc', 'grammar'] as const;
export type EngineChoice = (typeof ENGINES)[number];

export type { JudgedSentence };

/** One description, before it is numbered into a result. */
export interface Written {
  selection: Selection;
  passages: JudgedSentence[][];
  hidden: SourcedFact[];
  plannedBy: 'planner' | 'author' | 'rule';
}

export interface WriteOptions {
  signal?: AbortSignal;
  /** Only each description's first passage. */
  openingOnly?: boolean;
}

type Sentences = SourcedFact[][];

const CONFIRMED: Judgement = { verdict: 'confirmed' };

/** A comment or a definition speaks for itself. Other prose, such as an example, needs its label. */
function verbatim(fact: SourcedFact): JudgedSentence {
  const label = holdsProse(fact.predicate)
    ? ''
    : `${fact.predicate.charAt(0).toUpperCase()}${fact.predicate.slice(1)}: `;
  const text = label + fact.object.text;
  const spans = [{ fact: 0, role: 'object' as const, start: label.length, end: text.length }];
  return { text, spans, engine: 'verbatim', facts: [fact], judgements: [CONFIRMED] };
}

/** Plans, writes and checks descriptions. All their passages go to the models together. */
export class Writer {
  /** Why the models were last found not to work. The grammar does without them. */
  modelProblem: string | undefined;

  /** Without `models`, nothing that derives from WebNLG is loaded. */
  constructor(
    readonly models: Models | undefined,
    private readonly engine: EngineChoice = 'auto',
  ) {}

  using(engine: EngineChoice | undefined): Writer {
    return engine === undefined || engine === this.engine ? this : new Writer(this.models, engine);
  }

  async write(
    source: Source,
    selections: readonly Selection[],
    { signal, openingOnly }: WriteOptions = {},
  ): Promise<Written[]> {
    const jobs = selections.map((selection) => {
      const { passages = [], hidden = [] } = source.storedPlan(selection)?.plan ?? {};
      const decided = new Set([...passages.flat(2), ...hidden]);
      const rest = selection.facts.filter((fact) => !decided.has(fact));
      const toPlan = passagesOf(
        selection,
        rest.filter((fact) => !fact.prose),
      );
      const prose = rest
        .filter((fact) => fact.prose)
        .sort((a, b) => Number(holdsProse(b.predicate)) - Number(holdsProse(a.predicate)));
      return {
        selection,
        hidden,
        fixed: writable(passages),
        prose: prose.map((fact) => [[fact]]),
        toPlan: openingOnly ? toPlan.slice(0, 1) : toPlan,
      };
    });

    const { plans: planned, byRule } = await this.plan(
      source,
      jobs.flatMap(({ toPlan }) => toPlan),
      signal,
    );
    planned.reverse();
    const plans = jobs.map(({ fixed, toPlan, prose }) => {
      const own = toPlan.map(() => planned.pop() ?? []);
      // Facts that came after the author's plan follow it. The author's prose follows what says what the thing is.
      const all = [...fixed, ...own.slice(0, 1), ...prose, ...own.slice(1)];
      return openingOnly ? all.slice(0, 1) : all;
    });

    const passages = (await this.writePassages(source, plans.flat(), signal)).reverse();
    return jobs.map(({ selection, hidden, fixed }, i) => ({
      selection,
      hidden,
      plannedBy: fixed.length > 0 ? 'author' : byRule ? 'rule' : 'planner',
      passages: (plans[i] ?? []).map(() => passages.pop() ?? []),
    }));
  }

  /** The checked sentences of planned passages. A model is given simple facts only; the grammar words the others. */
  async writePassages(
    source: Source,
    passages: Sentences[],
    signal?: AbortSignal,
  ): Promise<JudgedSentence[][]> {
    const proposals =
      this.engine === 'grammar'
        ? new Map<SourcedFact[], Proposal>()
        : await this.propose(source, passages, signal);
    const judge = this.judgeFor(source, signal);
    const written: JudgedSentence[][] = [];
    for (const passage of passages) {
      signal?.throwIfAborted();
      const prose = passage.flat().find((fact) => fact.prose);
      if (prose) written.push([verbatim(prose)]);
      else if (this.engine === 'auto') written.push(await bestOf(passage, proposals, judge));
      else written.push(await ownTextOf(passage, proposals, judge));
    }
    return written;
  }

  /** Holds what an author typed against facts. `before` is the passage's earlier text, which pronouns may point into. */
  judge(
    source: Source,
    facts: SourcedFact[],
    text: string,
    { before, signal }: { before?: string; signal?: AbortSignal } = {},
  ): Promise<JudgedSentence> {
    return this.judgeFor(source, signal).typed(facts, text, before);
  }

  /** The ways to word one sentence that the checker confirms, the best first. */
  async wordingsOf(
    source: Source,
    facts: SourcedFact[],
    { signal }: { signal?: AbortSignal } = {},
  ): Promise<JudgedSentence[]> {
    const prose = facts.find((fact) => fact.prose);
    if (prose) return [verbatim(prose)];
    const proposals = await this.using('auto').propose(source, [[facts]], signal);
    return wordingsOf(facts, proposals.get(facts), this.judgeFor(source, signal));
  }

  judgeFor(source: Source, signal?: AbortSignal): Judge {
    return new Judge(source, this.models, (error) => this.doWithoutModels(error), signal);
  }

  private doWithoutModels(error: unknown): undefined {
    if (!(error instanceof ModelError)) throw error;
    this.modelProblem = error.message;
  }

  /** DualEnc's wordings of each sentence that it can be given. */
  private async propose(
    source: Source,
    passages: readonly Sentences[],
    signal?: AbortSignal,
  ): Promise<Map<SourcedFact[], Proposal>> {
    const stretches = passages
      .flatMap((passage) => isolate(passage, (facts) => !isForModel(facts)))
      .filter((stretch) => stretch.every(isForModel));
    if (stretches.length === 0) return new Map();
    const write = async (models: Models): Promise<Proposal[][]> =>
      models.write(
        stretches.map((stretch) =>
          stretch.map((facts) =>
            facts.map((fact) =>
              forModel(
                fact,
                source,
                this.engine === 'auto' || !models.knows(fact.predicate),
                this.engine === 'auto',
              ),
            ),
          ),
        ),
        signal,
      );
    const texts =
      this.engine === 'dualenc'
        ? await write(this.neededModels())
        : this.models && (await write(this.models).catch((error: unknown) => this.doWithoutModels(error)));
    return new Map(
      stretches.flatMap((stretch, i) =>
        stretch.flatMap((facts, k) => (texts?.[i]?.[k] ? [[facts, texts[i][k]] as const] : [])),
      ),
    );
  }

  neededModels(): Models {
    if (!this.models)
      throw new ModelError(
        'The engine dualenc needs the models. Choose the engine grammar, or allow the models.',
      );
    return this.models;
  }

  private async plan(
    source: Source,
    passages: Passage<SourcedFact>[],
    signal?: AbortSignal,
  ): Promise<{ plans: Sentences[]; byRule: boolean }> {
    if (this.engine === 'dualenc') {
      const plans = await this.neededModels().plan(passages, signal);
      return {
        plans: plans.map((plan, i) => withComplexApart(plan, passages[i]?.facts ?? [])),
        byRule: false,
      };
    }
    const runs = passages.map(runsOf);
    const heads = passages.map(({ opens }, i) => ({
      opens,
      facts: (runs[i] ?? []).flatMap((run) => run.slice(0, 1)),
    }));
    const plans = await this.models
      ?.plan(heads, signal)
      .catch((error: unknown) => this.doWithoutModels(error));
    return {
      plans: heads.map((head, i) =>
        expand(
          inTimeOrder(plans?.[i] ?? planByRule(head, runs[i] ?? []), runs[i] ?? []),
          runs[i] ?? [],
          (fact) => isPossessive(fact, source.lexicon),
        ),
      ),
      byRule: !plans,
    };
  }
}
