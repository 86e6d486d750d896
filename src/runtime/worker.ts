// The child process that holds the models. Its one argument is the RuntimeOptions, as JSON.
import { LocalRuntime } from './local-runtime';
import type { Call, Reply, Request } from './messages';
import { messageOf, type RuntimeOptions } from './runtime';

const runtime = new LocalRuntime(JSON.parse(process.argv[2] ?? '') as RuntimeOptions);
const running = new Map<number, AbortController>();

function perform(call: Call, signal: AbortSignal): Promise<unknown> {
  if (call.method === 'plan') return runtime.plan(call.passages, signal);
  if (call.method === 'write') return runtime.write(call.plans, signal, call.generator);
  if (call.method === 'score') return runtime.score(call.jobs, signal);
  if (call.method === 'verify') return runtime.verify(call.questions, signal);
  return runtime.status(call.probe);
}

async function answer(id: number, call: Call): Promise<void> {
  const controller = new AbortController();
  running.set(id, controller);
  const reply: Reply = await perform(call, controller.signal).then(
    (result) => ({ id, result }),
    (error: unknown) => ({ id, error: messageOf(error) }),
  );
  running.delete(id);
  if (process.connected) process.send?.(reply);
}

process.on('message', (request: Request) => {
  if (request.method === 'cancel') running.get(request.id)?.abort();
  else void answer(request.id, request);
});
process.on('disconnect', () => process.exit());
