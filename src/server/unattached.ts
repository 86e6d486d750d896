// What the author stored for subjects that are gone, as the panel shows it.
import type { Source } from '../describe/source';
import type { Offer, Orphan } from '../protocol/view';
import type { Term } from '../rdf/terms';
import { type StoredDescription, type StoredEdit } from '../store/stored-file';
import { hashOf, sortedJson } from '../store/hashing';

export function idOf(entry: StoredDescription): string {
  return hashOf(sortedJson(entry));
}

export function orphanOf({ text, triples }: StoredEdit): Orphan {
  const said = triples.filter(({ words }) => words.object);
  return { text, facts: said.map(({ words }) => [words.subject, words.predicate, words.object].join(' – ')) };
}

function nameOf({ subject, edits = [] }: StoredDescription): string {
  const own = edits.flatMap(({ triples }) => triples).find(({ triple }) => triple.startsWith(`${subject} `));
  return own?.words.subject || (subject.startsWith('_:') ? 'a blank node' : subject);
}

/** The entries that a subject may have been the subject of. */
export function offersFor(source: Source, subject: Term): Offer[] {
  return source.entries
    .unattached()
    .filter(({ candidates }) => candidates.includes(subject))
    .map(({ entry }) => ({
      id: idOf(entry),
      name: nameOf(entry),
      sentences: entry.edits?.map(({ text }) => text) ?? [],
      hidden: entry.hidden.length,
      hasPlan: entry.plan.length > 0,
    }));
}

/** The sentences that no subject could take. Their warnings are at the top of the file, so the first subject shows them. */
export function strandedAt(source: Source, subject: Term | undefined): StoredEdit[] {
  const [first = subject] = source.subjects();
  if (subject !== first) return [];
  return source.entries
    .unattached()
    .flatMap(({ entry, candidates }) => (candidates.length === 0 ? (entry.edits ?? []) : []));
}
