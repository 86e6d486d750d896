import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Lexicon } from '../lexicon/lexicon';
import type { Graph, Syntax } from '../rdf/graph';
import { merge } from '../rdf/merge';
import { read, syntaxOf } from '../rdf/read';
import type { Fence } from '../store/fence';
import { loadProject, type Project } from '../store/project-file';
import { Sidecar } from '../store/sidecar';
import { InputError, readInputFile, type FileInput } from './input-file';
import { Source, type Locale, type Part } from './source';
import { mergedStored, StoredFiles } from './stored-files';

/** RDF text and where it is from. */
export interface Input {
  text: string;
  /** Named in findings. Its ending gives the syntax, and its place the base IRI. */
  file?: string;
  syntax?: Syntax;
  baseIri?: string;
}

export interface OpenOptions {
  /** Default: that of `rdf-prose.json`, else `en-US`. */
  locale?: Locale;
  /** More labels and definitions, from data that is not itself described. */
  with?: readonly Input[];
  /** No length budget. */
  all?: boolean;
}

/** What lies around a text that is a file. */
export interface Surroundings {
  sidecar?: Pick<Sidecar, 'load'> & { fence?: Fence };
  project?: Project;
  /** The locale where neither the options nor the project name one. */
  locale?: Locale;
  /** In place of the built-in entries and the project's. */
  lexicon?: Lexicon;
  /** The graph of a single input, where it has been read before. */
  graph?: Graph;
  /** That graph is being edited. `previous` is its source before the last change. */
  live?: { previous: Source | undefined };
}

export function baseIriOf(file: string): string {
  return pathToFileURL(resolve(file)).href;
}

function graphOf({ text, file = '-', syntax = syntaxOf(file), baseIri = baseIriOf(file) }: Input): Part {
  return { file, graph: read(text, syntax, baseIri) };
}

/** The state in which each `with` file was when it was read. */
const stamps = new WeakMap<Graph, string>();

function stampOf(path: string): string | undefined {
  try {
    const { ino, size, mtimeMs, ctimeMs } = statSync(path);
    return [path, ino, size, mtimeMs, ctimeMs].join(' ');
  } catch {
    return undefined;
  }
}

/** A project's `with` file that cannot be read is a finding, like its other faults. */
function lentBy(project: Project | undefined, known: readonly Part[] = []): Part[] {
  return (project?.with ?? []).flatMap((path) => {
    try {
      const stamp = stampOf(path);
      const part =
        known.find((one) => stamp && stamps.get(one.graph) === stamp) ?? graphOf(readInputFile(path));
      if (stamp) stamps.set(part.graph, stamp);
      return part;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      project?.problems.push({
        code: 'invalid-entry',
        message: error.message,
        range: { line: 1, column: 1, endLine: 1, endColumn: 1 },
      });
      return [];
    }
  });
}

/** Several inputs are one graph. */
export function sourceOf(
  input: FileInput | readonly FileInput[],
  options: OpenOptions = {},
  { sidecar, project, locale, lexicon, graph, live }: Surroundings = {},
): Source {
  const inputs = [input].flat();
  const parts = inputs.map((one) => (graph ? { file: one.file ?? '-', graph } : graphOf(one)));
  const [only, other] = parts;
  const whole = only && !other ? only.graph : merge(parts);
  const files = new StoredFiles(sidecar?.fence);
  const loaded = parts.map((part, i) =>
    i === 0 && sidecar ? files.load(part, sidecar) : inputs[i]?.isOnDisk ? files.load(part) : undefined,
  );
  const given = (options.with ?? []).map((one: FileInput) => {
    const hasStoredFile = one.isOnDisk ?? (sidecar !== undefined && one.file !== undefined);
    return hasStoredFile ? files.withHidden(graphOf(one)) : graphOf(one);
  });
  const lent = lentBy(project, live?.previous?.labelFiles).map((part) => files.withHidden(part));
  return new Source(
    whole,
    {
      file: only?.file ?? '-',
      merged: other ? parts : [],
      labels: [...given, ...lent],
      locale: options.locale ?? project?.locale ?? locale,
      all: options.all,
      loaded: other ? mergedStored(parts, loaded, whole) : loaded[0],
      storedProblems: files.problems,
      project,
      lexicon,
      live: live !== undefined,
    },
    live?.previous,
  );
}

/** Merged files are described with the first one's project. */
export function surroundingsOf(path: string, fence?: Fence): Surroundings {
  return { sidecar: new Sidecar(path, fence), project: loadProject(path, fence) };
}

export function sourceOfFile(path: string, options?: OpenOptions, locale?: Locale, fence?: Fence): Source {
  const objection = fence?.around(path).objection(path);
  if (objection) throw new InputError(objection);
  return sourceOf(readInputFile(path), options, { ...surroundingsOf(path, fence), locale });
}
