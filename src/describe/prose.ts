import type { Term } from '../rdf/terms';
import type { DeviceStatus } from '../runtime/runtime';
import { Sidecar } from '../store/sidecar';
import { describeAll, describeSubject, describeTogether, type RunOptions } from './describe-source';
import { InputError, readInputFile } from './input-file';
import { createWriter, type ProseOptions } from './installation';
import type { Result } from './result';
import { readInput, Source, type Input, type Locale } from './source';
import type { Writer } from './writer';

export const ENGINES = ['auto', 'dualenc'] as const;

export interface OpenOptions {
  /** Default: `en-US`. */
  locale?: Locale;
  /** More labels, from data that is not itself described. */
  with?: readonly Input[];
}

export interface DescribeOptions extends RunOptions {
  /** Only this subject: its IRI, a prefixed name, or its N-Triples notation. */
  subject?: string;
  /** All triples as one description. */
  asOne?: boolean;
  /** `auto`, the default, means `dualenc`. */
  engine?: (typeof ENGINES)[number];
}

/** Data that has been read. Nothing is written until it is asked for. */
export interface ProseDocument {
  /** In source order. `subject` is in N-Triples notation. */
  subjects(): { subject: string; title: string }[];
  describe(options?: DescribeOptions): Promise<Result>;
}

/** The models, and the way to describe data with them. */
export interface Prose {
  open(input: Input, options?: OpenOptions): ProseDocument;
  /** Uses the plans that the author stored beside the file. Throws an `InputError` where it cannot be read. */
  openFile(path: string, options?: OpenOptions): ProseDocument;
  /** Where the models run, and why. Throws a `ModelError` where they cannot. */
  device(): Promise<DeviceStatus>;
  dispose(): Promise<void>;
}

export function sourceOf(input: Input, options: OpenOptions = {}, sidecar?: Pick<Sidecar, 'load'>): Source {
  const labels = options.with?.map((lender) => ({ file: lender.file ?? '-', graph: readInput(lender) }));
  const loadStored = sidecar?.load.bind(sidecar);
  return new Source(readInput(input), {
    file: input.file ?? '-',
    locale: options.locale,
    labels,
    loadStored,
  });
}

export function sourceOfFile(path: string, options?: OpenOptions): Source {
  return sourceOf(readInputFile(path), options, new Sidecar(path));
}

export function subjectOf(source: Source, name: string): Term {
  const term = source.findSubject(name);
  if (!term)
    throw new InputError(`${source.file} has no triple whose subject is ${name}.`, 'unknown-subject');
  return term;
}

export async function describeSource(
  writer: Writer,
  source: Source,
  options: DescribeOptions = {},
): Promise<Result> {
  const { subject, asOne, signal } = options;
  if (subject === undefined)
    return asOne
      ? describeTogether(writer, source, source.graph.triples, signal)
      : describeAll(writer, source, options);
  const term = subjectOf(source, subject);
  return asOne
    ? describeTogether(writer, source, source.content.ownership.triplesOf(term), signal)
    : describeSubject(writer, source, term, signal);
}

export function createProse(options?: ProseOptions): Prose {
  const writer = createWriter(options);
  const documentOf = (source: Source): ProseDocument => ({
    subjects: () =>
      source.subjects().map((term) => ({ subject: term.key, title: source.content.titleOf(term) })),
    describe: (describeOptions) => describeSource(writer, source, describeOptions),
  });
  return {
    open: (input, openOptions) => documentOf(sourceOf(input, openOptions)),
    openFile: (path, openOptions) => documentOf(sourceOfFile(path, openOptions)),
    device: () => writer.runtime.status(true),
    dispose: () => writer.runtime.dispose(),
  };
}
