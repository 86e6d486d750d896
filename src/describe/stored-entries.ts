import type { Selection } from '../content/selection';
import type { Triple } from '../rdf/graph';
import type { Term } from '../rdf/terms';
import type { EntryMatcher, Matching } from '../store/entry-matcher';
import { findHidden } from '../store/hidden-facts';
import { combined } from '../store/lines';
import type { NodePaths } from '../store/node-paths';
import { type StoredDescription, type StoredFile } from '../store/stored-file';
import { sortedJson } from '../store/hashing';
import { StoredPlan } from '../store/stored-plan';
import type { Source } from './source';

/** Matches the entries of a stored file to the subjects that a source has now. */
export class StoredEntries {
  private readonly matchings = new WeakMap<readonly StoredDescription[], Matching>();

  constructor(
    private readonly source: Source,
    private readonly stored: StoredFile,
    private readonly matcher: EntryMatcher,
    readonly paths: NodePaths,
  ) {}

  matchingOf(entries: readonly StoredDescription[] = this.stored.descriptions): Matching {
    let matching = this.matchings.get(entries);
    if (!matching) this.matchings.set(entries, (matching = this.matcher.match(entries)));
    return matching;
  }

  /** Of some stored descriptions, the one for a subject, as it is stored: its IRIs may be from before a rename. */
  entryOf(subject: Term, entries?: readonly StoredDescription[]): StoredDescription | undefined {
    return this.matchingOf(entries).entries.get(subject);
  }

  /** As `entryOf`, with today's IRIs. */
  currentEntryOf(subject: Term, entries?: readonly StoredDescription[]): StoredDescription | undefined {
    const entry = this.entryOf(subject, entries);
    return entry && this.matcher.renamed(entry, subject);
  }

  /** The subject that an entry is about now, where that is sure. */
  subjectOf(entry: StoredDescription): Term | undefined {
    const [subject] = this.matchingOf([entry]).entries.keys();
    return subject;
  }

  /** The stored descriptions whose subject is not described, each with the subjects that it may have become. */
  unattached(): { entry: StoredDescription; candidates: Term[] }[] {
    const { entries, unattached } = this.matchingOf();
    const inUse = new Set(
      [...entries].flatMap(([root, entry]) => (this.source.isDescribed(root) ? entry : [])),
    );
    return (this.source.isWithheld ? [] : this.stored.descriptions)
      .filter((entry) => !inUse.has(entry))
      .map((entry) => ({ entry, candidates: unattached.get(entry)?.map(({ subject }) => subject) ?? [] }));
  }

  /** The stored descriptions with sentences by the author whose subject is no longer described. */
  strandedEntries(): StoredDescription[] {
    return this.unattached().flatMap(({ entry }) => (entry.edits?.length ? entry : []));
  }

  /** A stored file in which one of its entries is about another subject, joined with the entry that this has. */
  attach(stored: StoredFile, entry: StoredDescription, subject: Term): StoredFile {
    const json = sortedJson(entry);
    const at = stored.descriptions.findIndex((one) => sortedJson(one) === json);
    if (at < 0) throw new Error('The stored file changed meanwhile. Make the change again.');
    const rest = stored.descriptions.toSpliced(at, 1);
    const [own, moved] = [this.currentEntryOf(subject, rest), this.matcher.renamed(entry, subject)];
    const descriptions = [
      ...rest.filter((one) => one !== this.entryOf(subject, rest)),
      own ? combined(own, moved) : moved,
    ];
    descriptions.sort((a, b) => (a.subject < b.subject ? -1 : Number(a.subject > b.subject)));
    return { ...stored, descriptions };
  }

  storedPlan(selection: Selection, entries?: readonly StoredDescription[]): StoredPlan | undefined {
    const { subject } = selection;
    if (!subject) return undefined;
    const { source, paths, matcher } = this;
    const { graph, whole } = source;
    const entry = this.currentEntryOf(subject, entries);
    const hidden = {
      facts: source.hiddenFacts(selection),
      has: (triple: Triple) => source.isHidden(triple),
      orphans: () => (entry ? findHidden(entry, subject, { graph, paths }).orphans : []),
      isByAnother: !entry && Boolean(source.chosen.get(subject)?.size),
    };
    const triples =
      source.hidden.size > 0
        ? [...new Set([...selection.triples, ...whole.ownership.triplesOf(subject)])]
        : selection.triples;
    return new StoredPlan({ ...selection, subject, triples }, paths, hidden, entry, (saved) =>
      matcher.lookalikesOf(saved, subject),
    );
  }
}
