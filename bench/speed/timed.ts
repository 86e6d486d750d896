import type { DeviceChoice, EngineChoice, Result } from '../../src';
import { Models } from '../../src/write/models';
import { sourceOf } from '../../src/describe/open';
import { describeSource } from '../../src/describe/prose';
import { Writer } from '../../src/describe/writer';
import { LocalRuntime } from '../../src/runtime/local-runtime';

export const THREADS = 2;

/** In milliseconds. CPU time, of all threads, is the steadier on a busy machine. */
export interface Time {
  wall: number;
  cpu: number;
}

/** For each passage. `generator` is the planner and the generator, with their work in TypeScript. */
export interface Cost extends Record<'total' | 'generator' | 'verifier', Time> {
  questions: number;
  results: Result[];
}

function now(): Time {
  const { user, system } = process.cpuUsage();
  return { wall: performance.now(), cpu: (user + system) / 1000 };
}

async function adding<T>(sum: Time, work: () => Promise<T>): Promise<T> {
  const start = now();
  const result = await work();
  const end = now();
  sum.wall += end.wall - start.wall;
  sum.cpu += end.cpu - start.cpu;
  return result;
}

function nothing(): Cost {
  const zero = (): Time => ({ wall: 0, cpu: 0 });
  return { total: zero(), generator: zero(), verifier: zero(), questions: 0, results: [] };
}

/** The users' pipeline in this process, with a clock around each call to the models. */
export class Timed extends LocalRuntime {
  private cost = nothing();

  constructor(
    private readonly folder: string,
    device: DeviceChoice,
  ) {
    super({ models: folder, device, threads: THREADS });
  }

  override plan(...args: Parameters<LocalRuntime['plan']>): ReturnType<LocalRuntime['plan']> {
    return adding(this.cost.generator, () => super.plan(...args));
  }

  override write(...args: Parameters<LocalRuntime['write']>): ReturnType<LocalRuntime['write']> {
    return adding(this.cost.generator, () => super.write(...args));
  }

  override score(...args: Parameters<LocalRuntime['score']>): ReturnType<LocalRuntime['score']> {
    return adding(this.cost.generator, () => super.score(...args));
  }

  override verify(...args: Parameters<LocalRuntime['verify']>): ReturnType<LocalRuntime['verify']> {
    this.cost.questions += args[0].length;
    return adding(this.cost.verifier, () => super.verify(...args));
  }

  /** Reads and describes a whole file, or some of its subjects one at a time. The caches start empty. */
  async describe(text: string, engine: EngineChoice, oneByOne?: number): Promise<Cost> {
    const cost = (this.cost = nothing());
    const writer = new Writer(new Models(this, this.folder), engine);
    await adding(cost.total, async () => {
      const source = sourceOf({ text, syntax: 'ntriples' });
      const subjects = oneByOne ? source.subjects().slice(0, oneByOne) : [undefined];
      for (const subject of subjects)
        cost.results.push(await describeSource(writer, source, { subject: subject?.key }));
    });
    if (writer.modelProblem) throw new Error(writer.modelProblem);
    const passages = cost.results.flatMap(({ descriptions }) => descriptions).length;
    for (const time of [cost.total, cost.generator, cost.verifier]) {
      time.wall /= passages;
      time.cpu /= passages;
    }
    cost.questions /= passages;
    return cost;
  }
}
