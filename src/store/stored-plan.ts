import type { Selection, SourcedFact } from '../content/selection';
import type { Term } from '../rdf/terms';
import type { NodePaths } from './node-paths';
import type { StoredDescription, StoredEdit } from './stored-file';
import { subjectAndPredicate, TripleLines } from './triple-lines';

/** What the author decided. A fact that is in neither list is left to the planner. */
export interface AuthorPlan<F = SourcedFact> {
  /** Passages of sentences of facts. */
  passages: F[][][];
  hidden: F[];
}

/** A stored sentence and the facts that it stands for now. With none, it is an orphan. */
export interface FoundEdit {
  edit: StoredEdit;
  facts: SourcedFact[];
}

/** What an entry is to hold besides its plan. A part that is not given stays as it is. */
export interface Additions {
  edits?: readonly FoundEdit[];
  included?: readonly string[];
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
  private readonly found = new Map<string, SourcedFact>();

  constructor(
    private readonly selection: Selection & { subject: Term },
    paths: NodePaths,
    readonly entry?: StoredDescription,
  ) {
    this.lines = new TripleLines(selection.triples, paths, entry?.nodes);
    if (entry) this.findFacts(entry);
  }

  get plan(): AuthorPlan {
    // A merge can leave a line in the file twice. Its first place counts, and being hidden comes first.
    const free = new Set(this.found.values());
    const facts = (lines: readonly string[]): SourcedFact[] =>
      lines.flatMap((line) => this.found.get(line) ?? []).filter((fact) => free.delete(fact));
    const hidden = facts(this.entry?.hidden ?? []);
    return { passages: this.entry?.plan.map((passage) => passage.map(facts)) ?? [], hidden };
  }

  /** By their triples too, since values that were facts of their own can become one list, and the reverse. */
  get edits(): FoundEdit[] {
    if (!this.entry?.edits) return [];
    const holders = new Map(
      this.selection.facts.flatMap((fact) => fact.triples.map((triple) => [this.lines.lineOf(triple), fact])),
    );
    const free = new Set(this.selection.facts);
    return this.entry.edits.map((edit) => ({
      edit,
      facts: [
        ...edit.facts.flatMap((line) => this.found.get(line) ?? holders.get(line) ?? []),
        ...edit.triples.flatMap(({ triple }) => holders.get(triple) ?? []),
      ].filter((fact) => free.delete(fact)),
    }));
  }

  /** The entry that stores a plan, with the old one's orphans; undefined where there is nothing to store. */
  entryFor(
    { passages, hidden }: AuthorPlan,
    { edits = this.edits, included = this.entry?.included ?? [] }: Additions = {},
  ): StoredDescription | undefined {
    const line = (fact: SourcedFact): string => this.lineOf(fact);
    const isOrphan = (old: string): boolean => !this.found.has(old);
    const present = new Set(this.selection.facts.map(line));
    const isGone = (old: string): boolean => isOrphan(old) && !present.has(old);
    const plan = passages.map((passage) =>
      passage.filter((sentence) => sentence.length > 0).map((sentence) => sentence.map(line)),
    );
    const oldPlan = plan.length > 0 ? (this.entry?.plan ?? []) : [];
    const orphans = {
      planned: oldPlan.flat(2).filter(isOrphan),
      hidden: this.entry?.hidden.filter(isOrphan) ?? [],
      edited: edits.flatMap(({ edit }) => edit.facts.filter(isGone)),
    };
    if (plan.length + hidden.length + orphans.hidden.length + edits.length + included.length === 0)
      return undefined;
    for (const orphan of orphans.planned) reinsert(orphan, oldPlan, plan);

    const decided = new Set([...passages.flat(2), ...hidden]);
    const entry = {
      subject: this.lines.keyOf(this.selection.subject),
      plan: plan.filter((passage) => passage.length > 0),
      hidden: [...hidden.map(line), ...orphans.hidden],
      // Without these, a hidden value that is deleted would pass its fate on to the value beside it.
      automatic: this.selection.facts.filter((fact) => !decided.has(fact)).map(line),
      orphans: [...new Set([...orphans.planned, ...orphans.hidden, ...orphans.edited])],
      // An edit follows its facts to their new values. Its copy of their triples stays, and so it stays stale.
      edits: unlessEmpty(
        edits.map(({ edit, facts }) => ({
          ...edit,
          facts: [...new Set([...facts.map(line), ...edit.facts.filter(isGone)])],
        })),
      ),
      included: unlessEmpty([...new Set(included)].sort()),
    };
    return { ...this.entry, ...entry, nodes: this.lines.nodesIn(entry) };
  }

  private lineOf({ triples: [first] }: SourcedFact): string {
    return this.lines.lineOf(first);
  }

  /** Exactly, else by subject and predicate where one stored line and one fact are left with them. */
  private findFacts(entry: StoredDescription): void {
    const facts = new Map(this.selection.facts.map((fact) => [this.lineOf(fact), fact]));
    const edited = entry.edits?.flatMap((edit) => edit.facts) ?? [];
    const lines = new Set([...entry.hidden, ...entry.plan.flat(2), ...entry.automatic, ...edited]);
    for (const [line, fact] of facts) if (lines.has(line)) this.found.set(line, fact);
    const lost = [...lines].filter((line) => !facts.has(line) && !entry.orphans.includes(line));
    const fresh = [...facts].filter(([line]) => !lines.has(line));
    for (const line of lost) {
      const isAlike = (other: string): boolean => subjectAndPredicate(other) === subjectAndPredicate(line);
      const [only, other] = fresh.filter(([candidate]) => isAlike(candidate));
      if (only && !other && lost.filter(isAlike).length === 1) this.found.set(line, only[1]);
    }
  }
}
