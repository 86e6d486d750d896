// Changes to a stored file's entries, each of which can be undone.
import type { Source } from '../describe/source';
import type { Term } from '../rdf/terms';
import { type StoredDescription, type StoredFile } from '../store/stored-file';
import { sortedJson } from '../store/hashing';
import type { AuthorStore } from './author-store';
import type { Side, Step } from './history';
import { idOf } from './unattached';

type Entry = StoredDescription | undefined;
type Locate = (entries: readonly StoredDescription[], source: Source) => Entry;

const CHANGED = 'The stored file changed meanwhile. Make the change again.';

function same(a: Entry, b: Entry): boolean {
  return sortedJson(a) === sortedJson(b);
}

function opposite(side: Side): Side {
  return side === 'after' ? 'before' : 'after';
}

function withEntries(stored: StoredFile, entries: StoredDescription[]): StoredFile {
  const descriptions = entries.sort((a, b) => (a.subject < b.subject ? -1 : Number(a.subject > b.subject)));
  return { ...stored, descriptions };
}

function entryStep(store: AuthorStore, sides: Record<Side, Entry>, locate: Locate): Step {
  return {
    isAt: (side, source) => same(locate(source.stored.descriptions, source), sides[side]),
    goTo: (side, source) =>
      store.update((stored) => {
        const current = locate(stored.descriptions, source);
        if (!same(current, sides[opposite(side)])) throw new Error(CHANGED);
        const others = stored.descriptions.filter((entry) => entry !== current);
        return withEntries(stored, [...others, ...[sides[side] ?? []].flat()]);
      }),
  };
}

/** Undefined where the subject has that entry already. */
export function subjectStep(
  store: AuthorStore,
  source: Source,
  subject: Term,
  after: Entry,
): Step | undefined {
  const before = source.entries.entryOf(subject);
  // Terms belong to one reading of the text, and the step outlives it.
  const locate: Locate = (entries, now) =>
    now.entries.entryOf(now.graph.term(subject.key) ?? subject, entries);
  return same(before, after) ? undefined : entryStep(store, { before, after }, locate);
}

/** For an orphan whose subject is gone. */
export function discardStranded(store: AuthorStore, source: Source, text: string): Step | undefined {
  const before = source.entries
    .strandedEntries()
    .find(({ edits }) => edits?.some((edit) => edit.text === text));
  if (!before) return undefined;
  const edits =
    before.edits?.toSpliced(
      before.edits.findIndex((edit) => edit.text === text),
      1,
    ) ?? [];
  const isEmpty =
    edits.length + before.plan.length + before.hidden.length === 0 && !before.included && !before.details;
  const after = isEmpty ? undefined : { ...before, edits: edits.length > 0 ? edits : undefined };
  // Every entry calls its own blank subject by the same label.
  const isIt = (entry: StoredDescription): boolean =>
    entry.subject.startsWith('_:')
      ? same(entry, before) || same(entry, after)
      : entry.subject === before.subject;
  return entryStep(store, { before, after }, (entries) => entries.find(isIt));
}

/** Attaches an entry whose subject is gone to a subject, or without one discards it. */
export function offerStep(store: AuthorStore, source: Source, id: string, subject: Term | undefined): Step {
  const before = source.stored.descriptions;
  const entry = before.find((one) => idOf(one) === id);
  if (!entry) throw new Error(CHANGED);
  const after = subject
    ? source.entries.attach(source.stored, entry, subject).descriptions
    : before.filter((one) => one !== entry);
  const [idsBefore, idsAfter] = [new Set(before.map(idOf)), new Set(after.map(idOf))];
  // Only the entries that differ, so that changes to other subjects do not stand in the way of an undo.
  const sides = {
    before: before.filter((one) => !idsAfter.has(idOf(one))),
    after: after.filter((one) => !idsBefore.has(idOf(one))),
  };
  const holds = (entries: readonly StoredDescription[], side: Side): boolean =>
    sides[side].every((own) => entries.some((one) => same(one, own)));
  return {
    isAt: (side, now) => holds(now.stored.descriptions, side),
    goTo: (side) =>
      store.update((stored) => {
        if (!holds(stored.descriptions, opposite(side))) throw new Error(CHANGED);
        const others = stored.descriptions.filter(
          (one) => !sides[opposite(side)].some((own) => same(one, own)),
        );
        return withEntries(stored, [...others, ...sides[side]]);
      }),
  };
}
