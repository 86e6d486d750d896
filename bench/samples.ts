// Draws the samples that docs/quality.md reports on, for labelling. Run bench:real and bench:guesses first.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import type { Result } from '../src';
import { ENTRY_FILES } from '../src/lexicon/built-in';
import { Random } from './random';
import { passageKey, passagesIn } from './samples/passages';
import { FOLDER, saveSample, type Item } from './samples/sample-files';

const { values } = parseArgs({
  options: {
    seed: { type: 'string', default: '1' },
    aside: { type: 'string', multiple: true, default: [] },
    used: { type: 'string', multiple: true, default: [] },
  },
});
const random = new Random(Number(values.seed));
const save = (name: string, items: readonly object[]): void => saveSample(name, items, random);

/** One from each pile in turn, so that no file outweighs the others. */
function dealt<T>(piles: readonly T[][], count: number, most = 15): T[] {
  const shuffled = random.shuffled(piles).map((pile) => random.shuffled(pile));
  return Array.from({ length: most }, (_, turn) => shuffled.flatMap((pile) => pile.slice(turn, turn + 1)))
    .flat()
    .slice(0, count);
}

const files = readdirSync(`${FOLDER}/real`)
  .filter((name) => name.endsWith('.json'))
  .map((name) => {
    const result = JSON.parse(readFileSync(`${FOLDER}/real/${name}`, 'utf8')) as Result;
    return { result, file: name.replace(/\.json$/, '') };
  });

/** Each passage in the grammar's words and, where `bench:real` was given `--auto`, in that engine's. */
function passagesOf({ result, file }: (typeof files)[number]): Item[][] {
  const path = `${FOLDER}/real/${file}.auto`;
  const mixed = existsSync(path) ? passagesIn(JSON.parse(readFileSync(path, 'utf8')) as Result) : [];
  const byKey = new Map(mixed.map((one) => [passageKey(one), one]));
  return unused('passages', passagesIn(result), passageKey).map((own) =>
    Object.entries({ grammar: own, auto: byKey.get(passageKey(own)) }).flatMap(([engine, passage]) =>
      passage ? { file, ...passage, countsFor: [engine] } : [],
    ),
  );
}

/** What earlier samples held, named by `--used FOLDER`, is not drawn again. */
function unused<T extends object>(name: string, items: readonly T[], keyOf: (item: T) => string): T[] {
  const lines = values.used.flatMap((folder) =>
    readFileSync(`${folder}/sample-${name}.jsonl`, 'utf8').trim().split('\n'),
  );
  const used = new Set(lines.map((line) => keyOf(JSON.parse(line) as T)));
  return items.filter((item) => !used.has(keyOf(item)));
}

const isAside = ({ file }: { file: string }): boolean => values.aside.includes(file);
const aside = dealt(files.filter(isAside).map(passagesOf), 50);
save(
  'passages',
  [...aside, ...dealt(files.filter((one) => !isAside(one)).map(passagesOf), 100 - aside.length)].flat(),
);

const guesses = readFileSync(`${FOLDER}/guesses-test.jsonl`, 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line) as { triple: string[]; text: string });
save(
  'guesses',
  random
    .shuffled(unused('guesses', guesses, ({ triple }) => triple.join()))
    .slice(0, 100)
    .map(({ triple, text }) => ({ triple, text })),
);

const entries = ENTRY_FILES.flatMap(({ namespaces: [namespace = ''], entries: own }) =>
  Object.entries(own).map(([name, entry]) => ({ predicate: namespace + name, ...entry })),
);
save('entries', random.shuffled(entries).slice(0, 200));
