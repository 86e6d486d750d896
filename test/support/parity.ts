import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Decoder } from '../../src/neural/decoder';
import { scoreStep } from '../../src/plan/planner';

/** The largest difference between what ONNX computes and what PyTorch recorded at export, and how many numbers that covers. */
export async function differenceFromPyTorch(networks, folder) {
  const recorded = (name) => JSON.parse(readFileSync(join(folder, `${name}.expected.json`), 'utf8'));
  const differences = [];
  const compare = (expected, rows) => {
    const actual = rows.flat();
    differences.push(...expected.map(([place, value]) => Math.abs(actual[place] - value)));
  };

  for (const { input, choices, breaks } of recorded('planner')) {
    const steps = await scoreStep(
      input.flags.map((flags) => ({ graph: input, flags })),
      networks,
    );
    compare(
      choices,
      steps.map((step) => step.choices.map(Math.exp)),
    );
    compare(
      breaks,
      steps.map((step) => step.breaks),
    );
  }

  // As one batch, so that padding is covered too.
  const probes = recorded('generator');
  const decoder = await Decoder.encode(
    probes.map(({ input }) => ({ ...input, graph: input })),
    networks,
  );
  const steps = probes.map(() => []);
  for (let step = 0; probes.some(({ input }) => step < input.target.length); step++) {
    const beams = probes.map(({ input: { previous, sentence, pending } }) =>
      step < previous.length
        ? [{ parent: 0, previous: previous[step], sentence: sentence[step], pending: pending[step] }]
        : [],
    );
    (await decoder.step(beams, 1)).forEach((outputs, row) => steps[row].push(...outputs));
  }
  probes.forEach(({ input, words, copied }, row) => {
    compare(
      words,
      steps[row].map((step) => [...step.words]),
    );
    compare(
      copied,
      steps[row].map((step) => [...step.copied].slice(0, input.tokens.length)),
    );
  });
  return { largest: Math.max(...differences), count: differences.length };
}
