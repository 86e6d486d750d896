import type { Content } from '../content/content';
import type { Fact, Locale } from '../content/fact';
import type { Selection } from '../content/selection';
import { select } from '../outline/select';
import { isSaidAsValue } from '../content/folding/shared-values';
import { twinLinkOf } from '../content/folding/twins';
import { isPlumbingNode } from '../content/folding/plumbing';
import { holdsProse, nameRank } from '../content/predicates';
import { leftOut } from '../content/reading';
import { isMain } from '../content/wikibase/terms';
import { Lexicon } from '../lexicon/lexicon';
import { placeFacts } from '../outline/placing';
import { Triple, type Graph } from '../rdf/graph';
import { absoluteKey } from '../rdf/relative';
import { firstWhere } from '../rdf/sorted';
import type { Term } from '../rdf/terms';
import { canonicalIri, WIKIBASE } from '../rdf/vocabulary';
import type { Matching } from '../store/entry-matcher';
import { fits } from '../store/fits';
import { findHidden } from '../store/hidden-facts';
import { combined, partsOf } from '../store/lines';
import type { Project } from '../store/project-file';
import type { Loaded } from '../store/sidecar';
import {
  hashOf,
  NOTHING_STORED,
  sortedJson,
  type StoredDescription,
  type StoredFile,
  type StoredEdit,
} from '../store/stored-file';
import { StoredPlan } from '../store/stored-plan';
import { TripleLines } from '../store/triple-lines';
import type { Borrowed } from './borrowing/borrowed';
import type { Part } from './files/input-graph';
import { hiddenList } from './hidden-list';
import { Hiding, type Visible } from './hiding';

export type { Locale };

export const LOCALES = ['en-US', 'en-GB'] as const satisfies Locale[];

export interface SourceOptions {
  file: string;
  locale?: Locale;
  /** The languages of names and quotations, best first. */
  languages?: readonly string[];
  borrowed?: Borrowed;
  all?: boolean;
  project?: Project;
  lexicon?: Lexicon;
  /** The files that a merged graph was made of. */
  merged?: readonly Part[];
  /** Graphs that lend their labels, each with what its own stored file hides. */
  labels?: readonly (Part & { hidden?: ReadonlySet<Triple> })[];
  /** A triple that is not to be described. */
  ignored?: Triple;
  /** The graph will be edited, and the source for its next state takes over this one's work. */
  live?: boolean;
  /** Note which terms are looked up. */
  recording?: boolean;
  /** What the author stored for the graph. */
  loaded?: Pick<Loaded, 'stored' | 'others'>;
  /** The stored files that apply but cannot be read. */
  storedProblems?: readonly { file: string; message: string }[];
}

/** The values that an author's sentence names without saying their own triples. */
function namedOnlyIn({ triples }: StoredEdit): string[] {
  const parts = triples.map(({ triple }) => partsOf(triple));
  return parts
    .map(({ object }) => object)
    .filter((object) => object.startsWith('<') && !parts.some(({ subject }) => subject === object));
}

/** The keys of the subjects that an author has stored something for, and that would otherwise be folded into another. */
function foldableAmong(files: readonly StoredFile[], graph: Graph): Set<string> {
  const keys = files.flatMap(({ descriptions }) =>
    descriptions
      .flatMap(({ subject, edits = [] }) => [subject, ...edits.flatMap(namedOnlyIn)])
      .map((key) => absoluteKey(key, graph.baseIri)),
  );
  // A node whose label is its value is folded too.
  const startsWithNumber = ({ predicate, object }: Triple): boolean =>
    nameRank(predicate) !== undefined && /^-?\d/.test(object.value);
  return new Set(
    keys.filter((key) => {
      const node = graph.term(key);
      // Hiding may leave just one of several triples that point at it.
      return (
        node?.termType === 'NamedNode' &&
        (twinLinkOf(node, graph) !== undefined ||
          graph
            .pointingAt(node)
            .slice(0, 2)
            .some((link) => isPlumbingNode(node, link, graph) || graph.about(node).some(startsWithNumber)))
      );
    }),
  );
}

/** One text's graph and what its author stored, ready to be described subject by subject. */
export class Source {
  readonly file: string;
  /** The graph without the hidden triples. */
  readonly visible: Graph;
  /** Reads `visible`. All text comes from here. */
  readonly content: Content;
  /** Reads the whole graph. It is for the author's eyes only. */
  readonly whole: Content;
  readonly stored: StoredFile;
  /** `stored`, and any others whose hidden facts apply. */
  readonly storedFiles: readonly StoredFile[];
  readonly storedProblems: NonNullable<SourceOptions['storedProblems']>;
  /** It is not known what the author hid, so nothing may be written. */
  readonly isWithheld: boolean;
  readonly labelFiles: readonly (Part & { visible: Graph })[];
  readonly borrowed: Borrowed | undefined;
  readonly languages: readonly string[];
  readonly mergedFiles: readonly Part[];
  readonly project: Project | undefined;
  readonly lexicon: Lexicon;
  /** The properties that the author has worded, by canonical IRI. */
  readonly ownPhrases: ReadonlyMap<string, unknown>;
  readonly locale: Locale;
  readonly hidden: Visible['hidden'];
  private readonly chosen: Visible['chosen'];
  private readonly inserted: Set<string>;
  private readonly hiding: Hiding;
  private selected: Selection | undefined;
  private lastHidden: { subject: Term; facts: Fact[] } | undefined;
  private listed: Term[] | undefined;
  /** The options that `hiding` was made with. While they and the graphs are the same, it can be taken over. */
  private readonly settings: string;
  private readonly matchings = new WeakMap<readonly StoredDescription[], Matching>();

  /** `previous` is the live source of the same document before its last change. */
  constructor(
    readonly graph: Graph,
    private readonly options: SourceOptions,
    previous?: Source,
  ) {
    const { file, locale = 'en-US', labels = [], merged = [], loaded, project, lexicon, all } = options;
    const { borrowed, languages = [] } = options;
    [this.file, this.borrowed, this.languages] = [file, borrowed, languages];
    const labelGraphs = labels.map((lender) => lender.graph);
    [this.mergedFiles, this.project, this.locale] = [merged, project, locale];
    const byIri = <T>(entries: ReadonlyMap<string, T> = new Map()): Map<string, T> =>
      new Map(
        [...entries].flatMap(([name, value]) =>
          this.irisFor(name).map((iri) => [canonicalIri(iri), value] as const),
        ),
      );
    const [phrases, names] = [byIri(project?.phrases), byIri(project?.names)];
    this.stored = loaded?.stored ?? NOTHING_STORED;
    this.storedProblems = options.storedProblems ?? [];
    this.isWithheld = this.storedProblems.length > 0;
    const files = (this.storedFiles = [this.stored, ...(loaded?.others ?? [])]);
    this.inserted = new Set(files.flatMap(({ inserted }) => inserted));
    const keptApart = foldableAmong(files, graph);
    this.settings = JSON.stringify([
      locale,
      languages,
      all,
      [...phrases],
      [...names],
      [...this.inserted],
      [...keptApart],
    ]);
    const same =
      previous?.graph === graph &&
      previous.settings === this.settings &&
      previous.borrowed?.stamp === borrowed?.stamp &&
      previous.labelFiles.length === labels.length &&
      previous.labelFiles.every((lender, i) => lender.graph === labelGraphs[i])
        ? previous
        : undefined;
    [this.ownPhrases, this.lexicon] = [phrases, same?.lexicon ?? lexicon ?? new Lexicon(phrases)];
    this.hiding =
      same?.hiding ??
      new Hiding(graph, {
        locale,
        languages,
        labelGraphs,
        borrowing: borrowed && ((key) => borrowed.graphsFor(key)),
        all,
        names,
        keptApart,
        senses: this.lexicon.senses,
        isBookkeeping: (triple) => this.isBookkeeping(triple),
        live: options.live,
        recording: options.recording,
      });
    const visible = this.isWithheld
      ? this.hiding.hideAll()
      : this.hiding.apply(
          files.map(({ descriptions }) => this.matchingOf(descriptions)),
          labels.map(({ hidden }) => hidden ?? new Set()),
        );
    [this.whole, this.content, this.visible] = [this.hiding.whole, visible.content, visible.graph];
    [this.hidden, this.chosen] = [visible.hidden, visible.chosen];
    this.labelFiles = labels.map((lender, i) => ({
      file: lender.file,
      graph: lender.graph,
      visible: visible.labelGraphs[i] ?? lender.graph,
    }));
  }

  /** The same data and stored file, under other names and phrases or without a triple. */
  varied(options: Pick<SourceOptions, 'project' | 'ignored' | 'recording'>): Source {
    return new Source(this.graph, { ...this.options, ...options, live: false });
  }

  isHidden(triple: Triple): boolean {
    return this.hidden.has(triple);
  }

  /** The nodes that get a description, in source order. */
  subjects(): Term[] {
    if (this.listed) return this.listed;
    const { content, graph } = this;
    const asked = [...this.chosen.keys()].filter(
      (root) => !content.subjects.has(root) && this.isDescribed(root),
    );
    let listed = content.subjects.list();
    for (const root of asked) {
      const at = firstWhere(
        listed,
        (other) => !isMain(other, this.visible) && graph.orderOf(other) > graph.orderOf(root),
      );
      listed = listed.toSpliced(at, 0, root);
    }
    return (this.listed = listed);
  }

  /** A subject with nothing to say still gets a description where its author has hidden facts, or has brought some in. */
  isDescribed(node: Term): boolean {
    const { subjects, ownership } = this.content;
    const isAskedFor = Boolean(this.chosen.get(node)?.size || this.entryOf(node)?.included);
    return subjects.has(node) || (isAskedFor && ownership.rootOf(node) === node);
  }

  /** Never throws. */
  titleOf(root: Term): string {
    try {
      return this.content.titleOf(root);
    } catch {
      return root.key;
    }
  }

  /** What to say about a subject, with the triples that the author brought in or wrote a sentence about. */
  select(root: Term): Selection {
    // The editor's features all ask about the subject at the cursor.
    if (this.selected?.subject !== root) this.selected = this.selectWith(root, []);
    return this.selected;
  }

  /** As `select`. The `wanted` triples are not cut for length. */
  selectWith(root: Term, wanted: readonly Triple[]): Selection {
    const { content, whole } = this;
    const {
      plan = [],
      automatic = [],
      edits = [],
      included = [],
      details = [],
      nodes,
    } = this.currentEntryOf(root) ?? {};
    const find = (lines: readonly string[]): Triple[] =>
      lines.length === 0
        ? []
        : [
            ...new Set(
              new TripleLines(whole.ownership.triplesOf(root), this.hiding.paths, nodes).find(lines).values(),
            ),
          ];
    const asked = find(included);
    const edited = find(
      edits.flatMap(({ facts, triples }) => [...facts, ...triples.map(({ triple }) => triple)]),
    );
    const kept = new Set([...asked, ...edited, ...wanted]);
    const planned = new Set(find([...plan.flat(2), ...edits.flatMap(({ facts }) => facts)]));
    const written = new Set(edited);
    const listed = written.size > 0 ? find([...plan.flat(2), ...automatic]) : [];
    const division = { written, others: new Set(listed.filter((triple) => !written.has(triple))) };
    const selection = placeFacts(
      select(content, root, kept, written.size > 0 ? division : undefined),
      content,
      {
        planned,
        inText: new Set([...kept, ...planned]),
        inDetails: new Set(find(details)),
      },
    );
    // Translations and plumbing never become facts, so no pruning can spare them.
    const unread = asked.filter((triple) => selection.statuses.get(triple)?.status === 'left-out');
    for (const triple of unread) selection.statuses.delete(triple);
    const facts = [...selection.facts, ...unread.map((triple) => this.factAlone(triple, root))];
    const near =
      this.hidden.size > 0 ? [...whole.ownership.triplesOf(root), ...(this.chosen.get(root) ?? [])] : [];
    return this.withHidden({ ...selection, facts }, near);
  }

  /** What to say about some triples as one description. */
  selectTogether(triples: readonly Triple[]): Selection {
    return this.withHidden(
      this.content.selectTogether(triples.filter((triple) => !this.isHidden(triple))),
      triples,
    );
  }

  /** A selection accounts for its hidden triples, and has no fact for them. */
  private withHidden(selection: Selection, triples: readonly Triple[]): Selection {
    const hidden = new Set(triples.filter((triple) => this.isHidden(triple)));
    for (const triple of hidden) selection.statuses.set(triple, leftOut('hidden'));
    return hidden.size > 0 ? { ...selection, triples: [...selection.triples, ...hidden] } : selection;
  }

  /** The facts that the author took out of a selection, worded from the whole graph so that they can be brought back. */
  hiddenFacts({ subject, triples }: Pick<Selection, 'subject' | 'triples'>): Fact[] {
    if (this.chosen.size === 0) return [];
    const chosenIn = (root: Term): ReadonlySet<Triple> => this.chosen.get(root) ?? new Set();
    if (subject) {
      if (this.lastHidden?.subject !== subject)
        this.lastHidden = { subject, facts: hiddenList(this, subject, chosenIn(subject)) };
      return this.lastHidden.facts;
    }
    const listed = new Set(triples);
    return [...this.chosen.keys()].flatMap((root) =>
      hiddenList(this, root, new Set([...chosenIn(root)].filter((triple) => listed.has(triple)))),
    );
  }

  /** The keys of the subjects with an IRI that are folded into a selection. */
  foldedIn({ triples }: Selection): string[] {
    const { ownership, data } = this.content;
    // A value that several subjects share is found under the first of them.
    const isFolded = (triple: Triple): boolean =>
      triple.object.termType === 'NamedNode' &&
      (ownership.link(triple.object) === triple
        ? isPlumbingNode(triple.object, triple, this.visible)
        : isSaidAsValue(triple.object, data) &&
          ownership.sorted(this.visible.pointingAt(triple.object))[0] === triple);
    const twins = new Set(
      triples.flatMap(({ subject }) => (ownership.principalOf(subject) === subject ? [] : subject)),
    );
    return [...triples.filter(isFolded).map(({ object }) => object), ...twins].map(({ key }) => key);
  }

  /** Whether a node is a Wikibase statement, of which no text should speak. */
  isStatement(node: Term): boolean {
    return this.graph.about(node).some(({ predicate }) => predicate.value === `${WIKIBASE}rank`);
  }

  /** A triple as a fact by itself. The value of a Wikibase statement is said of the statement's item. */
  factAlone(triple: Triple, root: Term | null): Fact {
    const content = this.isHidden(triple) ? this.whole : this.content;
    const isValue = /\/prop\/statement\/P\d+$/.test(triple.predicate.value);
    const item = isValue ? content.ownership.link(triple.subject)?.subject : undefined;
    const said = item ? new Triple(item, triple.predicate, triple.object, triple.places) : triple;
    return { ...content.factOf(said, root), triples: [triple] };
  }

  /** What a name that a person typed may stand for: it may be an IRI, a relative one, or a prefixed name. */
  irisFor(name: string): string[] {
    const { prefixes, baseIri } = this.graph;
    const expanded = prefixes.flatMap(({ prefix, iri }) =>
      name.startsWith(`${prefix}:`) ? [iri + name.slice(prefix.length + 1)] : [],
    );
    const bare = name.replace(/^<(.*)>$/, '$1');
    return [bare, ...expanded, ...(URL.canParse(bare, baseIri) ? [new URL(bare, baseIri).href] : [])];
  }

  findSubject(name: string): Term | undefined {
    const keys = [name, ...this.irisFor(name).map((iri) => `<${iri}>`)];
    const node = keys
      .map((key) => this.graph.term(key))
      .find((term) => term && this.graph.about(term).length > 0);
    if (!node) return undefined;
    const { ownership, data } = this.visible.about(node).length > 0 ? this.content : this.whole;
    const [link] = isSaidAsValue(node, data) ? ownership.sorted(data.graph.pointingAt(node)) : [];
    return ownership.rootOf(link?.subject ?? node);
  }

  /** Whether a triple is to be taken for no data. */
  isBookkeeping(triple: Triple): boolean {
    return triple === this.options.ignored || this.isInserted(triple);
  }

  /** Whether the object is a description that RDF Prose inserted and nobody has changed. */
  isInserted({ predicate, object }: Triple): boolean {
    const couldBe =
      this.inserted.size > 0 &&
      object.termType === 'Literal' &&
      holdsProse(predicate.value.replace(/.*[/#]/, ''));
    return couldBe && this.inserted.has(hashOf(object.value));
  }

  private matchingOf(entries: readonly StoredDescription[] = this.stored.descriptions): Matching {
    let matching = this.matchings.get(entries);
    if (!matching) this.matchings.set(entries, (matching = this.hiding.matcher.match(entries)));
    return matching;
  }

  /** Of some stored descriptions, the one for a subject, as it is stored: its IRIs may be from before a rename. */
  entryOf(subject: Term, entries?: readonly StoredDescription[]): StoredDescription | undefined {
    return this.matchingOf(entries).entries.get(subject);
  }

  private currentEntryOf(
    subject: Term,
    entries?: readonly StoredDescription[],
  ): StoredDescription | undefined {
    const entry = this.entryOf(subject, entries);
    return entry && this.hiding.matcher.renamed(entry, subject);
  }

  /** The subject that an entry is about now, where that is sure. */
  subjectOf(entry: StoredDescription): Term | undefined {
    const [subject] = this.matchingOf([entry]).entries.keys();
    return subject;
  }

  /** The stored descriptions whose subject is not described, each with the subjects that it may have become. */
  unattached(): { entry: StoredDescription; candidates: Term[] }[] {
    const { entries, unattached } = this.matchingOf();
    const inUse = new Set([...entries].flatMap(([root, entry]) => (this.isDescribed(root) ? entry : [])));
    return (this.isWithheld ? [] : this.stored.descriptions)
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
    const [own, moved] = [this.currentEntryOf(subject, rest), this.hiding.matcher.renamed(entry, subject)];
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
    const { graph, whole } = this;
    const { paths, matcher } = this.hiding;
    const entry = this.currentEntryOf(subject, entries);
    const hidden = {
      facts: this.hiddenFacts(selection),
      has: (triple: Triple) => this.isHidden(triple),
      orphans: () => (entry ? findHidden(entry, subject, { graph, paths }).orphans : []),
      isByAnother: !entry && Boolean(this.chosen.get(subject)?.size),
    };
    const triples =
      this.hidden.size > 0
        ? [...new Set([...selection.triples, ...whole.ownership.triplesOf(subject)])]
        : selection.triples;
    return new StoredPlan({ ...selection, subject, triples }, paths, hidden, entry, (saved) =>
      matcher.lookalikesOf(saved, subject),
    );
  }

  /** Whether a stored file is about this data. */
  fits(stored: StoredFile): boolean {
    return fits(this.graph, stored);
  }
}
