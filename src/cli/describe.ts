import { statSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { Option, type Command } from 'commander';
import { dataFilesIn } from '../describe/data-files';
import { readInputFile } from '../describe/input-file';
import type { Writer } from '../describe/writer';
import { identityOf } from '../export/file-identity';
import { formatOfFile, FORMATS, type Format } from '../export/formats';
import { checkHasTriples, checkReplaceable } from '../export/overwrite-guard';
import { systemCause } from '../store/atomic-write';
import { document, jsonLines, type Group } from './described-files';
import { addWritingOptions, withWriter, type WritingOptions } from './options';
import { output } from './output';
import { fail } from './report';

interface DescribeOptions extends WritingOptions {
  format?: Format | 'json';
  out?: string;
  title?: string;
  merge?: boolean;
  tables?: boolean;
  type?: string[];
}

function filesOf(path: string): string[] {
  try {
    if (path === '-' || !statSync(path, { throwIfNoEntry: false })?.isDirectory()) return [path];
    const files = dataFilesIn(path);
    if (files.length === 0) fail(`${path} holds no .ttl or .nt file.`);
    return files;
  } catch (error) {
    fail(`Cannot read ${path}: ${systemCause(error)}.`);
    return [];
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
  const target = out !== undefined && statSync(out, { throwIfNoEntry: false })?.isFile() && identityOf(out);
  if (target && [...files, ...(options.with ?? [])].some((file) => identityOf(file) === target))
    return fail(`${out} is an input, and -o would overwrite it.`);
  if (out !== undefined) checkReplaceable(out);

  const open = { locale: options.locale, all: options.all, with: options.with?.map(readInputFile) };
  const groups = (options.merge ? files.slice(0, 1) : files).map((first): Group => [
    first,
    ...(options.merge ? files.slice(1) : []),
  ]);
  const job = { groups, writer, open, options: { ...options, types: options.type }, triplesRead: 0 };
  const file =
    out === undefined ? undefined : { path: out, check: () => checkHasTriples(out, job.triplesRead) };
  if (format === 'json') return output(jsonLines(job), file);
  const contents = options.contents ?? (format !== 'text' || out !== undefined);
  const title = titleFor(paths, options, format);
  return output(document(job, format, { title, sources, contents, tables: options.tables }), file);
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
    .addOption(
      new Option('--type <class>', 'only subjects of this class; may be repeated')
        .argParser((name, names: string[] = []) => [...names, name])
        .conflicts(['subject', 'asOne']),
    )
    .option('--tables', 'show even five subjects of one shape as a table')
    .option('--no-tables', 'give every subject an article')
    .option('--title <title>', "the document's title");
  addWritingOptions(command).action((paths: string[], options: DescribeOptions) =>
    withWriter(options, (writer) => describe(paths, options, writer)),
  );
}
