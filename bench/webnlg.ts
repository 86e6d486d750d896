// Scores the committed models on WebNLG 2017. `--dev` scores the dev set instead, which is the one to tune on.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { createProse } from '../src';
import { createWriter } from '../src/describe/installation';
import { ENGINES } from '../src/describe/writer';
import { bleu } from './webnlg/bleu';
import { readEntries, readSplit, unpacked, UNSEEN, type Entry } from './webnlg/corpus';
import { planFollowing } from './webnlg/plan-following';
import { planAccuracy, runEntries, type Output } from './webnlg/run-entries';

/** What a correct scorer gives the published outputs: seen, unseen, all. */
const T5_SCORES = { small: '65.3 45.6 56.6', large: '64.9 54.0 60.0' };

const { values } = parseArgs({
  options: { dev: { type: 'boolean' }, models: { type: 'string' }, engine: { type: 'string' } },
});
const engine = ENGINES.find((name) => name === values.engine) ?? 'dualenc';
const options = { device: 'cpu', models: values.models } as const;

function testLines(file: string): string[] {
  return readFileSync(join(unpacked('test-2017-references-and-t5-outputs'), file), 'utf8').split('\n');
}

function bySet<T extends { entry: Entry }>(
  items: readonly T[],
  measure: (items: T[]) => number,
  digits: number,
): string[] {
  const sets = [
    (category: string) => !UNSEEN.includes(category),
    (category: string) => UNSEEN.includes(category),
    () => true,
  ];
  return sets.map((holds) => measure(items.filter(({ entry }) => holds(entry.category))).toFixed(digits));
}

function confirmedShare(outputs: readonly Output[]): number {
  const facts = outputs.flatMap(({ result }) => result.facts);
  return facts.filter(({ verdict }) => verdict === 'confirmed').length / facts.length;
}

function modelShare(outputs: readonly Output[]): number {
  const sentences = outputs.flatMap(({ result }) => result.descriptions.flatMap((one) => one.sentences));
  return sentences.filter((sentence) => sentence.engine === 'dualenc').length / sentences.length;
}

/** The share of texts that name every entity of every triple. */
function namingShare(outputs: readonly Output[]): number {
  const namesAll = ({ result, text }: Output): boolean =>
    result.triples.every(
      ({ reason }) => reason === undefined || reason === 'duplicate' || reason === 'omitted',
    ) &&
    result.facts.every(({ words }) =>
      [words.subject, words.object].every((name) => text.toLowerCase().includes(name.toLowerCase())),
    );
  return outputs.filter(namesAll).length / outputs.length;
}

function keep(name: string, outputs: readonly Output[]): void {
  mkdirSync('.cache/bench', { recursive: true });
  const lines = outputs.map(
    ({ entry, text }) => `${entry.triples.map((triple) => triple.join(' | ')).join(' ; ')}\n  ${text}\n`,
  );
  writeFileSync(`.cache/bench/${name}-${engine}.txt`, lines.join(''));
  writeFileSync(
    `.cache/bench/${name}-${engine}.json`,
    JSON.stringify(outputs.map(({ entry, result }) => ({ entry: { ...entry, references: [] }, result }))),
  );
}

async function scoreTest(): Promise<void> {
  const entries = readSplit('test');
  const references = [0, 1, 2].map((i) => testLines(`references/gold-all-cat-reference${i}.lex`));
  const score = (items: { entry: Entry; text: string }[]): number =>
    bleu(
      items.map(({ entry, text }) => ({
        text,
        references: references.map((lines) => lines[entry.id - 1] ?? ''),
      })),
    );

  for (const [size, expected] of Object.entries(T5_SCORES)) {
    const lines = testLines(`outputs/webnlg-all-t5-${size}.txt`);
    const scores = bySet(
      entries.map((entry) => ({ entry, text: lines[entry.id - 1] ?? '' })),
      score,
      1,
    ).join(' ');
    const isOff = scores
      .split(' ')
      .some((one, i) => Math.abs(Number(one) - Number(expected.split(' ')[i])) > 0.15);
    if (isOff) throw new Error(`The scorer gives T5-${size} ${scores}, not ${expected}.`);
    console.log(`Scorer check, T5-${size}: ${scores}`);
  }
  const outputs = await runEntries(createProse(options), entries, engine);
  keep('webnlg-test', outputs);
  const row = (scores: string[]): object => ({ seen: scores[0], unseen: scores[1], all: scores[2] });
  console.table({
    BLEU: row(bySet(outputs, score, 1)),
    'Plan accuracy': row(bySet(outputs, planAccuracy, 3)),
    'Texts that name every entity': row(bySet(outputs, namingShare, 3)),
    "Sentences that are the model's": row(bySet(outputs, modelShare, 3)),
    'Facts confirmed': row(bySet(outputs, confirmedShare, 3)),
  });
}

/** The 2017 dev set has seen categories only, so a category that came in 2020, and is in no 2017 set, stands for the unseen. */
async function scoreDev(): Promise<void> {
  const later = readEntries(unpacked('release-v3.0-en-train-dev')).filter(
    ({ category }) => category === 'Company',
  );
  for (const [name, entries] of Object.entries({ seen: readSplit('dev'), company: later })) {
    const outputs = await runEntries(createProse(options), entries, engine);
    keep(`webnlg-dev-${name}`, outputs);
    const score = bleu(
      outputs.map(({ entry, text }) => ({ text, references: entry.references.map((one) => one.text) })),
    );
    const plans = name === 'seen' ? `, plan accuracy ${planAccuracy(outputs).toFixed(3)}` : '';
    console.log(
      `Dev, ${name}: BLEU ${score.toFixed(1)}${plans}, facts confirmed ${confirmedShare(outputs).toFixed(3)}`,
    );
  }
}

async function main(): Promise<void> {
  await (values.dev ? scoreDev() : scoreTest());
  if (engine !== 'dualenc' || !values.dev) return;
  const { share, sentences } = await planFollowing(createWriter(options), readSplit('dev'));
  console.log(
    `Dev, random orders and breaks: ${(100 * share).toFixed(1)}% of ${sentences} sentences have just their planned entities`,
  );
}

void main();
