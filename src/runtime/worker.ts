// The child process that holds the models. Its one argument is the RuntimeOptions, as JSON.
import { Child } from './child';
import { LocalRuntime } from './local-runtime';
import type { Call, Reply, Request } from './messages';
import { messageOf, type RuntimeOptions } from './runtime';
import type { Timings } from './timings';

const options = JSON.parse(process.argv[2] ?? '') as RuntimeOptions;

async function timeElsewhere(): Promise<Timings> {
  const child = new Child(__filename, options);
  return (await child.call({ method: 'time' }).finally(() => child.kill())) as Timings;
}

const runtime = new LocalRuntime(options, { timeElsewhere });
const running = new Map<number, AbortController>();

function perform(call: Call, signal: AbortSignal): Promise<unknown> {
  if (call.method === 'plan') return runtime.plan(call.passages, signal);
  if (call.method === 'write') return runtime.write(call.shapes, call.generator, signal);
  if (call.method === 'verify') return runtime.verify(call.questions, signal);
  if (call.method === 'load') return runtime.load();
  if (call.method === 'time') return runtime.devices.time();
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
