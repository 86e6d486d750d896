// Writes the planner's vocabulary and examples, as ids, for train.py. `words.json` lists the words that have pretrained vectors.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Random } from '../../../bench/random';
import { Vocabulary } from '../../../src/neural/vocabulary';
import { buildPlannerVocabulary } from './build-vocabulary';
import { options, samplesOf, writeLines, writeVocabulary } from './example-files';
import { ownSamples } from './own-samples';
import { plannerExample } from './planner-example';
import type { Sample } from './sources';

const plannable = (sample: Sample): boolean => sample.complete && sample.plan.flat().length > 1;
const train = samplesOf('train').filter(plannable);
const file = buildPlannerVocabulary(
  train,
  JSON.parse(readFileSync(join(options.out, 'words.json'), 'utf8')) as string[],
);
const vocabulary = new Vocabulary(file);

function write(name: string, samples: readonly Sample[], random?: Random): void {
  writeLines(
    `planner-${name}`,
    samples.map((one) => plannerExample(one, vocabulary, random)),
  );
}

for (let pass = 0; pass < Number(options.passes); pass++) write(String(pass), train, new Random(pass));
write('dev', samplesOf('dev').filter(plannable));
write('probe', ownSamples().filter(plannable).slice(0, 3));
writeVocabulary(file);
