import { statSync } from 'node:fs';
import { basename } from 'node:path';
import { dataFolder, NO_DATA, type DataFile } from '../describe/files/data-folder';
import type { RunOptions } from '../describe/batches';
import { sourceOfFile, type OpenOptions } from '../describe/open';
import { describeSource } from '../describe/prose';
import type { Result } from '../describe/result';
import type { Source } from '../describe/source';
import { RegionExport } from '../export/export-into';
import type { Format } from '../export/formats';
import type { GivenOptions } from '../export/region-options';
import { render } from '../export/render';
import { renderSite } from '../export/site/render-site';
import type { Exported, ExportScope, RegionChange, RegionParams } from '../protocol/requests';
import { InputError } from '../describe/files/input-file';
import { fileFinding } from '../describe/result-builder';
import { withoutRdfEnding } from '../rdf/syntaxes';
import type { Term } from '../rdf/terms';
import { pathOf } from './open-document';
import { offsetOf, subjectAt } from './positions';
import { refuseIfWithheld } from './withheld';
import type { Workspace } from './workspace';

/** An open file is exported as the editor has it, saved or not. */
function openPath(
  file: DataFile,
  workspace: Workspace,
  options: OpenOptions = { all: workspace.settings.all },
): Source {
  const document = workspace.documentAt(file.path);
  const { fence, settings: defaults } = workspace;
  return document
    ? document.read(options, file.copies)
    : sourceOfFile(file, options, { fence, defaults, neighbourhood: workspace.currentNeighbourhood() });
}

function subjectIn({ uri, at }: ExportScope, workspace: Workspace): string | undefined {
  if (!at) return undefined;
  const document = workspace.document(uri);
  refuseIfWithheld(document.snapshot.source);
  const subjectOf = (source: Source): Term | undefined => subjectAt(source, offsetOf(source.graph, at));
  const shown = subjectOf(document.snapshot.source);
  // An export reads the text anew, and so numbers the anonymous nodes anew.
  const subject = shown?.termType === 'BlankNode' ? subjectOf(document.read()) : shown;
  if (!subject) throw new Error('The file has no subject to export.');
  return subject.key;
}

export async function exportScope(
  scope: ExportScope & { format: Format | 'site'; sources: boolean },
  workspace: Workspace,
  run: RunOptions,
): Promise<Exported> {
  const path = pathOf(scope.uri);
  const subject = subjectIn(scope, workspace);
  const isFolder = path !== undefined && statSync(path, { throwIfNoEntry: false })?.isDirectory();
  const { files, notes } = isFolder
    ? dataFolder(path, workspace)
    : { files: [path === undefined ? undefined : { path }], notes: [] };
  if (files.length === 0) throw new Error([path, NO_DATA, ...notes].join(' '));

  const results: Result[] = [];
  const unread: Exported['findings'] = [];
  for (const [i, file] of files.entries()) {
    // Each file has an equal share, since its size is unknown until it is read.
    const onProgress: RunOptions['onProgress'] = (done, total) =>
      run.onProgress?.(i * total + done, files.length * total);
    try {
      const source = file === undefined ? workspace.document(scope.uri).read() : openPath(file, workspace);
      refuseIfWithheld(source);
      results.push(
        await describeSource(workspace.writer, source, {
          ...run,
          subject,
          onProgress,
          headings: scope.format === 'site',
        }),
      );
    } catch (error) {
      if (!isFolder || !(error instanceof InputError)) throw error;
      unread.push(fileFinding('unreadable-file', error.message, file?.path ?? ''));
    }
  }
  // Many files may lack one import, which is said once.
  const findings = [...unread, ...results.flatMap((result) => result.findings)].filter(
    (one, i, all) =>
      one.code !== 'missing-import' || all.findIndex(({ address }) => address === one.address) === i,
  );
  if (results.every(({ triples }) => triples.length === 0))
    throw new Error(`No triple could be read, so nothing is exported. ${findings[0]?.message ?? ''}`.trim());
  const name =
    (subject && results[0]?.descriptions[0]?.title) ||
    withoutRdfEnding(basename(path ?? results[0]?.file ?? ''));
  if (scope.format === 'site') {
    // Its pages would be removed.
    if (unread[0]) throw new Error(unread[0].message);
    return {
      name,
      findings,
      notes,
      content: '',
      files: [...renderSite(results, { name, sources: scope.sources })],
    };
  }
  const content = await render(results, scope.format, {
    title: subject ? undefined : name,
    sources: scope.sources,
  });
  return {
    name,
    findings,
    notes,
    content: typeof content === 'string' ? content : Buffer.from(content).toString('base64'),
  };
}

/** The settings that a region records, each with the option's name there. */
const RECORDED_SETTINGS = {
  'export.sources': 'sources',
  locale: 'locale',
  labels: 'labels',
  engine: 'engine',
  all: 'all',
  useModels: 'models',
} as const;

export async function regionChange(
  params: RegionParams,
  workspace: Workspace,
  run: RunOptions,
): Promise<RegionChange> {
  const data = pathOf(params.uri);
  if (data === undefined)
    throw new Error(
      'Save the data as a file first: the document has to name the file that its text comes from.',
    );
  // The command line has no settings, so the region records those that differ from the defaults.
  const { locale, labels, engine, all, useModels } = workspace.settings;
  const wanted = { sources: params.sources, engine, all, models: useModels, locale, labels };
  // The locale and the languages are found anew, since rdf-prose.json comes before the setting.
  const options: GivenOptions = {
    ...wanted,
    locale: null,
    labels: null,
    subject: subjectIn(params, workspace),
  };
  const settings = Object.entries(RECORDED_SETTINGS);
  for (const [setting, option] of settings) if (params.keep?.includes(setting)) delete options[option];
  const region = new RegionExport({
    data,
    document: params.document,
    options,
    open: (open) => openPath({ path: data }, workspace, open),
    fence: workspace.fence,
  });
  refuseIfWithheld(region.source);
  const { edited, recorded = {}, renaming } = region;
  const { state, findings } = await region.review(run);
  if (state === 'fresh')
    return { splice: renaming, isFresh: true, edited, findings: [], objections: [], overridden: [] };
  const now = { ...wanted, locale: region.source.locale, labels: region.source.languages };
  const overridden = settings.flatMap(([setting, option]) =>
    options[option] !== undefined &&
    recorded[option] !== undefined &&
    String(recorded[option]) !== String(now[option])
      ? { setting, recorded: String(recorded[option]) }
      : [],
  );
  const { splice, result } = await region.refresh(workspace.writer, run);
  return { splice, isFresh: false, edited, findings: result.findings, objections: findings, overridden };
}
