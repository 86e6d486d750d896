import { dirname, relative, resolve, sep } from 'node:path';
import { ENGINES } from '../describe/choices';
import type { RunOptions } from '../describe/batches';
import { InputError, readInputFile } from '../describe/files/input-file';
import type { OpenOptions } from '../describe/open';
import { describeSource, subjectOf } from '../describe/prose';
import type { Finding, Result } from '../describe/result';
import type { Source } from '../describe/source';
import { Writer } from '../describe/writer';
import { relativeKey } from '../rdf/relative';
import type { Term } from '../rdf/terms';
import type { Fence } from '../store/fence';
import { sortedJson } from '../store/hashing';
import { findingsOfEditedText } from './edited-region';
import { sentenceHashes } from './exported-sentences';
import { findOwnRegion } from './find-own-region';
import { format1Hash } from './inputs-hash-1';
import { format2Hash, styleLines } from './inputs-hash-2';
import { renderMarkdown } from './markdown';
import { linesOf } from './markdown-lines';
import { showsOlderData } from './outdated-format-1';
import { pageOf } from './sections';
import { readsOf, recordReads } from './recorded-reads';
import { mergedOptions, type GivenOptions, type RegionOptions } from './region-options';
import { findRegions, spliceMarker, spliceRegion, type Region, type Splice } from './regions';

export interface IntoRequest {
  data: string;
  document: { path: string; text: string };
  /** Those that are given replace the ones that the region records. `with` is relative to the working folder. */
  options: GivenOptions;
  open: (options: OpenOptions) => Source;
  fence?: Fence;
}

/** How a region stands to the data. It is `untrue` where an edit has emptied it or made it false, as `findings` say. */
export interface Review {
  state: 'absent' | 'stale' | 'untrue' | 'fresh';
  findings: Finding[];
}

/** The data, opened with the options that a region would have after this export. */
interface Opened {
  options: RegionOptions;
  source: Source;
  subject: Term | undefined;
}

/** The level below the last heading that the author wrote before an offset. */
function headingLevel(document: string, regions: readonly Region[], offset: number): number {
  const last = linesOf(document).findLast(
    ({ heading, start }) =>
      heading && start < offset && !regions.some((region) => region.start <= start && start < region.end),
  );
  return (last?.heading ?? 1) + 1;
}

function hashMatches({ header }: Region, { options, source, subject }: Opened): boolean {
  if (header.version === 2) return header.inputs === format2Hash(source, subject, header.reads, options);
  // Format 1 hashed its options as they were written, and did not record whether the models were used.
  const comparable = (some: RegionOptions): string =>
    sortedJson(
      mergedOptions(some, { models: true, locale: some.locale ?? source.project?.locale ?? 'en-US' }),
    );
  return (
    comparable(options) === comparable(header.options) &&
    source.languages.length === 0 &&
    styleLines(source).length === 0 &&
    header.inputs === format1Hash(source, subject, header.options)
  );
}

/** One data file's (or one subject's) region in a Markdown document, and how it stands to the data. */
export class RegionExport {
  readonly source: Source;
  /** By the hash alone. `review` also reads the text. */
  private readonly state: 'absent' | 'stale' | 'fresh';
  readonly edited: boolean;
  readonly recorded: RegionOptions | undefined;
  /** For a fresh region whose marker is out of date, as after a rename of the data: the change that mends it. */
  readonly renaming: Splice | undefined;
  private readonly regions: Region[];
  private readonly region: Region | undefined;
  private readonly opened: Opened;
  private readonly data: string;

  constructor(private readonly request: IntoRequest) {
    const { path, text } = request.document;
    const fence = request.fence?.around(path);
    fence?.admit(path);
    const folder = dirname(resolve(path));
    const fromDocument = (file: string): string => relative(folder, resolve(file)).split(sep).join('/');
    let plain: Source | undefined;
    const plainSource = (): Source => (plain ??= request.open({ syntax: request.options.syntax }));
    const named = request.options.subject;
    const subject = named === undefined ? undefined : subjectOf(plainSource(), named);
    const given = {
      ...request.options,
      with: request.options.with?.map(fromDocument),
      subject: subject && relativeKey(subject.key, plainSource().graph.baseIri),
    };
    const openFor = (region: Region | undefined): Opened => {
      const options = mergedOptions(region?.header.options, given);
      const source = request.open({
        locale: options.locale,
        labels: options.labels,
        syntax: options.syntax,
        all: options.all ?? false,
        with: options.with
          ?.map((file) => resolve(folder, file))
          .map((file) => readInputFile(fence?.admit(file) ?? file)),
      });
      // An editor's own locale and languages have to be recorded, since the command line has no settings.
      if (source.locale !== (source.project?.locale ?? 'en-US')) options.locale = source.locale;
      if (source.languages.join() !== (source.project?.labels ?? []).join())
        options.labels = [...source.languages];
      return {
        options,
        source,
        subject: given.subject === undefined ? undefined : subjectOf(source, given.subject),
      };
    };

    this.data = fromDocument(request.data);
    this.regions = findRegions(text, path);
    const region = (this.region = findOwnRegion(this.regions, {
      document: path,
      data: this.data,
      subjectKey: given.subject,
      subject: () => subject,
      source: plainSource,
      locate: (recorded) =>
        fence?.objection(resolve(folder, recorded)) ? undefined : resolve(folder, recorded),
      hashMatches: (one) => {
        try {
          return hashMatches(one, openFor(one));
        } catch (error) {
          // Another file's region may name label files that are gone too.
          if (error instanceof InputError) return false;
          throw error;
        }
      },
    }));
    this.opened = openFor(region);
    this.source = this.opened.source;
    const isFresh = region && !this.source.isWithheld && hashMatches(region, this.opened);
    this.state = !region ? 'absent' : isFresh ? 'fresh' : 'stale';
    this.edited = region?.edited ?? false;
    this.recorded = region?.header.options;
    if (region && this.state === 'fresh') {
      const { header } = region;
      const now = {
        ...header,
        data: this.data,
        ...(header.version === 2 && { options: this.opened.options }),
      };
      if (sortedJson(now) !== sortedJson(header)) this.renaming = spliceMarker(region, now);
    }
  }

  /** Loads no model, and so gives the same answer on every machine. */
  async review(run: RunOptions = {}): Promise<Review> {
    const { region, state, source } = this;
    const { subject } = this.opened;
    if (!region || state !== 'fresh' || (!region.edited && region.header.version === 2))
      return { state, findings: [] };
    const writer = new Writer(undefined, 'grammar');
    const { result, markdown, keys } = await this.write(writer, run);
    if (!region.edited) {
      const isOutdated = showsOlderData(region.text, { source, subject, result, markdown, keys });
      return { state: isOutdated ? 'stale' : 'fresh', findings: [] };
    }
    const findings = await findingsOfEditedText(region, this.request.document.path, {
      writer,
      source,
      subject,
      markdown,
      signal: run.signal,
    });
    return { state: findings.some(({ severity }) => severity === 'error') ? 'untrue' : 'fresh', findings };
  }

  /** The change that brings the document up to date, and the result that it was written from. */
  async refresh(writer: Writer, run: RunOptions = {}): Promise<{ splice: Splice; result: Result }> {
    const { source, subject } = this.opened;
    const { document } = this.request;
    if (source.isWithheld) throw new InputError(source.blockers.join(' '));
    const options = mergedOptions(this.opened.options, { models: writer.models ? undefined : false });
    const engine = ENGINES.find((known) => known === options.engine) ?? 'auto';
    const own = options.models === false ? new Writer(undefined, engine) : writer.using(engine);
    const { result, markdown, keys } = await this.write(own, run);
    writer.modelProblem ??= own.modelProblem;
    if (source.graph.triples.length === 0) {
      const cause = result.findings.find(({ severity }) => severity === 'error')?.message;
      throw new InputError(
        `No triple could be read from ${source.file}, so ${document.path} is left as it is.${cause ? ` ${cause}` : ''}`,
      );
    }
    const reads = subject && readsOf(keys, subject, source);
    const inputs = format2Hash(source, subject, reads, options);
    const header = { data: this.data, options, reads, inputs, sentences: sentenceHashes(markdown) };
    return { result, splice: spliceRegion(document, this.region, header, markdown) };
  }

  /** `keys` are the IRIs that were looked up for a subject's text. A whole file's text rests on all of the data. */
  private async write(
    writer: Writer,
    run: RunOptions,
  ): Promise<{ result: Result; markdown: string; keys: string[] }> {
    const { source, subject, options } = this.opened;
    const { asOne, sources, contents } = options;
    const { text } = this.request.document;
    const describe = (one: Source): Promise<Result> =>
      describeSource(writer, one, { ...run, subject: subject?.key, asOne });
    const { value: result, keys } = subject
      ? await recordReads(source, describe)
      : { value: await describe(source), keys: [] };
    const level = headingLevel(text, this.regions, this.region?.start ?? text.length);
    return { result, keys, markdown: renderMarkdown(pageOf([result], { sources, contents }), level) };
  }
}
