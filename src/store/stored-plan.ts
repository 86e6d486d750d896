import type { Fact } from '../content/fact';
import type { Selection } from '../content/selection';
import type { Triple } from '../rdf/graph';
import type { Term } from '../rdf/terms';
import { subjectAndPredicate } from './lines';
import type { NodePaths } from './node-paths';
import type { StoredDescription, StoredEdit } from './stored-file';
import { TripleLines } from './triple-lines';

/** What the author decided. A fact that is in neither list is left to the planner. */
export interface AuthorPlan<F = Fact> {
  /** Passages of sentences of facts. */
  passages: F[][][];
  hidden: F[];
}

/** A stored sentence and the visible facts that it stands for now. With none, and none hidden, it is an orphan. */
export interface FoundEdit {
  edit: StoredEdit;
  facts: Fact[];
  /** Those of its lines that are hidden. */
  hidden?: string[];
}

/** What is hidden of one description. */
export interface Hidden {
  /** The facts that the author can bring back. */
  facts: Fact[];
  has(triple: Triple): boolean;
  /** The entry's hidden lines that the data lacks. */
  orphans(): string[];
  /** They are hidden by an entry that may be this subject's, until it has one of its own. */
  isByAnother: boolean;
}

/** What an entry is to hold besides its plan. A part that is not given stays as it is. */
export interface Additions {
  edits?: readonly FoundEdit[];
  included?: readonly string[];
  details?: readonly string[];
}

/** The facts of a selection's sentences, of its details and of its tables. */
export function publishedIn({ facts, details = [], tables }: Selection): Fact[] {
  const rows = [...(tables?.values() ?? [])].flatMap((table) => table.rows);
  return [...facts, ...details, ...rows.flatMap(({ cells }) => [...cells.values()].flat())];
}

function unlessEmpty<T>(items: T[]): T[] | undefined {
  return items.length > 0 ? items : undefined;
}

/** Puts an orphan back beside the fact that it followed: in its sentence if they shared one, else after that. */
function reinsert(orphan: string, old: string[][][], plan: string[][][]): void {
  const kept = new Set(plan.flat(2));
  const order = old.flat(2);
  const anchor = order.slice(0, order.indexOf(orphan)).findLast((line) => kept.has(line));
  const passage = plan.find((sentences) => sentences.flat().includes(anchor ?? '')) ?? plan[0];
  const at = passage?.findIndex((sentence) => sentence.includes(anchor ?? '')) ?? -1;
  const shared = old.flat().some((sentence) => sentence.includes(orphan) && sentence.includes(anchor ?? ''));
  if (shared) passage?.[at]?.splice(passage[at].indexOf(anchor ?? '') + 1, 0, orphan);
  else passage?.splice(at + 1, 0, [orphan]);
}

/** One description's stored entry, held against the facts that the data has now. */
export class StoredPlan {
  readonly lines: TripleLines;
  /** The stored lines that are found again. */
  private readonly found = new Map<string, Fact>();

  constructor(
    private readonly selection: Selection & { subject: Term },
    paths: NodePaths,
    private readonly hidden: Hidden,
    readonly entry: StoredDescription | undefined,
    private readonly lookalikesOf: (entry: StoredDescription) => string[],
  ) {
    this.lines = new TripleLines(selection.triples, paths, entry?.nodes);
    if (entry) this.findFacts(entry);
  }

  get plan(): AuthorPlan {
    // A merge can leave a line in the file twice. Its first place counts.
    const free = new Set(this.found.values());
    const facts = (lines: readonly string[]): Fact[] =>
      lines.flatMap((line) => this.found.get(line) ?? []).filter((fact) => free.delete(fact));
    return {
      passages: this.entry?.plan.map((passage) => passage.map(facts)) ?? [],
      hidden: this.hidden.facts,
    };
  }

  /** By their triples too, since values that were facts of their own can become one list, and the reverse. */
  get edits(): FoundEdit[] {
    if (!this.entry?.edits) return [];
    const holders = this.holders();
    const isHidden = this.hiddenLines();
    const free = new Set(this.selection.facts);
    return this.entry.edits.map((edit) => ({
      edit,
      facts: [
        ...edit.facts.flatMap((line) => this.found.get(line) ?? holders.get(line) ?? []),
        ...edit.triples.flatMap(({ triple }) => holders.get(triple) ?? []),
      ].filter((fact) => free.delete(fact)),
      hidden: [...new Set([...edit.facts, ...edit.triples.map(({ triple }) => triple)])].filter(isHidden),
    }));
  }

  /** The entry that stores a plan, with the old one's orphans; undefined where there is nothing to store. */
  entryFor(
    { passages, hidden }: AuthorPlan,
    {
      edits = this.edits,
      included = this.entry?.included ?? [],
      details: listed = this.entry?.details ?? [],
    }: Additions = {},
  ): StoredDescription | undefined {
    const line = (fact: Fact): string => this.lineOf(fact);
    const [holders, isHidden] = [this.holders(), this.hiddenLines()];
    const isUnsaid = (old: string): boolean => !this.found.has(old) && !holders.has(old);
    const isGone = (old: string): boolean => isUnsaid(old) && !isHidden(old);
    const plan = passages.map((passage) =>
      passage.filter((sentence) => sentence.length > 0).map((sentence) => sentence.map(line)),
    );
    const oldPlan = plan.length > 0 ? (this.entry?.plan ?? []) : [];
    const orphans = {
      planned: oldPlan.flat(2).filter(isGone),
      hidden: this.hidden.orphans(),
      edited: edits.flatMap(({ edit }) => edit.facts.filter(isGone)),
    };
    const size =
      plan.length + hidden.length + orphans.hidden.length + edits.length + included.length + listed.length;
    if (size === 0 && !this.hidden.isByAnother) return undefined;
    for (const orphan of orphans.planned) reinsert(orphan, oldPlan, plan);

    const hiddenLines = hidden.flatMap((fact) => this.linesOf(fact, true));
    const decided = new Set([...plan.flat(2), ...hiddenLines]);
    // What a long run has beyond its sentence is hidden with it.
    const hiddenRuns = new Set(hidden.filter((fact) => this.linesOf(fact).length > 1).map(({ run }) => run));
    const details = this.selection.details?.filter(({ run }) => !hiddenRuns.has(run));
    const tables = new Map([...(this.selection.tables ?? [])].filter(([count]) => !hidden.includes(count)));
    const all = [...publishedIn({ ...this.selection, details, tables }), ...this.hidden.facts].flatMap(
      (fact) => this.linesOf(fact),
    );
    const entry = {
      subject: this.lines.keyOf(this.selection.subject),
      plan: plan.filter((passage) => passage.length > 0),
      hidden: [...hiddenLines, ...orphans.hidden],
      // Without these, a hidden value that is deleted would pass its fate on to the value beside it.
      automatic: all.filter((one) => !decided.has(one)),
      orphans: [...new Set([...orphans.planned, ...orphans.hidden, ...orphans.edited])],
      // An edit follows its facts to their new values. Its copy of their triples stays, and so it stays stale.
      edits: unlessEmpty(
        edits.map(({ edit, facts }) => ({
          ...edit,
          facts: [...new Set([...facts.map(line), ...edit.facts.filter(isUnsaid)])],
        })),
      ),
      included: unlessEmpty([...new Set(included)].sort()),
      details: unlessEmpty([...new Set(listed)].sort()),
    };
    const saved = { ...this.entry, ...entry, nodes: this.lines.nodesIn(entry) };
    return {
      ...saved,
      // A line that an older release hid may still be the first of a run.
      wholeRuns:
        (entry.hidden.length > 0 && (this.entry?.wholeRuns ?? !this.entry?.hidden.length)) || undefined,
      lookalikes: edits.length > 0 ? unlessEmpty(this.lookalikesOf(saved)) : undefined,
    };
  }

  private lineOf({ triples: [first] }: Fact): string {
    return this.lines.lineOf(first);
  }

  /** A line for each value of a fact. A named node can leave its owner, so `withNodes` lists its triples too. */
  private linesOf({ triples }: Fact, withNodes = false): string[] {
    const [first] = triples;
    return triples
      .filter(({ subject }) => subject === first.subject || (withNodes && subject.termType === 'NamedNode'))
      .map((triple) => this.lines.lineOf(triple));
  }

  /** The fact that each visible triple is part of, by its line. */
  private holders(): Map<string, Fact> {
    return new Map(
      this.selection.facts.flatMap((fact) => fact.triples.map((triple) => [this.lines.lineOf(triple), fact])),
    );
  }

  /** Tells whether a stored line is a hidden triple, or is gone and has a hidden value in its place. */
  private hiddenLines(): (line: string) => boolean {
    const all = new Map(
      this.selection.triples.map((triple) => [this.lines.lineOf(triple), this.hidden.has(triple)]),
    );
    const predicates = new Set(
      [...all].flatMap(([line, isHidden]) => (isHidden ? subjectAndPredicate(line) : [])),
    );
    return (line) => all.get(line) ?? (!this.found.has(line) && predicates.has(subjectAndPredicate(line)));
  }

  /** Exactly, else by subject and predicate where one stored line and one fact are left with them. */
  private findFacts(entry: StoredDescription): void {
    const holders = this.holders();
    const present = new Set(this.selection.triples.map((triple) => this.lines.lineOf(triple)));
    const placed = new Set([...entry.plan.flat(2), ...(entry.edits?.flatMap((edit) => edit.facts) ?? [])]);
    const lines = new Set([...placed, ...entry.automatic]);
    for (const line of lines) {
      const fact = holders.get(line);
      if (fact) this.found.set(line, fact);
    }
    const known = new Set(this.found.values());
    const taken = new Set([...placed].flatMap((line) => this.found.get(line) ?? []));
    const lost = [...lines].filter((line) => !present.has(line) && !entry.orphans.includes(line));
    // A run stays the same fact when it loses its first value.
    const fresh = this.selection.facts.filter(
      (fact) => !known.has(fact) || (!taken.has(fact) && this.linesOf(fact).length > 1),
    );
    for (const line of lost.filter((one) => placed.has(one))) {
      const isAlike = (other: string): boolean => subjectAndPredicate(other) === subjectAndPredicate(line);
      const [only, other] = fresh.filter((fact) => isAlike(this.lineOf(fact)));
      if (only && !other && lost.filter(isAlike).length === 1) this.found.set(line, only);
    }
  }
}
