// A whole source as a document: its outline, with the headings and the overview in words.
import { setImmediate } from 'node:timers/promises';
import { IS_A, type Fact } from '../content/fact';
import { SHOWN } from '../content/reading';
import type { Selection, Table } from '../content/selection';
import { chiefKindsOf } from '../outline/chief-kinds';
import { withRunsCounted } from '../outline/counted-runs';
import { incomingFacts, withIncoming } from '../outline/incoming';
import { isInstance } from '../outline/kinds';
import { withoutEmptyLead } from '../outline/leads';
import type { Material } from '../outline/material';
import { outlineOf, type Group } from '../outline/outline';
import { sharedFactsOf, withoutShared } from '../outline/shared-facts';
import { mayBeRow } from '../outline/tables';
import { overviewOf } from '../phrasing/overview';
import { groupTitle } from '../phrasing/summaries';
import type { Triple } from '../rdf/graph';
import type { Term } from '../rdf/terms';
import { canonicalIri } from '../rdf/vocabulary';
import type { RunOptions } from './batches';
import { selectEach } from './each-subject';
import type { Edited } from './edits';
import { groupText } from './group-text';
import type { Description, Result } from './result';
import type { Source } from './source';
import { tableText } from './table-text';

/** An article about one subject, or a text about many: a table, or what a group shares. `group` is the heading that it stands under. */
export type Part = { group?: string } & ({ subject: Term } | { text: Edited });

/** What is known of a description before it is written. */
export type Heading = Pick<Description, 'subject' | 'title' | 'group' | 'members'>;

export interface OutlineChoices {
  /** Only the instances of these classes, each an IRI or a prefixed name. */
  types?: readonly string[];
  /** `false` gives every subject an article, where many of one shape would be a table or a list, and says nothing once for a group. */
  tables?: boolean;
  /** Give groups their headings even where there is only one. */
  headings?: boolean;
}

function subjectsOf(source: Source, types: readonly string[]): Term[] {
  if (types.length === 0) return source.subjects();
  const classes = new Set(types.flatMap((name) => source.names.irisFor(name).map(canonicalIri)));
  const data = { graph: source.visible, content: source.content };
  return source.subjects().filter((subject) => isInstance(subject, classes, data));
}

/** While a document is outlined, other work gets its turn after so many subjects. */
const SUBJECTS_AT_ONCE = 250;

export class Document {
  readonly subjects: readonly Term[];
  readonly parts: Part[];
  readonly overview: Result['overview'];
  private readonly hasTables: boolean;
  private readonly isWhole: boolean;
  /** False where the subjects are few enough to be read at a glance. */
  private readonly isGrouped: boolean;
  /** For each article that is in a group: the noun for its kind. */
  private readonly nouns = new Map<Term, string | undefined>();
  private readonly tables = new Map<Term, Table>();
  /** The triples that are said once for a whole group. */
  private readonly shared = new Set<Triple>();

  /** The share of the progress that outlining has reported. */
  outliningShare = 0;

  /** As the constructor, but a large source's subjects are first read in steps, which report progress and can be cancelled. */
  static async outlined(source: Source, options: OutlineChoices & RunOptions = {}): Promise<Document> {
    const { types = [], tables = true, signal, onProgress } = options;
    const subjects = subjectsOf(source, types);
    if (subjects.length <= SUBJECTS_AT_ONCE) return new Document(source, options);
    const [data, share] = [{ graph: source.visible, content: source.content }, tables ? 0.5 : 0];
    const records = new Map<Term, Selection>();
    for (const [done, subject] of subjects.entries()) {
      if (done % SUBJECTS_AT_ONCE === 0) {
        onProgress?.(Math.floor(share * done), subjects.length);
        await setImmediate();
        signal?.throwIfAborted();
      }
      source.titleOf(subject);
      if (tables && mayBeRow(subject, data)) records.set(subject, selectEach(source, subject));
    }
    return Object.assign(new Document(source, options, records), { outliningShare: share });
  }

  /** `records` are selections that have already been made. Each is kept until its article is written. */
  constructor(
    private readonly source: Source,
    { types = [], tables = true, headings = false }: OutlineChoices = {},
    private readonly records = new Map<Term, Selection & { failure?: unknown }>(),
  ) {
    [this.hasTables, this.isWhole] = [tables, types.length === 0];
    const { content } = source;
    this.subjects = subjectsOf(source, types);
    const showOf = (subject: Term): string | undefined => source.sheet.setting('show', subject, content);
    const material: Material = {
      graph: source.visible,
      content,
      subjects: this.subjects,
      isWhole: this.isWhole,
      titleOf: (subject) => source.titleOf(subject),
      recordOf: (subject) => {
        if (!tables || this.isAuthored(subject) || showOf(subject) === 'articles') return undefined;
        const selection = records.get(subject) ?? selectEach(source, subject);
        return selection.failure || selection.styled ? undefined : selection;
      },
      mustBeRow: (subject) => tables && showOf(subject) === 'table',
    };
    const { main, singles, groups, kinds } = outlineOf(material);
    this.isGrouped = kinds.length > 0;
    const needsHeadings =
      groups.some(({ noun }) => noun !== undefined) && (headings || groups.length > 1 || singles.length > 0);
    this.parts = [
      ...singles.map((subject) => ({ subject })),
      ...groups.flatMap((one) => {
        const group = needsHeadings ? groupTitle(one.noun) : undefined;
        return this.partsOf(one, material).map((part) => ({ ...part, group }));
      }),
    ];
    // A table, or a group's opening, that is the whole document counts its own subjects.
    const isCounted = !headings && (this.parts.length === 1 || (!needsHeadings && this.shared.size > 0));
    const text =
      !isCounted && overviewOf(main && content.entities.of(main), chiefKindsOf(kinds, main, material));
    this.overview = text
      ? {
          sentences: [{ text, facts: [], triples: [], engine: 'grammar', spans: [] }],
          blocks: [{ kind: 'paragraph', sentences: [0] }],
        }
      : undefined;
  }

  private partsOf({ noun, articles, table }: Group, material: Material): Part[] {
    const { source } = this;
    const rows = table?.rows.map(({ subject }) => subject) ?? [];
    for (const subject of rows) this.tables.set(subject, table as Table);
    for (const subject of articles) this.nouns.set(subject, noun);
    const parts: Part[] = [
      ...articles.map((subject) => ({ subject })),
      ...(table ? [{ text: tableText(table, source, articles.length > 0) }] : []),
    ];
    const facts =
      noun === undefined || table || !this.hasTables
        ? []
        : sharedFactsOf(
            articles,
            source.visible,
            (subject) => material.recordOf(subject) ?? selectEach(source, subject),
          ).filter(({ triples }) => !triples.some((triple) => this.isStyled(triple)));
    if (noun === undefined || facts.length === 0) return parts;
    for (const { triples } of facts) for (const triple of triples) this.shared.add(triple);
    return [{ text: groupText(noun, articles.length, facts, source) }, ...parts];
  }

  /** Those of local files are left out, since they would tell where the data lies. */
  get prefixes(): Result['prefixes'] {
    const declared = this.source.graph.prefixes.filter(({ iri }) => !iri.startsWith('file:'));
    return declared.length > 0
      ? Object.fromEntries(declared.map(({ prefix, iri }) => [prefix, iri]))
      : undefined;
  }

  headings(): Heading[] {
    const { source } = this;
    const headingOf = (subject: Term): { subject: string; title: string } => ({
      subject: subject.key,
      title: source.titleOf(subject),
    });
    return this.parts.map((part) =>
      'subject' in part
        ? { ...headingOf(part.subject), group: part.group }
        : {
            subject: null,
            title: part.text.selection.title,
            group: part.group,
            members: part.text.table?.rows.map(({ subject }) => headingOf(subject)),
          },
    );
  }

  /** What an article is to say, given the rest of the document. */
  select(subject: Term): Selection {
    const own = this.records.get(subject) ?? selectEach(this.source, subject);
    this.records.delete(subject);
    if (own.failure || !this.isGrouped || this.isAuthored(subject)) return own;
    if (own.styled) return this.withStyleApart(own);
    const selection = this.counted(
      this.shared.size > 0 ? withoutEmptyLead(withoutShared(own, this.shared), new Set()) : own,
    );
    if (!this.isWhole || !this.hasTables) return selection;
    const incoming = incomingFacts(selection, this.source.content).filter(
      ({ triples }) => !this.shared.has(triples[0]),
    );
    return incoming.length > 0 ? withIncoming(selection, incoming, this.source.content) : selection;
  }

  /** Only the facts that the house style leaves depend on the rest of the document. */
  private withStyleApart(own: Selection): Selection {
    const styled = new Set(own.styled?.flat().flatMap(({ facts }) => facts));
    const isNews = ({ triples }: Fact): boolean => triples.length > 1 || !this.shared.has(triples[0]);
    // The group's heading, or the overview, says what they all are.
    const kinds = (own.details ?? []).filter(
      ({ predicate, object }) => predicate === IS_A && object.text === this.nouns.get(own.subject as Term),
    );
    const rest = this.counted({
      ...own,
      facts: own.facts.filter((fact) => !styled.has(fact) && isNews(fact)),
      details: own.details?.filter((fact) => isNews(fact) && !kinds.includes(fact)),
      statuses: new Map([
        ...[...own.statuses].filter(([triple]) => !this.shared.has(triple)),
        ...kinds.map(({ triples }) => [triples[0], SHOWN] as const),
      ]),
    });
    return { ...rest, facts: [...own.facts.filter((fact) => styled.has(fact)), ...rest.facts] };
  }

  /** Whether its subject's style has a place in the text for a triple. */
  private isStyled(triple: Triple): boolean {
    const { sheet, content } = this.source;
    return sheet.triplesInText(triple.subject, content).includes(triple);
  }

  /** With a count in place of the values that are a table's rows. */
  counted(selection: Selection): Selection {
    return this.tables.size > 0 ? withRunsCounted(selection, (other) => this.tables.get(other)) : selection;
  }

  /** Hiding a fact does not make a record an article, but any other choice of the author's does. */
  private isAuthored(subject: Term): boolean {
    const { plan = [], edits = [], included = [], details = [] } = this.source.entries.entryOf(subject) ?? {};
    return plan.length + edits.length + included.length + details.length > 0;
  }
}
