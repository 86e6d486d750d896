import type { Shape } from '../content/shape';
import type { Proposal } from '../neural/generate';
import type { GeneratorName } from '../neural/networks';
import type { Answer, Question } from '../neural/verifier';
import type { Plan, PlanJob } from '../plan/planner';
import { Child, ChildEnded } from './child';
import { LocalRuntime } from './local-runtime';
import type { Call } from './messages';
import { ModelError, type DeviceStatus, type Runtime, type RuntimeOptions } from './runtime';

/**
 * The models in a child process, which a run may block and a GPU driver may end. A call that loses its child is made
 * once more in a new one, on the CPU. Where no child can start, the models run in this process.
 */
export class ChildRuntime implements Runtime {
  private worker: Child | undefined;
  private local: LocalRuntime | undefined;
  private fallbackReason: string | undefined;
  private disposed = false;

  constructor(
    private readonly script: string,
    private options: RuntimeOptions,
  ) {}

  load(): Promise<void> {
    return this.call({ method: 'load' }, (local) => local.load());
  }

  plan(passages: PlanJob[], signal?: AbortSignal): Promise<Plan[]> {
    return this.call({ method: 'plan', passages }, (local) => local.plan(passages, signal), signal);
  }

  write(shapes: Shape[], generator: GeneratorName, signal?: AbortSignal): Promise<Proposal[][]> {
    return this.call(
      { method: 'write', shapes, generator },
      (local) => local.write(shapes, generator, signal),
      signal,
    );
  }

  verify(questions: Question[], signal?: AbortSignal): Promise<Answer[]> {
    return this.call({ method: 'verify', questions }, (local) => local.verify(questions, signal), signal);
  }

  async status(probe = false): Promise<DeviceStatus> {
    const status = await this.call({ method: 'status', probe }, (local) => local.status(probe));
    return { ...status, reason: this.fallbackReason ?? status.reason };
  }

  async dispose(): Promise<void> {
    this.disposed = true;
    this.worker?.kill();
    await this.local?.dispose();
  }

  private async call<T>(
    call: Call,
    inProcess: (local: LocalRuntime) => Promise<T>,
    signal?: AbortSignal,
    retry = true,
  ): Promise<T> {
    if (this.disposed) throw new ModelError('The models have been shut down.');
    if (this.local) return inProcess(this.local);
    if (!this.worker || this.worker.ended) this.worker = new Child(this.script, this.options);
    try {
      return (await this.worker.call(call, signal)) as T;
    } catch (error) {
      if (!(error instanceof ChildEnded) || !retry) throw error;
      if (!error.everStarted) this.local ??= new LocalRuntime(this.options);
      else if (this.options.device !== 'cpu') {
        this.options = { ...this.options, device: 'cpu' };
        this.fallbackReason = `${error.message} It now runs on the CPU.`;
      }
      return this.call(call, inProcess, signal, false);
    }
  }
}
