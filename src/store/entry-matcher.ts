// Finds the subject of each stored entry, also after its IRI or its namespace was renamed.
import type { Content } from '../content/content';
import { nameRank } from '../content/predicates';
import type { Graph } from '../rdf/graph';
import type { Memo, TermIndex } from '../rdf/memos';
import type { Term } from '../rdf/terms';
import { allLines, entryWithTerms, irisIn, partsOf, withoutNamespaces } from './lines';
import type { NodePaths } from './node-paths';
import { type StoredDescription } from './stored-file';
import { hashOf } from './hashing';

/** A value that more triples have is no use for finding a subject, unless the entry has no rarer one. */
const COMMON_VALUE = 200;

/** Up to this length, two literals are often equal by chance. */
const SHORT_VALUE = 4;

/** Where a subject has more lookalikes than this, no one of them stands out once it is deleted. */
const MOST_LOOKALIKES = 8;

/** A subject that an entry may be about. */
export interface Candidate {
  subject: Term;
  /** The share of the entry's facts that the subject has. */
  score: number;
  /** It has the local name that the entry's subject had. */
  hasSameName: boolean;
  /** It has one of the entry's hidden values, which nothing else in the graph has. */
  hasHiddenValue: boolean;
  /** It is so much like the entry's subject that its other values may be the hidden ones, changed. */
  isLikely: boolean;
  /** If no other candidate scores as well, this is the entry's subject. */
  isConvincing: boolean;
}

export interface Matching {
  entries: Map<Term, StoredDescription>;
  /** The entries without a subject, each with the subjects that it may have become. */
  unattached: Map<StoredDescription, Candidate[]>;
}

function isBlank({ subject }: StoredDescription): boolean {
  return subject.startsWith('_:');
}

/** A predicate and its value, without namespaces. A blank node counts as any other. */
function feature(predicate: string, object: string): string {
  return withoutNamespaces(`${predicate} ${/^(_:|\[)/.test(object) ? '[]' : object}`);
}

/** The predicates and values that an entry records, for its subject and for its blank nodes. */
function pairsIn(entry: StoredDescription): { predicate: string; object: string }[] {
  const orphans = new Set(entry.orphans);
  const present = allLines(entry).filter((line) => !orphans.has(line));
  const inNodes = Object.values(entry.nodes).flatMap(({ content }) => content.map((line) => `_:n ${line}`));
  return [...(present.length > 0 ? present : entry.orphans), ...inNodes].map(partsOf);
}

/** What the subject was called in the author's sentences. */
function formerTitles({ subject, edits = [] }: StoredDescription): string[] {
  return edits
    .flatMap(({ triples }) => triples)
    .flatMap(({ triple, words }) => (partsOf(triple).subject === subject ? words.subject : []));
}

/** One for each graph. Its memos follow the graph's edits, so a keystroke repeats only the searches that it affects. */
export class EntryMatcher {
  private readonly byLocalName: TermIndex;
  private readonly byContent: TermIndex;
  /** All under the name ''. */
  private readonly blankRoots: TermIndex;
  /** These two are by an entry's JSON. */
  private readonly candidates: Memo<string, Candidate[]>;
  private readonly inPlace: Memo<string, Term | undefined>;

  constructor(
    private readonly graph: Graph,
    private readonly content: Content,
    private readonly paths: NodePaths,
  ) {
    const { memos, ownership } = content;
    this.byLocalName = memos.index((term) =>
      term.termType === 'NamedNode' ? withoutNamespaces(paths.relative(term.key)) : undefined,
    );
    const isBlankRoot = (term: Term): boolean =>
      term.termType === 'BlankNode' && graph.about(term).length > 0 && ownership.rootOf(term) === term;
    this.byContent = memos.index((term) =>
      isBlankRoot(term) ? JSON.stringify(paths.contentOf(term)) : undefined,
    );
    this.blankRoots = memos.index((term) => (isBlankRoot(term) ? '' : undefined));
    this.candidates = memos.of((json) => this.candidatesFor(JSON.parse(json) as StoredDescription));
    this.inPlace = memos.of((json) => this.underOwnKey(JSON.parse(json) as StoredDescription));
  }

  match(entries: readonly StoredDescription[]): Matching {
    const matching: Matching = { entries: new Map(), unattached: new Map() };
    const isFree = (term: Term): boolean => !matching.entries.has(term);
    const lost = entries.filter((entry) => {
      const subject = isBlank(entry)
        ? this.byContent(JSON.stringify(entry.nodes[entry.subject]?.content.toSorted()))
            .toSorted((a, b) => this.graph.orderOf(a) - this.graph.orderOf(b))
            .find(isFree)
        : this.inPlace.get(JSON.stringify(entry));
      if (!subject || !isFree(subject)) return true;
      matching.entries.set(subject, entry);
      return false;
    });

    const searches = lost.map((entry) => ({
      entry,
      all: this.candidates.get(JSON.stringify(entry)).filter(({ subject }) => isFree(subject)),
    }));
    // The best matches first, so that they take their subjects out of the others' way.
    searches.sort((a, b) => (b.all[0]?.score ?? 0) - (a.all[0]?.score ?? 0));
    for (const { entry, all } of searches) {
      const free = all.filter(({ subject }) => isFree(subject));
      const best = free.filter(({ score }) => score === free[0]?.score);
      const sameName = best.filter(({ hasSameName }) => hasSameName);
      const [only, other] = sameName.length > 0 ? sameName : best;
      const own = this.describedUnder(entry.subject);
      const subject = only?.isConvincing && !other ? only.subject : undefined;
      if (subject) matching.entries.set(subject, entry);
      else {
        if (own && isFree(own)) matching.entries.set(own, entry);
        const others = free.filter(
          (one) => one.subject !== own && (best.includes(one) || one.hasSameName || one.hasHiddenValue),
        );
        if (!own || others.length > 0 || matching.entries.get(own) !== entry)
          matching.unattached.set(entry, others);
      }
    }
    return matching;
  }

  /** An entry as it would have been written for a subject under today's IRIs. */
  renamed(entry: StoredDescription, subject: Term): StoredDescription {
    const { paths } = this;
    const present = new Set(
      this.content.ownership
        .triplesOf(subject)
        .flatMap((triple) => [triple.subject, triple.predicate, triple.object])
        .flatMap(({ key }) => irisIn(paths.relative(key))),
    );
    const former = new Set(allLines(entry).flatMap(irisIn));
    // An IRI that is gone has become the one new IRI with its local name.
    const successors = new Map<string, string | undefined>();
    for (const key of present) {
      const name = withoutNamespaces(key);
      if (!former.has(key)) successors.set(name, successors.has(name) ? undefined : key);
    }
    const blankLabel = isBlank(entry) ? entry.subject : '_:n0';
    const key = subject.termType === 'BlankNode' ? blankLabel : paths.relative(subject.key);
    const moved = entryWithTerms(entry, (old) => {
      if (old === entry.subject) return key;
      return present.has(old) ? old : (successors.get(withoutNamespaces(old)) ?? old);
    });
    const owner = subject.termType === 'BlankNode' ? null : key;
    const nodes = Object.entries(moved.nodes)
      .filter(([label]) => label !== key)
      .map(([label, node]) => {
        const isOwned = node.path.length > 0 && (node.owner === null || node.owner === key);
        return [label, isOwned ? { ...node, owner } : node] as const;
      });
    if (subject.termType === 'BlankNode') nodes.push([key, paths.describe(subject)]);
    return { ...moved, nodes: Object.fromEntries(nodes) };
  }

  /** The other subjects that could be taken for an entry's own, if that were deleted. */
  lookalikesOf(entry: StoredDescription, own: Term): string[] {
    const features = this.featuresIn(entry);
    const least = own.termType === 'BlankNode' ? 0 : 0.5;
    return this.nearby(entry)
      .filter((subject) => subject !== own)
      .map((subject) => ({ subject, score: this.scoreOf(subject, features) }))
      .filter(({ score }) => score >= least)
      .sort((a, b) => b.score - a.score)
      .slice(0, MOST_LOOKALIKES)
      .map(({ subject }) => this.nameOf(subject))
      .sort();
  }

  /** A subject's IRI, or the hash of a blank one's content. */
  private nameOf(subject: Term): string {
    return subject.termType === 'BlankNode'
      ? hashOf(JSON.stringify(this.paths.contentOf(subject)))
      : this.paths.relative(subject.key);
  }

  private describedUnder(key: string): Term | undefined {
    const term = this.paths.termOf(key);
    return term && this.graph.about(term).length > 0 ? term : undefined;
  }

  /** The subject with the entry's IRI, if it still has most of the entry's facts. */
  private underOwnKey(entry: StoredDescription): Term | undefined {
    const subject = this.describedUnder(entry.subject);
    return subject && this.scoreOf(subject, this.featuresIn(entry)) > 0.5 ? subject : undefined;
  }

  private featuresIn(entry: StoredDescription): Set<string> {
    return new Set(pairsIn(entry).map(({ predicate, object }) => feature(predicate, object)));
  }

  private featuresOf(subject: Term): Set<string> {
    return new Set(
      this.content.ownership
        .triplesOf(subject)
        .map(({ predicate, object }) =>
          feature(this.paths.relative(predicate.key), this.paths.relative(object.key)),
        ),
    );
  }

  private scoreOf(subject: Term, features: ReadonlySet<string>): number {
    const own = this.featuresOf(subject);
    return features.size === 0 ? 1 : [...features].filter((one) => own.has(one)).length / features.size;
  }

  /** The subjects that have the entry's local name or one of its values. */
  private nearby(entry: StoredDescription): Term[] {
    const { graph, paths } = this;
    const termsFor = (key: string): readonly Term[] =>
      /^<[^<]/.test(key) ? this.byLocalName(withoutNamespaces(key)) : [paths.termOf(key) ?? []].flat();
    const uses = [...new Set(pairsIn(entry).flatMap(({ object }) => termsFor(object)))]
      .map((value) => graph.pointingAt(value))
      .filter(({ length }) => length > 0)
      .sort((a, b) => a.length - b.length)
      .filter(({ length }, i) => i === 0 || length <= COMMON_VALUE);
    const nodes = [...termsFor(entry.subject), ...uses.flat().map(({ subject }) => subject)];
    const roots = new Set(nodes.map((node) => this.content.ownership.rootOf(node)));
    return [...roots].filter((root) => graph.about(root).length > 0);
  }

  /** The subjects that alone have one of the entry's hidden literals. A short one counts only under its predicate. */
  private holdersOfHidden({ hidden }: StoredDescription): Set<Term> {
    const holders = hidden.map(partsOf).flatMap(({ predicate, object }) => {
      const value = object.startsWith('"') ? this.graph.term(object) : undefined;
      const [only, other] = value ? this.graph.pointingAt(value) : [];
      const isHeld =
        only &&
        !other &&
        (only.object.value.length > SHORT_VALUE ||
          withoutNamespaces(only.predicate.key) === withoutNamespaces(predicate));
      return isHeld ? this.content.ownership.rootOf(only.subject) : [];
    });
    return new Set(holders);
  }

  /** The best first. */
  private candidatesFor(entry: StoredDescription): Candidate[] {
    const features = this.featuresIn(entry);
    const own = this.describedUnder(entry.subject);
    const nearby = this.nearby(entry);
    const holders = own ? new Set() : this.holdersOfHidden(entry);
    // A blank subject whose values have all changed can still be the only one in the file.
    const lone =
      isBlank(entry) && nearby.length === 0 && this.blankRoots('').length === 1 ? this.blankRoots('') : [];
    return [...nearby, ...lone]
      .flatMap((subject): Candidate[] => {
        const score = this.scoreOf(subject, features);
        const hasSameName =
          !isBlank(entry) &&
          withoutNamespaces(this.paths.relative(subject.key)) === withoutNamespaces(entry.subject);
        const areBlank = isBlank(entry) && subject.termType === 'BlankNode';
        // While the IRI is still in use, only a subject with all of its facts can have taken over from it.
        const least = own && subject !== own ? 1 : hasSameName || areBlank ? 0 : 0.5;
        const hasHiddenValue = holders.has(subject);
        if (score < least && !hasHiddenValue) return [];
        const isLikely = hasSameName || (areBlank ? score >= 0.5 : score > 0.5);
        const isConvincing = subject === own || this.convinces(entry, { subject, score, hasSameName }, own);
        return [{ subject, score, hasSameName, hasHiddenValue, isLikely, isConvincing }];
      })
      .sort((a, b) => b.score - a.score || this.graph.orderOf(a.subject) - this.graph.orderOf(b.subject));
  }

  /** A sentence on the wrong subject is false, so a subject that is merely like the old one is not enough. */
  private convinces(
    entry: StoredDescription,
    { subject, score, hasSameName }: Pick<Candidate, 'subject' | 'score' | 'hasSameName'>,
    own: Term | undefined,
  ): boolean {
    const { content, graph } = this;
    const features = this.featuresIn(entry);
    if (own && this.scoreOf(own, features) > 0) return false;
    if (entry.lookalikes?.includes(this.nameOf(subject))) return false;
    const titles = formerTitles(entry);
    const isLabelled = graph.about(subject).some(({ predicate }) => nameRank(predicate) !== undefined);
    const hasSameTitle = isLabelled && titles.includes(content.entities.of(subject).text);
    const isRetitled = isLabelled && titles.length > 0 && !hasSameTitle;
    if (isBlank(entry) && subject.termType === 'BlankNode') {
      const isOnlyOne = (): boolean => this.blankRoots('').length === 1;
      return isRetitled ? score > 0.5 && isOnlyOne() : score > 0.5 || (score > 0 && isOnlyOne());
    }
    if (isRetitled) return false;
    if (hasSameName || hasSameTitle) return score >= 0.5;
    // Nothing but its facts speaks for it, so it must have all of them, and few others.
    const predicates = graph.predicatesOf(subject).filter((predicate) => nameRank(predicate) === undefined);
    return !own && score === 1 && features.size >= 0.6 * predicates.length;
  }
}
