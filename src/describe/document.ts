// A whole source as a document: its outline, with the headings and the overview in words.
import type { Selection } from '../content/selection';
import { withRunsCounted } from '../outline/counted-runs';
import { areAllTyped, isInstance } from '../outline/kinds';
import { outlineOf } from '../outline/outline';
import type { Table } from '../outline/tables';
import { groupTitle, numberText, overviewOf } from '../phrasing/summaries';
import type { Term } from '../rdf/terms';
import { canonicalIri } from '../rdf/vocabulary';
import { selectEach } from './each-subject';
import type { Edited } from './edits';
import type { Description, Result } from './result';
import type { Source } from './source';
import { tableText } from './table-text';

/** An article about one subject, or a table of many. `group` is the heading that it stands under. */
export type Part = { group?: string } & ({ subject: Term } | { text: Edited });

/** What is known of a description before it is written. */
export type Heading = Pick<Description, 'subject' | 'title' | 'group' | 'members'>;

export interface OutlineChoices {
  /** Only the instances of these classes, each an IRI or a prefixed name. */
  types?: readonly string[];
  /** `false` gives every subject an article, where many of one shape would be a table or a list. */
  tables?: boolean;
}

function subjectsOf(source: Source, types: readonly string[]): Term[] {
  if (types.length === 0) return source.subjects();
  const classes = new Set(types.flatMap((name) => source.irisFor(name).map(canonicalIri)));
  const data = { graph: source.visible, content: source.content };
  return source.subjects().filter((subject) => isInstance(subject, classes, data));
}

export class Document {
  readonly subjects: readonly Term[];
  readonly parts: Part[];
  readonly overview: Result['overview'];
  private readonly tables = new Map<Term, Table>();

  constructor(
    private readonly source: Source,
    { types = [], tables = true }: OutlineChoices = {},
  ) {
    const { content } = source;
    this.subjects = subjectsOf(source, types);
    const { main, singles, groups, kinds } = outlineOf({
      graph: source.visible,
      content,
      subjects: this.subjects,
      titleOf: (subject) => source.titleOf(subject),
      recordOf: (subject) => {
        const selection = !tables || this.isAuthored(subject) ? undefined : selectEach(source, subject);
        return selection?.failure ? undefined : selection;
      },
    });
    const needsHeadings =
      groups.some(({ noun }) => noun !== undefined) && (groups.length > 1 || singles.length > 0);
    this.parts = [
      ...singles.map((subject) => ({ subject })),
      ...groups.flatMap(({ noun, articles, table }): Part[] => {
        const group = needsHeadings ? groupTitle(noun) : undefined;
        for (const { subject } of table?.rows ?? []) this.tables.set(subject, table as Table);
        return [
          ...articles.map((subject) => ({ group, subject })),
          ...(table ? [{ group, text: tableText(table, source, articles.length > 0) }] : []),
        ];
      }),
    ];
    const areAll = (noun: string, own: readonly Term[]): boolean =>
      areAllTyped(main ? [...own, main] : own, { graph: source.visible, content }, noun);
    // A table that is the whole document counts its own rows.
    const text = this.parts.length > 1 && overviewOf(main && content.entities.of(main), kinds, areAll);
    this.overview = text
      ? {
          sentences: [{ text, facts: [], triples: [], engine: 'grammar', spans: [] }],
          blocks: [{ kind: 'paragraph', sentences: [0] }],
        }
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

  /** What an article is to say, given the tables around it. */
  select(subject: Term): Selection {
    const selection = selectEach(this.source, subject);
    return this.tables.size === 0 || this.isAuthored(subject) ? selection : this.counted(selection);
  }

  /** With a count in place of the values that are a table's rows. */
  counted(selection: Selection): Selection {
    return withRunsCounted(selection, (other) => this.tables.get(other), numberText);
  }

  /** Hiding a fact does not make a record an article, but any other choice of the author's does. */
  private isAuthored(subject: Term): boolean {
    const { plan = [], edits = [], included = [], details = [] } = this.source.entryOf(subject) ?? {};
    return plan.length + edits.length + included.length + details.length > 0;
  }
}
