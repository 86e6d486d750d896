import { Command, InvalidArgumentError } from 'commander';
import { regenerate } from '../tools/treebank';
import { measureAbstraction } from './treebank/abstraction';
import { type Item, regenerateSplit, withoutAnnotation } from './treebank/corpus';
import { score } from './treebank/scores';
import { measureSpeed } from './treebank/speed';
import { measureVariation } from './treebank/variation';

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

function row(items: readonly Item[]): Record<string, string | number> {
  const scores = score(items);
  return {
    sentences: scores.sentences,
    coverage: percent(scores.coverage),
    exact: percent(scores.exact),
    accuracy: scores.accuracy.toFixed(4),
    'full clauses': scores.clauses,
    'exact of those': percent(scores.exactClauses),
  };
}

function target(met: boolean, text: string): void {
  console.log(`${met ? 'met   ' : 'MISSED'} ${text}`);
  if (!met) process.exitCode = 1;
}

function report(split: string, { every, misses }: { every: number; misses?: boolean }): void {
  const items = regenerateSplit(split, every);
  const corpora = [...new Set(items.map((item) => item.corpus))];
  const bare = items.map(({ corpus, source, reference }) => ({
    corpus,
    source,
    reference,
    ...regenerate(withoutAnnotation(source)),
  }));
  console.table({
    ...Object.fromEntries(corpora.map((name) => [name, row(items.filter((item) => item.corpus === name))])),
    all: row(items),
    'all, no tags or traces': row(bare),
  });

  const { coverage, exact, accuracy } = score(items);
  target(coverage >= 0.99, `coverage ${percent(coverage)}, at least 99%`);
  target(exact >= 0.68, `exact matches ${percent(exact)}, at least 68%`);
  target(accuracy >= 0.96, `simple string accuracy ${accuracy.toFixed(4)}, at least 0.96`);

  const { passedThrough, taggedAsSuch, ...faults } = measureAbstraction(items);
  target(
    passedThrough <= taggedAsSuch + 0.02,
    `words passed through ${percent(passedThrough)}, at most two points above the ${percent(taggedAsSuch)} tagged as such`,
  );
  target(!faults.orderDependent, `sentences changed by JSON and shuffled keys: ${faults.orderDependent}`);
  target(!faults.withNumbers, `descriptions that hold a numeric value: ${faults.withNumbers}`);
  target(!faults.marksAsWords, `punctuation marks held as words: ${faults.marksAsWords}`);

  const variations = measureVariation(items);
  for (const { change, tried, wrong } of variations) {
    const right = tried - wrong.length;
    target(right >= 0.98 * tried, `changed ${change}: ${right} of ${tried} as expected, at least 98%`);
  }

  const speed = measureSpeed(items);
  const lengths = `${speed.long} sentences of 50 to 70 words over ${speed.short} of 8 to 12`;
  target(speed.realize <= 2, `time per word to realize, ${lengths}: ${speed.realize.toFixed(2)}, at most 2`);
  target(speed.regenerate <= 2, `the same from the tree's text: ${speed.regenerate.toFixed(2)}, at most 2`);

  if (!misses) return;
  for (const { reference, sentence, failure } of items) {
    if (sentence !== reference) console.log(`\n- ${reference}\n+ ${sentence ?? failure}`);
  }
  for (const { change, wrong } of variations) for (const text of wrong) console.log(`\n${change}: ${text}`);
}

function wholeNumber(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError('Give a whole number, 1 or more.');
  return Number(text);
}

new Command('bench:treebank')
  .argument('[split]', 'a folder under treebank/ in the data folder', 'dev')
  .option('--every <n>', 'take every nth sentence', wholeNumber, 1)
  .option('--misses', 'print the sentences that differ')
  .action(report)
  .parse();
