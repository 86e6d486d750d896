// A subject that cannot be worded gets an empty description and an error, and the others are still described.
import type { Selection } from '../content/selection';
import type { Triple } from '../rdf/graph';
import type { Term } from '../rdf/terms';
import { messageOf, ModelError } from '../runtime/runtime';
import { writeEdited, type Edited } from './edits';
import type { Source } from './source';
import type { Writer } from './writer';

/** A selection that could not be made has no facts, and the error as its `failure`. */
type Attempted = Selection & { failure?: unknown };

/** What to say about a subject, or about some triples together. Never throws. */
export function selectEach(source: Source, what: Term | Triple[]): Attempted {
  try {
    return Array.isArray(what) ? source.selectTogether(what) : source.select(what);
  } catch (failure) {
    const empty = { facts: [], statuses: new Map(), failure };
    return Array.isArray(what)
      ? { ...empty, subject: null, title: '', triples: what }
      : {
          ...empty,
          subject: what,
          title: source.titleOf(what),
          triples: source.whole.ownership.triplesOf(what),
        };
  }
}

function failed(selection: Selection, error: unknown): Edited {
  const name = selection.subject?.key ?? 'These triples';
  return {
    selection,
    passages: [],
    hidden: [],
    plannedBy: 'rule',
    stale: new Map(),
    orphans: [],
    failure: `${name} could not be put into words, which is a fault in RDF Prose (${messageOf(error)}). Please report it with these triples.`,
  };
}

/** As `writeEdited`. A cancellation, and models that cannot run, still end the run. */
export async function writeEach(
  writer: Writer,
  source: Source,
  selections: readonly Attempted[],
  signal?: AbortSignal,
): Promise<Edited[]> {
  try {
    const sound = selections.filter(({ failure }) => !failure);
    const written = (await writeEdited(writer, source, sound, { signal })).reverse();
    return selections.map((one) => (one.failure ? failed(one, one.failure) : (written.pop() as Edited)));
  } catch (error) {
    signal?.throwIfAborted();
    if (error instanceof ModelError || (error instanceof Error && error.name === 'AbortError')) throw error;
    if (selections.length <= 1) return selections.map((selection) => failed(selection, error));
    // The subjects went to the models together, so look for the faulty ones by halves.
    const half = selections.length >>> 1;
    return [
      ...(await writeEach(writer, source, selections.slice(0, half), signal)),
      ...(await writeEach(writer, source, selections.slice(half), signal)),
    ];
  }
}
