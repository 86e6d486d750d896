// Writes the examples of the generator's second stage, as ids, for train.py. The vocabulary is the first stage's.
import { Random } from '../../../bench/random';
import { loadVocabulary } from '../../../src/runtime/model-files';
import { align, type AlignedSample } from './alignment';
import { options, samplesOf, writeLines } from './example-files';
import { generatorExample } from './generator-example';
import { madeUp, withPhrases } from './phrased-samples';

/** In each pass: the share of the references that are used, and of those whose shape is lent to a made-up text. */
const SHARE = { references: 0.7, madeUp: 0.4 };
/** The chance that a reference's fact comes with its phrase, where the text has it. */
const PHRASED = 0.5;

const vocabulary = loadVocabulary(options.out);

function write(name: string, samples: readonly AlignedSample[], random: Random): void {
  const references = samples
    .filter(() => random.chance(SHARE.references))
    .map((one) => withPhrases(one, PHRASED, random));
  const others = samples
    .filter(({ corpus }) => corpus === 'webnlg' && random.chance(SHARE.madeUp))
    .flatMap((one) => madeUp(one, random) ?? []);
  writeLines(
    name,
    [...references, ...others].map((one) => generatorExample(one, vocabulary, random)),
  );
  console.error(`${name}: ${references.length} references and ${others.length} texts of the grammar's`);
}

const aligned = (split: 'train' | 'dev'): AlignedSample[] =>
  samplesOf(split).flatMap((one) => align(one) ?? []);
const train = aligned('train');
for (let pass = 0; pass < Number(options.passes); pass++)
  write(`phrasing-${pass}`, train, new Random(100 + pass));
// Last, since train.py takes it as the sign that the examples are whole.
write('phrasing-dev', aligned('dev'), new Random(-1));
