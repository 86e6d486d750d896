import type { Content } from '../content/content';
import type { Fact, Locale } from '../content/fact';
import type { Selection } from '../content/selection';
import { isPlumbingNode } from '../content/folding/plumbing';
import { isSaidAsValue } from '../content/folding/shared-values';
import { holdsProse } from '../content/predicates';
import { leftOut } from '../content/reading';
import { isValidationReport } from '../content/shacl/reports';
import { isMain } from '../content/wikibase/terms';
import { Lexicon } from '../lexicon/lexicon';
import { Triple, type Graph } from '../rdf/graph';
import { firstWhere } from '../rdf/sorted';
import type { Term } from '../rdf/terms';
import { canonicalIri, WIKIBASE } from '../rdf/vocabulary';
import { fits } from '../store/fits';
import type { Problem } from '../store/json-fields';
import type { Project } from '../store/project-file';
import { withholds } from '../store/project-keys';
import type { Loaded } from '../store/sidecar';
import { NOTHING_STORED, type StoredFile } from '../store/stored-file';
import { hashOf } from '../store/hashing';
import { NO_STYLE } from '../styles/class-style';
import { Names } from '../styles/names';
import { StyleSheet } from '../styles/style-sheet';
import type { Borrowed } from './borrowing/borrowed';
import type { Part } from './files/input-graph';
import { hiddenList } from './hidden-list';
import { Hiding, type Visible } from './hiding';
import { foldableAmong } from './kept-apart';
import { projectProblemsOf, type ProjectOptions } from './project-problems';
import { selectSubject } from './select-subject';
import { StoredEntries } from './stored-entries';
import { reportText } from './validation/report-text';

export type { Locale };

export interface SourceOptions extends ProjectOptions {
  file: string;
  locale?: Locale;
  /** The languages of names and quotations, best first. */
  languages?: readonly string[];
  all?: boolean;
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
  readonly projectProblems: (Problem & { file: string })[];
  /** Why it is not known what the author hid, so that nothing may be written. */
  readonly blockers: string[];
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
  readonly names: Names;
  readonly sheet: StyleSheet;
  readonly entries: StoredEntries;
  readonly chosen: Visible['chosen'];
  private readonly inserted: Set<string>;
  private readonly hiding: Hiding;
  private selected: Selection | undefined;
  private lastHidden: { subject: Term; facts: Fact[] } | undefined;
  private listed: Term[] | undefined;
  /** The options that `hiding` was made with. While they and the graphs are the same, it can be taken over. */
  private readonly settings: string;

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
    this.names = new Names(graph, project?.style.prefixes);
    const projects = [...(project ? [project] : []), ...(options.otherProjects ?? [])];
    const byIri = <T>(entries: ReadonlyMap<string, T> = new Map()): Map<string, T> =>
      new Map(
        [...entries].flatMap(([name, value]) =>
          this.names.irisFor(name).map((iri) => [canonicalIri(iri), value] as const),
        ),
      );
    const [phrases, names] = [byIri(project?.phrases), byIri(project?.names)];
    this.stored = loaded?.stored ?? NOTHING_STORED;
    this.storedProblems = options.storedProblems ?? [];
    this.projectProblems = projectProblemsOf(graph, options);
    this.blockers = [
      ...this.storedProblems.map(({ message }) => message),
      ...this.projectProblems
        .filter(withholds)
        .map(({ file: path, range, message }) => `${path}, line ${range.line}: ${message}`),
    ];
    this.isWithheld = this.blockers.length > 0;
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
      projects.map(({ style }) => [
        style,
        [...style.prefixes],
        graph.prefixes.map(({ prefix, iri }) => prefix + iri),
      ]),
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
    const sheetFor = (style = NO_STYLE): StyleSheet =>
      new StyleSheet(style, new Names(graph, style.prefixes), graph, { lexicon: this.lexicon, locale });
    this.sheet = same?.sheet ?? sheetFor(project?.style);
    this.hiding =
      same?.hiding ??
      new Hiding(
        graph,
        {
          locale,
          languages,
          labelGraphs,
          borrowing: borrowed && ((key) => borrowed.graphsFor(key)),
          all,
          names,
          keptApart,
          style: this.sheet,
          senses: this.lexicon.senses,
          isBookkeeping: (triple) => this.isBookkeeping(triple),
          live: options.live,
          recording: options.recording,
        },
        [this.sheet, ...(options.otherProjects ?? []).map(({ style }) => sheetFor(style))],
      );
    this.entries = new StoredEntries(this, this.stored, this.hiding.matcher, this.hiding.paths);
    const visible = this.isWithheld
      ? this.hiding.hideAll()
      : this.hiding.apply(
          files.map(({ descriptions }) => this.entries.matchingOf(descriptions)),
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

  /** The same data under another project, with other stored choices, or without a triple. */
  varied(options: Pick<SourceOptions, 'project' | 'ignored' | 'recording' | 'loaded'>): Source {
    return new Source(this.graph, { ...this.options, ...options, live: false });
  }

  isHidden(triple: Triple): boolean {
    return this.hidden.has(triple);
  }

  isHiddenByStyle(triple: Triple): boolean {
    return this.hiding.isHiddenByStyle(triple);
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
    const isAskedFor = Boolean(this.chosen.get(node)?.size || this.entries.entryOf(node)?.included);
    return (
      subjects.has(node) ||
      (isAskedFor && ownership.rootOf(node) === node && !this.sheet.isLeftOut(node, this.content))
    );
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
    const near =
      this.hidden.size > 0 ? [...this.whole.ownership.triplesOf(root), ...(this.chosen.get(root) ?? [])] : [];
    const isReport = isValidationReport(root, this.visible);
    return this.withHidden(
      isReport ? reportText(this, root).selection : selectSubject(this, root, wanted),
      near,
    );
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

  findSubject(name: string): Term | undefined {
    const keys = [name, ...this.names.irisFor(name).map((iri) => `<${iri}>`)];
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

  /** Whether a stored file is about this data. */
  fits(stored: StoredFile): boolean {
    return fits(this.graph, stored);
  }
}
