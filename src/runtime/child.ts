import { fork, type ChildProcess } from 'node:child_process';
import type { Call, Reply, Request } from './messages';
import { ModelError, type RuntimeOptions } from './runtime';

export class ChildEnded extends ModelError {
  constructor(
    how: string,
    readonly everStarted: boolean,
  ) {
    super(`The process that runs the models ${everStarted ? 'ended' : 'could not start'} (${how}).`);
  }
}

/** One child process and the calls that wait for it. */
export class Child {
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
