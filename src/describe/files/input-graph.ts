import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Graph } from '../../rdf/graph';
import { read } from '../../rdf/read';
import { syntaxOf, type Syntax } from '../../rdf/syntaxes';
import type { Fence } from '../../store/fence';
import { loadProject } from '../../store/project-file';
import { contextLoader, type ContextSources } from './context-copies';
import type { Input } from './input-file';
import { readNamedFile } from './named-files';

/** A file's graph. */
export interface Part {
  file: string;
  graph: Graph;
}

export function baseIriOf(file: string): string {
  return pathToFileURL(resolve(file)).href;
}

export function partOf(
  { text, file = '-', syntax, baseIri = baseIriOf(file) }: Input,
  contexts: ContextSources = {},
): Part {
  return { file, graph: read(text, syntax ?? syntaxOf(file, text), baseIri, contextLoader(contexts)) };
}

/** A file by itself, with its own project's contexts. Throws an `InputError` where it cannot be read. */
export function partOfFile(file: string, fence?: Fence, syntax?: Syntax): Part {
  const text = readNamedFile(file, fence);
  const own = syntax ?? syntaxOf(file, text);
  const project = own === 'jsonld' ? loadProject(file, fence) : undefined;
  return partOf({ text, file, syntax: own }, { project, isOnDisk: true, fence });
}
