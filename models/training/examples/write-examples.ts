// Writes the generator's vocabulary and the examples of its first stage, as ids, for train.py.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Random } from '../../../bench/random';
import { ABLATIONS, Vocabulary } from '../../../src/neural/vocabulary';
import { align, type AlignedSample } from './alignment';
import { buildVocabulary } from './build-vocabulary';
import { options, samplesOf, writeLines, writeVocabulary } from './example-files';
import { generatorExample } from './generator-example';
import { mineWordings } from './mine-wordings';
import { ownSamples } from './own-samples';
import type { Sample } from './sources';

const aligned = (samples: readonly Sample[]): AlignedSample[] => samples.flatMap((one) => align(one) ?? []);
const all = samplesOf('train');
const train = aligned(all);
console.error(`${train.length} of ${all.length} training texts follow their plans`);

const file = {
  ...buildVocabulary(train),
  without: ABLATIONS.filter((part) => options.without.includes(part)),
};
const vocabulary = new Vocabulary(file);

function write(name: string, samples: readonly AlignedSample[], random: Random): void {
  writeLines(
    `generator-${name}`,
    samples.map((one) => generatorExample(one, vocabulary, random)),
  );
}

for (let pass = 0; pass < Number(options.passes); pass++) {
  write(String(pass), train, new Random(pass));
  console.error(`examples: pass ${pass + 1} of ${options.passes}`);
}
const random = new Random(-1);
write('dev', aligned(samplesOf('dev')), random);
write(
  'probe',
  aligned(
    ownSamples()
      .filter(({ plan }) => plan.flat().length > 1)
      .slice(0, 3),
  ),
  random,
);
writeFileSync(join(options.out, 'wordings.json'), JSON.stringify(mineWordings(train, vocabulary)));
writeVocabulary(file);
