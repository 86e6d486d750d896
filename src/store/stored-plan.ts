import type { Selection, SourcedFact } from '../content/selection';
import type { Term } from '../rdf/terms';
import type { NodePaths } from './node-paths';
import type { StoredDescription, StoredNode } from './stored-file';

/** What the author decided. A fact that is in neither list is left to the planner. */
export interface AuthorPlan<F = SourcedFact> {
  /** Passages of sentences of facts. */
  passages: F[][][];
  hidden: F[];
}

function blankNodesOf(term: Term): Term[] {
  if (term.termType === 'Quad') return [term.subject, term.object].flatMap(blankNodesOf);
  return term.termType === 'BlankNode' ? [term] : [];
}

function subjectAndPredicate(line: string): string {
  return line.split(' ', 2).join(' ');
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
  private readonly labels = new Map<Term, string>();
  private readonly nodes: Record<string, StoredNode>;
  /** The stored lines that are found again. */
  private readonly found = new Map<string, SourcedFact>();

  constructor(
    private readonly selection: Selection & { subject: Term },
    private readonly paths: NodePaths,
    private readonly entry?: StoredDescription,
  ) {
    this.nodes = { ...entry?.nodes };
    if (!entry) return;
    const blanks = new Set(
      selection.triples.flatMap(({ subject, object }) => [subject, object].flatMap(blankNodesOf)),
    );
    for (const [label, term] of paths.match(entry.nodes, [...blanks])) this.labels.set(term, label);
    this.findFacts(entry);
  }

  get plan(): AuthorPlan {
    const facts = (lines: readonly string[]): SourcedFact[] =>
      lines.flatMap((line) => this.found.get(line) ?? []);
    return {
      passages: this.entry?.plan.map((passage) => passage.map(facts)) ?? [],
      hidden: facts(this.entry?.hidden ?? []),
    };
  }

  /** The entry that stores a plan, with the old one's orphans; undefined where there is nothing to store. */
  entryFor({ passages, hidden }: AuthorPlan): StoredDescription | undefined {
    const line = (fact: SourcedFact): string => this.lineOf(fact);
    const isOrphan = (old: string): boolean => !this.found.has(old);
    const plan = passages.map((passage) => passage.map((sentence) => sentence.map(line)));
    const oldPlan = plan.length > 0 ? (this.entry?.plan ?? []) : [];
    const orphans = {
      planned: oldPlan.flat(2).filter(isOrphan),
      hidden: this.entry?.hidden.filter(isOrphan) ?? [],
    };
    if (plan.length + hidden.length + orphans.hidden.length === 0) return undefined;
    for (const orphan of orphans.planned) reinsert(orphan, oldPlan, plan);

    const decided = new Set([...passages.flat(2), ...hidden]);
    const entry = {
      subject: this.keyOf(this.selection.subject),
      plan,
      hidden: [...hidden.map(line), ...orphans.hidden],
      // Without these, a hidden value that is deleted would pass its fate on to the value beside it.
      automatic: this.selection.facts.filter((fact) => !decided.has(fact)).map(line),
      orphans: [...orphans.planned, ...orphans.hidden],
    };
    const used = new Set(JSON.stringify(entry).match(/_:n\d+/g));
    for (const [term, label] of this.labels) this.nodes[label] = this.paths.describe(term);
    return {
      ...this.entry,
      ...entry,
      nodes: Object.fromEntries(Object.entries(this.nodes).filter(([label]) => used.has(label))),
    };
  }

  private keyOf(term: Term): string {
    if (term.termType === 'Quad')
      return `<<( ${[term.subject, term.predicate, term.object].map((part) => this.keyOf(part)).join(' ')} )>>`;
    if (term.termType !== 'BlankNode') return this.paths.relative(term.key);
    for (let number = this.labels.size + 1; !this.labels.has(term); number++) {
      if (`_:n${number}` in this.nodes) continue;
      this.labels.set(term, `_:n${number}`);
      this.nodes[`_:n${number}`] = this.paths.describe(term);
    }
    return this.labels.get(term) ?? term.key;
  }

  private lineOf({ triples: [{ subject, predicate, object }] }: SourcedFact): string {
    return [subject, predicate, object].map((term) => this.keyOf(term)).join(' ');
  }

  /** Exactly, else by subject and predicate where one stored line and one fact are left with them. */
  private findFacts(entry: StoredDescription): void {
    const facts = new Map(this.selection.facts.map((fact) => [this.lineOf(fact), fact]));
    const lines = new Set([...entry.hidden, ...entry.plan.flat(2), ...entry.automatic]);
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
