import { Content } from '../content/content';
import type { Selection, SourcedFact } from '../content/selection';
import type { Locale } from '../content/fact';
import { holdsProse } from '../content/predicates';
import type { Graph, Syntax, Triple } from '../rdf/graph';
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
  private described: Term[] | undefined;

  constructor(
    readonly graph: Graph,
    private readonly options: SourceOptions,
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
    const phrases = byIri(project?.phrases);
    [this.ownPhrases, this.lexicon] = [phrases, lexicon ?? new Lexicon(phrases)];
    const isBookkeeping = (triple: Triple): boolean => this.isBookkeeping(triple);
    this.content = new Content(graph, {
      locale,
      labelGraphs,
      all,
      names: byIri(project?.names),
      senses: this.lexicon.senses,
      isBookkeeping,
    });
    this.paths = new NodePaths(graph, this.content.ownership);
    const loaded = loadStored?.((stored) => this.fits(stored));
    this.stored = loaded?.stored ?? NOTHING_STORED;
    this.storedProblem = loaded?.problem;
    this.inserted = new Set(this.stored.inserted);
  }

  /** The same data and stored file, under other names and phrases or without a triple. */
  varied(options: Pick<SourceOptions, 'project' | 'ignored'>): Source {
    return new Source(this.graph, {
      ...this.options,
      ...options,
      loadStored: () => ({ stored: this.stored }),
    });
  }

  /** The nodes that get a description, in source order. */
  subjects(): Term[] {
    if (this.described) return this.described;
    const asked = new Set(
      this.stored.descriptions.filter(({ included }) => included).map(({ subject }) => subject),
    );
    return (this.described = this.content
      .roots()
      .filter(
        (root) =>
          this.content.isDescribed(root) ||
          (root.termType === 'NamedNode' && asked.has(this.paths.relative(root.key))),
      ));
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
    return { ...this.content.factOf(item ? { ...triple, subject: item } : triple, root), triples: [triple] };
  }

  /** The stored descriptions with sentences by the author whose subject is no longer described. */
  strandedEntries(): StoredDescription[] {
    const edited = new Set(this.stored.descriptions.filter(({ edits }) => edits?.length));
    if (edited.size === 0) return [];
    const names = new Set([...edited].map(({ subject }) => subject));
    const hasBlank = [...names].some((name) => name.startsWith('_:'));
    for (const subject of this.subjects()) {
      const isCandidate =
        subject.termType === 'BlankNode' ? hasBlank : names.has(this.paths.relative(subject.key));
      const entry = isCandidate && this.entryOf(subject);
      if (entry) edited.delete(entry);
    }
    return [...edited];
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
    const nodes = Object.fromEntries(
      entries.flatMap((entry, i) => (entry.nodes[entry.subject] ? [[i, entry.nodes[entry.subject]]] : [])),
    );
    if (Object.keys(nodes).length === 0) return undefined;
    const pairs = this.paths.match(
      nodes as StoredDescription['nodes'],
      this.subjects().filter((root) => root.termType === 'BlankNode'),
    );
    return entries[Number([...pairs].find(([, term]) => term === subject)?.[0])];
  }

  storedPlan(selection: Selection, entries?: readonly StoredDescription[]): StoredPlan | undefined {
    const { subject } = selection;
    return subject
      ? new StoredPlan({ ...selection, subject }, this.paths, this.entryOf(subject, entries))
      : undefined;
  }

  /** Whether most of a stored file's facts, or one of its inserted descriptions, is in this data. */
  private fits({ descriptions, inserted }: StoredFile): boolean {
    const pairs = new Set(
      this.graph.triples.map(({ subject, predicate }) =>
        this.paths.relative(`${subject.key} ${predicate.key}`),
      ),
    );
    const lines = descriptions
      .flatMap(({ plan, hidden, edits = [], included = [] }) => [
        ...plan.flat(2),
        ...hidden,
        ...edits.flatMap(({ facts }) => facts),
        ...included,
      ])
      .filter((line) => !line.startsWith('_:'));
    if (lines.length > 0)
      return lines.filter((line) => pairs.has(line.split(' ', 2).join(' '))).length > lines.length / 2;
    return (
      inserted.length > 0 && this.graph.triples.some(({ object }) => inserted.includes(hashOf(object.value)))
    );
  }
}
