// Draws the samples that compare the engines on WebNLG, for labelling. Run bench:webnlg with each engine first,
// and with `--dev --engine auto`.
// `--used FOLDER` leaves out the sets of an earlier sample.
import { existsSync, readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import type { Result } from '../src';
import { itemKey, readJudgements } from './check/judgements';
import { Random } from './random';
import { FOLDER, saveSample, type Item } from './samples/sample-files';
import { UNSEEN, type Entry, type RawTriple } from './webnlg/corpus';

type Outputs = { entry: Entry; result: Result }[];

const { values } = parseArgs({
  options: { seed: { type: 'string', default: '1' }, used: { type: 'string', multiple: true, default: [] } },
});
const random = new Random(Number(values.seed));
const read = (engine: string, set = 'test'): Outputs =>
  JSON.parse(readFileSync(`${FOLDER}/webnlg-${set}-${engine}.json`, 'utf8')) as Outputs;
const outputs = {
  auto: read('auto'),
  grammar: read('grammar'),
  dualenc: read('dualenc'),
  planenc: read('planenc'),
};
const earlier = values.used
  .flatMap((folder) => ['unseen', 'seen', 'encoders'].map((name) => `${folder}/sample-${name}.jsonl`))
  .filter((file) => existsSync(file))
  .flatMap((file) => readFileSync(file, 'utf8').trim().split('\n'))
  .map((line) => JSON.parse(line) as { triples: RawTriple[] });
const judged = new Set([...readJudgements(), ...earlier].map(({ triples }) => itemKey(triples)));

function sets(
  name: string,
  count: number,
  engines: (keyof typeof outputs)[],
  isWanted: (entry: Entry) => boolean,
): Item[] {
  const numbers = outputs.auto.flatMap(({ entry }, i) =>
    isWanted(entry) && !judged.has(itemKey(entry.triples)) ? i : [],
  );
  return random
    .shuffled(numbers)
    .slice(0, count)
    .flatMap((i) =>
      engines.map((engine) => {
        const { entry, result } = outputs[engine][i] as Outputs[number];
        const text = result.descriptions
          .flatMap(({ sentences }) => sentences.map((one) => one.text))
          .join(' ');
        return { triples: entry.triples, text, countsFor: [`${name}, ${engine}`] };
      }),
    );
}

/** Each with the text before it, which its pronouns may point into. The test set alone has too few. */
const accepted = [...outputs.auto, ...read('auto', 'dev-seen'), ...read('auto', 'dev-company')]
  .filter(({ entry }) => !judged.has(itemKey(entry.triples)))
  .flatMap(({ result }) =>
    (result.descriptions[0]?.sentences ?? []).flatMap(({ engine, text, triples }, i, all) => {
      const plain = (term: string): string =>
        decodeURIComponent(term.replace(/^<.*\/|>$|\^\^.*$/g, '').replace(/%(?![\dA-F]{2})/g, '%25'));
      const own = triples
        .flatMap((number) => result.triples[number] ?? [])
        .map(({ subject, predicate, object }) => [subject, predicate, object].map(plain));
      const before = all
        .slice(0, i)
        .map((one) => one.text)
        .join(' ');
      return engine === 'dualenc' ? { triples: own, before, text, countsFor: ['accepted sentences'] } : [];
    }),
  );

saveSample(
  'unseen',
  sets(
    'unseen',
    100,
    ['auto', 'grammar', 'dualenc'],
    ({ category, triples }) => UNSEEN.includes(category) && triples.length > 1,
  ),
  random,
);
saveSample(
  'seen',
  sets(
    'seen',
    50,
    ['auto', 'grammar'],
    ({ category, triples }) => !UNSEEN.includes(category) && triples.length > 3,
  ),
  random,
);
// As in table 4 of the paper.
saveSample(
  'encoders',
  sets('encoders', 80, ['dualenc', 'planenc'], ({ triples }) => triples.length > 3),
  random,
);
saveSample(
  'accepted',
  random.shuffled([...new Map(accepted.map((one) => [one.text, one])).values()]).slice(0, 100),
  random,
);
