import { statSync } from 'node:fs';
import { basename } from 'node:path';
import { dataFilesIn } from '../describe/data-files';
import type { RunOptions } from '../describe/describe-source';
import { sourceOfFile, type OpenOptions } from '../describe/open';
import { describeSource } from '../describe/prose';
import type { Result } from '../describe/result';
import type { Source } from '../describe/source';
import { RegionExport, type IntoRequest } from '../export/export-into';
import type { Format } from '../export/formats';
import { render } from '../export/render';
import type { Exported, ExportScope, RegionChange } from '../protocol/requests';
import { InputError } from '../describe/input-file';
import { fileFinding } from '../describe/result-builder';
import type { Term } from '../rdf/terms';
import { pathOf } from './open-document';
import { offsetOf, subjectAt } from './positions';
import type { Workspace } from './workspace';

/** An open file is exported as the editor has it, saved or not. */
function openPath(
  path: string,
  workspace: Workspace,
  options: OpenOptions = { all: workspace.settings.all },
): Source {
  const document = workspace.documentAt(path);
  return document
    ? document.read(options)
    : sourceOfFile(path, options, workspace.settings.locale, workspace.fence);
}

function subjectIn({ uri, at }: ExportScope, workspace: Workspace): string | undefined {
  if (!at) return undefined;
  const document = workspace.document(uri);
  const subjectOf = (source: Source): Term | undefined => subjectAt(source, offsetOf(source.graph, at));
  const shown = subjectOf(document.snapshot.source);
  // An export reads the text anew, and so numbers the anonymous nodes anew.
  const subject = shown?.termType === 'BlankNode' ? subjectOf(document.read()) : shown;
  if (!subject) throw new Error('The file has no subject to export.');
  return subject.key;
}

export async function exportScope(
  scope: ExportScope & { format: Format; sources: boolean },
  workspace: Workspace,
  run: RunOptions,
): Promise<Exported> {
  const path = pathOf(scope.uri);
  const subject = subjectIn(scope, workspace);
  const isFolder = path !== undefined && statSync(path, { throwIfNoEntry: false })?.isDirectory();
  const files = isFolder ? dataFilesIn(path) : [path];
  if (files.length === 0) throw new Error(`${path} holds no .ttl or .nt file.`);

  const results: Result[] = [];
  const unread: Exported['findings'] = [];
  for (const [i, file] of files.entries()) {
    // Each file has an equal share, since its size is unknown until it is read.
    const onProgress: RunOptions['onProgress'] = (done, total) =>
      run.onProgress?.(i * total + done, files.length * total);
    try {
      const source = file === undefined ? workspace.document(scope.uri).read() : openPath(file, workspace);
      results.push(await describeSource(workspace.writer, source, { ...run, subject, onProgress }));
    } catch (error) {
      if (!isFolder || !(error instanceof InputError)) throw error;
      unread.push(fileFinding('unreadable-file', error.message, file ?? ''));
    }
  }
  const name =
    (subject && results[0]?.descriptions[0]?.title) ||
    basename(path ?? results[0]?.file ?? '').replace(/\.(ttl|nt)$/i, '');
  const content = await render(results, scope.format, {
    title: subject ? undefined : name,
    sources: scope.sources,
  });
  const findings = [...unread, ...results.flatMap((result) => result.findings)];
  return {
    name,
    findings,
    content: typeof content === 'string' ? content : Buffer.from(content).toString('base64'),
  };
}

export async function regionChange(
  scope: ExportScope & Pick<IntoRequest, 'document'> & { sources?: boolean },
  workspace: Workspace,
  run: RunOptions,
): Promise<RegionChange> {
  const data = pathOf(scope.uri);
  if (data === undefined)
    throw new Error('Save the data first: the document has to name the file that its text comes from.');
  // The command line has no settings, so those that differ from the defaults are recorded in the region.
  const { locale, engine, all } = workspace.settings;
  const settings = {
    locale: locale === 'en-US' ? undefined : locale,
    engine: engine === 'auto' ? undefined : engine,
    all: all || undefined,
  };
  const options = { subject: subjectIn(scope, workspace), sources: scope.sources, ...settings };
  const region = new RegionExport({
    data,
    document: scope.document,
    options,
    open: (open) => openPath(data, workspace, open),
    fence: workspace.fence,
  });
  if (region.state === 'fresh') return { edited: region.edited, findings: [] };
  const { splice, result } = await region.refresh(workspace.writer, run);
  return { splice, edited: region.edited, findings: result.findings };
}
