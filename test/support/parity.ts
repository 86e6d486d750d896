import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { search } from '../../src/neural/beam-search';
import { FIRST_SLOT, SLOTS } from '../../src/neural/generator-vocabulary';
import { scoreStep } from '../../src/plan/planner';
import { OnnxDevice } from '../../src/runtime/onnx-networks';

/**
 * How far ONNX is from what PyTorch recorded at export: the planner's largest difference, and for each of the
 * generator's texts the difference in log-probability, which is infinite where the search does not find it.
 */
export async function differenceFromPyTorch(options, provider, mostTexts = Infinity) {
  const device = await OnnxDevice.load(options, provider);
  const networks = device.networks();
  const recorded = (name) => JSON.parse(readFileSync(join(options.models, `${name}.expected.json`), 'utf8'));
  const differences = [];
  const compare = (expected, actual) =>
    differences.push(...expected.map(([place, value]) => Math.abs(actual[place] - value)));

  for (const { input, choices, breaks } of recorded('planner')) {
    const steps = await scoreStep(
      input.flags.map((flags) => ({ graph: input, flags })),
      networks,
    );
    compare(
      choices,
      steps.flatMap((step) => step.choices.map(Math.exp)),
    );
    compare(
      breaks,
      steps.flatMap((step) => step.breaks),
    );
  }

  // As one job, so that batches and padding are covered too.
  const probes = recorded('generator')
    .flatMap(({ input, dualenc, planenc }) => [
      { input, ...dualenc },
      { input: { ...input, nodes: [], edges: [] }, ...planenc },
    ])
    .slice(0, mostTexts);
  const found = await search(
    probes.map(({ input }) => ({
      ...input,
      allowed: Array.from({ length: SLOTS }, (_, slot) => (input.tokens.includes(FIRST_SLOT + slot) ? 2 : 0)),
    })),
    networks,
  );
  await device.release();
  const generator = probes.map(({ ids, score }, i) =>
    Math.abs((found[i].find((one) => `${one.ids}` === `${ids}`)?.score ?? -1e9) - score),
  );
  return { planner: Math.max(...differences), count: differences.length, generator };
}
