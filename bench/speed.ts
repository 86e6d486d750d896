// The speed ratios of docs/devices.md, side by side in one run. Name a file to describe. `--shapes N` sets the size of
// the job that compares the devices, and `--any-gpu` takes even a software adapter, to see how far its patterns agree.
import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { acceptedIn, readCorpus } from '../models/training/corpus/corpus';
import { createProse, type ProseOptions } from '../src';
import { modelsFolder } from '../src/describe/installation';
import { LocalRuntime } from '../src/runtime/local-runtime';
import { Random } from './random';
import { median } from './scale/meters';

const THREADS = 2;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    shapes: { type: 'string', default: '1000' },
    'any-gpu': { type: 'boolean' },
    models: { type: 'string', default: modelsFolder() },
  },
});
const { models } = values;

async function timed<T>(work: () => Promise<T>): Promise<[milliseconds: number, result: T]> {
  const start = performance.now();
  const result = await work();
  return [performance.now() - start, result];
}

async function compareRuns(file: string): Promise<void> {
  const cache = mkdtempSync(join(tmpdir(), 'rdf-prose-'));
  const describe = async (options: ProseOptions): Promise<number> => {
    const prose = createProse({ device: 'cpu', ...options });
    return (
      await timed(() =>
        prose
          .openFile(file)
          .describe()
          .finally(() => prose.dispose()),
      )
    )[0];
  };
  const typical = async (options: ProseOptions): Promise<number> => {
    const times: number[] = [];
    for (let i = 0; i < 9; i++) times.push(await describe(options));
    return median(times);
  };
  const [plain, first, second] = [
    await typical({ models: false }),
    await describe({ models, cache }),
    await typical({ models, cache }),
  ];
  rmSync(cache, { recursive: true });
  console.log(
    `${file}, against no models: ${(first / plain).toFixed(1)} times as long at first, ${(second / plain).toFixed(1)} once cached`,
  );
}

async function compareDevices(): Promise<void> {
  const shapes = new Random(0)
    .shuffled(acceptedIn(readCorpus()))
    .slice(0, Number(values.shapes))
    .map(({ shape }) => shape);
  const write = async (device: 'cpu' | 'gpu'): Promise<[number, (string | undefined)[]]> => {
    const runtime = new LocalRuntime({ models, device, threads: THREADS });
    // The first job loads the networks and compiles the shaders.
    await runtime.write(shapes.slice(0, device === 'gpu' ? undefined : 1), 'dualenc');
    const [time, proposals] = await timed(() => runtime.write(shapes, 'dualenc'));
    const status = await runtime.status().finally(() => runtime.dispose());
    if (status.device !== device) throw new Error(status.reason);
    return [time, proposals.map(([best]) => best?.pattern)];
  };
  const [onCpu, patterns] = await write('cpu');
  console.log(`${shapes.length} shapes on the CPU: ${(onCpu / shapes.length).toFixed(0)} ms each`);
  const prose = createProse({ models, runIn: 'child-process' });
  const { device, reason } = await prose.device().finally(() => prose.dispose());
  if (device === 'cpu' && !values['any-gpu']) return console.log(`The GPU is not measured. ${reason}`);
  const [onGpu, others] = await write('gpu');
  const same = others.filter((pattern, i) => pattern === patterns[i]).length;
  console.log(`CPU / GPU: ${(onCpu / onGpu).toFixed(2)}. ${same} of the best patterns are the same.`);
}

async function main(): Promise<void> {
  console.log(`${cpus()[0]?.model}, load ${loadavg()[0]?.toFixed(1)} before the run`);
  for (const file of positionals) await compareRuns(file);
  await compareDevices();
}

void main();
