import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { search } from '../../src/neural/beam-search';
import { rowOfPaths } from '../../src/neural/score';
import { BREAK } from '../../src/neural/vocabulary';
import { scoreStep } from '../../src/plan/planner';
import { loadVocabulary } from '../../src/runtime/model-files';
import { OnnxDevice } from '../../src/runtime/onnx-networks';

/** A search that can only say a training example's target. */
function rowsOf({ target, previous, pending, sentence }) {
  return [...new Set(sentence)].map((own) => {
    const steps = [...target.keys()].filter((step) => sentence[step] === own && target[step] !== BREAK);
    const path = steps.map((step) => ({
      id: target[step],
      read: previous[step + 1],
      pending: pending[step + 1],
    }));
    return rowOfPaths([path], pending[steps[0]]);
  });
}

function stepScores(closings) {
  const { beam, score } = closings.at(-1);
  const totals = [score];
  for (let at = beam; at; at = at.parent) totals.unshift(at.score);
  return totals.slice(1).map((total, step) => total - totals[step]);
}

/** The largest difference between what ONNX computes and what PyTorch recorded at export, and how many numbers that covers. */
export async function differenceFromPyTorch(options, provider, generator = 'dualenc') {
  const device = await OnnxDevice.load(options, provider);
  const networks = device.networks(generator);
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

  // As one batch, so that padding is covered too.
  const probes = recorded(generator === 'planenc' ? 'planenc-generator' : 'generator');
  const { outputSize } = loadVocabulary(options.models);
  const scores = await search(
    probes.map(({ input }) => ({ ...input, graph: input })),
    {
      ...{ beams: 5, outputSize, least: 1e-12, doubled: 0, prunes: false },
      rowsOf,
      resultOf: (_passage, _rows, closings) => stepScores(closings),
    },
    networks,
  );
  probes.forEach((probe, i) => compare([...probe.scores.entries()], scores[i]));
  await device.release();
  return { largest: Math.max(...differences), count: differences.length };
}
