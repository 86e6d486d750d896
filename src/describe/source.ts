import { Content } from '../content/content';
import type { Selection } from '../content/selection';
import type { Locale } from '../content/fact';
import { holdsProse } from '../content/predicates';
import type { Graph, Syntax, Triple } from '../rdf/graph';
import { canonicalIri } from '../rdf/vocabulary';
import { Lexicon } from '../lexicon/lexicon';
import type { Project } from '../store/project-file';
import type { Term } from '../rdf/terms';
import { NodePaths } from '../store/node-paths';
import type { Loaded } from '../store/sidecar';
import { hashOf, NOTHING_STORED, type StoredDescription, type StoredFile } from '../store/stored-file';
import { StoredPlan } from '../store/stored-plan';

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
  private described: Term[] | undefined;

  constructor(
    readonly graph: Graph,
    { file, locale = 'en-US', labels = [], merged = [], loadStored, project, lexicon, all }: SourceOptions,
  ) {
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
    const isBookkeeping = (triple: Triple): boolean => this.isInserted(triple);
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

  /** The nodes that get a description, in source order. */
  subjects(): Term[] {
    return (this.described ??= this.content.roots().filter((root) => this.content.isDescribed(root)));
  }

  /** What a name that a person typed may stand for: it may be an IRI, a relative one, or a prefixed name. */
  private irisFor(name: string): string[] {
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
    if (subject.termType !== 'BlankNode')
      return entries.find((entry) => entry.subject === this.paths.relative(subject.key));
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
      .flatMap(({ plan, hidden }) => [...plan.flat(2), ...hidden])
      .filter((line) => !line.startsWith('_:'));
    if (lines.length > 0)
      return lines.filter((line) => pairs.has(line.split(' ', 2).join(' '))).length > lines.length / 2;
    return (
      inserted.length > 0 && this.graph.triples.some(({ object }) => inserted.includes(hashOf(object.value)))
    );
  }
}
