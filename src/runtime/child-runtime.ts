import { fork, type ChildProcess } from 'node:child_process';
import type { Passage } from '../content/passages';
import type { Proposal } from '../neural/generate';
import type { GeneratorName } from '../neural/networks';
import type { ModelFact } from '../neural/passage-input';
import type { ScoreJob } from '../neural/score';
import type { Question } from '../neural/verifier';
import type { Plan } from '../plan/planner';
import { LocalRuntime } from './local-runtime';
import type { Call, Reply, Request } from './messages';
import { ModelError, type DeviceStatus, type Runtime, type RuntimeOptions } from './runtime';

class ChildEnded extends ModelError {
  constructor(
    how: string,
    readonly everStarted: boolean,
  ) {
    super(`The process that runs the models ${everStarted ? 'ended' : 'could not start'} (${how}).`);
  }
}

/** One child process and the calls that wait for it. */
class Worker {
  private readonly child: ChildProcess;
  private readonly waiting = new Map<
    number,
    { resolve(result: unknown): void; reject(error: unknown): void }
  >();
  private nextId = 0;
  ended: ChildEnded | undefined;

  constructor(script: string, options: RuntimeOptions) {
    this.child = fork(script, [JSON.stringify(options)], {
      execArgv: [],
      stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
    });
    this.child.on('message', (reply: Reply) => {
      const call = this.waiting.get(reply.id);
      if ('error' in reply) call?.reject(new ModelError(reply.error));
      else call?.resolve(reply.result);
    });
    this.child.on('exit', (code, signal) => this.end(signal ?? `exit status ${code}`));
    this.child.on('error', (error) => this.end(error.message));
    this.holdOpen(false);
  }

  async call(call: Call, signal?: AbortSignal): Promise<unknown> {
    signal?.throwIfAborted();
    const id = this.nextId++;
    const cancel = (): void => {
      this.send({ id, method: 'cancel' });
      this.waiting.get(id)?.reject(signal?.reason);
    };
    signal?.addEventListener('abort', cancel);
    try {
      return await new Promise((resolve, reject) => {
        this.waiting.set(id, { resolve, reject });
        this.holdOpen(true);
        this.send({ id, ...call });
      });
    } finally {
      signal?.removeEventListener('abort', cancel);
      this.waiting.delete(id);
      this.holdOpen(this.waiting.size > 0);
    }
  }

  kill(): void {
    this.child.kill();
  }

  private send(request: Request): void {
    // A failed send is followed by the child's exit, which is where it is handled.
    if (this.child.connected) this.child.send(request, () => undefined);
  }

  /** An idle child does not keep its parent alive. */
  private holdOpen(busy: boolean): void {
    for (const handle of [this.child, this.child.channel]) handle?.[busy ? 'ref' : 'unref']();
  }

  private end(how: string): void {
    this.ended ??= new ChildEnded(how, this.child.pid !== undefined);
    for (const call of this.waiting.values()) call.reject(this.ended);
  }
}

/**
 * The models in a child process, which a run may block and a GPU driver may end. A call that loses its child is made
 * once more in a new one, under `auto` on the CPU. Where no child can start, the models run in this process.
 */
export class ChildRuntime implements Runtime {
  private worker: Worker | undefined;
  private local: LocalRuntime | undefined;
  private fallbackReason: string | undefined;
  private disposed = false;

  constructor(
    private readonly script: string,
    private options: RuntimeOptions,
  ) {}

  plan(passages: Passage[], signal?: AbortSignal): Promise<Plan[]> {
    return this.call({ method: 'plan', passages }, (local) => local.plan(passages, signal), signal);
  }

  write(plans: ModelFact[][][], signal?: AbortSignal, generator?: GeneratorName): Promise<Proposal[][]> {
    return this.call(
      { method: 'write', plans, generator },
      (local) => local.write(plans, signal, generator),
      signal,
    );
  }

  score(jobs: ScoreJob[], signal?: AbortSignal): Promise<number[][]> {
    return this.call({ method: 'score', jobs }, (local) => local.score(jobs, signal), signal);
  }

  verify(questions: Question[], signal?: AbortSignal): Promise<number[]> {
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
    if (!this.worker || this.worker.ended) this.worker = new Worker(this.script, this.options);
    try {
      return (await this.worker.call(call, signal)) as T;
    } catch (error) {
      if (!(error instanceof ChildEnded) || !retry) throw error;
      if (!error.everStarted) this.local ??= new LocalRuntime(this.options);
      else if (this.options.device === 'auto') {
        this.options = { ...this.options, device: 'cpu' };
        this.fallbackReason = `${error.message} It now runs on the CPU.`;
      }
      return this.call(call, inProcess, signal, false);
    }
  }
}
