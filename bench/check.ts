// Measures the checker. `--tune` uses only what may be tuned on, and keeps the cases that it gets wrong.
import { mkdirSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { createProse, type ProseDocument, type ProseOptions, type Result } from '../src';
import { groupBy } from '../src/content/group-by';
import { selectEach, writeEach } from '../src/describe/each-subject';
import { dataFolder } from '../src/describe/files/data-folder';
import { createWriter } from '../src/describe/installation';
import { sourceOfFile } from '../src/describe/open';
import { blanked } from '../src/write/blanked';
import { isClean } from '../src/write/judge';
import { checkOwn } from '../src/write/own-check';
import { checked, findingsOn, Tally } from './check/checking';
import { Corrupter, CORRUPTIONS } from './check/corruptions';
import { halfOf, readJudgements, type Judged } from './check/judgements';
import { readLabelled } from './check/labelled';
import { planted, PLANTED } from './check/planted';
import { tableFive } from './check/table-five';
import { readWritten } from './check/written';
import { dataPath } from './data-folder';
import { Random } from './random';
import { readSplit } from './webnlg/corpus';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { tune: { type: 'boolean' }, 'no-models': { type: 'boolean' }, folder: { type: 'string' } },
});
const options: ProseOptions = { device: 'cpu', ...(values['no-models'] && { models: false }) };
const [prose, writer] = [createProse(options), createWriter(options)];
const tally = new Tally();

const CORRUPTIONS_PER_KIND = values.tune ? 100 : 200;
const TUNING_REFERENCES = 400;
const SUBJECTS_PER_FILE = 25;
const PLANTED_PER_FILE = 10;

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

/** Each subject has a true text, and the same text with one false sentence. */
async function written(): Promise<void> {
  const files = new Map<string, ProseDocument>();
  for (const { about, lines } of readWritten(`bench/check/texts/${values.tune ? 'dev' : 'test'}.txt`)) {
    if (!('file' in about)) continue;
    const document = files.get(about.file) ?? prose.openFile(dataPath(about.file), { all: true });
    files.set(about.file, document);
    const own = lines.map(({ text }) => text);
    const twins = lines.flatMap((line, i) =>
      line.twins.map(({ text, kind }) => ({ kind, text: own.with(i, text).join(' ') })),
    );
    for (const { kind, text } of [{ kind: undefined, text: own.join(' ') }, ...twins]) {
      const result = await document.check(text, { subject: about.subject });
      // Nearly every text leaves out some fact, which shows nothing about the fault.
      const findings = result.findings.filter((finding) => finding.text);
      const hasError = findings.some(({ severity }) => severity === 'error');
      const miss = (): string => `${kind ?? 'true'}\t${text}\t${messagesOf({ findings })}`;
      const name = `Written texts, ${kind ? 'false' : 'true'}`;
      tally.add(`${name}: ${kind ? 'an' : 'no'} error`, hasError === Boolean(kind), miss);
      tally.add(`${name}: ${kind ? 'a' : 'no'} finding on its words`, findings.length > 0 === Boolean(kind));
      if (kind) tally.add(`${name}: an error, by kind: ${kind}`, hasError);
      if (kind) tally.add(`${name}: any finding`, messagesOf(result) !== '');
    }
  }
}

/** The product's own sentences about each file's first subjects, and one fault planted in each of some patterns. */
async function own(): Promise<void> {
  const folder = values.folder ?? dataPath('real-rdf');
  const random = new Random(3);
  for (const file of dataFolder(folder).files) {
    const source = sourceOfFile(file);
    const subjects = random.shuffled(source.subjects()).slice(0, SUBJECTS_PER_FILE);
    const descriptions = await writeEach(
      writer,
      source,
      subjects.map((subject) => selectEach(source, subject)),
    );
    const sentences = descriptions
      .flatMap(({ passages }) => passages.flat())
      .filter(({ engine }) => engine !== 'verbatim');
    for (const one of sentences)
      tally.add('Own sentences that raise no finding', isClean(one), () => `${file.path}\t${one.text}`);
    const patterns = groupBy(sentences.filter(isClean), (one) => blanked(one, source).text).flatMap((all) =>
      all.slice(0, 1),
    );
    for (const draft of random.shuffled(patterns).slice(0, PLANTED_PER_FILE)) {
      const [wrong] = random
        .shuffled(PLANTED)
        .flatMap((kind) => [planted(draft, kind, random) ?? []].flat().map((one) => ({ kind, one })));
      if (!wrong) continue;
      const isCaught = !isClean(await checkOwn(wrong.one, writer.judgeFor(source)));
      tally.add(
        `Own patterns, planted faults caught: ${wrong.kind}`,
        isCaught,
        () => `${draft.text}\t${wrong.one.text}`,
      );
      tally.add('Own patterns, planted faults caught', isCaught);
    }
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
    written,
    own,
  }))
    if (positionals.length === 0 || positionals.includes(name))
      // A part that lacks its corpus does not cost the others their results.
      await part().catch((error: unknown) => {
        console.error(`The part “${name}” did not finish. ${String(error)}`);
        process.exitCode = 1;
      });
  tally.print();
  if (!values.tune) return;
  mkdirSync('.cache/bench', { recursive: true });
  writeFileSync('.cache/bench/check-misses.txt', tally.misses.join(''));
}

void main();
