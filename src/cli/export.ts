import { createInterface } from 'node:readline/promises';
import type { Command } from 'commander';
import { sourceOfFile } from '../describe/open';
import { readingFindings } from '../describe/result-builder';
import type { Writer } from '../describe/writer';
import { RegionExport } from '../export/export-into';
import { formatOfFile } from '../export/formats';
import { readMarkdown, saveSplice } from '../export/markdown-file';
import { addWritingOptions, withWriter, type WritingOptions } from './options';
import { EXIT, fail, progressOf, reportFindings, say } from './report';

interface ExportOptions extends WritingOptions {
  into: string;
  check?: boolean;
  force?: boolean;
}

/** Asks on a terminal; elsewhere the answer is no. */
async function agrees(problem: string, question: string): Promise<boolean> {
  if (process.stdin.isTTY && process.stderr.isTTY) {
    const terminal = createInterface({ input: process.stdin, output: process.stderr });
    // At a question, Ctrl-C is a key and no signal.
    terminal.on('SIGINT', () => {
      terminal.close();
      process.kill(process.pid, 'SIGINT');
    });
    const answer = await terminal.question(`${problem} ${question} [y/N] `);
    terminal.close();
    if (/^y(es)?$/i.test(answer.trim())) return true;
  }
  fail(`${problem} Nothing was written. Use --force to export all the same.`, EXIT.findings);
  return false;
}

function check(region: RegionExport, data: string, into: string): void {
  reportFindings(readingFindings(region.source), () => true);
  if (region.edited) say(`The region for ${data} in ${into} has been edited.`);
  if (region.state === 'fresh') say(`${into} is up to date.`);
  else
    fail(
      `${into} ${region.state === 'stale' ? 'is stale' : 'has no region'} for ${data}. Run this without --check to update it.`,
      EXIT.findings,
    );
}

async function exportInto(data: string, options: ExportOptions, writer: Writer): Promise<void> {
  const { into, force, subject, asOne, all, engine, locale, sources, contents } = options;
  if (formatOfFile(into) !== 'markdown' && !/\.mdx$/i.test(into))
    return fail(`${into} is not a Markdown file. For other formats, use describe -o.`);
  const text = readMarkdown(into);
  const region = new RegionExport({
    data,
    document: { path: into, text },
    options: { subject, asOne, all, engine, locale, sources, contents, with: options.with },
    open: (open) => sourceOfFile(data, open),
  });
  if (options.check || (region.state === 'fresh' && !force)) return check(region, data, into);

  const { splice, result } = await region.refresh(writer, { onProgress: progressOf(data) });
  reportFindings(result.findings, ({ severity }) => severity !== 'hint');
  const hasErrors = result.findings.some(({ severity }) => severity === 'error');
  if (!force && hasErrors && !(await agrees(`${data} has errors.`, 'Export it anyway?'))) return;
  if (
    !force &&
    region.edited &&
    !(await agrees(
      `The region in ${into} was edited, and refreshing it discards the edits.`,
      'Discard them?',
    ))
  )
    return;
  saveSplice(into, text, splice);
  say(`${region.state === 'absent' ? 'Added a region to' : 'Refreshed the region in'} ${into}.`);
}

export function addExportCommand(program: Command): void {
  const command = program
    .command('export')
    .description('add or refresh a marked region of a Markdown file')
    .argument('<data>', 'a Turtle or N-Triples file')
    .requiredOption('--into <document>', 'the Markdown file')
    .option('--check', 'write nothing; exit with 1 where the region is stale or absent')
    .option('--force', 'write even where the region is fresh or was edited, or the data has errors');
  addWritingOptions(command).action((data: string, options: ExportOptions) =>
    withWriter(options, (writer) => exportInto(data, options, writer)),
  );
}
