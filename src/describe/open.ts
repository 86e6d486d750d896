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
import { InputError, readInputFile } from './input-file';
import { Source, type Locale } from './source';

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
  sidecar?: Pick<Sidecar, 'load'>;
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

interface Part {
  file: string;
  graph: Graph;
}

export function baseIriOf(file: string): string {
  return pathToFileURL(resolve(file)).href;
}

function graphOf({ text, file = '-', syntax = syntaxOf(file), baseIri = baseIriOf(file) }: Input): Part {
  return { file, graph: read(text, syntax, baseIri) };
}

/** The state in which each `with` file was when it was read. */
const stamps = new WeakMap<Part, string>();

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
      const part = known.find((one) => stamp && stamps.get(one) === stamp) ?? graphOf(readInputFile(path));
      if (stamp) stamps.set(part, stamp);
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
  input: Input | readonly Input[],
  options: OpenOptions = {},
  { sidecar, project, locale, lexicon, graph, live }: Surroundings = {},
): Source {
  const parts = [input].flat().map((one) => (graph ? { file: one.file ?? '-', graph } : graphOf(one)));
  const [only, other] = parts;
  return new Source(
    only && !other ? only.graph : merge(parts),
    {
      file: only?.file ?? '-',
      merged: other ? parts : [],
      labels: [...(options.with ?? []).map(graphOf), ...lentBy(project, live?.previous?.labelFiles)],
      locale: options.locale ?? project?.locale ?? locale,
      all: options.all,
      loadStored: sidecar?.load.bind(sidecar),
      project,
      lexicon,
      live: live !== undefined,
    },
    live?.previous,
  );
}

/** Merged files are described with the first one's plans and project. */
export function surroundingsOf(path: string, fence?: Fence): Surroundings {
  return { sidecar: new Sidecar(path, fence), project: loadProject(path, fence) };
}

export function sourceOfFile(path: string, options?: OpenOptions, locale?: Locale, fence?: Fence): Source {
  const objection = fence?.around(path).objection(path);
  if (objection) throw new InputError(objection);
  return sourceOf(readInputFile(path), options, { ...surroundingsOf(path, fence), locale });
}
