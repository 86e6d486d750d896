import type { Fact, Passage } from '../content/fact';
import type { Selection, Table } from '../content/selection';
import type { GeneratorName } from '../neural/networks';
import { articleOf, linkParagraphs } from '../outline/article';
import { isolate, writable } from '../plan/author-plan';
import { ModelError } from '../runtime/runtime';
import { bestOf, wordingsOf } from './candidates';
import { isClean, Judge, type JudgedSentence } from './judge';
import type { Models } from './models';
import { ownTextOf } from './own-text';
import { planForGrammar, planForModel, type Sentences } from './planning';
import { isPhrasedAnyway, propose, type Proposals } from './proposals';
import { alternativesOf, rank } from './ranking';
import type { Source } from './source';
import { isTooLongToRead, unreadText, verbatim } from './unread-text';

export const ENGINES = ['auto', 'dualenc', 'planenc', 'grammar'] as const;
export type EngineChoice = (typeof ENGINES)[number];

export type { JudgedSentence };

/** One description, before it is numbered into a result. */
export interface Written {
  selection: Selection;
  passages: JudgedSentence[][];
  hidden: Fact[];
  plannedBy: 'planner' | 'author' | 'rule';
  /** In a whole document: the heading that it stands under. */
  group?: string;
  /** The subjects that it tells of together. */
  table?: Table;
}

export interface WriteOptions {
  signal?: AbortSignal;
  /** Only each description's first passage. */
  openingOnly?: boolean;
}

async function inTurn(
  passages: readonly Sentences[],
  write: (passage: Sentences, index: number) => Promise<JudgedSentence[]>,
  signal?: AbortSignal,
): Promise<JudgedSentence[][]> {
  const written: JudgedSentence[][] = [];
  for (const [i, passage] of passages.entries()) {
    signal?.throwIfAborted();
    written.push(await write(passage, i));
  }
  return written;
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
      const { passages = [], hidden = source.hiddenFacts(selection) } =
        source.storedPlan(selection)?.plan ?? {};
      const { lead, sections } = articleOf(selection, new Set(passages.flat(2)));
      const blocks = [...lead, ...sections];
      return {
        selection,
        hidden,
        fixed: writable(passages),
        blocks: openingOnly ? blocks.slice(0, 1) : blocks,
      };
    });

    const { plans: planned, byRule } = await this.plan(
      source,
      jobs.flatMap(({ blocks }) => blocks.flatMap((block) => ('passage' in block ? block.passage : []))),
      signal,
    );
    planned.reverse();
    const plans = jobs.map(({ fixed, blocks }) => {
      // Facts that came after the author's plan follow it.
      const all = [
        ...fixed,
        ...blocks.map((block) => ('fact' in block ? [[block.fact]] : (planned.pop() ?? []))),
      ];
      linkParagraphs(all);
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
    const parts = passages.map((passage) => isolate(passage, isTooLongToRead));
    const unread = parts.flat().map((part) => unreadText(part, source));
    const own = parts.flat().filter((_, i) => !unread[i]);
    const written = (
      await (this.engine === 'auto' ? this.mixed(source, own, signal) : this.unmixed(source, own, signal))
    ).reverse();
    unread.reverse();
    return parts.map((ofOne) => ofOne.flatMap(() => unread.pop() ?? written.pop() ?? []));
  }

  /** Holds what an author typed against facts. `before` is the passage's earlier text, which pronouns may point into. */
  judge(
    source: Source,
    facts: Fact[],
    text: string,
    { before, signal }: { before?: string; signal?: AbortSignal } = {},
  ): Promise<JudgedSentence> {
    return this.judgeFor(source, signal).typed(facts, text, before);
  }

  /** The ways to word one sentence that the checker confirms, the best first. */
  async wordingsOf(
    source: Source,
    facts: Fact[],
    { signal }: { signal?: AbortSignal } = {},
  ): Promise<JudgedSentence[]> {
    const prose = facts.find((fact) => fact.prose);
    if (prose) return [verbatim(prose)];
    const proposals = await this.phrasedProposals(source, [[facts]], signal);
    return wordingsOf(facts, proposals.get(facts) ?? [], this.judgeFor(source, signal));
  }

  judgeFor(source: Source, signal?: AbortSignal): Judge {
    return new Judge(source, this.models, (error) => this.doWithoutModels(error), signal);
  }

  private doWithoutModels(error: unknown): undefined {
    if (!(error instanceof ModelError)) throw error;
    this.modelProblem = error.message;
  }

  /** The generator that writes everything, if one does. */
  private get generator(): GeneratorName | undefined {
    return this.engine === 'auto' || this.engine === 'grammar' ? undefined : this.engine;
  }

  /** Work that the text can do without. */
  private async ifModels<T>(work: (models: Models) => Promise<T>): Promise<T | undefined> {
    return this.models && work(this.models).catch((error: unknown) => this.doWithoutModels(error));
  }

  private async phrasedProposals(
    source: Source,
    passages: readonly Sentences[],
    signal?: AbortSignal,
  ): Promise<Proposals> {
    return (
      (await this.ifModels((models) =>
        propose(passages, source, models, { generator: 'dualenc', phrased: true, signal }),
      )) ?? new Map()
    );
  }

  private async mixed(
    source: Source,
    passages: Sentences[],
    signal?: AbortSignal,
  ): Promise<JudgedSentence[][]> {
    const proposals = await this.phrasedProposals(source, passages, signal);
    const alternatives = passages.map((passage) => alternativesOf(passage, source));
    const sentences = passages.flatMap((passage, i) =>
      passage.map((facts, k) => ({ facts, alternatives: alternatives[i]?.[k] ?? [] })),
    );
    await this.ifModels((models) => rank(sentences, source, models, signal));
    const judge = this.judgeFor(source, signal);
    return inTurn(passages, (passage, i) => bestOf(passage, alternatives[i] ?? [], proposals, judge), signal);
  }

  private async unmixed(
    source: Source,
    passages: Sentences[],
    signal?: AbortSignal,
  ): Promise<JudgedSentence[][]> {
    const [judge, generator] = [this.judgeFor(source, signal), this.generator];
    if (!generator) return inTurn(passages, (passage) => ownTextOf(passage, new Map(), judge), signal);
    const models = this.neededModels();
    const free = await propose(passages, source, models, { generator, phrased: false, signal });
    const texts = await inTurn(passages, (passage) => ownTextOf(passage, free, judge), signal);
    // Where the checker is not satisfied, the model tries again, and is told the words.
    const failed = passages.filter(
      (passage, i) => !texts[i]?.every(isClean) && !isPhrasedAnyway(passage, models),
    );
    const phrased = await propose(failed, source, models, { generator, phrased: true, signal });
    const both = new Map(
      [...phrased].map(([facts, drafts]) => [facts, [...(free.get(facts) ?? []), ...drafts]]),
    );
    return inTurn(
      passages,
      async (passage, i) =>
        passage.some((facts) => both.has(facts)) ? ownTextOf(passage, both, judge) : (texts[i] ?? []),
      signal,
    );
  }

  neededModels(): Models {
    if (!this.models)
      throw new ModelError(
        `The engine ${this.generator ?? 'dualenc'} needs the models. Choose the engine grammar, or allow the models.`,
      );
    return this.models;
  }

  private async plan(
    source: Source,
    passages: Passage<Fact>[],
    signal?: AbortSignal,
  ): Promise<{ plans: Sentences[]; byRule: boolean }> {
    if (this.generator)
      return { plans: await planForModel(passages, source, this.neededModels(), signal), byRule: false };
    return planForGrammar(passages, source, (heads) => this.ifModels((models) => models.plan(heads, signal)));
  }
}
