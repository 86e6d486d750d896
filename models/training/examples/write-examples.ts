// Writes the vocabulary and the training examples, as ids, for train.py.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Random } from '../../../bench/random';
import { EDGE_TYPES } from '../../../src/neural/graph';
import { SLOTS, Vocabulary } from '../../../src/neural/vocabulary';
import { FLAGS } from '../../../src/plan/step-flags';
import { align } from './alignment';
import { buildVocabulary } from './build-vocabulary';
import { options, samplesOf, writeLines } from './example-files';
import { generatorExample } from './generator-example';
import { mineWordings } from './mine-wordings';
import { ownSamples } from './own-samples';
import { plannerExample } from './planner-example';
import type { Sample } from './sources';

const { out, passes } = options;
const samples = { train: samplesOf('train'), dev: samplesOf('dev') };
const aligned = {
  train: samples.train.flatMap((one) => align(one) ?? []),
  dev: samples.dev.flatMap((one) => align(one) ?? []),
};
console.error(`${aligned.train.length} of ${samples.train.length} training texts follow their plans`);

const file = buildVocabulary(aligned.train);
const vocabulary = new Vocabulary(file);
const plannable = (sample: Sample): boolean => sample.complete && sample.plan.flat().length > 1;

for (let pass = 0; pass < Number(passes); pass++) {
  const random = new Random(pass);
  writeLines(
    `generator-${pass}`,
    aligned.train.map((one) => generatorExample(one, vocabulary, random)),
  );
  writeLines(
    `planner-${pass}`,
    samples.train.filter(plannable).map((one) => plannerExample(one, vocabulary, random)),
  );
  console.error(`examples: pass ${pass + 1} of ${passes}`);
}
const random = new Random(-1);
writeLines(
  'generator-dev',
  aligned.dev.map((one) => generatorExample(one, vocabulary, random)),
);
writeLines(
  'planner-dev',
  samples.dev.filter(plannable).map((one) => plannerExample(one, vocabulary)),
);
const probes = ownSamples().filter(plannable).slice(0, 3);
writeLines(
  'generator-probe',
  probes.flatMap((one) => align(one) ?? []).map((one) => generatorExample(one, vocabulary, random)),
);
writeLines(
  'planner-probe',
  probes.map((one) => plannerExample(one, vocabulary)),
);
writeFileSync(join(out, 'wordings.json'), JSON.stringify(mineWordings(aligned.train, vocabulary)));
writeFileSync(join(out, 'vocabulary.json'), JSON.stringify(file));
// Last, since train.py takes it as the sign that the examples are whole.
const sizes = {
  vocabulary: file.tokens.length,
  output: file.outputSize,
  slots: SLOTS,
  edge_types: EDGE_TYPES,
  flags: FLAGS,
};
writeFileSync(join(out, 'sizes.json'), JSON.stringify(sizes));
