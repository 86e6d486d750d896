// Measures the checker. `--tune` uses only what may be tuned on, and keeps the cases that it gets wrong.
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { createProse, type Result } from '../src';
import { checked, findingsOn, Tally } from './check/checking';
import { Corrupter, CORRUPTIONS } from './check/corruptions';
import { halfOf, readJudgements, type Judged } from './check/judgements';
import { readLabelled } from './check/labelled';
import { tableFive } from './check/table-five';
import { dataPath } from './data-folder';
import { Random } from './random';
import { readSplit } from './webnlg/corpus';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { tune: { type: 'boolean' }, 'no-models': { type: 'boolean' }, folder: { type: 'string' } },
});
const prose = createProse({ device: 'cpu', ...(values['no-models'] && { models: false }) });
const tally = new Tally();

const CORRUPTIONS_PER_KIND = values.tune ? 100 : 200;
const TUNING_REFERENCES = 400;

const messagesOf = ({ findings }: Pick<Result, 'findings'>): string =>
  findings
    .flatMap(({ severity, code, message }) => (severity === 'hint' ? [] : `[${code}] ${message}`))
    .join(' ');

function judgements(): Promise<void> {
  const half = values.tune ? 'tuning' : 'held-out';
  return compare(
    'Judgements',
    readJudgements().filter((one) => halfOf(one) === half),
  );
}

async function labelled(): Promise<void> {
  if (values.tune) await compare('Own labelled texts', readLabelled('dev'));
}

async function compare(name: string, texts: readonly Judged[]): Promise<void> {
  for (const { triples, text, labels, extra } of texts) {
    const result = await checked(prose, triples, text);
    labels.forEach((label, i) => {
      const findings = findingsOn(result, i + 1);
      const has = (...codes: string[]): boolean => findings.some(({ code }) => codes.includes(code));
      const miss = (): string => `${triples[i]?.join(' | ')}\t${text}\t${messagesOf({ findings })}`;
      if (label !== 'right')
        tally.add(`${name}: facts labelled wrong or missing that get a finding`, findings.length > 0, miss);
      if (label === 'wrong')
        tally.add(
          `${name}: facts labelled wrong that get wrong-fact or missing-fact`,
          has('wrong-fact', 'missing-fact'),
        );
      if (label !== 'right') return;
      tally.add(`${name}: facts labelled right that get no finding`, findings.length === 0, miss);
      tally.add(
        `${name}: facts labelled right that get an error`,
        findings.some(({ severity }) => severity === 'error'),
      );
    });
    const claims = result.findings.filter(({ code }) => code === 'unsupported-claim');
    if (extra)
      tally.add(
        `${name}: texts with an invented fact that get an error`,
        result.findings.some(({ severity }) => severity === 'error'),
      );
    else if (labels.every((label) => label === 'right'))
      tally.add(
        `${name}: true texts that get no unsupported-claim`,
        claims.length === 0,
        () => `${text}\t${messagesOf({ findings: claims })}`,
      );
  }
}

async function references(): Promise<void> {
  const all = readSplit('dev').flatMap(({ triples, references: own }) =>
    own.map(({ text }) => ({ triples, text })),
  );
  for (const { triples, text } of values.tune
    ? new Random(1).shuffled(all).slice(0, TUNING_REFERENCES)
    : all) {
    const result = await checked(prose, triples, text);
    for (const { verdict, triples: own } of result.facts) {
      const findings = result.findings.filter((one) => one.triples.includes(own[0] ?? -1));
      tally.add(
        'Dev references: facts confirmed',
        verdict === 'confirmed',
        () => `${text}\t${messagesOf({ findings })}`,
      );
    }
    const errors = result.findings.filter(({ severity }) => severity === 'error');
    tally.add(
      'Dev references: texts that get no error',
      errors.length === 0,
      () => `${text}\t${messagesOf({ findings: errors })}`,
    );
  }
}

/** Only texts that raise no finding are corrupted, so that whatever is found is the corruption. */
async function corruptions(): Promise<void> {
  const [entries, random] = [readSplit(values.tune ? 'dev' : 'test'), new Random(2)];
  const corrupter = new Corrupter(entries, random);
  const texts = entries.flatMap((entry) => entry.references.map((reference) => ({ entry, reference })));
  for (const kind of CORRUPTIONS) {
    let count = 0;
    for (const { entry, reference } of random.shuffled(texts)) {
      const text = count < CORRUPTIONS_PER_KIND ? corrupter.corrupt(kind, entry, reference) : undefined;
      if (!text || messagesOf(await checked(prose, entry.triples, reference.text))) continue;
      count++;
      const isCaught = messagesOf(await checked(prose, entry.triples, text)) !== '';
      tally.add(`Corruptions caught: ${kind}`, isCaught, () => `${reference.text}\t${text}`);
      tally.add('Corruptions caught', isCaught);
    }
  }
}

async function grammar(): Promise<void> {
  const folder = values.folder ?? dataPath('real-rdf');
  for (const name of readdirSync(folder).filter((file) => /\.(ttl|nt)$/.test(file))) {
    const result = await prose.openFile(join(folder, name)).describe({ engine: 'grammar' });
    result.descriptions.forEach(({ sentences }, description) =>
      sentences.forEach(({ engine, text }, sentence) => {
        const messages = messagesOf({
          findings: result.findings.filter(
            (one) => one.description === description && one.sentence === sentence,
          ),
        });
        if (engine === 'grammar')
          tally.add(
            "Real files: the grammar's sentences that raise no finding",
            messages === '',
            () => `${name}\t${text}\t${messages}`,
          );
      }),
    );
  }
}

async function paper(): Promise<void> {
  const { triples, texts } = tableFive();
  for (const [system, text] of texts)
    console.log(`Table 5, ${system}: ${messagesOf(await checked(prose, triples, text)) || 'no finding'}`);
}

async function main(): Promise<void> {
  for (const [name, part] of Object.entries({
    paper,
    judgements,
    labelled,
    references,
    corruptions,
    grammar,
  }))
    if (positionals.length === 0 || positionals.includes(name)) await part();
  tally.print();
  if (!values.tune) return;
  mkdirSync('.cache/bench', { recursive: true });
  writeFileSync('.cache/bench/check-misses.txt', tally.misses.join(''));
}

void main();
