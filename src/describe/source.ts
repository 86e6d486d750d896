import { Content } from '../content/content';
import type { Selection, SourcedFact } from '../content/selection';
import type { Locale } from '../content/fact';
import { holdsProse } from '../content/predicates';
import { Triple, type Graph, type Syntax } from '../rdf/graph';
import { absoluteKey, relativeKey } from '../rdf/relative';
import { canonicalIri, WIKIBASE } from '../rdf/vocabulary';
import { Lexicon } from '../lexicon/lexicon';
import type { Project } from '../store/project-file';
import type { Term } from '../rdf/terms';
import { NodePaths } from '../store/node-paths';
import type { Loaded } from '../store/sidecar';
import { hashOf, NOTHING_STORED, type StoredDescription, type StoredFile } from '../store/stored-file';
import { StoredPlan } from '../store/stored-plan';
import { TripleLines } from '../store/triple-lines';

export type { Locale, Syntax };

export const LOCALES = ['en-US', 'en-GB'] as const satisfies Locale[];

export interface SourceOptions {
  file: string;
  locale?: Locale;
  all?: boolean;
  project?: Project;
  lexicon?: Lexicon;
  /** The files that a merged graph was made of. */
  merged?: readonly { file: string; graph: Graph }[];
  /** Graphs that lend their labels. */
  labels?: readonly { file: string; graph: Graph }[];
  /** A triple that is not to be described. */
  ignored?: Triple;
  /** The graph will be edited, and the source for its next state takes over this one's work. */
  live?: boolean;
  /** Gives what the author stored. `fits` tells whether a stored file is about this data. */
  loadStored?: (fits: (stored: StoredFile) => boolean) => Loaded;
}

/** One text's graph and what its author stored, ready to be described subject by subject. */
export class Source {
  readonly file: string;
  readonly content: Content;
  readonly stored: StoredFile;
  readonly storedProblem: string | undefined;
  readonly labelFiles: NonNullable<SourceOptions['labels']>;
  readonly mergedFiles: NonNullable<SourceOptions['merged']>;
  readonly project: Project | undefined;
  readonly lexicon: Lexicon;
  /** The properties that the author has worded, by canonical IRI. */
  readonly ownPhrases: ReadonlyMap<string, unknown>;
  readonly locale: Locale;
  private readonly inserted: Set<string>;
  private readonly paths: NodePaths;
  private selected: Selection | undefined;
  /** Equal where `content` would be the same, given the same graphs. */
  private readonly settings: string;
  private readonly blankEntries = new WeakMap<
    readonly StoredDescription[],
    Map<Term, StoredDescription | undefined>
  >();

  /** `previous` is the live source of the same document before its last change. */
  constructor(
    readonly graph: Graph,
    private readonly options: SourceOptions,
    previous?: Source,
  ) {
    const { file, locale = 'en-US', labels = [], merged = [], loadStored, project, lexicon, all } = options;
    this.file = file;
    this.labelFiles = labels;
    const labelGraphs = labels.map((lender) => lender.graph);
    [this.mergedFiles, this.project, this.locale] = [merged, project, locale];
    const byIri = <T>(entries: ReadonlyMap<string, T> = new Map()): Map<string, T> =>
      new Map(
        [...entries].flatMap(([name, value]) =>
          this.irisFor(name).map((iri) => [canonicalIri(iri), value] as const),
        ),
      );
    const [phrases, names] = [byIri(project?.phrases), byIri(project?.names)];
    const loaded = loadStored?.((stored) => this.fits(stored));
    this.stored = loaded?.stored ?? NOTHING_STORED;
    this.storedProblem = loaded?.problem;
    this.inserted = new Set(this.stored.inserted);
    const asked = new Set(
      this.stored.descriptions.filter(({ included }) => included).map(({ subject }) => subject),
    );
    this.settings = JSON.stringify([locale, all, [...phrases], [...names], this.stored.inserted, [...asked]]);
    const same =
      previous?.graph === graph &&
      previous.settings === this.settings &&
      previous.labelFiles.length === labels.length &&
      previous.labelFiles.every((lender, i) => lender.graph === labelGraphs[i])
        ? previous
        : undefined;
    [this.ownPhrases, this.lexicon] = [phrases, same?.lexicon ?? lexicon ?? new Lexicon(phrases)];
    this.content =
      same?.content ??
      new Content(graph, {
        locale,
        labelGraphs,
        all,
        names,
        senses: this.lexicon.senses,
        isBookkeeping: (triple) => this.isBookkeeping(triple),
        isAskedFor: (root) =>
          root.termType === 'NamedNode' && asked.has(relativeKey(root.key, graph.baseIri)),
        live: options.live,
      });
    this.paths = new NodePaths(graph, this.content.ownership);
  }

  /** The same data and stored file, under other names and phrases or without a triple. */
  varied(options: Pick<SourceOptions, 'project' | 'ignored'>): Source {
    return new Source(this.graph, {
      ...this.options,
      ...options,
      live: false,
      loadStored: () => ({ stored: this.stored }),
    });
  }

  /** The nodes that get a description, in source order. */
  subjects(): Term[] {
    return this.content.subjects.list();
  }

  /** What to say about a subject, with the triples that the author brought in or wrote a sentence about. */
  select(root: Term): Selection {
    // The editor's features all ask about the subject at the cursor.
    if (this.selected?.subject !== root) this.selected = this.selectAnew(root);
    return this.selected;
  }

  private selectAnew(root: Term): Selection {
    const { content } = this;
    const { edits = [], included = [], nodes } = this.entryOf(root) ?? {};
    if (edits.length + included.length === 0) return content.select(root);
    const lines = new TripleLines(content.ownership.triplesOf(root), this.paths, nodes);
    const asked = [...new Set(lines.find(included).values())];
    const edited = lines.find(
      edits.flatMap(({ facts, triples }) => [...facts, ...triples.map(({ triple }) => triple)]),
    );
    const selection = content.select(root, new Set([...asked, ...edited.values()]));
    // Translations and plumbing never become facts, so no pruning can spare them.
    const unread = asked.filter((triple) => selection.statuses.get(triple)?.status === 'left-out');
    for (const triple of unread) selection.statuses.delete(triple);
    return {
      ...selection,
      facts: [...selection.facts, ...unread.map((triple) => this.factAlone(triple, root))],
    };
  }

  /** Whether a node is a Wikibase statement, of which no text should speak. */
  isStatement(node: Term): boolean {
    return this.graph.about(node).some(({ predicate }) => predicate.value === `${WIKIBASE}rank`);
  }

  /** A triple as a fact by itself. The value of a Wikibase statement is said of the statement's item. */
  factAlone(triple: Triple, root: Term | null): SourcedFact {
    const isValue = /\/prop\/statement\/P\d+$/.test(triple.predicate.value);
    const item = isValue ? this.content.ownership.link(triple.subject)?.subject : undefined;
    const said = item ? new Triple(item, triple.predicate, triple.object, triple.places) : triple;
    return { ...this.content.factOf(said, root), triples: [triple] };
  }

  /** The stored descriptions with sentences by the author whose subject is no longer described. */
  strandedEntries(): StoredDescription[] {
    const { descriptions } = this.stored;
    const isInUse = (entry: StoredDescription): boolean => {
      if (entry.subject.startsWith('_:'))
        return [...this.blankEntriesOf(descriptions).values()].includes(entry);
      const subject = this.storedTerm(entry.subject);
      return subject !== undefined && this.content.subjects.has(subject) && this.entryOf(subject) === entry;
    };
    return descriptions.filter((entry) => entry.edits?.length && !isInUse(entry));
  }

  /** The term that a stored file has under a key. */
  private storedTerm(key: string): Term | undefined {
    return this.graph.term(absoluteKey(key, this.graph.baseIri));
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
    return node && this.content.ownership.rootOf(node);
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

  /** Of some stored descriptions, the one for a subject. */
  entryOf(
    subject: Term,
    entries: readonly StoredDescription[] = this.stored.descriptions,
  ): StoredDescription | undefined {
    const key = this.paths.relative(subject.key);
    if (subject.termType !== 'BlankNode') return entries.find((entry) => entry.subject === key);
    return this.blankEntriesOf(entries).get(subject);
  }

  private blankEntriesOf(entries: readonly StoredDescription[]): Map<Term, StoredDescription | undefined> {
    let found = this.blankEntries.get(entries);
    if (found) return found;
    const nodes = Object.fromEntries(
      entries.flatMap((entry, i) => (entry.nodes[entry.subject] ? [[i, entry.nodes[entry.subject]]] : [])),
    ) as StoredDescription['nodes'];
    const roots =
      Object.keys(nodes).length > 0 ? this.subjects().filter((root) => root.termType === 'BlankNode') : [];
    found = new Map([...this.paths.match(nodes, roots)].map(([i, term]) => [term, entries[Number(i)]]));
    this.blankEntries.set(entries, found);
    return found;
  }

  storedPlan(selection: Selection, entries?: readonly StoredDescription[]): StoredPlan | undefined {
    const { subject } = selection;
    return subject
      ? new StoredPlan({ ...selection, subject }, this.paths, this.entryOf(subject, entries))
      : undefined;
  }

  /** Whether most of a stored file's facts, or one of its inserted descriptions, is in this data. */
  private fits({ descriptions, inserted }: StoredFile): boolean {
    const isHere = (line: string): boolean => {
      const [subject, predicate] = line.split(' ', 2).map((key) => this.storedTerm(key));
      return Boolean(subject && predicate && this.graph.aboutBy(subject, predicate.value).length > 0);
    };
    const lines = descriptions
      .flatMap(({ plan, hidden, edits = [], included = [] }) => [
        ...plan.flat(2),
        ...hidden,
        ...edits.flatMap(({ facts }) => facts),
        ...included,
      ])
      .filter((line) => !line.startsWith('_:'));
    if (lines.length > 0) return lines.filter(isHere).length > lines.length / 2;
    return (
      inserted.length > 0 && this.graph.triples.some(({ object }) => inserted.includes(hashOf(object.value)))
    );
  }
}
