import { statSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { Neighbourhood } from '../describe/borrowing/neighbourhood';
import type { Writer } from '../describe/writer';
import { identityOf } from '../export/file-identity';
import { formatOfFile, type Format } from '../export/formats';
import { checkHasTriples, checkReplaceable } from '../export/overwrite-guard';
import { withoutRdfEnding } from '../rdf/syntaxes';
import { readInputFile } from '../describe/files/input-file';
import { renderSite } from '../export/site/render-site';
import { siteSummary, writeSite } from '../export/site/site-folder';
import { document, jsonLines, resultsOf, type Group, type Job } from './described-files';
import { filesOf } from './inputs';
import { openOptionsOf, withWriter, type WritingOptions } from './options';
import { output } from './output';
import { fail, say } from './report';

interface DescribeOptions extends WritingOptions {
  format?: Format | 'site' | 'json';
  out?: string;
  title?: string;
  merge?: boolean;
  tables?: boolean;
  css?: string;
  type?: string[];
}

/** A document of one file or folder is named after it. Text on a terminal, and a single description, need no title. */
function titleFor(paths: readonly string[], options: DescribeOptions, format: Format): string | undefined {
  const [only, other] = paths;
  const needed = (format !== 'text' || options.out) && !options.subject && !options.asOne;
  return (
    options.title ??
    (needed && only && only !== '-' && !other ? withoutRdfEnding(basename(resolve(only))) : undefined)
  );
}

/** A file that fails would take its pages with it, so the site is then left as it is. */
async function site(job: Job, folder: string, paths: string[], options: DescribeOptions): Promise<void> {
  const css = options.css === undefined ? undefined : readInputFile(options.css).text;
  const results = await resultsOf(job);
  if (results.length < job.groups.length || job.triplesRead === 0)
    return fail(`${folder} is left as it is, since not all of the data could be read.`);
  const { title, sources } = options;
  const name = titleFor(paths, { ...options, subject: undefined }, 'html');
  say(siteSummary(writeSite(folder, renderSite(results, { title, name, sources, css }))));
}

async function describeWith(paths: string[], options: DescribeOptions, writer: Writer): Promise<void> {
  const { out, sources } = options;
  const format = options.format ?? ((out && (/\.jsonl?$/i.test(out) ? 'json' : formatOfFile(out))) || 'text');
  if (format === 'docx' && !out && process.stdout.isTTY)
    return fail('A Word file cannot be shown on a terminal. Name one with -o.');
  if (format === 'site' && out === undefined) return fail('A site needs a folder. Name one with -o.');
  if (format !== 'site' && options.css !== undefined) return fail('--css is for --format site.');
  const files = paths.flatMap((path) => {
    const found = filesOf(path, out);
    for (const note of found.notes) say(`${path}: ${note}`);
    return found.files;
  });
  const inputs = [...files.flatMap(({ path, copies = [] }) => [path, ...copies]), ...(options.with ?? [])];
  const target = out !== undefined && statSync(out, { throwIfNoEntry: false })?.isFile() && identityOf(out);
  if (target && inputs.some((file) => identityOf(file) === target))
    return fail(`${out} is an input, and -o would overwrite it.`);
  if (out !== undefined && format !== 'site') checkReplaceable(out);

  if (options.engine !== 'grammar') writer.models?.loadEarly();
  const open = openOptionsOf(options);
  const neighbourhood = new Neighbourhood(
    undefined,
    paths.filter((path) => !files.some((file) => file.path === path)),
  );
  const groups = (options.merge ? files.slice(0, 1) : files).map((first): Group => [
    first,
    ...(options.merge ? files.slice(1) : []),
  ]);
  const job = {
    groups,
    writer,
    open,
    neighbourhood,
    options: { ...options, types: options.type, headings: format === 'site' },
    triplesRead: 0,
  };
  if (format === 'site') return site(job, out as string, paths, options);
  const file =
    out === undefined ? undefined : { path: out, check: () => checkHasTriples(out, job.triplesRead) };
  if (format === 'json') return output(jsonLines(job), file);
  const contents = options.contents ?? (format !== 'text' || out !== undefined);
  const title = titleFor(paths, options, format);
  return output(document(job, format, { title, sources, contents, tables: options.tables }), file);
}

export function describe(paths: string[], options: DescribeOptions): Promise<void> {
  return withWriter(options, (writer) => describeWith(paths, options, writer));
}
