// What to describe of a folder: each graph once, and a word about every file that is left.
import { existsSync } from 'node:fs';
import { relative, resolve } from 'node:path';
import type { Graph } from '../../rdf/graph';
import { SYNTAX_IDS, SYNTAXES, syntaxOf, type Syntax } from '../../rdf/syntaxes';
import { typedLiteral, type Term } from '../../rdf/terms';
import { XSD } from '../../rdf/vocabulary';
import { canonicalLines } from '../../store/canonical-lines';
import type { Fence } from '../../store/fence';
import { loadProject } from '../../store/project-file';
import { storedPathOf } from '../../store/sidecar';
import { hashOf } from '../../store/hashing';
import { entriesIn, isDataFile } from './folder-listing';
import { InputError } from './input-file';
import { partOfFile } from './input-graph';

const MOST_NAMED = 100;

export interface DataFile {
  path: string;
  /** The files that hold the same graph in other syntaxes. */
  copies?: string[];
}

export interface DataFolder {
  files: DataFile[];
  /** For the user: which files are not described, and why. */
  notes: string[];
}

export const NO_DATA = `holds no RDF file (${SYNTAX_IDS.map((id) => `.${SYNTAXES[id].endings[0]}`).join(', ')} or .owl).`;

function filesBelow(folder: string): string[] {
  const { files, folders } = entriesIn(folder);
  const isFolder = new Set(folders);
  return [...files, ...folders].sort().flatMap((path) => (isFolder.has(path) ? filesBelow(path) : path));
}

/** Converters respell numbers, and XML has only one line ending. */
function normalised(term: Term): Term {
  if (term.termType !== 'Literal') return term;
  const { value, datatype } = term;
  if (['double', 'float', 'decimal'].some((name) => datatype.value === XSD + name))
    return typedLiteral(String(Number(value)), `${XSD}double`);
  return { ...term, key: term.key.replace(/\\r\\n/g, '\\n') };
}

function fingerprintOf({ triples, baseIri }: Graph): string {
  const parts = triples.map(({ subject, predicate, object }) => ({
    subject,
    predicate,
    object: normalised(object),
  }));
  return hashOf(canonicalLines(parts, baseIri).map(hashOf).join(''));
}

/** Of the files with one graph, the one that the author has worked on is described, else the one that says most. */
function withCopiesJoined(paths: readonly string[], fence?: Fence): DataFile[] {
  const files = new Map<string, DataFile>(paths.map((path) => [path, { path }]));
  if (new Set(paths.map((path) => /\.\w+$/.exec(path)?.[0])).size < 2) return [...files.values()];
  const read = paths.flatMap((path): { path: string; syntax: Syntax; print: string; rank: string }[] => {
    try {
      const { graph } = partOfFile(path, fence);
      const flaws = [!existsSync(storedPathOf(path, fence)), graph.errors.length > 0, !graph.hasNamedGraphs];
      const rank = [
        ...flaws.map(Number),
        SYNTAX_IDS.indexOf(graph.syntax),
        SYNTAX_IDS.indexOf(syntaxOf(path)),
      ].join('');
      return graph.statements.length > 0
        ? [{ path, syntax: graph.syntax, print: fingerprintOf(graph), rank }]
        : [];
    } catch (error) {
      // Describing it gives the message.
      if (error instanceof InputError) return [];
      throw error;
    }
  });
  const best = new Map<string, (typeof read)[number]>();
  for (const one of read.sort((a, b) => Number(a.rank) - Number(b.rank))) {
    const first = best.get(one.print) ?? one;
    best.set(one.print, first);
    if (first.syntax === one.syntax && syntaxOf(first.path) === syntaxOf(one.path)) continue;
    files.delete(one.path);
    ((files.get(first.path) as DataFile).copies ??= []).push(one.path);
  }
  return [...files.values()];
}

/** The data files in and below a folder, sorted. `output` is a file that is being written there. */
export function dataFolder(
  folder: string,
  { fence, output }: { fence?: Fence; output?: string } = {},
): DataFolder {
  const isContextCopy = (path: string): boolean =>
    syntaxOf(path) === 'jsonld' &&
    [...(loadProject(path, fence)?.contexts.values() ?? [])].includes(resolve(path));
  const all = filesBelow(folder).filter((path) => !isContextCopy(path));
  const data = new Set(all.filter((path) => isDataFile(path, fence)));
  const files = withCopiesJoined([...data], fence);
  const nameOf = (path: string): string => relative(folder, path);
  const notes = files.flatMap(({ path, copies = [] }) =>
    copies.map((copy) => `${nameOf(copy)} holds the same graph as ${nameOf(path)}, which is described once.`),
  );
  const others = all.filter(
    (path) => !data.has(path) && (output === undefined || resolve(path) !== resolve(output)),
  );
  const more = others.length > MOST_NAMED ? ` and ${others.length - MOST_NAMED} more` : '';
  if (others.length > 0)
    notes.push(
      `Not read, since their names show no RDF syntax that is read: ${others.slice(0, MOST_NAMED).map(nameOf).join(', ')}${more}.`,
    );
  return { files, notes };
}
