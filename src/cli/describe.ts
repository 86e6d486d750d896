import { statSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { Option, type Command } from 'commander';
import { dataFilesIn } from '../describe/data-files';
import { InputError, readInputFile } from '../describe/input-file';
import { sourceOf, surroundingsOf, type OpenOptions } from '../describe/open';
import { describeSource } from '../describe/prose';
import type { Result } from '../describe/result';
import type { Writer } from '../describe/writer';
import { formatOfFile, FORMATS, type Format } from '../export/formats';
import { render } from '../export/render';
import { writeAtomically } from '../store/atomic-write';
import { failedResult, inputFrom } from './inputs';
import { addWritingOptions, withWriter, type WritingOptions } from './options';
import { EXIT, fail, progressOf, reportFindings, say } from './report';

interface DescribeOptions extends WritingOptions {
  format?: Format | 'json';
  out?: string;
  title?: string;
  merge?: boolean;
  tables?: boolean;
}

function filesOf(path: string): string[] {
  if (path === '-' || !statSync(path, { throwIfNoEntry: false })?.isDirectory()) return [path];
  const files = dataFilesIn(path);
  if (files.length === 0) fail(`${path} holds no .ttl or .nt file.`);
  return files;
}

async function describeFiles(
  [file, ...merged]: [string, ...string[]],
  writer: Writer,
  open: OpenOptions,
  options: DescribeOptions,
): Promise<{ result: Result; error?: InputError }> {
  try {
    const source = sourceOf(
      await Promise.all([file, ...merged].map(inputFrom)),
      open,
      file === '-' ? {} : surroundingsOf(file),
    );
    return {
      result: await describeSource(writer, source, {
        ...options,
        onProgress: progressOf(file),
      }),
    };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { result: failedResult(file, error), error };
  }
}

/** A document of one file or folder is named after it. Text on a terminal, and a single description, need no title. */
function titleFor(paths: readonly string[], options: DescribeOptions, format: Format): string | undefined {
  const [only, other] = paths;
  const needed = (format !== 'text' || options.out) && !options.subject && !options.asOne;
  return (
    options.title ??
    (needed && only && only !== '-' && !other
      ? basename(resolve(only)).replace(/\.(ttl|nt)$/i, '')
      : undefined)
  );
}

async function describe(paths: string[], options: DescribeOptions, writer: Writer): Promise<void> {
  const { out, sources } = options;
  const format = options.format ?? ((out && (/\.jsonl?$/i.test(out) ? 'json' : formatOfFile(out))) || 'text');
  if (format === 'docx' && !out && process.stdout.isTTY)
    return fail('A Word file cannot be shown on a terminal. Name one with -o.');
  const files = paths.flatMap(filesOf);
  if (out && [...files, ...(options.with ?? [])].some((file) => resolve(file) === resolve(out)))
    return fail(`${out} is an input, and -o would overwrite it.`);

  const open = { locale: options.locale, all: options.all, with: options.with?.map(readInputFile) };
  const [results, lines, absences]: [Result[], string[], InputError[]] = [[], [], []];
  const described = options.merge ? files.slice(0, 1) : files;
  for (const file of described) {
    const { result, error } = await describeFiles(
      [file, ...files.slice(described.length)],
      writer,
      open,
      options,
    );
    if (error?.code === 'unknown-subject') absences.push(error);
    else if (error) fail(error.message, error.code === 'limit-exceeded' ? EXIT.findings : EXIT.wrongCall);
    else {
      reportFindings(
        result.findings,
        ({ severity }) => severity === 'error' || (severity === 'warning' && format !== 'json'),
      );
      if (result.triples.length + result.findings.length === 0) say(`${file} holds no triples.`);
      if (format !== 'json') results.push(result);
    }
    if (format === 'json' && out) lines.push(`${JSON.stringify(result)}\n`);
    else if (format === 'json') process.stdout.write(`${JSON.stringify(result)}\n`);
  }
  // It is enough for one of the files to have the subject.
  if (absences.length === described.length) for (const error of absences) fail(error.message);

  if (format === 'json') return out ? writeAtomically(out, lines.join('')) : undefined;
  if (results.length === 0) return;
  const contents = options.contents ?? (format !== 'text' || out !== undefined);
  const document = await render(results, format, {
    title: titleFor(paths, options, format),
    sources,
    contents,
    tables: options.tables,
  });
  if (out) writeAtomically(out, document);
  else process.stdout.write(document);
}

export function addDescribeCommand(program: Command): void {
  const command = program
    .command('describe')
    .description('describe Turtle and N-Triples in English')
    .argument('<file...>', "files or folders; '-' is standard input")
    .addOption(
      new Option('--format <format>', "default: by OUT's ending, else text").choices([
        ...Object.keys(FORMATS),
        'json',
      ]),
    )
    .option('-o, --out <out>', 'write to this file')
    .option('--merge', 'the files are one graph')
    .option('--tables', 'show many subjects of one shape as a table')
    .option('--title <title>', "the document's title");
  addWritingOptions(command).action((paths: string[], options: DescribeOptions) =>
    withWriter(options, (writer) => describe(paths, options, writer)),
  );
}
