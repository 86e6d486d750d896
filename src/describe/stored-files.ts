// The stored files of all the data that one source reads: its own, the merged files' and those of the `with` files.
import type { Graph, Triple } from '../rdf/graph';
import { absoluteKey, relativeKey } from '../rdf/relative';
import type { Fence } from '../store/fence';
import { fits } from '../store/fits';
import { entryWithTerms, oneForEachSubject } from '../store/lines';
import { loadProject } from '../store/project-file';
import { withholds } from '../store/project-keys';
import { Sidecar, type Loaded } from '../store/sidecar';
import { NOTHING_STORED, STORED_SUFFIX, type StoredFile } from '../store/stored-file';
import { sortedJson } from '../store/hashing';
import type { Part } from './files/input-graph';
import { Source } from './source';

/** What a `with` file's stored file hid when it was last read. The editor asks again at each keystroke. */
const hiddenInLenders = new WeakMap<Graph, { json: string; hidden: ReadonlySet<Triple> }>();

/** Reads stored files, and notes those that cannot be read. */
export class StoredFiles {
  readonly problems: { file: string; message: string }[] = [];

  constructor(private readonly fence: Fence | undefined) {}

  load({ file, graph }: Part, sidecar: Pick<Sidecar, 'load'> = new Sidecar(file, this.fence)): Loaded {
    const loaded = sidecar.load((stored, exactly) => fits(graph, stored, exactly));
    const message = loaded.problem;
    if (message && !this.problems.some((known) => known.message === message))
      this.problems.push({ file: file + STORED_SUFFIX, message });
    return loaded;
  }

  loadWithCopies(part: Part, sidecar?: Pick<Sidecar, 'load'>, copies: readonly string[] = []): Loaded {
    const loaded = this.load(part, sidecar);
    const more = copies
      .map((file) => this.load({ ...part, file }))
      .flatMap(({ stored, others = [] }) => [stored, ...others]);
    return more.length > 0 ? { ...loaded, others: [...(loaded.others ?? []), ...more] } : loaded;
  }

  /** A file that lends its labels, with the triples that its own stored file and its own project hide. */
  withHidden(part: Part): Part & { hidden: ReadonlySet<Triple> } {
    const { file, graph } = part;
    const loaded = this.load(part);
    const project = loadProject(file, this.fence);
    const json = sortedJson([
      loaded,
      project?.style,
      [...(project?.style.prefixes ?? [])],
      project?.problems,
    ]);
    let known = hiddenInLenders.get(graph);
    if (known?.json !== json) {
      const hidesSome =
        [loaded.stored, ...(loaded.others ?? [])].some(({ descriptions }) => descriptions.length > 0) ||
        project?.styleNames.some(({ hides }) => hides) ||
        project?.problems.some(withholds);
      // Where the stored file cannot be read, any triple may be hidden.
      const hidden = loaded.problem
        ? new Set(graph.triples)
        : hidesSome
          ? new Source(graph, { file, loaded, project, mayLackHidden: true }).hidden
          : new Set<Triple>();
      known = { json, hidden };
    }
    hiddenInLenders.set(graph, known);
    return { file, graph, hidden: known.hidden };
  }
}

/** The stored files of merged data as one. Each also hides by itself, whatever the others list. */
export function mergedStored(
  parts: readonly Part[],
  loaded: readonly (Loaded | undefined)[],
  merged: Graph,
): Loaded {
  const rebased = (stored: StoredFile, i: number): StoredFile => {
    const base = parts[i]?.graph.baseIri ?? merged.baseIri;
    const move = (key: string): string => relativeKey(absoluteKey(key, base), merged.baseIri);
    return { ...stored, descriptions: stored.descriptions.map((entry) => entryWithTerms(entry, move)) };
  };
  const own = loaded.map((one, i) => rebased(one?.stored ?? NOTHING_STORED, i));
  const others = loaded.flatMap((one, i) => one?.others?.map((stored) => rebased(stored, i)) ?? []);
  return {
    stored: {
      version: 2,
      descriptions: oneForEachSubject(own.flatMap(({ descriptions }) => descriptions)),
      inserted: own.flatMap(({ inserted }) => inserted),
    },
    others: [...own, ...others],
  };
}
