import { checkCoverage, quoteFact, type Judgement } from '../check/coverage';
import { isSimple } from '../content/meaning';
import { passagesOf, type Passage } from '../content/passages';
import { holdsProse } from '../content/predicates';
import type { Selection, SourcedFact } from '../content/selection';
import type { WrittenSentence } from '../content/sentence';
import { isPossessive, phrase } from '../phrasing/phrase';
import { isolate, writable } from '../plan/author-plan';
import { expand, planByRule, runsOf, withComplexApart } from '../plan/runs';
import { inTimeOrder } from '../plan/time-order';
import { ModelError } from '../runtime/runtime';
import type { Models } from './models';
import type { Engine } from './result';
import type { Source } from './source';

export const ENGINES = ['auto', 'dualenc', 'grammar'] as const;
export type EngineChoice = (typeof ENGINES)[number];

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
    const isNeural = (facts: SourcedFact[]): boolean =>
      this.engine === 'dualenc' &&
      facts.every((fact) => !fact.prose && isSimple(fact.claim) && !fact.subject.statement);
    const stretches = passages.map((passage) =>
      this.engine === 'dualenc' ? isolate(passage, (facts) => !isNeural(facts)) : [passage],
    );
    const neural = stretches.flat().filter((stretch) => stretch.every(isNeural));
    const texts = neural.length > 0 ? (await this.neededModels().write(neural, signal)).reverse() : [];

    const write = (stretch: Sentences): JudgedSentence[] => {
      const prose = stretch.flat().find((fact) => fact.prose);
      if (prose) return [verbatim(prose)];
      const byModel = stretch.every(isNeural);
      return (byModel ? (texts.pop() ?? []) : phrase(stretch, source.lexicon, source.locale)).map(
        (sentence, i) => {
          const facts = stretch[i] ?? [];
          // The grammar's sentence is built from its facts, and is as true as their lexicon entries.
          const judgements = byModel
            ? checkCoverage(facts, sentence, this.neededModels().wordings)
            : facts.map((fact, number) =>
                sentence.spans.some((span) => span.fact === number)
                  ? CONFIRMED
                  : { verdict: 'missing' as const, message: `The text leaves out ${quoteFact(fact)}.` },
              );
          return { ...sentence, engine: byModel ? 'dualenc' : 'grammar', facts, judgements };
        },
      );
    };
    signal?.throwIfAborted();
    return stretches.map((own) => own.flatMap(write));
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
    const plans = await this.models?.plan(heads, signal).catch((error: unknown) => {
      if (!(error instanceof ModelError)) throw error;
      this.modelProblem = error.message;
    });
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
