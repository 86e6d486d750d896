import type { Fact } from '../content/fact';
import type { Selection, Table } from '../content/selection';
import { isValidationReport } from '../content/shacl/reports';
import type { GeneratorName } from '../neural/networks';
import { articleOf, linkPassages } from '../outline/article';
import { isolate, writable } from '../plan/author-plan';
import type { Term } from '../rdf/terms';
import { ModelError } from '../runtime/runtime';
import { Judge, type JudgedSentence } from '../write/judge';
import type { Models } from '../write/models';
import { Patterns } from '../write/patterns';
import type { EngineChoice } from '../write/engines';
import { neighboursOf, recordsIn } from './neighbours';
import { planPassages, type Planned, type Sentences } from './planning';
import type { Source } from './source';
import { isTooLongToRead, unreadText, verbatim } from './unread-text';
import { reportText } from './validation/report-text';

export type { EngineChoice, JudgedSentence };

/** One description, before it is numbered into a result. */
export interface Written {
  selection: Selection;
  passages: JudgedSentence[][];
  hidden: Fact[];
  plannedBy: 'planner' | 'author' | 'style' | 'rule';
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

const MOST_SENTENCES_JOINED = 6;

/** Each new set of predicates is a new shape for the generator, so with more than this, `auto` would take minutes. */
const MOST_PREDICATES = 1500;

/** Whether the facts that a house style leaves go on in its last paragraph. */
function fitInOneParagraph(styled: readonly Sentences[], rest: readonly Sentences[]): boolean {
  return [...styled, ...rest].flat().length <= MOST_SENTENCES_JOINED && !styled.flat(2).at(-1)?.prose;
}

/** Plans, writes and checks descriptions. All their passages go to the models together. */
export class Writer {
  /** Why the models were last found not to work. The grammar does without them. */
  modelProblem: string | undefined;

  /** Without `models`, no network is loaded. */
  constructor(
    readonly models: Models | undefined,
    private readonly engine: EngineChoice = 'auto',
    private readonly patterns = new Patterns(),
  ) {}

  using(engine: EngineChoice | undefined): Writer {
    return engine === undefined || engine === this.engine
      ? this
      : new Writer(this.models, engine, this.patterns);
  }

  async write(
    source: Source,
    selections: readonly Selection[],
    options: WriteOptions = {},
  ): Promise<Written[]> {
    const isReport = ({ subject }: Selection): boolean =>
      subject !== null && isValidationReport(subject, source.visible);
    const articles = (
      await this.writeArticles(
        source,
        selections.filter((one) => !isReport(one)),
        options,
      )
    ).reverse();
    return selections.map((selection) => {
      if (!isReport(selection)) return articles.pop() as Written;
      const passages = reportText(source, selection.subject as Term).passages.slice(
        0,
        options.openingOnly ? 1 : undefined,
      );
      return { selection, passages, hidden: source.hiddenFacts(selection), plannedBy: 'rule' };
    });
  }

  private async writeArticles(
    source: Source,
    selections: readonly Selection[],
    { signal, openingOnly }: WriteOptions,
  ): Promise<Written[]> {
    const jobs = selections.map((selection) => {
      const { passages = [], hidden = source.hiddenFacts(selection) } =
        source.entries.storedPlan(selection)?.plan ?? {};
      const placed = new Set(passages.flat(2));
      // The subject's own plan comes first, and the house style has what that leaves.
      const styled = (selection.styled ?? []).map((paragraph) =>
        paragraph.map(({ facts }) => facts.filter((fact) => !placed.has(fact))),
      );
      const [own, byStyle] = [passages, styled].map((paragraphs) =>
        paragraphs.map((passage) => writable([passage])).filter((parts) => parts.length > 0),
      ) as [Sentences[][], Sentences[][]];
      const { lead, sections } = articleOf(selection, new Set([...placed, ...styled.flat(2)]));
      const blocks = [...lead, ...sections];
      return {
        selection,
        hidden,
        fixed: [...own, ...byStyle],
        fixedBy: own.length > 0 ? ('author' as const) : byStyle.length > 0 ? ('style' as const) : undefined,
        blocks: openingOnly ? blocks.slice(0, 1) : blocks,
      };
    });

    if (this.generator) this.neededModels();
    const planned = await planPassages(
      jobs.flatMap(({ blocks }) => blocks.flatMap((block) => ('passages' in block ? block.passages : []))),
      this.engineFor(source),
      this.judgeFor(source, signal),
    );
    planned.reverse();
    const plans = jobs.map(({ fixed, fixedBy, blocks }) => {
      const own = blocks.map((block) =>
        'fact' in block
          ? [{ sentences: [[block.fact]], byPlanner: false }]
          : block.passages.map(() => planned.pop() as Planned),
      );
      // Facts that came after the author's plan follow it.
      const all = [...fixed, ...own.map((block) => block.map(({ sentences }) => sentences))];
      const [last = [], next = []] = all.slice(fixed.length - 1);
      if (fixedBy === 'style' && blocks[0]?.kind === 'paragraph' && fitInOneParagraph(last, next))
        all.splice(fixed.length - 1, 2, [...last, ...next]);
      linkPassages(all);
      return {
        passages: all.flat().slice(0, openingOnly ? 1 : undefined),
        byPlanner: own.flat().some((one) => one.byPlanner),
      };
    });

    const passages = (
      await this.writePassages(
        source,
        plans.flatMap((plan) => plan.passages),
        signal,
      )
    ).reverse();
    return jobs.map(({ selection, hidden, fixedBy }, i) => ({
      selection,
      hidden,
      plannedBy: fixedBy ?? (plans[i]?.byPlanner ? 'planner' : 'rule'),
      passages: (plans[i]?.passages ?? []).map(() => passages.pop() ?? []),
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
    if (this.generator) this.neededModels();
    const written = (
      await this.patterns.write(own, this.engineFor(source), this.judgeFor(source, signal))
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
    const around = { others: neighboursOf(facts, source), recordOf: recordsIn(source) };
    return this.judgeFor(source, signal).typed(facts, around, text, before);
  }

  /** The ways to word one sentence that the checker confirms, the best first. */
  async wordingsOf(
    source: Source,
    facts: Fact[],
    { signal }: { signal?: AbortSignal } = {},
  ): Promise<JudgedSentence[]> {
    const prose = facts.find((fact) => fact.prose);
    if (prose) return [verbatim(prose)];
    return this.patterns.wordingsOf(facts, this.judgeFor(source, signal));
  }

  judgeFor(source: Source, signal?: AbortSignal): Judge {
    return new Judge(source, this.models, (error) => this.doWithoutModels(error), signal);
  }

  private engineFor({ graph }: Source): EngineChoice {
    return this.engine === 'auto' && graph.predicateCount > MOST_PREDICATES ? 'grammar' : this.engine;
  }

  private doWithoutModels(error: unknown): void {
    if (!(error instanceof ModelError)) throw error;
    this.modelProblem = error.message;
  }

  /** The generator that writes everything, if one does. */
  private get generator(): GeneratorName | undefined {
    return this.engine === 'auto' || this.engine === 'grammar' ? undefined : this.engine;
  }

  neededModels(): Models {
    if (!this.models)
      throw new ModelError(
        `The engine ${this.generator ?? 'dualenc'} needs the models. Choose the engine grammar, or allow the models.`,
      );
    return this.models;
  }
}
