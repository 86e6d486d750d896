// The speed ratios of docs/devices.md, side by side in one run. `--quick` takes small sizes. `--agreement N` instead
// compares the texts of N dev entries in full precision, in 8 bits and on WebGPU.
import { cpus, loadavg } from 'node:os';
import { parseArgs } from 'node:util';
import { createProse } from '../src';
import { modelsFolder } from '../src/describe/installation';
import { messageOf } from '../src/runtime/runtime';
import { agreement } from './speed/agreement';
import { fileOf } from './speed/data';
import { T5_BATCH, t5Passages, timeT5 } from './speed/t5';
import { THREADS, Timed, type Cost, type Time } from './speed/timed';
import { readSplit } from './webnlg/corpus';

const { values } = parseArgs({
  options: {
    quick: { type: 'boolean' },
    agreement: { type: 'string' },
    models: { type: 'string', default: modelsFolder() },
  },
});
const SIZES = values.quick
  ? { warmUp: 40, alone: 8, small: 100, large: 300, t5Batches: 2 }
  : { warmUp: 200, alone: 40, small: 1000, large: 10_000, t5Batches: 5 };

const entries = readSplit('dev');
const cpu = new Timed(values.models, 'cpu');

function compare(name: string, a: Time, b: Time, target: string): void {
  const by = (clock: keyof Time): string => (a[clock] / b[clock]).toFixed(2);
  console.log(`  ${name}: ${by('wall')} (target ${target}; in CPU time ${by('cpu')})`);
}

function shown(name: string, cost: Cost): Cost {
  const [total, generator, verifier] = [cost.total, cost.generator, cost.verifier].map(({ wall }) =>
    wall.toFixed(1),
  );
  console.log(
    `${name}: ${total} ms a passage, of which the generator ${generator} and the verifier ${verifier} (${cost.questions.toFixed(2)} questions)`,
  );
  return cost;
}

function againstT5(alone: Cost, together: Cost): void {
  let t5: ReturnType<typeof timeT5>;
  try {
    t5 = timeT5(alone.results.flatMap(t5Passages), together.results.flatMap(t5Passages), SIZES.t5Batches);
  } catch (error) {
    process.exitCode = 1;
    const problem = messageOf(error).trim().split('\n').at(-1);
    return console.log(
      `T5-small is not measured: RDF_PROSE_PYTHON needs torch and transformers (${problem}).`,
    );
  }
  console.log(
    `T5-small: ${t5.alone.wall.toFixed(0)} ms a passage alone; ${t5.together.wall.toFixed(0)} ms in batches of ${T5_BATCH}, timed on ${t5.together.passages} of the ${SIZES.small}`,
  );
  for (const [name, theirs, ours] of [
    ['one passage', t5.alone, alone],
    [`${SIZES.small} passages`, t5.together, together],
  ] as const) {
    compare(`T5-small / dualenc, ${name}, generator`, theirs, ours.generator, '≥ 20');
    compare(`T5-small / dualenc, ${name}, end to end`, theirs, ours.total, '≥ 20');
  }
}

/** Only where `auto` would take the GPU, which leaves out a software adapter. */
async function againstGpu(text: string, onCpu: Cost): Promise<void> {
  const prose = createProse({ models: values.models, runIn: 'child-process' });
  const { device, reason } = await prose.device().finally(() => prose.dispose());
  if (device === 'cpu') return console.log(`The GPU ratios are not measured. ${reason}`);
  const gpu = new Timed(values.models, 'gpu');
  await gpu.describe(fileOf(entries, SIZES.small, 4), 'auto');
  const onGpu = shown(`auto, ${SIZES.large} passages, GPU`, await gpu.describe(text, 'auto'));
  const after = await gpu.status().finally(() => gpu.dispose());
  if (after.device === 'cpu') throw new Error(after.reason);
  const models = ({ generator, verifier }: Cost): Time => ({
    wall: generator.wall + verifier.wall,
    cpu: generator.cpu + verifier.cpu,
  });
  compare('CPU / GPU, generator', onCpu.generator, onGpu.generator, '≥ 10');
  compare('CPU / GPU, generator and verifier', models(onCpu), models(onGpu), '≥ 10');
  compare('CPU / GPU, end to end', onCpu.total, onGpu.total, '≥ 3');
}

async function measure(): Promise<void> {
  console.log(`${cpus()[0]?.model}, ${THREADS} threads, load ${loadavg()[0]?.toFixed(1)} before the run`);
  for (const engine of ['dualenc', 'auto'] as const)
    await cpu.describe(fileOf(entries, SIZES.warmUp, 0), engine);
  const [small, large] = [fileOf(entries, SIZES.small, 1), fileOf(entries, SIZES.large, 2)];
  const alone = shown(
    'dualenc, one passage',
    await cpu.describe(fileOf(entries, SIZES.alone, 3), 'dualenc', SIZES.alone),
  );
  const dualenc = shown(`dualenc, ${SIZES.small} passages`, await cpu.describe(small, 'dualenc'));
  const grammar = shown(`grammar, ${SIZES.small} passages`, await cpu.describe(small, 'grammar'));
  const auto = shown(`auto, ${SIZES.small} passages`, await cpu.describe(small, 'auto'));
  console.log(
    `A passage has ${((dualenc.results[0]?.facts.length ?? 0) / SIZES.small).toFixed(1)} facts on average.`,
  );
  againstT5(alone, dualenc);
  const both = { wall: dualenc.total.wall + grammar.total.wall, cpu: dualenc.total.cpu + grammar.total.cpu };
  compare('auto / (dualenc + grammar)', auto.total, both, '≤ 1.5');
  const many = shown(`auto, ${SIZES.large} passages`, await cpu.describe(large, 'auto'));
  compare(`A passage at ${SIZES.large} / at ${SIZES.small}`, many.total, auto.total, '≤ 1.1');
  await againstGpu(large, many);
}

void (values.agreement ? agreement(values.models, entries, Number(values.agreement)) : measure()).finally(
  () => cpu.dispose(),
);
