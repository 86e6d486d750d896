import { dirname, relative, resolve, sep } from 'node:path';
import { readInputFile } from '../describe/input-file';
import type { OpenOptions } from '../describe/open';
import { describeSource, subjectOf } from '../describe/prose';
import type { RunOptions } from '../describe/describe-source';
import type { Result } from '../describe/result';
import type { Source } from '../describe/source';
import { ENGINES, type Writer } from '../describe/writer';
import { relativeKey } from '../rdf/relative';
import type { Term } from '../rdf/terms';
import type { Fence } from '../store/fence';
import { inputsHash } from './inputs-hash';
import { renderMarkdown } from './markdown';
import { outlineOf } from './outline';
import { findRegions, spliceRegion, type Region, type RegionOptions, type Splice } from './regions';

export interface IntoRequest {
  data: string;
  document: { path: string; text: string };
  /** Those that are given replace the ones that the region records. `with` is relative to the working folder. */
  options: RegionOptions;
  open: (options: OpenOptions) => Source;
  fence?: Fence;
}

/** The level below the last heading that the author wrote before an offset. */
function headingLevel(document: string, regions: readonly Region[], offset: number): number {
  const prose = document.slice(0, offset).replace(/^(```|~~~)[^]*?^\1/gm, (code) => ' '.repeat(code.length));
  const headings = [...prose.matchAll(/^#{1,6}(?= )/gm)].filter(
    ({ index }) => !regions.some(({ start, end }) => start <= index && index < end),
  );
  return (headings.at(-1)?.[0].length ?? 1) + 1;
}

/** One data file's (or one subject's) region in a Markdown document, and how it stands to the data. */
export class RegionExport {
  readonly source: Source;
  readonly state: 'absent' | 'stale' | 'fresh';
  readonly edited: boolean;
  private readonly regions: Region[];
  private readonly region: Region | undefined;
  private readonly subject: Term | undefined;
  private readonly header: { data: string; options: RegionOptions; inputs: string };

  constructor(private readonly request: IntoRequest) {
    const fence = request.fence?.around(request.document.path);
    fence?.admit(request.document.path);
    const folder = dirname(resolve(request.document.path));
    const fromDocument = (path: string): string => relative(folder, resolve(path)).split(sep).join('/');
    const data = fromDocument(request.data);
    const given = { ...request.options, with: request.options.with?.map(fromDocument) };
    if (given.subject !== undefined) {
      const source = request.open({});
      given.subject = relativeKey(subjectOf(source, given.subject).key, source.graph.baseIri);
    }

    this.regions = findRegions(request.document.text, request.document.path);
    this.region = this.regions.find(
      ({ header }) => header.data === data && header.options.subject === given.subject,
    );
    const options: RegionOptions = {
      ...this.region?.header.options,
      ...Object.fromEntries(Object.entries(given).filter(([, value]) => value !== undefined)),
    };
    this.source = request.open({
      locale: options.locale,
      all: options.all,
      with: options.with
        ?.map((path) => resolve(folder, path))
        .map((path) => readInputFile(fence?.admit(path) ?? path)),
    });
    this.subject = options.subject === undefined ? undefined : subjectOf(this.source, options.subject);
    this.header = { data, options, inputs: inputsHash(this.source, this.subject, options) };
    this.state = !this.region
      ? 'absent'
      : this.region.header.inputs === this.header.inputs
        ? 'fresh'
        : 'stale';
    this.edited = this.region?.edited ?? false;
  }

  /** The change that brings the document up to date, and the result that it was written from. */
  async refresh(writer: Writer, run: RunOptions = {}): Promise<{ splice: Splice; result: Result }> {
    const { asOne, sources, contents, engine } = this.header.options;
    const { text } = this.request.document;
    const result = await describeSource(writer, this.source, {
      ...run,
      subject: this.subject?.key,
      asOne,
      engine: ENGINES.find((known) => known === engine) ?? 'auto',
    });
    const level = headingLevel(text, this.regions, this.region?.start ?? text.length);
    const markdown = renderMarkdown(outlineOf([result], { sources, contents }), level);
    return { result, splice: spliceRegion(text, this.region, this.header, markdown) };
  }
}
