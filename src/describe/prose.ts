import type { Term } from '../rdf/terms';
import { ModelError, type DeviceStatus } from '../runtime/runtime';
import { checkText, type TextOptions } from './check-text';
import { describeAll, describeSubject, describeTogether, type DocumentOptions } from './describe-source';
import { InputError, type Input } from './files/input-file';
import { createWriter, type ProseOptions } from './installation';
import { sourceOf, sourceOfFile, type OpenOptions } from './open';
import type { Result } from './result';
import { fileFinding } from './result-builder';
import type { Source } from './source';
import { Writer, type EngineChoice } from './writer';

export interface DescribeOptions extends DocumentOptions {
  /** Only this subject: its IRI, a prefixed name, or its N-Triples notation. */
  subject?: string;
  /** All triples as one description. */
  asOne?: boolean;
  /** `auto`, the default, takes a model's sentence where the checker confirms it and it reads better than the grammar's. */
  engine?: EngineChoice;
}

export interface CheckOptions extends Omit<TextOptions, 'subject'> {
  /** Only this subject's triples are due: its IRI, a prefixed name, or its N-Triples notation. */
  subject?: string;
}

/** Data that has been read. Nothing is written until it is asked for. */
export interface ProseDocument {
  /** In source order. `subject` is in N-Triples notation. */
  subjects(): { subject: string; title: string }[];
  describe(options?: DescribeOptions): Promise<Result>;
  /** Does a text, plain or Markdown, say this data and nothing else? The result has the text as its one description. */
  check(text: string, options?: CheckOptions): Promise<Result>;
}

/** The way to describe data. */
export interface Prose {
  /** Several inputs are read as one graph. */
  open(input: Input | readonly Input[], options?: OpenOptions): ProseDocument;
  /** Uses the author's stored plans and `rdf-prose.json`. Throws an `InputError` where the file cannot be read. */
  openFile(path: string, options?: OpenOptions): ProseDocument;
  /** Where the models run, and why. Throws a `ModelError` where they cannot. */
  device(): Promise<DeviceStatus>;
  dispose(): Promise<void>;
}

export function subjectOf(source: Source, name: string): Term {
  const term = source.findSubject(name);
  if (!term)
    throw new InputError(`${source.file} has no triple whose subject is ${name}.`, 'unknown-subject');
  return term;
}

export async function describeSource(
  base: Writer,
  source: Source,
  options: DescribeOptions = {},
): Promise<Result> {
  const { subject, asOne, signal, engine } = options;
  const writer = base.using(engine);
  if (subject === undefined)
    return asOne
      ? describeTogether(writer, source, source.graph.triples, signal)
      : describeAll(writer, source, options);
  const term = subjectOf(source, subject);
  return asOne
    ? describeTogether(writer, source, source.select(term).triples, signal)
    : describeSubject(writer, source, term, signal);
}

export function createProse(options?: ProseOptions): Prose {
  const { models } = createWriter(options);
  const runtime = models?.runtime;
  /** Each call has a writer of its own, so that its result tells whether it had to do without the models. */
  const run = async (
    engine: EngineChoice | undefined,
    work: (own: Writer) => Promise<Result>,
  ): Promise<Result> => {
    const own = new Writer(models, engine);
    const result = await work(own);
    if (own.modelProblem) {
      const message = `${own.modelProblem} The grammar writes, in a rule-based order, and rules alone check.`;
      result.findings.push({ ...fileFinding('unreadable-file', message, result.file), severity: 'warning' });
    }
    return result;
  };
  const documentOf = (source: Source): ProseDocument => ({
    subjects: () => source.subjects().map((term) => ({ subject: term.key, title: source.titleOf(term) })),
    describe: (describeOptions) =>
      run(describeOptions?.engine, (writer) => describeSource(writer, source, describeOptions)),
    check: (text, { subject, ...rest } = {}) =>
      run(undefined, (writer) =>
        checkText(writer, source, text, {
          ...rest,
          subject: subject === undefined ? undefined : subjectOf(source, subject),
        }),
      ),
  });
  return {
    open: (input, openOptions) => documentOf(sourceOf(input, openOptions)),
    openFile: (path, openOptions) => documentOf(sourceOfFile(path, openOptions)),
    device: () => runtime?.status(true) ?? Promise.reject(new ModelError('The models are switched off.')),
    dispose: async () => runtime?.dispose(),
  };
}
